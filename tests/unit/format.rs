//! The formatter's one style, and that it changes nothing but looks.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::host::{TestHost, scripts_under};
use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::ide::{self, Unformatted, is_course_input};
use crate::source::FileId;
use crate::syntax::lossless::{LexemeKind, lexemes};
use crate::value::{Budget, Value};
use crate::{Options, Session, Source};

fn format(text: &str) -> Result<String, Unformatted> {
    ide::format(&Source::new("a.rw", text), &mut TestHost::default())
}

fn assert_becomes(pairs: &[(&str, &str)]) {
    for (written, formatted) in pairs {
        assert_eq!(format(written).as_deref(), Ok(*formatted));
        assert_is_faithful(written);
    }
}

#[test]
fn blocks_are_indented_by_two_spaces_a_level() {
    assert_becomes(&[(
        " to f(n)\n\tif n > 1\nsay 1\n   else if n > 0\n# why\nsay 2\nelse\nsay 3\n end\n end",
        "to f(n)\n  if n > 1\n    say 1\n  else if n > 0\n    # why\n    say 2\n  else\n    \
         say 3\n  end\nend\n",
    )]);
}

#[test]
fn spacing_is_even_and_keeps_its_meaning() {
    assert_becomes(&[
        ("let  x=1+2*( 3-4 )", "let x = 1 + 2 * (3 - 4)\n"),
        ("let xs=[ 1,-2 ,[ ] ]\nsay xs[ 0 ],-xs[1]", "let xs = [1, -2, []]\nsay xs[0], -xs[1]\n"),
        ("say { \"a  b\" :1,2:3 }", "say {\"a  b\": 1, 2: 3}\n"),
        ("say max( 1,2 ),not(true)", "say max(1, 2), not (true)\n"),
        ("cut   1  -3", "cut 1 -3\n"),
        ("say 1#why  ", "say 1  #why\n"),
    ]);
}

#[test]
fn the_languages_words_are_lower_case_and_the_writers_are_kept() {
    assert_becomes(&[
        ("REPEAT 2 Times\nZ MOVES East 1\nEnd", "repeat 2 times\n  Z moves east 1\nend\n"),
        ("Let myTotal = SUM([1])\nSay MYTOTAL", "let myTotal = sum([1])\nsay MYTOTAL\n"),
        ("let Sum = 1\nsay Sum, \"END\" # END", "let Sum = 1\nsay Sum, \"END\"  # END\n"),
    ]);
}

#[test]
fn a_maps_rows_are_spaced_and_its_walls_are_no_comments() {
    assert_becomes(&[("map # why\n#Z.\n   .  #B\nEND", "map  # why\n  # Z .\n  . # B\nend\n")]);
}

#[test]
fn a_statement_keeps_its_line_breaks() {
    assert_becomes(&[("say [\n1, # one\n[2,\n3]\n   ]", "say [\n  1,  # one\n  [2,\n    3]\n]\n")]);
}

#[test]
fn one_empty_line_stays_and_each_line_keeps_its_end() {
    assert_becomes(&[
        ("\n\nsay 1\n \n\n\nsay 2\n\n\n", "say 1\n\nsay 2\n"),
        ("say 1 \r\n\r\n\r\nsay 2", "say 1\r\n\r\nsay 2\r\n"),
        ("say 1\rsay 2\nsay 3\r\n", "say 1\rsay 2\nsay 3\r\n"),
        (" \n", ""),
    ]);
}

#[test]
fn only_wrong_syntax_and_a_course_input_are_left_alone() {
    for wrong in ["say (1", "if true", "end", "else", "repeat 2 times\nelse\nend", "map\nZ\n"] {
        assert_eq!(format(wrong), Err(Unformatted::WrongSyntax), "{wrong}");
    }
    assert_eq!(format(include_str!("../../examples/course.txt")), Err(Unformatted::CourseInput));
    assert_eq!(format("say  unknown").as_deref(), Ok("say unknown\n"));
}

struct Unlimited;

impl Budget for Unlimited {
    type Exhausted = ();

    fn spend(&mut self, _: usize) -> Result<(), ()> {
        Ok(())
    }

    fn spend_on_text(&mut self, _: usize, _: usize) -> Result<(), ()> {
        Ok(())
    }
}

fn written(value: &Value) -> String {
    let mut text = String::new();
    value.write(&mut text, &mut Unlimited).unwrap();
    text
}

/// All that the machine would run, if the script has no error.
fn bytecode(text: &str) -> Option<String> {
    let mut session = Session::new(Options::default());
    let source = Source::new("a.rw", text);
    session.prepare(source, Purpose::Script, Mode::Run, &mut TestHost::default()).then(|| {
        let program = session.program();
        let arenas = Vec::from_iter(program.drawings.iter().map(|drawing| &drawing.arena));
        let constants = program.constants.iter().map(written);
        format!("{:?} {:?} {arenas:?}", program.code, Vec::from_iter(constants))
    })
}

fn comments(text: &str) -> Vec<&str> {
    let found = lexemes(text, FileId::default()).filter(|it| it.kind == LexemeKind::Comment);
    found.map(|comment| text[comment.span.range()].trim_end()).collect()
}

/// Gives whether the script has bytecode to compare.
fn assert_is_faithful(text: &str) -> bool {
    let before = bytecode(text);
    let Ok(formatted) = format(text) else {
        assert!(before.is_none() || is_course_input(text), "{text}");
        return false;
    };
    assert_eq!(format(&formatted).as_ref(), Ok(&formatted), "{text}");
    assert_eq!(comments(&formatted), comments(text), "{text}");
    assert_eq!(bytecode(&formatted), before, "{text}");
    before.is_some()
}

/// The same lexemes, with some of the gaps and capitals changed. That may change the meaning.
fn untidied(text: &str, random: &mut Pcg32) -> String {
    const GAPS: [&str; 5] = ["", " ", "  ", "\t", "\u{A0}"];
    const BREAKS: [&str; 5] = ["\n", "\r\n", " \n\n\n\t", "# 🤖 \"\n", "\n   # say 1\n"];
    let (mut result, mut end) = (String::new(), 0);
    for lexeme in lexemes(text, FileId::default()) {
        let range = lexeme.span.range();
        let (gap, piece) = (&text[end..range.start], &text[range.clone()]);
        let choices = if gap.contains('\n') { BREAKS } else { GAPS };
        // Most changes to a gap inside a line are harmless only if it is not closed or opened.
        let is_harmless = |choice: &&str| choice.is_empty() == gap.is_empty();
        let choice = choices.get(random.next_u32() as usize % 10).copied();
        result += choice
            .filter(|it| is_harmless(it) || random.next_u32().is_multiple_of(8))
            .unwrap_or(gap);
        let is_raised = piece.len() > 1 && random.next_u32().is_multiple_of(8);
        result += &if is_raised { piece.to_uppercase() } else { piece.into() };
        end = range.end;
    }
    result
}

#[test]
fn formatting_is_idempotent_and_keeps_the_comments_and_the_bytecode() {
    let (mut random, mut compared) = (Pcg32::new(2011, 0), 0);
    for script in scripts_under(&["examples", "tests"]) {
        assert_is_faithful(script.text());
        for _ in 0..3 {
            compared += usize::from(assert_is_faithful(&untidied(script.text(), &mut random)));
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn no_spacing_of_signs_and_brackets_changes_its_meaning() {
    let starts = ["say ", "cut ", "Z moves east ", "xs", "f", "add ", "insert 1 at ", "return"];
    let pieces =
        ["-", "-", "1", "1", "xs", "f", "(", ")", "(1)", "[0]", "[", "]", ",", "=", " to ", " in "];
    let (mut random, mut compared) = (Pcg32::new(2011, 0), 0);
    let mut pick = |from: &[&'static str]| from[random.next_u32() as usize % from.len()];
    for length in (1..6).cycle().take(6000) {
        let mut line = pick(&starts).to_string();
        (0..length).for_each(|_| line.extend([pick(&["", " "]), pick(&pieces)]));
        let game = if line.starts_with("cut") { "field 1 by 1" } else { "map\nZ\nend" };
        let script = format!("{game}\nlet xs = [1]\nto f(n)\n{line}\nreturn n\nend\n");
        compared += usize::from(assert_is_faithful(&script));
    }
    assert!(compared > 100, "{compared}");
}
