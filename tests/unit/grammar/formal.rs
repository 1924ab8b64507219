//! `rw.pest` and the nom parser accept the same scripts.

use pest_vm::Vm;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::diagnostic::{Code, Problem};
use crate::source::FileId;
use crate::syntax::ast::{BlockKind, Statement};
use crate::syntax::lexer::{lex, narrow};
use crate::syntax::{Expected, Reader};
use crate::unit_tests::host::scripts_under;
use crate::words::Word;

/// One script a line, with `;` for a line break.
const TRICKY: &str = include_str!("tricky.txt");

/// Whether the parser takes a script, or `None` if it stops at something that the grammar leaves to
/// the check.
fn parser_accepts(script: &str) -> Option<bool> {
    let mut reader = Reader::new(script, FileId::default());
    let mut problems = Vec::new();
    let mut is_good = true;
    if reader.is_course_input() {
        reader.course_header(&mut problems);
    }
    // For each open block, whether an `else` may come.
    let mut blocks: Vec<bool> = Vec::new();
    while let Some(line) = reader.line(false) {
        match line.parsed {
            Err(error)
                if matches!(error.expected, Expected::SmallerNumber | Expected::LessNesting) =>
            {
                return None;
            }
            Err(_) => is_good = false,
            Ok(Statement::Map) => {
                problems.extend(reader.map(line.span).err().into_iter().flatten())
            }
            Ok(branch @ (Statement::ElseIf(_) | Statement::Else)) => {
                is_good &= blocks.pop() == Some(true);
                blocks.push(matches!(branch, Statement::ElseIf(_)));
            }
            Ok(Statement::End) => is_good &= blocks.pop().is_some(),
            Ok(statement) => blocks.extend(statement.opens().map(|kind| kind == BlockKind::If)),
        }
    }
    problems.retain(Problem::is_error);
    (!problems.iter().any(is_left_to_the_check))
        .then_some(is_good && blocks.is_empty() && problems.is_empty())
}

fn is_left_to_the_check(problem: &Problem) -> bool {
    let is_drawn_twice = problem.code == Code::BadMap && problem.labels.len() == 2;
    is_drawn_twice
        || matches!(
            problem.code,
            Code::RaggedMap
                | Code::RosterMismatch
                | Code::BadBoardSize
                | Code::OutOfRange
                | Code::NumberTooLarge
        )
}

/// Fails on any disagreement. Gives how many scripts both accept, and how many both refuse.
fn compare(scripts: impl IntoIterator<Item = String>) -> (usize, usize) {
    let (_, rules) =
        pest_meta::parse_and_optimize(include_str!("../../../grammar/rw.pest")).unwrap();
    let grammar = Vm::new(rules);
    let (mut accepted, mut refused, mut disagreements) = (0, 0, Vec::new());
    for script in scripts {
        let Some(verdict) = parser_accepts(&script) else { continue };
        let narrowed: String =
            script.chars().map(|c| if c == '＂' { c } else { narrow(c) }).collect();
        if grammar.parse("file", &narrowed).is_ok() != verdict {
            disagreements
                .push(format!("only {} accepts {script:?}", if verdict { "nom" } else { "pest" }));
        }
        *if verdict { &mut accepted } else { &mut refused } += 1;
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
    (accepted, refused)
}

fn tricky_scripts() -> impl Iterator<Item = String> {
    TRICKY.lines().map(|line| line.replace(';', "\n"))
}

#[test]
fn they_agree_on_the_projects_scripts() {
    let scripts = scripts_under(&["examples", "tests", "benches"]);
    let (accepted, refused) = compare(scripts.iter().map(|script| script.text().to_string()));
    assert!(accepted > 100 && refused > 10, "{accepted} and {refused}");
}

#[test]
fn they_agree_on_tricky_lines() {
    let (accepted, refused) = compare(tricky_scripts());
    assert!(accepted > 30 && refused > 30, "{accepted} and {refused}");
}

#[test]
fn they_agree_on_which_words_are_names() {
    let (_, refused) = compare(Word::all().map(|word| format!("let {} = 1", word.text())));
    assert_eq!(refused, Word::all().filter(|word| word.is_reserved()).count());
}

#[test]
fn they_agree_on_damaged_scripts() {
    let examples = Word::all().map(|word| word.info().example.to_string());
    let scripts: Vec<String> = examples.chain(tricky_scripts()).collect();
    let marks = "()[]{}:,-=!.#*\"\n 1xZ";
    let mut generator = Pcg64::new(2011, 0);
    let mut below = |count: usize| generator.next_u32() as usize % count;
    let damaged = (0..6000).map(|_| {
        let mut script = scripts[below(scripts.len())].clone();
        let tokens = lex(&script);
        let token = tokens[below(tokens.len())].range();
        let piece = match below(3) {
            0 => format!(" {} ", Word::all().nth(below(Word::all().count())).unwrap().text()),
            1 => char::from(marks.as_bytes()[below(marks.len())]).to_string(),
            _ => String::new(),
        };
        script.replace_range(
            token.start..if below(2) == 0 { token.start } else { token.end },
            &piece,
        );
        script
    });
    let (accepted, refused) = compare(damaged);
    assert!(accepted > 500 && refused > 500, "{accepted} and {refused}");
}
