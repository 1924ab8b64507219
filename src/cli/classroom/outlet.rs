//! Where the results go, and in which format.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::printing::print;
use super::sheet::{Sheet, csv, workbook};
use crate::cli::console::paths::shown;
use crate::cli::console::{CliError, Console, files, write_atomically};
use crate::gradebook::{script_stem, zip_stem};

#[derive(clap::Args)]
pub(super) struct OutletArguments {
    /// How to give the results [default: table, or as the name of the output ends]
    #[arg(long)]
    format: Option<Format>,
    /// Write the results to this file
    #[arg(long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
}

/// What can be given in each format.
pub(super) trait Results {
    /// Such as `the marks of 3 pupils`.
    fn description(&self) -> String;
    fn table(&self) -> String;
    fn json(&self) -> String;
    /// CSV has only the first.
    fn sheets(&self) -> Vec<Sheet>;
}

#[derive(ValueEnum, Clone, Copy, PartialEq)]
enum Format {
    /// To read
    Table,
    /// For a spreadsheet or a platform's import
    Csv,
    /// For a program
    Json,
    /// A workbook for Excel or LibreOffice; it needs `--output`
    Xlsx,
}

pub(super) struct Outlet<'a> {
    format: Format,
    /// `None` is standard output.
    file: Option<&'a Path>,
}

impl<'a> Outlet<'a> {
    /// Refuses now what could not be written, or would replace someone's work, after a long wait.
    pub(super) fn choose<'b>(
        arguments: &'a OutletArguments,
        mut inputs: impl Iterator<Item = &'b PathBuf>,
    ) -> Result<Self, CliError> {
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
        let problem = if path.is_dir() {
            "is a folder"
        } else if inputs.any(|input| files::identify(input) == files::identify(path)) {
            "is one of the files to read"
        } else if script_stem(&name).or(zip_stem(&name)).is_some() {
            "is the name of a script or a zip"
        } else if path.parent().is_some_and(|folder| folder != "" && !folder.is_dir()) {
            "is in a folder that does not exist"
        } else {
            return Ok(Self { format, file });
        };
        Err(CliError::Message(format!(
            "{} {problem}; name another file for the results",
            shown(path)
        )))
    }

    pub(super) fn write(
        &self,
        results: &impl Results,
        console: &mut Console,
    ) -> Result<(), CliError> {
        let bytes: Vec<u8> = match self.format {
            Format::Table => results.table().into(),
            Format::Json => results.json().into(),
            Format::Csv => csv::render(&results.sheets()[0])?,
            Format::Xlsx => {
                workbook::render(results.sheets().iter().filter(|sheet| !sheet.rows.is_empty()))
                    .map_err(|error| {
                        CliError::Message(format!("the workbook can't be made: {error}"))
                    })?
            }
        };
        let Some(file) = self.file else {
            return Ok(print(console, &String::from_utf8_lossy(&bytes))?);
        };
        write_atomically(file, &bytes)?;
        console.remark(&format!("Wrote {} to {}.", results.description(), shown(file)));
        Ok(())
    }
}
