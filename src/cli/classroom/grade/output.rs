//! Where the results go, and in which format.

use std::path::Path;

use clap::ValueEnum;

use super::{GradeArguments, csv, sheet, table, workbook};
use crate::cli::classroom::report::print;
use crate::cli::console::{CliError, Console, files, write_atomically};
use crate::diagnostic::wording::{counted, visible};
use crate::exercise::class_json;
use crate::gradebook::{Gradebook, LeftOut, script_stem, zip_stem};

#[derive(ValueEnum, Clone, Copy, PartialEq)]
pub(super) enum Format {
    /// To read, with the commonest errors below
    Table,
    /// For a spreadsheet or a platform's import
    Csv,
    /// For a program
    Json,
    /// A workbook for Excel or LibreOffice; it needs `--output`
    Xlsx,
}

pub(super) struct Destination<'a> {
    format: Format,
    /// `None` is standard output.
    file: Option<&'a Path>,
}

impl<'a> Destination<'a> {
    /// Refuses now what could not be written, or would replace someone's work, after a long wait.
    pub(super) fn choose(arguments: &'a GradeArguments) -> Result<Self, CliError> {
        let file = arguments.output.as_deref().filter(|file| *file != "-");
        let ending = file.and_then(|file| Format::from_str(file.extension()?.to_str()?, true).ok());
        let format = arguments.format.or(ending).unwrap_or(Format::Table);
        let Some(path) = file else {
            let advice =
                "a workbook can't be printed; name a file for it, as in `--output marks.xlsx`";
            return if format == Format::Xlsx {
                Err(CliError::Message(advice.into()))
            } else {
                Ok(Self { format, file })
            };
        };
        let name = path.to_string_lossy();
        let mut inputs = arguments.paths.iter().chain([&arguments.exercise]);
        let problem = if path.is_dir() {
            "is a folder"
        } else if inputs.any(|input| files::identify(input) == files::identify(path)) {
            "is one of the files to read"
        } else if script_stem(&name).or(zip_stem(&name)).is_some() {
            "is the name of a script or a zip"
        } else if path.parent().is_some_and(|folder| {
            folder != "" && !folder.is_dir() && Some(folder) != arguments.feedback.as_deref()
        }) {
            "is in a folder that does not exist"
        } else {
            return Ok(Self { format, file });
        };
        Err(CliError::Message(format!(
            "`{}` {problem}; name another file for the results",
            visible(&name)
        )))
    }

    pub(super) fn write(
        &self,
        book: &Gradebook,
        is_gradebook: bool,
        seed: u64,
        console: &mut Console,
    ) -> Result<(), CliError> {
        let exercise = &book.assignments[0].exercise;
        let marks = || {
            if is_gradebook {
                sheet::pupils(book)
            } else {
                sheet::submissions(exercise, &book.grades(0))
            }
        };
        let bytes: Vec<u8> = match self.format {
            Format::Table if is_gradebook => table::pupils(book).into(),
            Format::Table => table::submissions(exercise, &book.grades(0)).into(),
            Format::Json if is_gradebook => book.json(seed).into(),
            Format::Json => {
                class_json(exercise, &book.grades(0), seed, LeftOut::names(&book.skipped)).into()
            }
            Format::Csv => csv::render(&marks())?,
            Format::Xlsx => {
                let details = is_gradebook.then(|| sheet::details(book));
                let sheets = [Some(marks()), details, Some(sheet::left_out(book))];
                workbook::render(sheets.iter().flatten().filter(|sheet| !sheet.rows.is_empty()))
                    .map_err(|error| {
                        CliError::Message(format!("the workbook can't be made: {error}"))
                    })?
            }
        };
        let Some(file) = self.file else {
            return Ok(print(console, &String::from_utf8_lossy(&bytes))?);
        };
        write_atomically(file, &bytes)?;
        let rows = counted(book.rows.len(), if is_gradebook { "pupil" } else { "submission" });
        console.remark(&format!(
            "Wrote the marks of {rows} to `{}`.",
            visible(&file.to_string_lossy())
        ));
        Ok(())
    }
}
