//! What each phase makes of a script, as text for `rw inspect`. The layout is not promised.
//!
//! Each row has a span, in bytes, and stands under the line of source where that span starts.

mod tree;

use std::io;

use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::diagnostic::Reporter;
use crate::diagnostic::wording::{clipped, quoted, visible};
use crate::event::Host;
use crate::session::{Options, Outcome, Session};
use crate::source::{FileId, Flaw, Source, Sources, Span};
use crate::syntax::lossless::{Lexeme, LexemeKind, lexemes};
use crate::syntax::token::TokenKind;

/// How many characters of a source line are shown.
const LONGEST_LINE: usize = 90;

#[derive(Clone, Copy)]
pub(crate) enum Phase {
    Tokens,
    Tree,
    Bytecode,
}

/// Takes each line of a listing, with its line end.
pub(crate) trait Printer {
    fn print(&mut self, line: &str) -> io::Result<()>;
}

/// Prints what `phase` makes of `source`. Any text has tokens, but the rest need a sound script.
pub(crate) fn inspect(
    phase: Phase,
    source: Source,
    printer: &mut (impl Printer + Host + Reporter),
) -> io::Result<Outcome> {
    // A file that is too large has no text to cut up, and the check says so.
    if matches!(phase, Phase::Tokens) && source.flaw() != Some(Flaw::TooLarge) {
        let mut sources = Sources::default();
        let file = sources.add(source.into());
        return list_tokens(file, &mut Listing::new(&sources, printer)).map(|()| Outcome::Finished);
    }
    let mut session = Session::new(Options::default());
    let Some(analysis) = session.analyze(source, Purpose::Check, printer) else {
        return Ok(Outcome::Failed);
    };
    if matches!(phase, Phase::Tree) {
        tree::list(&analysis, &mut Listing::new(session.sources(), printer))?;
    } else {
        session.generate(analysis, Mode::Run);
        list_bytecode(&session, &mut Listing::new(session.sources(), printer))?;
    }
    Ok(Outcome::Finished)
}

fn list_tokens(file: FileId, listing: &mut Listing<'_>) -> io::Result<()> {
    let sources = listing.sources;
    for Lexeme { kind, span } in lexemes(sources.get(file).text(), file) {
        let name = match kind {
            LexemeKind::Token(TokenKind::Robot(_)) => "Robot".into(),
            LexemeKind::Token(TokenKind::Word(word)) => format!("Word({:?})", word.role()),
            LexemeKind::Token(kind) => format!("{kind:?}"),
            LexemeKind::Comment | LexemeKind::MapRow | LexemeKind::Unread => format!("{kind:?}"),
        };
        listing.row(span, &format!("{name:<16} {}", quoted(sources.text(span))))?;
    }
    Ok(())
}

fn list_bytecode(session: &Session, listing: &mut Listing<'_>) -> io::Result<()> {
    let (program, sources) = (session.program(), session.sources());
    (0..program.code.len()).try_for_each(|address| {
        listing.row(
            program.span(address),
            &format!("{address:04}  {}", program.disassemble(address, sources)),
        )
    })
}

/// Rows of text, each under the line of source that it comes from.
struct Listing<'a> {
    sources: &'a Sources,
    printer: &'a mut dyn Printer,
    /// The file and the line that were shown last.
    shown: (FileId, Option<usize>),
}

impl<'a> Listing<'a> {
    fn new(sources: &'a Sources, printer: &'a mut dyn Printer) -> Self {
        Self { sources, printer, shown: Default::default() }
    }

    fn row(&mut self, span: Span, text: &str) -> io::Result<()> {
        let source = self.sources.get(span.file);
        let line = source.line_at(span.start as usize);
        if span.file != self.shown.0 {
            self.line(&format!("in {}", source.name()))?;
        }
        if (span.file, Some(line)) != self.shown {
            self.shown = (span.file, Some(line));
            let rest = source.text_from_line(line);
            let start = &rest[..rest.floor_char_boundary(4 * LONGEST_LINE + 4)];
            let own = start.split(['\n', '\r']).next().unwrap_or_default();
            self.line(&format!("{:>3} | {}", line + 1, clipped(own, LONGEST_LINE)))?;
        }
        self.line(&format!("    {:>10}  {text}", offsets(span)))
    }

    fn line(&mut self, text: &str) -> io::Result<()> {
        self.printer.print(&format!("{}\n", visible(text.trim_end())))
    }
}

fn offsets(span: Span) -> String {
    format!("{}..{}", span.start, span.end)
}
