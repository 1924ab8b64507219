//! What Tab offers.

use super::host::{TestHost, converse};
use crate::Options;
use crate::ide::Vocabulary;
use crate::repl::Repl;
use crate::repl::assist::complete;

fn offered(text: &str) -> String {
    let mut repl = Repl::new(Options::default());
    repl.ensure_game();
    assert_eq!(
        converse(&mut repl, "let steps = 2\nto greet(name)\nend", &mut TestHost::default()).replies,
        []
    );
    let choices = complete(text, &Vocabulary::of(repl.session())).choices;
    choices.iter().map(|choice| choice.replacement.trim_end()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_place_in_a_sentence_has_its_own_words() {
    for (text, expected) in [
        ("Z ", "drops hits moves shoots takes"),
        ("Z takes ", "gem"),
        ("next ", "round"),
        ("insert 1 ", "into"),
        ("say gems of ", "B C Z"),
        ("say sor", "sorted("),
        ("for n from 9 do", "down"),
        ("Z moves ", "east north south west"),
        ("Z moves east ", "steps"),
        ("Z moves lef", "left"),
        ("Z c", "can cannot"),
        ("if Z can ", "drop hit move shoot take"),
        ("if B is ", "alive at destroyed"),
        ("if B is n", "not"),
        ("say hp ", "of"),
        ("say hp of ", "B C Z"),
        ("robot ", "B C Z"),
        ("wall ", "at"),
        ("part ", "from"),
        ("hide ", "parts"),
        ("rule ", "hit shoot strict"),
        ("repeat 3 ", "times"),
        ("repeat ", "steps until while"),
        ("for n ", "from in"),
        ("gr", "greet("),
        ("say ran", "random("),
        ("say ST", "steps"),
        ("to f(width)\n  say wi", "width"),
    ] {
        assert_eq!(offered(text), expected, "after {text:?}");
    }
}

#[test]
fn commands_have_their_own_arguments() {
    assert_eq!(offered(":s"), "save step");
    assert_eq!(offered(":new "), "operashun robots");
    assert_eq!(offered(":help shoo"), "shoot shoots");
    assert_eq!(offered(":explain unknown-verb"), "unknown-verb");
}

#[test]
fn nothing_is_offered_inside_text_or_a_comment() {
    assert_eq!([offered("say \"Z mo"), offered("# Z mo")], ["", ""]);
}
