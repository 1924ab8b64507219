//! A sheet as CSV.

use std::io;

use csv::{QuoteStyle, WriterBuilder};

use super::{Sheet, SheetCell};
use crate::diagnostic::wording::visible;

pub(in crate::cli::classroom) fn render(sheet: &Sheet) -> io::Result<Vec<u8>> {
    // Quotes keep a cell whole where a spreadsheet also splits at semicolons or tabs.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(sheet.heading.iter().map(|name| as_text(name)))?;
    for row in &sheet.rows {
        writer.write_record(row.iter().map(|cell| match cell {
            SheetCell::Text(text) => as_text(text),
            SheetCell::Number(number) => number.to_string(),
        }))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// A cell that can't drive a terminal, and that a spreadsheet won't take for a formula.
fn as_text(cell: &str) -> String {
    let is_formula =
        cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, visible(cell))
}
