//! Sheets as a workbook, where each cell says whether it is text or a number.

use rust_xlsxwriter::{ColNum, Format, Workbook, Worksheet, XlsxError};

use super::{Sheet, SheetCell};
use crate::diagnostic::wording::{clipped, visible};

/// Half of what Excel allows, since it counts some characters twice.
const LONGEST_TEXT: usize = 16_000;
const WIDEST_COLUMN_PIXELS: u32 = 480;

pub(in crate::cli::classroom) fn render<'a>(
    sheets: impl Iterator<Item = &'a Sheet>,
) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        fill(workbook.add_worksheet(), sheet)?;
    }
    workbook.save_to_buffer()
}

fn fill(worksheet: &mut Worksheet, sheet: &Sheet) -> Result<(), XlsxError> {
    let harmless = |text: &str| clipped(&visible(text), LONGEST_TEXT).into_owned();
    let bold = Format::new().set_bold();
    for (name, column) in sheet.heading.iter().zip(0..=ColNum::MAX) {
        worksheet.write_string_with_format(0, column, harmless(name), &bold)?;
    }
    for (cells, row) in sheet.rows.iter().zip(1..) {
        for (cell, column) in cells.iter().zip(0..=ColNum::MAX) {
            match cell {
                SheetCell::Text(text) => worksheet.write_string(row, column, harmless(text))?,
                SheetCell::Number(number) => worksheet.write_number(row, column, *number as f64)?,
            };
        }
    }
    worksheet.set_name(sheet.name)?.set_freeze_panes(1, 1)?;
    worksheet.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    Ok(())
}
