//! Results for a spreadsheet. The columns' names are promised.

use std::io;

use csv::{QuoteStyle, WriterBuilder};

use crate::diagnostic::wording::visible;
use crate::exercise::{Exercise, FirstError, Grade};

const SCORE_COLUMNS: [&str; 3] = ["submission", "passed", "out_of"];
const ERROR_COLUMNS: [&str; 6] =
    ["error_code", "error_file", "error_line", "error_case", "error_round", "error_message"];

const POINT_COLUMNS: [&str; 2] = ["points", "points_out_of"];

pub(super) fn render(exercise: &Exercise, rows: &[Grade]) -> io::Result<String> {
    let mut heading = Vec::from(SCORE_COLUMNS.map(String::from));
    heading.extend(exercise.cases().iter().map(|case| format!("case: {}", case.name)));
    heading.extend(ERROR_COLUMNS.into_iter().chain(POINT_COLUMNS).map(String::from));

    // Quotes keep a cell whole where a spreadsheet also splits at semicolons or tabs.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    for record in [heading].into_iter().chain(rows.iter().map(|row| cells(exercise, row))) {
        writer.write_record(record.iter().map(|cell| as_text(cell)))?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into())
}

fn cells(exercise: &Exercise, row: &Grade) -> Vec<String> {
    let mut cells = vec![row.name.clone(), row.passed().to_string(), row.marks.len().to_string()];
    cells.extend(row.marks.iter().map(|mark| mark.word().into()));
    cells.extend(row.error.as_ref().map(error_cells).unwrap_or_default());
    cells.extend([row.points(exercise), exercise.points()].map(|points| points.to_string()));
    cells
}

fn error_cells(error: &FirstError) -> [String; ERROR_COLUMNS.len()] {
    [
        error.code.into(),
        error.file.clone(),
        error.line.to_string(),
        error.case.clone().unwrap_or_default(),
        error.round.map(|round| round.to_string()).unwrap_or_default(),
        error.message.clone(),
    ]
}

/// A cell that can't drive a terminal, and that a spreadsheet won't take for a formula.
fn as_text(cell: &str) -> String {
    let is_formula =
        cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, visible(cell))
}
