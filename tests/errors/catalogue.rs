//! Runs the wrong and the right example of every code in `docs/errors.md`.
//!
//! Tags after a fence's `rw` say how an example is run:
//!
//! | | |
//! |---|---|
//! | `file=NAME` | it is no example, but a file beside them |
//! | `line=N` | the line at fault, where it can't hold a comment |
//! | `saved=latin-1`, `copies=N` | how it is written to its file |
//! | `typed=LINE,LINE`, `press=ctrl-c`, `steps=N` | what the user does |
//! | `solves=EXERCISE`, `tests=SOLUTION` | the other file for `rw test` |
//! | `referees=BOT` | the bot that takes both seats in `rw match` |

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::answers::{Json, diagnostics, marked_line};
use crate::common::{Ran, folder_with, run_in, send_signal, start_in, wait_for};

const CATALOGUE: &str = include_str!("../../docs/errors.md");

struct Example {
    tags: &'static str,
    text: &'static str,
}

impl Example {
    fn tag(&self, name: &str) -> Option<&'static str> {
        self.tags.split(' ').find_map(|tag| tag.strip_prefix(name)?.strip_prefix('='))
    }

    fn bytes(&self) -> Vec<u8> {
        let text = self.text.repeat(self.tag("copies").map_or(1, |count| count.parse().unwrap()));
        if self.tag("saved").is_some() {
            text.chars().map(|c| c as u8).collect()
        } else {
            text.into()
        }
    }

    /// The line at fault, and how serious it is.
    fn mark(&self) -> (usize, &'static str) {
        self.tag("line").map_or_else(
            || marked_line(self.text).unwrap(),
            |line| (line.parse().unwrap(), "error"),
        )
    }
}

struct Lesson {
    code: &'static str,
    files: Vec<(&'static str, &'static str)>,
    wrong: Example,
    right: Example,
}

impl Lesson {
    fn all() -> impl Iterator<Item = Lesson> {
        // The codes of `rw judge` are not about scripts, so they have no examples.
        CATALOGUE.split("\n### ").skip(1).filter(|section| section.contains("```")).map(|section| {
            let code = section.lines().next().unwrap();
            let fenced = section
                .split("```")
                .skip(1)
                .step_by(2)
                .map(|block| block.split_once('\n').unwrap());
            let mut blocks: Vec<_> = fenced.map(|(tags, text)| Example { tags, text }).collect();
            let (right, wrong) = (blocks.pop().unwrap(), blocks.pop().unwrap());
            let files =
                blocks.iter().map(|block| (block.tag("file").unwrap(), block.text)).collect();
            Lesson { code, files, wrong, right }
        })
    }

    fn run(&self, example: &Example, form: &str) -> Ran {
        let folder = folder_with(&self.files);
        fs::write(folder.path().join("mine.rw"), example.bytes()).unwrap();
        let mut arguments = match ["solves", "tests", "referees"].map(|tag| example.tag(tag)) {
            [Some(exercise), ..] => vec!["test", exercise, "mine.rw"],
            [_, Some(solution), _] => vec!["test", "mine.rw", solution],
            [.., Some(bot)] => vec!["match", "mine.rw", bot, bot, "--seed=0"],
            _ => vec!["run", "mine.rw"],
        };
        arguments.extend(["--errors", form]);
        arguments.extend(example.tag("steps").into_iter().flat_map(|steps| ["--max-steps", steps]));
        match example.tag("press") {
            Some(_) => interrupted(folder.path(), &arguments),
            None => {
                let typed = example.tag("typed").unwrap_or_default();
                run_in(folder.path(), &arguments, typed.replace(',', "\n"))
            }
        }
    }

    /// Ctrl-C is sent with `kill`, which only Unix has.
    fn can_run(&self) -> bool {
        cfg!(unix) || self.wrong.tag("press").is_none()
    }
}

/// Presses Ctrl-C once the script has printed a line, which it does just as it starts to wait for
/// input.
fn interrupted(folder: &Path, arguments: &[&str]) -> Ran {
    let mut child = start_in(folder, arguments);
    let (_open_input, mut out) = (child.stdin.take(), String::new());
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut out).unwrap();
    send_signal("INT", child.id());
    Ran { out, ..wait_for(child) }
}

#[test]
fn every_wrong_example_gets_its_code_on_its_marked_line() {
    let summary = |found: &Json| {
        format!("{} {} in {}:{}", found["severity"], found["code"], found["file"], found["line"])
    };
    let mut faults = Vec::new();
    for lesson in Lesson::all().filter(Lesson::can_run) {
        let (ran, (line, severity)) = (lesson.run(&lesson.wrong, "json"), lesson.wrong.mark());
        let found: Vec<_> = diagnostics(&ran).iter().map(summary).collect();
        let expected = format!("{severity:?} {:?} in \"mine.rw\":{line}", lesson.code);
        if found != [expected.clone()] || (ran.status == 0) != (severity == "warning") {
            faults.push(format!("expected {expected}, found {found:?} and status {}", ran.status));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_right_example_runs_without_a_diagnostic() {
    for lesson in Lesson::all() {
        let ran = lesson.run(&lesson.right, "json");
        assert_eq!((ran.status, diagnostics(&ran)), (0, vec![]), "{}", lesson.code);
    }
}

#[test]
fn every_code_is_drawn_as_stored() {
    for lesson in Lesson::all().filter(Lesson::can_run) {
        insta::assert_snapshot!(
            lesson.code,
            lesson.run(&lesson.wrong, "rich").err,
            lesson.wrong.text
        );
    }
}

#[test]
fn explain_lists_every_code_and_prints_its_lesson() {
    let explain =
        |arguments: &[&str]| run_in(Path::new("."), &[&["explain"], arguments].concat(), "").out;
    let index = explain(&[]);
    assert!(
        index
            .lines()
            .map(|line| line.split(' ').next().unwrap())
            .eq(CATALOGUE.lines().filter_map(|line| line.strip_prefix("### ")))
    );
    for lesson in Lesson::all() {
        let text = explain(&[lesson.code]);
        let mut examples = lesson.wrong.text.lines().chain(lesson.right.text.lines());
        assert!(examples.all(|line| text.contains(&format!("\n    {line}\n"))), "{text}");
        assert!(
            text.lines().all(|line| line.chars().count() <= 80 && !line.contains("```")),
            "{text}"
        );
    }
}

#[test]
fn explain_suggests_the_nearest_code() {
    let ran = run_in(Path::new("."), &["explain", "unknwon-verb"], "");
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("did you mean `unknown-verb`?"), "{}", ran.err);
}
