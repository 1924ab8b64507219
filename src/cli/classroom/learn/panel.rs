//! Why a run failed, in few rows: the message, and then the learner's code beside the board.

use unicode_width::UnicodeWidthStr;

use super::page::wrapped;
use crate::board::Sketch;
use crate::cli::console::style::{Palette, Style};
use crate::cli::stage::fit::{first_columns, padded, window};
use crate::course::{self, Checked};
use crate::{Diagnostic, Mark, Severity, Source};

/// Beside a board that leaves the code fewer columns than this, the board goes below.
const NARROWEST_CODE: usize = 36;
const LEAST_CODE_ROWS: usize = 4;
const LEAST_PRINTED_ROWS: usize = 3;
const MOST_WARNINGS: usize = 2;
/// The width of `>  12  `, which stands before a line of code.
const MARGIN: usize = 7;

pub(super) struct Panel<'a> {
    pub(super) file: &'a Source,
    pub(super) starter: &'a str,
    pub(super) checked: &'a Checked,
    pub(super) error: Option<&'a Diagnostic>,
    pub(super) printed: &'a [String],
    pub(super) palette: Palette,
}

impl Panel<'_> {
    /// It takes more than `height` rows only to keep a board whole.
    pub(super) fn lines(&self, (width, height): (usize, usize)) -> Vec<String> {
        let mut lines = self.messages(width);
        let room = height.saturating_sub(lines.len());
        let board = self.boards(room);
        let board_width = board.iter().map(|line| line.width()).max().unwrap_or(0);
        let (left_width, is_beside) = match width.saturating_sub(board_width + 2) {
            beside if beside >= NARROWEST_CODE => (beside, true),
            _ => (width, false),
        };
        let left_room =
            if is_beside { room.max(board.len()) } else { room.saturating_sub(board.len()) };
        let printed = self.printed(left_width, left_room);
        let code_room = left_room.saturating_sub(printed.len()).max(LEAST_CODE_ROWS);
        let mut left = [self.code((left_width, code_room)), printed].concat();
        if is_beside {
            left.resize(left.len().max(board.len()), " ".repeat(left_width));
            left.iter_mut().zip(&board).for_each(|(line, right)| line.extend(["  ", right]));
        } else {
            left.extend(board);
        }
        lines.extend(left.iter().map(|line| line.trim_end().to_string()));
        lines
    }

    fn messages(&self, width: usize) -> Vec<String> {
        let block = |lead: &str, text: &str, style: Style| {
            let lines = wrapped(text, width.saturating_sub(lead.width())).into_iter();
            let leads = [self.palette.paint(style, lead)].into_iter();
            let leads = leads.chain(std::iter::repeat(" ".repeat(lead.width())));
            leads.zip(lines).map(|(lead, line)| lead + &line).collect::<Vec<_>>()
        };
        let mut lines = Vec::new();
        if let Some(error) = self.error {
            let told = error.hiding(course::is_shown, self.file);
            lines.extend(block("  × ", told.message(), Style::Wrong));
            lines.extend(block("  help: ", told.help().unwrap_or_default(), Style::BuiltIn));
        }
        let warnings = self.checked.diagnostics.iter().filter(|found| {
            found.severity() == Severity::Warning && self.is_own(&found.labels()[0])
        });
        for warning in warnings.take(MOST_WARNINGS) {
            let text = format!("line {}: {}", warning.labels()[0].start().0, warning.message());
            lines.extend(block("  warning: ", &text, Style::Constant));
        }
        lines
    }

    /// The board at the end. Its key, and then the board at the start, come if there is room.
    fn boards(&self, room: usize) -> Vec<String> {
        let [start, end] = &self.checked.games;
        let own = self.error.and_then(Diagnostic::sketch).cloned();
        let Some(sketch) = own.or_else(|| end.as_ref().map(Sketch::new)) else { return vec![] };
        let drawn = |heading: &str, sketch: &Sketch| -> Vec<String> {
            [heading].into_iter().chain(sketch.drawing().lines()).map(String::from).collect()
        };
        let mut lines = drawn("At the end:", &sketch);
        lines.truncate(room.max(drawn("", &Sketch::new(&sketch.game)).len()));
        let changed = start.as_ref().filter(|&start| *start != sketch.game);
        let earlier = changed.map(|start| drawn("At the start:", &Sketch::new(start)));
        [earlier.filter(|it| it.len() + lines.len() <= room).unwrap_or_default(), lines].concat()
    }

    fn is_own(&self, label: &Mark) -> bool {
        label.source().name() == self.file.name()
    }

    /// The lines round the first label, or else the first change, each exactly `width` wide.
    fn code(&self, (width, height): (usize, usize)) -> Vec<String> {
        let labels = self.error.into_iter().flat_map(Diagnostic::labels);
        let labels: Vec<&Mark> = labels.filter(|label| self.is_own(label)).collect();
        let text = |index: usize| &self.file.text()[self.file.line_range(index)];
        let line_of = |label: &Mark| label.start().0 - 1;
        let is_code = |index: &usize| {
            !matches!(text(*index).trim_start().chars().next(), None | Some('#'))
                || labels.iter().any(|label| line_of(label) == *index)
        };
        let all = 0..=self.file.line_at(self.file.text().len());
        let first = all.clone().find(is_code).unwrap_or_default();
        let indexes: Vec<usize> =
            (first..=*all.end()).filter(|&index| !text(index).trim().is_empty()).collect();
        let is_new = |&index: &usize| !self.starter.lines().any(|line| line == text(index));
        let focus = match labels.first() {
            Some(label) => indexes.partition_point(|&index| index < line_of(label)),
            None => indexes.iter().position(is_new).unwrap_or(indexes.len().saturating_sub(1)),
        };
        let (mut rows, mut code_rows, mut focus_row) = (Vec::new(), Vec::new(), 0);
        for place in window(focus, indexes.len(), 2 * height) {
            let index = indexes[place];
            let arrow = if place == focus && !labels.is_empty() { '>' } else { ' ' };
            let margin = self.palette.paint(Style::Faint, &format!("{arrow}{:4}  ", index + 1));
            let code = padded(text(index), width.saturating_sub(MARGIN));
            code_rows.push(rows.len());
            rows.push(margin + &self.palette.highlight(&code));
            focus_row = if place == focus { rows.len() } else { focus_row };
            let mut own = Vec::from_iter(labels.iter().filter(|label| line_of(label) == index));
            own.sort_by_key(|label| label.range().start);
            rows.extend(own.iter().flat_map(|label| self.label(label, width)));
        }
        let mut shown = window(focus_row, rows.len(), height - 1);
        // A label makes no sense without its line.
        shown.start = code_rows.into_iter().find(|row| shown.contains(row)).unwrap_or(shown.start);
        let name = self.file.path().file_name().unwrap_or_default().to_string_lossy();
        let is_whole = shown.len() == rows.len() && indexes.len() <= 2 * height;
        let heading = if is_whole { format!("{name}:") } else { format!("Part of {name}:") };
        [padded(&format!("  {heading}"), width)].into_iter().chain(rows.drain(shown)).collect()
    }

    /// Marks under what a label is about, and its remark beside them or else below.
    fn label(&self, label: &Mark, width: usize) -> Vec<String> {
        let (line, range) = (self.file.line_range(label.start().0 - 1), label.range());
        let columns = |start, end| first_columns(&self.file.text()[start..end], width).width();
        let marks =
            "^".repeat(columns(range.start, range.end.min(line.end).max(range.start)).max(1));
        let marks = " ".repeat(MARGIN + columns(line.start, range.start)) + &marks;
        let rows = match format!("{marks} {}", label.text()) {
            row if row.width() <= width => vec![row],
            _ => {
                let remark = wrapped(label.text(), width.saturating_sub(MARGIN)).into_iter();
                [marks].into_iter().chain(remark.map(|row| " ".repeat(MARGIN) + &row)).collect()
            }
        };
        rows.iter().map(|row| self.palette.paint(Style::Wrong, &padded(row, width))).collect()
    }

    /// The last of what the run printed, each line exactly `width` wide.
    fn printed(&self, width: usize, room: usize) -> Vec<String> {
        let count = self.printed.len().min((room / 2).max(LEAST_PRINTED_ROWS));
        let heading = match self.printed.len() {
            0 => return Vec::new(),
            all if all == count => "  It printed:",
            _ => "  The last that it printed:",
        };
        let last = &self.printed[self.printed.len() - count..];
        let rows = last.iter().map(|line| " ".repeat(MARGIN) + line);
        [heading.into()].into_iter().chain(rows).map(|row| padded(&row, width)).collect()
    }
}
