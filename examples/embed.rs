//! Runs a script inside a Rust program: `cargo run --no-default-features --example embed`.

use std::io;

use rwlang::{
    Diagnostic, Event, Form, Host, Narrator, Options, Outcome, Reporter, Session, Source,
};

/// Collects all that a run prints.
#[derive(Default)]
struct Transcript {
    narrator: Narrator,
    text: Vec<u8>,
}

impl Host for Transcript {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.narrator.narrate(event, &mut self.text);
        Ok(())
    }
}

impl Reporter for Transcript {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.text.extend(diagnostic.render(Form::Rich).bytes());
    }
}

fn main() -> io::Result<()> {
    let script = Source::new("battle.rw", "map\n  Z . B\nend\nZ shoots east\n");
    let mut transcript = Transcript::default();
    let outcome = Session::new(Options::default()).run(script, &mut transcript)?;
    assert_eq!(outcome, Outcome::Finished);
    print!("{}", String::from_utf8_lossy(&transcript.text));
    Ok(())
}
