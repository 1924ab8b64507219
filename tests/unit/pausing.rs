//! The VM comes back for input and after a slice, and says where each event came from.

use std::io;

use super::host::{TestHost, scripts_under, started};
use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::event::Listener;
use crate::session::Progress;
use crate::source::Span;
use crate::vm::Slice;
use crate::{Diagnostic, Event, Form, Options, Outcome, Reporter, Session, Source};

const FINISHED: Progress = Progress::Done(Outcome::Finished);

#[test]
fn an_ask_pauses_until_it_has_an_answer_that_fits() {
    let mut session = started("say \"a\"\nsay 1 + ask_number(\"n? \")\n", Mode::Run);
    let mut host = TestHost::default();
    let mut resume = |session: &mut Session| session.resume(Slice::UNLIMITED, &mut host).unwrap();
    assert_eq!(resume(&mut session), Progress::AwaitingInput);
    assert_eq!(resume(&mut session), Progress::AwaitingInput, "it waits without a second prompt");
    session.answer(Some("many".into()));
    assert_eq!(resume(&mut session), Progress::AwaitingInput);
    session.answer(Some("41".into()));
    assert_eq!(resume(&mut session), FINISHED);
    assert_eq!(host.out(), "a\nn? n? 42\n");
}

#[test]
fn the_end_of_input_is_an_error_at_the_ask() {
    let (mut session, mut host) = (started("say ask(\"? \")", Mode::Run), TestHost::default());
    assert_eq!(session.resume(Slice::UNLIMITED, &mut host).unwrap(), Progress::AwaitingInput);
    session.answer(None);
    assert_eq!(
        session.resume(Slice::UNLIMITED, &mut host).unwrap(),
        Progress::Done(Outcome::Failed)
    );
    assert_eq!(host.codes(), ["end-of-input"]);
    assert_eq!(host.diagnostics[0].labels()[0].range(), 4..13);
}

#[test]
fn a_checkpoint_at_an_ask_can_be_answered_again() {
    let (mut session, mut host) =
        (started("say ask(\"\") + \"!\"", Mode::Run), TestHost::default());
    assert_eq!(session.resume(Slice::UNLIMITED, &mut host).unwrap(), Progress::AwaitingInput);
    let waiting = session.checkpoint();
    for answer in ["one", "two"] {
        session.restore(waiting.clone());
        session.answer(Some(answer.into()));
        assert_eq!(session.resume(Slice::UNLIMITED, &mut host).unwrap(), FINISHED);
    }
    assert_eq!(host.out(), "one!\ntwo!\n");
}

/// How often a script yields before it finishes.
fn yields(script: &str, slice: u64) -> usize {
    let (mut session, mut host) = (started(script, Mode::Run), TestHost::default());
    let progress = std::iter::repeat_with(|| session.resume(Slice(slice), &mut host).unwrap());
    progress
        .take_while(|progress| *progress != FINISHED)
        .inspect(|progress| assert_eq!(*progress, Progress::Yielded))
        .count()
}

#[test]
fn every_kind_of_long_run_yields() {
    let silent_loop = "let n = 0\nrepeat 1000000 times\n  n = n + 1\nend";
    assert!((80..=100).contains(&yields(silent_loop, 10_000)));
    let free_actions = format!("map\nZ .\nend\n{}", "Z hits east\n".repeat(1000));
    assert!((9..=11).contains(&yields(&free_actions, 100)));
    let copies = "let s = \"a\"\nrepeat 20 times\n  s = s + s\nend\nrepeat 20 times\n  let t = s \
                  + \"b\"\nend";
    assert!(yields(copies, 1000) >= 20);
}

/// All that a script prints and reports, when each question gets the same few answers.
fn transcript(script: &Source, slice: Slice) -> String {
    let options = Options { max_steps: 20_000, ..Options::default() };
    let (mut session, mut host) = (Session::new(options), TestHost::default());
    let mut answers = ["3", "1 2", "0 0"].into_iter().cycle().take(30).map(String::from);
    let mut is_running = session.prepare(script.clone(), Purpose::Script, Mode::Run, &mut host);
    while is_running {
        match session.resume(slice, &mut host).unwrap() {
            Progress::AwaitingInput => session.answer(answers.next()),
            Progress::Done(_) => is_running = false,
            Progress::AtLine(_) | Progress::Yielded => {}
        }
    }
    host.diagnostics
        .iter()
        .fold(host.out().into(), |text: String, found| text + &found.render(Form::Json))
}

#[test]
fn slicing_changes_no_run() {
    for script in scripts_under(&["examples", "tests/language/scripts", "benches"]) {
        assert_eq!(
            transcript(&script, Slice(1)),
            transcript(&script, Slice::UNLIMITED),
            "{}",
            script.name()
        );
    }
}

struct Causes(Vec<Span>);

impl Listener for Causes {
    fn on_event(&mut self, _: Event<'_>, cause: Span) -> io::Result<()> {
        self.0.push(cause);
        Ok(())
    }
}

impl Reporter for Causes {
    fn report(&mut self, diagnostic: Diagnostic) {
        panic!("{diagnostic}");
    }
}

#[test]
fn each_event_has_the_span_of_its_cause() {
    let script =
        "map\n Z . B\nend\nZ moves east 1\nto strike\n  Z hits east\nend\nstrike\nshow\nsay 1\n!\n";
    let mut causes = Causes(Vec::new());
    assert_eq!(started(script, Mode::Run).resume(Slice::UNLIMITED, &mut causes).unwrap(), FINISHED);
    let causes: Vec<&str> = causes.0.iter().map(|span| &script[span.range()]).collect();
    // The first action causes the game's opening too.
    assert_eq!(causes, ["Z moves east 1", "Z moves east 1", "Z hits east", "show", "say 1", "!"]);
}
