//! One frame: the script on the left, the game and the variables on the right, and output below.

use super::board;
use super::fit::{first_columns, flowed, padded, window};
use crate::cli::console::style::{Palette, Style};
use crate::debugger::Record;
use crate::source::Span;
use crate::{Outcome, Session, Severity};

/// The script keeps this many columns, however wide the board is.
const NARROWEST_SCRIPT: usize = 30;
const DIVIDER: &str = " │ ";
/// The title, the rule above the output, and the keys.
const FIXED_ROWS: usize = 3;

pub(super) struct View<'a> {
    pub(super) session: &'a Session,
    pub(super) line: Option<Span>,
    pub(super) outcome: Option<Outcome>,
    pub(super) record: &'a Record,
    pub(super) palette: Palette,
}

impl View<'_> {
    /// Exactly `height` lines.
    pub(super) fn lines(&self, (width, height): (usize, usize), keys: &str) -> Vec<String> {
        let output_height = height / 5;
        let body_height = height.saturating_sub(FIXED_ROWS + output_height);
        let shared = width.saturating_sub(DIVIDER.chars().count());
        let wanted = self.session.game().map_or(0, board::full_width).max(shared * 2 / 5);
        let game_width = wanted.min(shared - NARROWEST_SCRIPT.min(shared / 2));

        let script = self.script((shared - game_width, body_height));
        let game = filled(self.game((game_width, body_height)), body_height, "");
        let divider = self.palette.paint(Style::Faint, DIVIDER);
        let mut lines =
            vec![self.palette.paint(Style::Strong, &first_columns(&self.title(), width))];
        lines.extend(
            script.iter().zip(&game).map(|(left, right)| format!("{left}{divider}{right}")),
        );
        lines.push(self.palette.paint(Style::Faint, &"─".repeat(width)));
        lines.extend(filled(self.output((width, output_height)), output_height, ""));
        lines.push(self.palette.paint(Style::Faint, &first_columns(keys, width)));
        filled(lines, height, "")
    }

    fn title(&self) -> String {
        let Some(span) = self.line else { return "There is nothing to run".into() };
        let source = self.session.sources().get(span.file);
        let (name, number) = (source.name(), source.line_at(span.start as usize) + 1);
        match self.outcome {
            None => format!("Line {number} of {name} is next"),
            Some(Outcome::Finished) => format!("Finished {name}"),
            Some(_) => format!("Stopped at line {number} of {name}"),
        }
    }

    fn script(&self, (width, height): (usize, usize)) -> Vec<String> {
        let blank = " ".repeat(width);
        let Some(span) = self.line else { return vec![blank; height] };
        let source = self.session.sources().get(span.file);
        let current = source.line_at(span.start as usize);
        let shown = window(current, source.line_at(source.text().trim_end().len()) + 1, height);
        let digits = shown.end.to_string().len();
        let lines = shown.map(|index| {
            let is_marked = index == current && self.outcome != Some(Outcome::Finished);
            let (arrow, style) = if is_marked { ('>', Style::Strong) } else { (' ', Style::Faint) };
            let margin = format!("{arrow} {:digits$}  ", index + 1);
            let text = padded(
                &source.text()[source.line_range(index)],
                width.saturating_sub(margin.len()),
            );
            self.palette.paint(style, &margin) + &self.palette.highlight(&text)
        });
        filled(lines.collect(), height, &blank)
    }

    fn game(&self, (width, height): (usize, usize)) -> Vec<String> {
        let variables = self.session.learners_variables();
        let mut facts =
            flowed(variables.iter().map(|(name, value)| format!("{name} = {value}")), "   ", width);
        let Some(game) = self.session.game() else { return latest(facts, height) };
        let mut standings = board::seats(self.session, width);
        standings.extend(flowed(
            board::standings(game, self.session.game_has_ended()),
            "   ",
            width,
        ));
        // The facts get whatever the board leaves, and at least a third.
        let room = height.saturating_sub(game.size().0 + 2).max(height / 3);
        standings.truncate(room.saturating_sub(facts.len()).max(room / 2));
        facts = latest(facts, room - standings.len());
        let board_height = height.saturating_sub(standings.len() + facts.len() + 1);
        [
            board::lines(game, self.record, (width, board_height), self.palette),
            vec![String::new()],
            standings,
            facts,
        ]
        .concat()
    }

    /// The latest sentences, then the error that stopped the run.
    fn output(&self, (width, height): (usize, usize)) -> Vec<String> {
        let wrapped = |text: &str| flowed(text.split(' '), " ", width);
        let recent = self.record.lines.iter().rev().take(height).rev();
        let mut lines: Vec<String> = recent.flat_map(|line| wrapped(&line.text)).collect();
        let errors = self
            .record
            .diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.severity() == Severity::Error);
        let messages = errors.flat_map(|error| wrapped(&format!("error: {}", error.message())));
        lines.extend(messages.map(|line| self.palette.paint(Style::Wrong, &line)));
        latest(lines, height)
    }
}

fn filled(mut lines: Vec<String>, height: usize, filler: &str) -> Vec<String> {
    lines.resize(height, filler.into());
    lines
}

fn latest(mut lines: Vec<String>, height: usize) -> Vec<String> {
    lines.split_off(lines.len().saturating_sub(height))
}
