//! Stepping forwards and back, with no terminal.

use super::host::started;
use crate::codegen::Mode;
use crate::debugger::{Advance, Debugger, Motion, Record};
use crate::{Outcome, Session};

fn go(debugger: &mut Debugger<&mut Session>, motion: Motion) -> Advance {
    debugger.begin(motion);
    debugger.advance().unwrap()
}

fn next_line(debugger: &Debugger<&mut Session>) -> String {
    debugger.session.sources().text(debugger.line().unwrap()).into()
}

fn output<'a>(debugger: &'a Debugger<&mut Session>) -> Vec<&'a str> {
    debugger.record.lines.iter().map(|line| &*line.text).collect()
}

fn seek(debugger: &mut Debugger<&mut Session>, motion: Motion) -> Advance {
    debugger.begin(motion);
    std::iter::repeat_with(|| debugger.advance().unwrap())
        .find(|advance| *advance != Advance::Underway)
        .unwrap()
}

/// All that a front end shows.
fn view(debugger: &Debugger<&mut Session>) -> String {
    let (session, last) = (&debugger.session, debugger.record.lines.back());
    let place = (debugger.position(), debugger.line(), debugger.outcome);
    format!("{place:?} {:?} {:?} {last:?}", session.variables(), session.game())
}

/// Its empty loop takes it past several checkpoints in few lines.
const WANDERING: &str = "\
arena 3 by 3\nrobot Z at 1 1\nlet seen = []
for i from 1 to 4000\nadd random(0, 3) to seen\nif i mod 100 = 0
Z moves directions[seen[i - 1]] 1\nsay sum(seen)\nrepeat 9000 times\nend\nend\nend\n";

#[test]
fn seeking_anywhere_shows_what_stepping_there_does() {
    let mut session = started(WANDERING, Mode::Step);
    let mut stepper = Debugger::new(&mut session, Record::new(false));
    let mut views = Vec::new();
    while stepper.outcome.is_none() {
        seek(&mut stepper, Motion::Step);
        views.push(view(&stepper));
    }
    let mut session = started(WANDERING, Mode::Step);
    let mut seeker = Debugger::at_first_line(&mut session, Record::new(false)).unwrap();
    seek(&mut seeker, Motion::ToEnd);
    assert_eq!(Some(&view(&seeker)), views.last());
    for position in (0..200).map(|turn| turn * 7919 % views.len()).chain([views.len() - 1, 0]) {
        seek(&mut seeker, Motion::Seek(position as u64));
        assert_eq!(view(&seeker), views[position]);
    }
}

#[test]
fn going_back_from_the_end_of_a_long_run_repeats_little_of_it() {
    let many_lines = "let n = 0\nrepeat 2000000 times\nn = n + 1\nend\n";
    let slow_lines = "let xs = repeated([1], 5000)\nrepeat 3000 times\nlet n = text(xs)\nend\n";
    for script in [many_lines, slow_lines] {
        let mut session = started(script, Mode::Step);
        let mut debugger = Debugger::new(&mut session, Record::new(false));
        seek(&mut debugger, Motion::ToEnd);
        let end = debugger.position();
        debugger.begin(Motion::Back);
        assert!(debugger.position() > end / 10 * 9, "{} of {end}", debugger.position());
    }
}

#[test]
fn going_back_works_among_values_too_large_to_keep() {
    let script = "let rows = []\nfor i from 1 to 6000\nadd repeated([i], 100) to rows\nend\n";
    let mut session = started(script, Mode::Step);
    let mut debugger = Debugger::at_first_line(&mut session, Record::new(false)).unwrap();
    seek(&mut debugger, Motion::Seek(5900));
    let before = view(&debugger);
    seek(&mut debugger, Motion::ToEnd);
    let bytes = debugger.session.bytes();
    assert!(bytes > 6000 * 100 * 16);
    assert_eq!(debugger.session.bytes_within(bytes), Some(bytes));
    assert_eq!(debugger.session.bytes_within(bytes - 1), None);
    seek(&mut debugger, Motion::Seek(5900));
    assert_eq!(view(&debugger), before);
}

#[test]
fn a_seek_keeps_the_answers_and_stops_at_a_new_question() {
    let mut session = started("say ask(\"a? \")\nsay 1\nsay ask(\"b? \")\n", Mode::Step);
    let mut debugger = Debugger::at_first_line(&mut session, Record::new(false)).unwrap();
    assert_eq!(seek(&mut debugger, Motion::Seek(9)), Advance::Asked("a? ".into()));
    debugger.answer(Some("x".into()));
    assert_eq!(seek(&mut debugger, Motion::Seek(0)), Advance::Arrived);
    assert_eq!(seek(&mut debugger, Motion::Seek(9)), Advance::Asked("b? ".into()));
    assert_eq!((debugger.position(), output(&debugger)), (3, vec!["a? x", "x", "1"]));
}

#[test]
fn playing_stops_after_the_first_line_that_prints() {
    let mut session = started("let a = 1\nlet b = 2\nsay a\nsay b\n", Mode::Step);
    let mut debugger = Debugger::at_first_line(&mut session, Record::new(false)).unwrap();
    let positions = [1, 100, 100].map(|lines| {
        seek(&mut debugger, Motion::UntilEvent(lines));
        debugger.position()
    });
    assert_eq!(positions, [1, 3, 4]);
}

#[test]
fn a_step_enters_a_call_and_over_does_not() {
    let mut session = started("to greet\n  say \"hi\"\nend\ngreet\ngreet\nsay 3\n", Mode::Step);
    let mut debugger = Debugger::new(&mut session, Record::new(false));
    let motions = [Motion::Step, Motion::Step, Motion::Step, Motion::Over, Motion::Back];
    let lines = motions.map(|motion| {
        assert_eq!(go(&mut debugger, motion), Advance::Arrived);
        next_line(&debugger)
    });
    assert_eq!(lines, ["greet", "say \"hi\"", "greet", "say 3", "say \"hi\""]);
    assert_eq!(output(&debugger), ["hi"]);
}

#[test]
fn an_error_or_a_question_after_a_call_is_on_the_callers_line() {
    for (last, place) in [("say one() / 0", "one() / 0"), ("say one(), ask(\"\")", "ask(\"\")")] {
        for motion in [Motion::Step, Motion::ToEnd] {
            let mut session = started(&format!("to one\nreturn 1\nend\n{last}\n"), Mode::Step);
            let mut debugger = Debugger::new(&mut session, Record::new(false));
            while seek(&mut debugger, motion) == Advance::Arrived && debugger.outcome.is_none() {}
            assert_eq!(next_line(&debugger), place);
        }
    }
}

#[test]
fn going_back_gives_the_same_answers_until_it_passes_their_ask() {
    let mut session = started("let a = ask(\"a? \")\nsay a\nsay 0\n", Mode::Step);
    let mut debugger = Debugger::new(&mut session, Record::new(false));
    assert_eq!(go(&mut debugger, Motion::ToEnd), Advance::Asked("a? ".into()));
    debugger.answer(Some("x".into()));
    assert_eq!(debugger.advance().unwrap(), Advance::Arrived);
    assert_eq!(debugger.outcome, Some(Outcome::Finished));

    assert_eq!(go(&mut debugger, Motion::Back), Advance::Arrived);
    assert_eq!(output(&debugger), ["a? x", "x"]);
    assert_eq!(
        [Motion::Back; 2].map(|motion| go(&mut debugger, motion)),
        [Advance::Arrived, Advance::Arrived]
    );
    assert_eq!(go(&mut debugger, Motion::Step), Advance::Asked("a? ".into()));
}

#[test]
fn a_long_way_has_breaks() {
    let mut session = started("repeat 300000 times\n  say 1\nend\n", Mode::Step);
    let mut debugger = Debugger::new(&mut session, Record::new(false));
    debugger.begin(Motion::ToEnd);
    let advances = std::iter::repeat_with(|| debugger.advance().unwrap());
    assert!(advances.take_while(|advance| *advance == Advance::Underway).count() >= 3);
}

#[test]
fn a_loop_with_no_line_in_it_has_breaks_too() {
    let mut session = started("repeat 5000000 times\nend\n", Mode::Step);
    assert_eq!(
        go(&mut Debugger::new(&mut session, Record::new(false)), Motion::ToEnd),
        Advance::Underway
    );
}

#[test]
fn a_course_input_starts_at_its_first_action() {
    let mut session = started("1\nZ 5\n1 2\nZ.\nZ moves east 1\n", Mode::Step);
    let mut debugger = Debugger::new(&mut session, Record::new(false));
    assert_eq!(go(&mut debugger, Motion::Step), Advance::Arrived);
    assert_eq!(next_line(&debugger), "Z moves east 1");
    assert!(debugger.session.game().is_some());
}
