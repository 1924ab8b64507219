//! Entries and loaded files, rewritten so that they can stand together in one script.

use std::path::{Path, PathBuf};

use super::Session;
use crate::builtins::Builtin;
use crate::engine::Arena;
use crate::source::{FileId, Source};
use crate::syntax::Reader;
use crate::syntax::ast::{Expr, ExprKind, Statement};
use crate::words::Word;

/// A stretch of a script.
pub(crate) enum Piece {
    Text(String),
    /// A procedure, which a script may define only once.
    Definition {
        key: String,
        text: String,
    },
    /// The path of a `use` line, which a script in another folder must write differently.
    UsedPath(PathBuf),
}

impl Session {
    /// The pieces of an entry, or a file, that has just run without an error.
    pub(crate) fn transcribe(&self, source: &Source, is_entry: bool) -> Vec<Piece> {
        let mut reader = Reader::new(source.text(), FileId::default());
        let is_course_input = !is_entry && reader.is_course_input();
        let header = is_course_input.then(|| reader.course_header(&mut Vec::new())).flatten();
        let mut cutter = Cutter { text: reader.text(), done: 0, pieces: Vec::new() };
        if let Some((drawing, _)) = header {
            cutter.pieces.push(Piece::Text(as_map(&drawing.arena)));
            cutter.done = reader.clone().line(false).map_or(cutter.text.len(), |line| line.span.range().start);
        }

        let (mut depth, mut defined) = (0_usize, None);
        while let Some(line) = reader.line(is_entry && depth == 0) {
            let (range, Ok(statement)) = (line.span.range(), line.parsed) else { continue };
            match statement {
                Statement::Map => drop(reader.map(line.span)),
                Statement::Define(name, _) => {
                    cutter.keep_until(range.start);
                    (depth, defined) = (1, Some(name.key));
                }
                Statement::If(_)
                | Statement::Repeat(_)
                | Statement::ForRange(..)
                | Statement::ForEach(..)
                | Statement::Case { .. } => depth += 1,
                Statement::End => {
                    depth = depth.saturating_sub(1);
                    if let Some(key) = defined.take_if(|_| depth == 0) {
                        let text = cutter.take_until(range.end);
                        cutter.pieces.push(Piece::Definition { key, text });
                    }
                }
                Statement::Use(path) => {
                    cutter.keep_until(path.span.range().start);
                    cutter.done = path.span.range().end;
                    cutter.pieces.push(Piece::UsedPath(Path::new(source.name()).with_file_name("").join(path.text)));
                }
                Statement::Call(call) if !is_entry || depth > 0 || self.is_order(&call) => {}
                Statement::Call(_) | Statement::Echo(_) => {
                    cutter.keep_until(range.start);
                    cutter.pieces.push(Piece::Text("say ".into()));
                }
                _ => {}
            }
        }
        cutter.keep_until(cutter.text.trim_end().len().max(cutter.done));
        cutter.pieces
    }

    /// Whether a line that reads as a call may give no value, so that `say` can't go before it.
    fn is_order(&self, call: &Expr) -> bool {
        let ExprKind::Call(call) = &call.kind else { return false };
        let is_show = Word::find(&call.name.key) == Some(Word::Builtin(Builtin::Show));
        self.has_procedure(&call.name.key) || is_show
    }
}

/// Cuts a text into pieces, from its start to its end.
struct Cutter<'a> {
    text: &'a str,
    done: usize,
    pieces: Vec<Piece>,
}

impl Cutter<'_> {
    fn take_until(&mut self, end: usize) -> String {
        let start = std::mem::replace(&mut self.done, end);
        self.text[start..end].replace("\r\n", "\n").replace('\r', "\n")
    }

    fn keep_until(&mut self, end: usize) {
        let text = self.take_until(end);
        self.pieces.push(Piece::Text(text));
    }
}

/// A course input's set-up as statements, since only the top of a file may hold it as numbers.
fn as_map(arena: &Arena) -> String {
    let mut text = String::from("map\n");
    for row in arena.grid().rows() {
        text.push(' ');
        text.extend(row.iter().flat_map(|tile| [' ', tile.symbol()]));
        text.push('\n');
    }
    text.push_str("end\n");
    text.extend(arena.robots().map(|(robot, hp)| format!("robot {robot} with {hp} hp\n")));
    text
}
