//! Takes any bytes through the lexer, the parser, the check, the machine and every rendering.
#![no_main]

use std::io;
use std::path::Path;

use rwlang::{Diagnostic, Event, Form, Host, Narrator, Options, Reporter, Session, Source};

#[derive(Default)]
struct Judge {
    narrator: Narrator,
    lines_read: usize,
}

impl Host for Judge {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.narrator.narrate(event, &mut Vec::new());
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        self.lines_read += 1;
        Ok(["3", "1, 2", "Ada", ""].get(self.lines_read - 1).map(|line| line.to_string()))
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        match path.as_os_str().len() % 3 {
            0 => Ok(b"let sides = 4\nto half(n)\n  return 10 / n\nend\n".into()),
            1 => Ok(b"use \"script.rw\"\nsay (\n".into()),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

impl Reporter for Judge {
    fn report(&mut self, diagnostic: Diagnostic) {
        for mark in diagnostic.labels().iter().chain(diagnostic.fix()) {
            assert!(mark.source().text().get(mark.range()).is_some(), "a span is outside its file");
        }
        for form in [Form::Rich, Form::Plain, Form::Short, Form::Json] {
            let text = diagnostic.render(form);
            assert!(
                !text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')),
                "{text:?}"
            );
            assert!(!text.contains("Failed to read contents"), "{text}");
        }
        serde_json::from_str::<serde_json::Value>(&diagnostic.render(Form::Json))
            .expect("valid JSON");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = Options::default();
    options.max_steps = 2000;
    let (mut session, mut judge) = (Session::new(options), Judge::default());
    let _ = session.run(Source::from_bytes("script.rw", bytes), &mut judge);
    // The same again as the REPL would take it, in entries parted by blank lines.
    for entry in String::from_utf8_lossy(bytes).split("\n\n").take(8) {
        let _ = session.enter(Source::new("entry", entry), &mut judge);
    }
});
