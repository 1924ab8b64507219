//! Filling a gradebook from the files that were found.

use std::collections::{BTreeMap, HashSet};

use super::schedule::{Job, Schedule};
use crate::bytecode::Case;
use crate::cli::classroom::archive::FileReader;
use crate::cli::classroom::search::{Content, FoundFile};
use crate::cli::console::{CliError, interrupt};
use crate::codegen::Mode;
use crate::exercise::{Appetite, Attempt, CaseMark, Failure, Grade, Verdict};
use crate::gradebook::{
    Assignment, Filing, GradeRow, Gradebook, Handed, LeftOut, Roll, RollLine, Titles, Work,
};
use crate::{Options, Source};

pub(super) struct MarkedClass<'a> {
    pub(super) book: Gradebook,
    /// For each assignment, the files that were graded, in the order of their paths.
    pub(super) jobs: Vec<Vec<Job<'a>>>,
}

/// Without `titles`, each submission is a row. Gives `None` after Ctrl-C.
pub(super) fn mark<'a>(
    found: &'a [FoundFile],
    assignments: Vec<Assignment>,
    titles: Option<&Titles>,
    options: &Options,
) -> Result<Option<MarkedClass<'a>>, CliError> {
    let roll = match titles {
        Some(titles) => {
            Roll::take(&found.iter().map(FoundFile::handed).collect::<Vec<Handed>>(), titles)
        }
        None => roll_of_files(found),
    };
    let mut jobs: Vec<Vec<Job<'_>>> = Vec::new();
    for (index, Assignment { exercise, .. }) in assignments.iter().enumerate() {
        let places = roll.lines.iter().enumerate().filter_map(|(row, line)| {
            if let Filing::Found(place) = line.filings[index] { Some((place, row)) } else { None }
        });
        let places: BTreeMap<usize, usize> = places.collect();
        jobs.push(
            places.iter().map(|(&place, &row)| Job::new(row, &found[place], exercise)).collect(),
        );
    }
    let mut book = blank_book(found, assignments, roll);
    let schedule = Schedule::new(&jobs)?;
    for (index, jobs) in jobs.iter_mut().enumerate() {
        let exercise = &book.assignments[index].exercise;
        let grades = schedule.run(jobs, |job, bytes, appetite| {
            Grade::new(job.file.name(), bytes, exercise, options, appetite)
        });
        let Some(grades) = grades else { return Ok(None) };
        for (job, (grade, appetite)) in jobs.iter_mut().zip(grades) {
            job.runs_alone = appetite == Appetite::Full;
            book.rows[job.row].work[index] = Work::Graded(grade);
        }
    }
    Ok((!interrupt::is_pressed()).then_some(MarkedClass { book, jobs }))
}

fn roll_of_files(found: &[FoundFile]) -> Roll {
    let files = found.iter().enumerate();
    let lines = files.filter(|(_, file)| file.is_submission()).map(|(place, file)| RollLine {
        pupil: file.name(),
        filings: vec![Filing::Found(place)],
        files: Vec::new(),
    });
    Roll { lines: lines.collect(), ..Roll::default() }
}

/// With every row and all that is left out, but no grade yet.
fn blank_book(found: &[FoundFile], assignments: Vec<Assignment>, roll: Roll) -> Gradebook {
    let filings = roll.lines.iter().flat_map(|line| &line.filings);
    let graded: HashSet<usize> = filings
        .filter_map(|filing| if let Filing::Found(place) = filing { Some(*place) } else { None })
        .collect();
    let left_out = |place: usize, name: String| {
        let reason = match roll.unmatched.get(&place) {
            Some(reason) => reason.to_string(),
            None if roll.ungraded.contains(&place) => {
                "the exercise of that name has no case that runs a solution".into()
            }
            None => found[place].why_passed_over(),
        };
        LeftOut { name, reason }
    };
    let row = |line: &RollLine| {
        let work = |filing: &Filing| {
            if matches!(filing, Filing::Tied) { Work::Tied } else { Work::Missing }
        };
        let strays = line.files.iter().filter(|place| {
            !graded.contains(place) && !matches!(found[**place].content, Content::Folder)
        });
        let stray = |&place: &usize| {
            left_out(place, found[place].parts.last().cloned().unwrap_or_default())
        };
        GradeRow {
            name: line.pupil.clone(),
            work: line.filings.iter().map(work).collect(),
            strays: strays.map(stray).collect(),
        }
    };
    let [unmatched, skipped] = [true, false].map(|is_unmatched| {
        let places = (0..found.len()).filter(|place| {
            !graded.contains(place) && roll.unmatched.contains_key(place) == is_unmatched
        });
        places.map(|place| left_out(place, found[place].name())).collect()
    });
    Gradebook { assignments, rows: roll.lines.iter().map(row).collect(), unmatched, skipped }
}

impl MarkedClass<'_> {
    /// Each faulty case, run again on the first submission that met it, since a grade keeps little.
    pub(super) fn exercise_faults<'a>(
        &'a self,
        options: &'a Options,
    ) -> impl Iterator<Item = (&'a Case, Box<Failure>)> {
        let assignments = self.book.assignments.iter().enumerate();
        let cases = assignments.flat_map(|(index, one)| {
            (0..one.exercise.cases().len()).map(move |case| (index, case))
        });
        cases.filter_map(|(index, case)| self.fault(index, case, options))
    }

    fn fault(
        &self,
        index: usize,
        number: usize,
        options: &Options,
    ) -> Option<(&Case, Box<Failure>)> {
        let (file, round) = self.jobs[index].iter().find_map(|job| {
            let grade = self.book.rows[job.row].work[index].grade()?;
            let CaseMark::ExerciseFault(round) = grade.marks[number] else { return None };
            Some((job.file, round))
        })?;
        let exercise = &self.book.assignments[index].exercise;
        let case = &exercise.cases()[number];
        let source = Source::from_bytes(file.name(), &file.read(&mut FileReader::default()).ok()?);
        let mut attempt = Attempt::new(exercise, Some(source), options.clone(), Mode::Run, drop)?;
        match attempt.judge_rounds(case, round..=round) {
            Verdict::Failed(failure) => Some((case, failure)),
            Verdict::Passed | Verdict::Interrupted => None,
        }
    }
}
