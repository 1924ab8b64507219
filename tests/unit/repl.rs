//! The REPL's logic, driven with no terminal and no waiting.

use std::path::Path;

use super::host::{TestHost, converse, run_on};
use crate::repl::{Fragment, Next, Repl, Reply};
use crate::{Options, Outcome, Source};

fn text(text: &str) -> Reply {
    Reply::Text(vec![Fragment::Plain(text.into())])
}

fn opened() -> (Repl, TestHost) {
    let mut repl = Repl::new(Options::default());
    assert!(matches!(repl.ensure_game()[..], [Reply::Game, Reply::Tip(_)]));
    (repl, TestHost::default())
}

#[test]
fn undo_names_the_entry_and_shows_a_changed_game() {
    let (mut repl, mut host) = opened();
    let before = repl.session().game().cloned();
    assert_eq!(converse(&mut repl, "Z moves east 2", &mut host).replies, []);
    assert!(host.out().starts_with("Success: Robot Z"));
    assert_eq!(
        converse(&mut repl, ":undo", &mut host).replies,
        [text("Undid `Z moves east 2`.\n"), Reply::Game]
    );
    assert_eq!(repl.session().game(), before.as_ref());
}

#[test]
fn a_mistake_is_reported_and_its_fix_is_offered() {
    let (mut repl, mut host) = opened();
    let replies = converse(&mut repl, "Z mvoes east 2", &mut host).replies;
    assert_eq!(
        replies,
        [Reply::Unfinished(Outcome::Failed), Reply::Offer("Z moves east 2".into())]
    );
    assert_eq!(host.codes(), ["unknown-verb"]);
}

#[test]
fn an_entry_that_asks_comes_back_for_its_answer() {
    let (mut repl, mut host) = opened();
    assert_eq!(
        converse(&mut repl, "let name = ask(\"Who? \")", &mut host).next,
        Next::Answer("Who? ".into())
    );
    repl.answer(Some("Ada".into()));
    assert_eq!(run_on(&mut repl, Next::Resume.into(), &mut host).next, Next::Entry);
    assert_eq!(converse(&mut repl, ":names", &mut host).replies, [text("name = \"Ada\"\n")]);
}

#[test]
fn an_entry_that_fails_after_a_pause_changes_nothing() {
    let (mut repl, mut host) = opened();
    let before = repl.session().game().cloned();
    assert_eq!(
        converse(&mut repl, "Z moves east 1\nlet n = ask(\"\")", &mut host).next,
        Next::Answer(String::new())
    );
    repl.answer(None);
    let replies = run_on(&mut repl, Next::Resume.into(), &mut host).replies;
    assert!(matches!(replies[..], [Reply::Unfinished(Outcome::Failed), Reply::Remark(_)]));
    assert_eq!(repl.session().game(), before.as_ref());
    assert!(!repl.session().has_name("n"));
}

#[test]
fn files_are_left_to_the_front_end() {
    let (mut repl, mut host) = opened();
    assert_eq!(
        converse(&mut repl, ":load \"my game.rw\"", &mut host).next,
        Next::Load("my game.rw".into())
    );
    let response = repl.load(Source::new("my game.rw", "let n = 2\n"), &mut host);
    assert_eq!(run_on(&mut repl, response, &mut host).replies, []);
    assert_eq!(converse(&mut repl, "n * 3", &mut host).replies, []);
    assert_eq!(converse(&mut repl, ":save out.rw", &mut host).next, Next::Save("out.rw".into()));
    let saved = repl.script_to_save(Path::new("out.rw"), &mut host).unwrap();
    assert!(saved.script.ends_with("let n = 2\nsay n * 3\n"), "{}", saved.script);
    assert_eq!(saved.warning, None);
}
