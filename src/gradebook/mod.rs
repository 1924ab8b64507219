//! A class's work on several exercises: whose each file is, the marks, and feedback to hand back.
//!
//! A front end lists the files of an export. [`Roll::take`] sorts them into pupils and exercises by
//! their names alone. The front end grades them, and fills a [`Gradebook`].

mod feedback;
mod json;
mod layout;
mod page_names;
mod platforms;
mod roll;
mod titles;

pub(crate) use feedback::Feedback;
pub(crate) use page_names::page_names;
pub(crate) use roll::{Filing, Handed, HandedKind, Roll, RollLine};
pub(crate) use titles::{Titles, natural_order, script_stem, zip_stem};

use crate::exercise::{Exercise, Grade};

pub(crate) struct Gradebook {
    pub(crate) assignments: Vec<Assignment>,
    pub(crate) rows: Vec<GradeRow>,
    /// Scripts that were not graded, since their pupil or their exercise would be a guess.
    pub(crate) unmatched: Vec<LeftOut>,
    /// All else that was passed over.
    pub(crate) skipped: Vec<LeftOut>,
}

/// An exercise, and the name that files go by.
pub(crate) struct Assignment {
    pub(crate) title: String,
    pub(crate) exercise: Exercise,
}

/// A pupil or, where one exercise is graded alone, a submission.
pub(crate) struct GradeRow {
    pub(crate) name: String,
    /// One for each assignment.
    pub(crate) work: Vec<Work>,
    /// The pupil's files that were not graded, by their own names.
    pub(crate) strays: Vec<LeftOut>,
}

pub(crate) enum Work {
    Graded(Grade),
    Missing,
    /// Several files could be the one.
    Tied,
}

/// A file or a folder that was not graded.
pub(crate) struct LeftOut {
    pub(crate) name: String,
    pub(crate) reason: String,
}

impl Gradebook {
    /// What all its exercises are worth.
    pub(crate) fn points_out_of(&self) -> u64 {
        self.assignments.iter().map(|assignment| assignment.exercise.points()).sum()
    }

    pub(crate) fn points(&self, row: &GradeRow) -> u64 {
        self.work(row).map(|(assignment, work)| work.points(&assignment.exercise)).sum()
    }

    pub(crate) fn work<'a>(
        &'a self,
        row: &'a GradeRow,
    ) -> impl Iterator<Item = (&'a Assignment, &'a Work)> {
        self.assignments.iter().zip(&row.work)
    }

    /// The grades of all who handed in this assignment.
    pub(crate) fn grades(&self, assignment: usize) -> Vec<&Grade> {
        self.rows.iter().filter_map(|row| row.work[assignment].grade()).collect()
    }
}

impl GradeRow {
    pub(crate) fn is_perfect(&self) -> bool {
        self.work.iter().all(|work| work.grade().is_some_and(Grade::is_perfect))
    }
}

impl Work {
    pub(crate) fn grade(&self) -> Option<&Grade> {
        if let Self::Graded(grade) = self { Some(grade) } else { None }
    }

    pub(crate) fn points(&self, exercise: &Exercise) -> u64 {
        self.grade().map_or(0, |grade| grade.points(exercise))
    }
}

impl LeftOut {
    pub(crate) fn names(all: &[Self]) -> Vec<&str> {
        all.iter().map(|one| one.name.as_str()).collect()
    }
}
