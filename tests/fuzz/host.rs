//! A host with a few answers and files, which renders all that it hears and checks the result.

use std::io;
use std::path::Path;

use crate::{Diagnostic, Event, Form, Host, Narrator, Reporter};

#[derive(Default)]
pub(super) struct FussyHost {
    narrator: Narrator,
    lines_read: usize,
}

impl Host for FussyHost {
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

impl Reporter for FussyHost {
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
