//! The stepper and the REPL still see a variable that has been emptied as dead.

use super::host::{TestHost, started};
use crate::codegen::Mode;
use crate::session::Progress;
use crate::vm::Slice;
use crate::{Options, Outcome, Session, Source};

#[test]
fn the_stepper_shows_a_dead_variable_as_it_was() {
    let values = [
        "[1, 2]".to_string(),
        format!("[{}0]", "1, ".repeat(40)),
        format!("[{}[]]", "[], ".repeat(40)),
        format!("[[\"a\", [\"{}\"]], 2]", "é".repeat(80)),
    ];
    for value in values {
        let push = "to push(xs)\nlet longer = xs + [3]\nreturn longer + 1\nend";
        let mut session =
            started(&format!("let x = {value} + []\nx = push(x)\n{push}"), Mode::Step);
        let (mut host, mut shown) = (TestHost::default(), Vec::new());
        let mut is_running = true;
        while is_running {
            let progress = session.resume(Slice::UNLIMITED, &mut host).unwrap();
            is_running = matches!(progress, Progress::AtLine(_));
            let variables = session.variables().into_iter();
            shown.extend(variables.filter(|(name, _)| *name != "longer").map(|(_, value)| value));
        }
        // `x` at three lines and at the error, and `xs` at all but the first of those.
        assert_eq!(shown, vec![shown[0].clone(); 7], "{value}");
    }
}

fn entered(entries: &[&str]) -> String {
    let (mut session, mut host) = (Session::new(Options::default()), TestHost::default());
    for &entry in entries {
        let outcome = session.enter(Source::new("entry", entry), &mut host).unwrap();
        assert_eq!(outcome, Outcome::Finished, "{entry}");
    }
    host.out().into()
}

#[test]
fn a_later_entry_can_read_any_global() {
    assert_eq!(entered(&["let a = [1] + []\nlet b = a\nadd 2 to b", "a"]), "[1]\n");
}

#[test]
fn a_procedure_that_is_defined_again_can_read_other_globals() {
    let start = "let x = []\nto look\nend\nto push(xs)\nadd 1 to xs\nlook\nreturn xs\nend
                 to grow\nx = [0] + []\nx = push(x)\nend\ngrow";
    assert_eq!(entered(&[start, "to look\nsay x\nend", "grow"]), "[0]\n");
}
