//! What the fuzzer calls, with any bytes. `src/lib.rs` compiles it only for that and for tests.
//!
//! Mending a bad line is a hundred times slower than the rest, so only `analysis` goes through it.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "a zip must be a file")]

mod host;
pub(crate) mod scripts;

use std::{env, fs, process};

use host::FussyHost;

use crate::analysis::Purpose;
use crate::cli::classroom::archive::FileReader;
use crate::cli::classroom::search::{FileSearch, FoundFile};
use crate::codegen::Mode;
use crate::contest::{Bout, Contest, Fixture, MatchRules};
use crate::debugger::{Advance, Debugger, Motion, Record};
use crate::exercise::Exercise;
use crate::gradebook::{Handed, HandedKind, Roll, Titles, script_stem};
use crate::session::Silent;
use crate::source::FileId;
use crate::syntax::Reader;
use crate::syntax::ast::Statement;
use crate::syntax::lossless::lexemes;
use crate::{Options, Session, Source, ide};

fn options() -> Options {
    Options { max_steps: 300, ..Options::default() }
}

/// Any text is read to its end, and its lexemes hold all of it.
pub fn parser(bytes: &[u8]) {
    let source = Source::from_bytes("script.rw", bytes);
    let (text, file) = (source.text(), FileId::default());
    let mut reader = Reader::new(text, file);
    while let Some(line) = reader.line(false) {
        assert!(text.get(line.span.range()).is_some());
        if matches!(line.parsed, Ok(Statement::Map)) {
            let _ = reader.map(line.span);
        }
    }
    let mut end = 0;
    for range in lexemes(text, file).map(|lexeme| lexeme.span.range()) {
        assert!(end <= range.start && text.get(range.clone()).is_some());
        end = range.end;
    }
}

/// Any text is checked, mended and run, and then taken again as the REPL's entries.
pub fn analysis(bytes: &[u8]) {
    let (mut session, mut host) = (Session::new(options()), FussyHost::default());
    let _ = session.run(Source::from_bytes("script.rw", bytes), &mut host);
    for entry in String::from_utf8_lossy(bytes).split("\n\n").skip(1).take(4) {
        let _ = session.enter(Source::new("entry", entry), &mut host);
    }
}

/// What has been formatted stays as it is.
pub fn formatter(bytes: &[u8]) {
    let format = |source: Source| ide::format(&source, &mut Silent::default());
    if let Ok(text) = format(Source::from_bytes("script.rw", bytes)) {
        assert_eq!(format(Source::new("script.rw", &text)).as_ref(), Ok(&text));
    }
}

/// The bytes choose a script that parses. It is run, or else stepped through and back.
pub fn machine(bytes: &[u8]) {
    let Some((&way, choices)) = bytes.split_first() else { return };
    let (mut session, mut host) = (Session::new(options()), FussyHost::default());
    let source = Source::new("script.rw", &scripts::script(choices));
    if way < 224 {
        let _ = Session::new(Options { runs_once: true, ..options() }).run(source, &mut host);
    } else if session.prepare(source, Purpose::Script, Mode::Step, &mut host) {
        let mut debugger = Debugger::new(&mut session, Record::new(false));
        let mut go = |motion| {
            debugger.begin(motion);
            while let advance @ (Advance::Underway | Advance::Asked(_)) =
                debugger.advance().unwrap()
            {
                if advance != Advance::Underway {
                    debugger.answer(Some("3".into()));
                }
            }
            (debugger.position(), debugger.outcome)
        };
        let end = go(Motion::Seek(1 << 40));
        go(Motion::Seek(end.0 / 2));
        assert_eq!(go(Motion::Seek(1 << 40)), end);
    }
}

/// The bytes choose two bots. Whatever they do, a sound referee ends its match.
pub fn matches(bytes: &[u8]) {
    let referee = Source::new("contest.rw", scripts::REFEREE);
    let contest = Exercise::read(referee, &mut Silent::default()).and_then(Contest::of).unwrap();
    let (first, second) = bytes.split_at(bytes.len() / 2);
    let bots = [first, second].map(|choices| contest.admit_text("bot", &scripts::bot(choices)));
    let rules = MatchRules::new(&options(), Some(100));
    let mut bout = Bout::new(&contest, &bots.each_ref(), &rules, Mode::Run);
    let result = bout.play(Fixture::new(0)).ok().expect("only a bot can fail");
    serde_json::from_str::<serde_json::Value>(&result.json()).unwrap();
}

/// The bytes are a zip, or else the paths in a download, one to a line.
pub fn exports(bytes: &[u8]) {
    let handed: Vec<Handed> = if bytes.starts_with(b"PK") {
        let path = env::temp_dir().join(format!("rw-fuzz-{}.zip", process::id()));
        fs::write(&path, bytes).unwrap();
        let search = FileSearch::new(Vec::new(), [None; 3], true);
        let (found, mut reader) = (search.run(std::slice::from_ref(&path)), FileReader::default());
        found.iter().flatten().for_each(|file| drop(file.read(&mut reader)));
        fs::remove_file(path).unwrap();
        found.iter().flatten().map(FoundFile::handed).collect()
    } else {
        let handed = |path: &str| Handed {
            parts: ["", "class"].into_iter().chain(path.split('/')).map(String::from).collect(),
            kind: script_stem(path).map_or(HandedKind::Other, |_| HandedKind::Script),
        };
        String::from_utf8_lossy(bytes).lines().map(handed).collect()
    };
    Roll::take(&handed, &Titles::new(["hw1", "hw10", "walk"].into_iter()).unwrap());
}
