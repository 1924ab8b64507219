//! Stepping forwards and back, with no terminal.

use super::host::started;
use crate::Outcome;
use crate::codegen::Mode;
use crate::debugger::{Advance, Debugger, Motion};

fn go(debugger: &mut Debugger<'_>, motion: Motion) -> Advance {
    debugger.begin(motion);
    debugger.advance().unwrap()
}

fn next_line(debugger: &Debugger<'_>) -> String {
    debugger.session.sources().text(debugger.line.unwrap()).into()
}

#[test]
fn a_step_enters_a_call_and_over_does_not() {
    let mut session = started("to greet\n  say \"hi\"\nend\ngreet\ngreet\nsay 3\n", Mode::Step);
    let mut debugger = Debugger::new(&mut session, false);
    let motions = [Motion::Step, Motion::Step, Motion::Step, Motion::Over, Motion::Back];
    let lines = motions.map(|motion| {
        assert_eq!(go(&mut debugger, motion), Advance::Arrived);
        next_line(&debugger)
    });
    assert_eq!(lines, ["greet", "say \"hi\"", "greet", "say 3", "say \"hi\""]);
    assert_eq!(debugger.record.lines, ["hi"]);
}

#[test]
fn going_back_gives_the_same_answers_until_it_passes_their_ask() {
    let mut session = started("let a = ask(\"a? \")\nsay a\nsay 0\n", Mode::Step);
    let mut debugger = Debugger::new(&mut session, false);
    assert_eq!(go(&mut debugger, Motion::ToEnd), Advance::Asked("a? ".into()));
    debugger.answer(Some("x".into()));
    assert_eq!(debugger.advance().unwrap(), Advance::Arrived);
    assert_eq!(debugger.outcome, Some(Outcome::Finished));

    assert_eq!(go(&mut debugger, Motion::Back), Advance::Arrived);
    assert_eq!(debugger.record.lines, ["a? x", "x"]);
    assert_eq!(
        [Motion::Back; 2].map(|motion| go(&mut debugger, motion)),
        [Advance::Arrived, Advance::Arrived]
    );
    assert_eq!(go(&mut debugger, Motion::Step), Advance::Asked("a? ".into()));
}

#[test]
fn a_long_way_has_breaks() {
    let mut session = started("repeat 1000 times\n  say 1\nend\n", Mode::Step);
    let mut debugger = Debugger::new(&mut session, false);
    debugger.begin(Motion::ToEnd);
    let advances = std::iter::repeat_with(|| debugger.advance().unwrap());
    assert_eq!(advances.take_while(|advance| *advance == Advance::Underway).count(), 3);
}

#[test]
fn a_loop_with_no_line_in_it_has_breaks_too() {
    let mut session = started("repeat 5000000 times\nend\n", Mode::Step);
    assert_eq!(go(&mut Debugger::new(&mut session, false), Motion::ToEnd), Advance::Underway);
}

#[test]
fn a_course_input_starts_at_its_first_action() {
    let mut session = started("1\nZ 5\n1 2\nZ.\nZ moves east 1\n", Mode::Step);
    let mut debugger = Debugger::new(&mut session, false);
    assert_eq!(go(&mut debugger, Motion::Step), Advance::Arrived);
    assert_eq!(next_line(&debugger), "Z moves east 1");
    assert!(debugger.session.game().is_some());
}
