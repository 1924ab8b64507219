//! Results as rows of cells: for CSV, for a workbook, or lined up to read.

pub(super) mod csv;
pub(super) mod workbook;

use unicode_width::UnicodeWidthStr;

use crate::diagnostic::wording::visible;

pub(super) struct Sheet {
    pub(super) name: &'static str,
    pub(super) heading: Vec<String>,
    pub(super) rows: Vec<Vec<SheetCell>>,
}

pub(super) enum SheetCell {
    Text(String),
    Number(u64),
}

pub(super) fn text(text: &str) -> SheetCell {
    SheetCell::Text(text.into())
}

/// Lines of cells in columns. Every cell is made harmless here, whoever wrote it.
pub(super) fn aligned(lines: impl Iterator<Item = Vec<String>>) -> String {
    let harmless = |cell: &String| visible(cell).replace('\t', " ");
    let lines: Vec<Vec<String>> = lines.map(|cells| cells.iter().map(harmless).collect()).collect();
    let width =
        |column: usize| lines.iter().filter_map(|cells| Some(cells.get(column)?.width())).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let padded = |(cell, width): (&String, &usize)| {
        format!("{cell}{}", " ".repeat(width - cell.width() + 2))
    };
    lines
        .iter()
        .map(|cells| {
            format!("{}\n", cells.iter().zip(&widths).map(padded).collect::<String>().trim_end())
        })
        .collect()
}
