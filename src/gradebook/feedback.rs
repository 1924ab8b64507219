//! The page that a pupil gets back. It shows neither the seed nor a line of the exercise.
//!
//! A page is its head, then a section for each exercise, so a class's pages can be written an
//! exercise at a time. It reads without scripts too, as in a platform's preview.

use std::collections::BTreeSet;
use std::io;

use super::{Assignment, GradeRow, Gradebook, Work};
use crate::bytecode::Case;
use crate::codegen::Mode;
use crate::diagnostic::Code;
use crate::diagnostic::wording::{counted, quoted};
use crate::exercise::{Attempt, CaseMark, Grade, LARGE_SCRIPT_BYTES, Verdict, round_title};
use crate::replay::{ColouredFile, REPORT_STYLE, Recording, Shell, escaped};
use crate::{Diagnostic, Options, Severity, Source};

const MOST_LISTED: usize = 20;

/// Writes one exercise's section of each page.
pub(crate) struct Feedback<'a> {
    pub(crate) assignment: &'a Assignment,
    pub(crate) options: &'a Options,
}

impl Gradebook {
    /// All of a row's page that comes before its sections.
    pub(crate) fn page_head(&self, row: &GradeRow, name: &str) -> String {
        let title = format!("Feedback for {name}");
        let plays = row.work.iter().filter_map(Work::grade).any(|grade| !grade.is_perfect());
        let mut html = Shell { title: &title, style: REPORT_STYLE, plays }.html();
        html += &format!(
            "<header><h1>{}</h1><p class=\"total\">{}</p></header>\n<main>\n",
            escaped(&title),
            score(self.points(row), self.points_out_of())
        );
        if !row.is_perfect() && !row.strays.is_empty() {
            html += "<section class=\"strays\">";
            for stray in row.strays.iter().take(MOST_LISTED) {
                html +=
                    &notice(&format!("{} was not graded: {}.", quoted(&stray.name), stray.reason));
            }
            html += "</section>\n";
        }
        html
    }
}

impl Feedback<'_> {
    /// For work that has no file.
    pub(crate) fn absent(&self, work: &Work) -> String {
        let why = match work {
            Work::Tied => "More than one file was handed in for this, so none was graded.",
            Work::Missing | Work::Graded(_) => {
                "Not handed in: no file for this exercise was found."
            }
        };
        self.section(0, &notice(why))
    }

    /// Runs the rounds that failed again, since a grade keeps little. Gives `None` if interrupted.
    pub(crate) fn graded(&self, grade: &Grade, submission: io::Result<Vec<u8>>) -> Option<String> {
        // The teacher's folders are no business of the pupil's. What is shown goes by a file's
        // name, so it must not be one of the exercise's.
        let file = grade.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let mut name = file.to_string();
        while self.assignment.exercise.has_file_named(&name) {
            name.insert_str(0, "your ");
        }
        let body = match submission.map(|bytes| Source::from_bytes(&name, &bytes)) {
            Ok(source) if source.text().len() > LARGE_SCRIPT_BYTES => self.summary(grade, &source),
            Ok(source) => self.review(grade, &source)?,
            Err(error) => notice(&format!("{} can't be read: {error}.", quoted(file))),
        };
        Some(self.section(grade.points(&self.assignment.exercise), &body))
    }

    fn section(&self, points: u64, body: &str) -> String {
        let Assignment { title, exercise } = self.assignment;
        let (title, score) = (escaped(title), score(points, exercise.points()));
        format!(
            "<section class=\"work\">\n<h2>{title} <span>{score}</span></h2>\n{body}</section>\n"
        )
    }

    /// From the grade alone.
    fn summary(&self, grade: &Grade, source: &Source) -> String {
        let cases = self.assignment.exercise.cases().iter().zip(&grade.marks);
        let items: String = cases.map(|(case, mark)| case_item(case, mark, "")).collect();
        let (mut why, mut faulty) = (String::new(), BTreeSet::new());
        match &grade.error {
            Some(error) if error.file == grade.name => {
                why = notice(&format!("Line {}: {}", error.line, error.message));
                faulty.insert(error.line);
            }
            Some(error) => why = notice(&error.discreet),
            None => {}
        }
        let listing = ColouredFile::new(source, &faulty).html(&faulty);
        format!("<ul class=\"cases\">\n{items}</ul>\n{why}{listing}")
    }

    fn review(&self, grade: &Grade, source: &Source) -> Option<String> {
        let exercise = &self.assignment.exercise;
        let mut errors: Vec<Diagnostic> = Vec::new();
        let keep = |found: Diagnostic| {
            if found.severity() == Severity::Error && errors.len() < MOST_LISTED {
                errors.push(found);
            }
        };
        let attempt =
            Attempt::new(exercise, Some(source.clone()), self.options.clone(), Mode::Run, keep);
        let marks = || exercise.cases().iter().zip(&grade.marks);
        let (mut html, mut replayed) = (String::new(), None);
        if let Some(mut attempt) = attempt {
            for (case, mark) in marks() {
                let mut why = String::new();
                if let CaseMark::Fail(Some(round)) = *mark {
                    let Verdict::Failed(failure) = attempt.judge_rounds(case, round..=round) else {
                        return None;
                    };
                    why = told(&failure.error, source);
                    if replayed.is_none() {
                        replayed = Some((case, round));
                        errors.push(failure.error);
                    }
                }
                html += &case_item(case, mark, &why);
            }
            html = format!("<ul class=\"cases\">\n{html}</ul>\n");
        } else {
            let first = errors.first()?;
            html = notice(&format!("It could not run. {}", told(first, source)));
            if matches!(first.kind(), Code::FileTooLarge | Code::FileNotText) {
                return Some(html + &first.help().map(notice).unwrap_or_default());
            }
            replayed = exercise.cases().first().map(|case| (case, 1));
        }

        let places = errors.iter().map(|error| &error.labels()[0]);
        let own = places.filter(|place| place.source().name() == source.name());
        let faulty: BTreeSet<usize> = own.map(|place| place.start().0).collect();
        let listing = ColouredFile::new(source, &faulty).html(&faulty);
        let Some((case, round)) = replayed else {
            return Some(html + &listing);
        };
        if grade.marks.iter().any(|mark| matches!(mark, CaseMark::Fail(Some(_)))) {
            html += &format!(
                "<p>What happened in <b>{}</b>:</p>\n",
                escaped(&round_title(case, round))
            );
        }
        let recording = Recording::of_round(
            exercise,
            Some(source.clone()),
            (case, round),
            self.options.clone(),
        );
        Some(html + &listing + &recording.ok()??.inset())
    }
}

fn case_item(case: &Case, mark: &CaseMark, why: &str) -> String {
    let (verdict, why) = match mark {
        CaseMark::Pass => ("✓ Passed", why),
        CaseMark::Fail(_) => ("✗ Failed", why),
        CaseMark::ExerciseFault(_) => {
            ("Not judged", "The fault is in the exercise, not in your work.")
        }
    };
    let (class, name, worth) = (mark.word(), escaped(&case.name), counted(case.points, "point"));
    let why = if why.is_empty() { String::new() } else { format!("<p>{}</p>", with_code(why)) };
    format!("<li class=\"{class}\"><b>{verdict}</b> {name} ({worth}){why}</li>\n")
}

/// What the learner may know of an error.
fn told(error: &Diagnostic, solution: &Source) -> String {
    let place = &error.labels()[0];
    if place.source().name() != solution.name() {
        error.told_discreetly().0.into()
    } else if error.kind() == Code::FileTooLarge {
        error.message().into()
    } else {
        format!("Line {}: {}", place.start().0, error.message())
    }
}

fn score(points: u64, most: u64) -> String {
    format!("{points} of {}", counted(most, "point"))
}

fn notice(text: &str) -> String {
    format!("<p class=\"notice\">{}</p>\n", with_code(text))
}

/// `text`, with what is between backticks set as code.
fn with_code(text: &str) -> String {
    let (mut html, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('`')
        && let Some((code, after)) = after.split_once('`')
    {
        html += &format!("{}<code>{}</code>", escaped(before), escaped(code));
        rest = after;
    }
    html + &escaped(rest)
}
