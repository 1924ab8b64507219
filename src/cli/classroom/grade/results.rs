//! A gradebook in each format. One exercise alone has a row for each submission.

use super::{sheets, table};
use crate::cli::classroom::outlet::Results;
use crate::cli::classroom::sheet::Sheet;
use crate::diagnostic::wording::counted;
use crate::exercise::class_json;
use crate::gradebook::{Gradebook, LeftOut};

/// A folder of exercises, and the seed.
pub(super) struct ByPupil<'a>(pub(super) &'a Gradebook, pub(super) u64);

/// One exercise, and the seed.
pub(super) struct BySubmission<'a>(pub(super) &'a Gradebook, pub(super) u64);

impl Results for ByPupil<'_> {
    fn description(&self) -> String {
        format!("the marks of {}", counted(self.0.rows.len(), "pupil"))
    }

    fn table(&self) -> String {
        table::pupils(self.0)
    }

    fn json(&self) -> String {
        let Self(book, seed) = self;
        book.json(*seed)
    }

    fn sheets(&self) -> Vec<Sheet> {
        [sheets::pupils, sheets::details, sheets::left_out].map(|sheet| sheet(self.0)).into()
    }
}

impl Results for BySubmission<'_> {
    fn description(&self) -> String {
        format!("the marks of {}", counted(self.0.rows.len(), "submission"))
    }

    fn table(&self) -> String {
        table::submissions(&self.0.assignments[0].exercise, &self.0.grades(0))
    }

    fn json(&self) -> String {
        let Self(book, seed) = self;
        class_json(
            &book.assignments[0].exercise,
            &book.grades(0),
            *seed,
            LeftOut::names(&book.skipped),
        )
    }

    fn sheets(&self) -> Vec<Sheet> {
        let book = self.0;
        vec![
            sheets::submissions(&book.assignments[0].exercise, &book.grades(0)),
            sheets::left_out(book),
        ]
    }
}
