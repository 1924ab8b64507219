//! Drawn arenas: the rows under `map`, and those of a course input.

use super::lexer::{is_space, lex, narrow};
use super::token::TokenKind;
use super::{Reader, parse_line};
use crate::diagnostic::wording::{character_name, counted, grouped, is_hidden};
use crate::diagnostic::{Code, Problem};
use crate::engine::{Arena, MAX_SIDE, Position, Robot};
use crate::source::{Span, line_end, line_start};
use crate::words::Word;

/// An arena as it was drawn, with the place in the source of each robot.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub(crate) arena: Arena,
    pub(crate) robots: Vec<(Robot, Span)>,
}

/// One drawn row, without the spaces around it.
#[derive(Clone, Copy)]
pub(super) struct MapRow<'a> {
    pub(super) text: &'a str,
    pub(super) span: Span,
}

impl MapRow<'_> {
    pub(super) fn cells(self) -> impl Iterator<Item = (char, Span)> {
        let start = self.span.start as usize;
        let cell = move |(offset, c): (usize, char)| {
            (narrow(c), Span::new(self.span.file, start + offset..start + offset + c.len_utf8()))
        };
        self.text.char_indices().filter(|&(_, c)| !is_space(c)).map(cell)
    }

    /// Whether it is drawn with nothing but the cells that a course input has.
    pub(super) fn is_clean(self) -> bool {
        self.cells().all(|(symbol, _)| is_course_cell(symbol))
    }

    /// Whether it is drawn with nothing but the cells that a `map` has.
    fn is_drawn(self) -> bool {
        self.cells().all(|(symbol, _)| is_cell(symbol))
    }

    /// Whether a `map` that lacks its `end` has stopped above it.
    fn is_below_map(self) -> bool {
        !self.is_drawn() && self.is_statement()
    }

    /// Whether it is rather a statement, good or bad, so that the rows have ended above it.
    pub(super) fn is_statement(self) -> bool {
        if self.is_clean() {
            return false;
        }
        let tokens = lex(self.text);
        let has_word = tokens.iter().any(|token| matches!(token.kind, TokenKind::Word(_)));
        has_word
            || (!self.text.contains(['.', '#'])
                && parse_line(self.text, self.span.file, &tokens, false).is_ok()
                && self.text.contains(['(', '=', '!']))
    }

    /// Whether a row of capitals is also a good statement, as `Z HITS EAST` is.
    pub(super) fn spells_a_statement(self) -> bool {
        let tokens = lex(self.text);
        tokens.iter().any(|token| matches!(token.kind, TokenKind::Word(_)))
            && parse_line(self.text, self.span.file, &tokens, false).is_ok()
    }

    fn closes_map(self) -> bool {
        let [word, _] = lex(self.text)[..] else { return false };
        // `END#.` is a row, since its `#` is a wall.
        word.is(Word::End)
            && !(self.is_clean() && self.text[word.end as usize..].starts_with(['#', '＃']))
    }
}

/// Whether a `map` may hold this symbol.
pub(crate) fn is_cell(symbol: char) -> bool {
    is_course_cell(symbol) || gems_drawn(symbol).is_some()
}

fn gems_drawn(symbol: char) -> Option<u64> {
    if symbol == '*' {
        Some(1)
    } else {
        symbol.to_digit(10).filter(|&count| count > 0).map(u64::from)
    }
}

fn is_course_cell(symbol: char) -> bool {
    matches!(symbol, '.' | '#' | 'A'..='Z')
}

impl<'a> Reader<'a> {
    /// The next line that is not blank, without reading past it.
    pub(super) fn peek_row(&mut self) -> Option<MapRow<'a>> {
        while self.offset < self.text.len() {
            let line =
                self.text[self.offset..line_end(self.text, self.offset)].trim_end_matches(is_space);
            let (text, end) = (line.trim_start_matches(is_space), self.offset + line.len());
            if !text.is_empty() {
                return Some(MapRow { text, span: Span::new(self.file, end - text.len()..end) });
            }
            self.skip_line();
        }
        None
    }

    /// Passes over `row`, which is the line ahead.
    pub(super) fn take_row(&mut self, row: MapRow<'_>) {
        if let Some(rows) = &mut self.rows_read {
            rows.push(row.span.start);
        }
        self.skip_line();
    }

    /// Passes over the rows ahead, good or bad.
    pub(crate) fn skip_rows(&mut self) {
        while let Some(row) = self.peek_row().filter(|row| !row.is_below_map() && !row.closes_map())
        {
            self.take_row(row);
        }
    }

    /// Reads the rows and the `end` of the map whose first line is at `header`.
    pub(crate) fn map(&mut self, header: Span) -> Result<Drawing, Vec<Problem>> {
        let mut rows = Vec::new();
        let mut problems = Vec::new();
        loop {
            match self.peek_row() {
                Some(row) if row.closes_map() => break self.skip_line(),
                Some(row) if is_nearly_end(row) => {
                    let problem = Problem::new(
                        Code::MisspeltWord,
                        "a map closes with `end` alone on its line",
                        row.span,
                        "expected `end`",
                    );
                    problems.push(problem.help_to_write("`end`").fix(row.span, "end"));
                    break self.skip_line();
                }
                Some(row) if !row.is_below_map() => {
                    // One row past the limit is enough to refuse the map.
                    rows.extend((rows.len() <= MAX_SIDE).then_some(row));
                    self.take_row(row);
                }
                _ => break problems.push(self.unclosed_map(header, rows.last())),
            }
        }
        if rows.is_empty() {
            let problem = Problem::new(
                Code::BadMap,
                "this map has no rows",
                header,
                "nothing is drawn below",
            );
            return Err(vec![
                problem.help("draw the rows between `map` and `end`, such as `Z . . B`"),
            ]);
        }
        let (width, example) = commonest_width(&rows);
        match draw(
            &rows,
            width,
            true,
            (example, &format!("this row has {}", counted(width, "cell"))),
        ) {
            Ok(drawing) if problems.is_empty() => Ok(drawing),
            drawn => Err(drawn.err().into_iter().flatten().chain(problems).collect()),
        }
    }

    fn unclosed_map(&self, header: Span, last: Option<&MapRow<'_>>) -> Problem {
        let problem = Problem::new(
            Code::MissingEnd,
            "this `map` has no `end`",
            header,
            "the map starts here",
        )
        .help_to_write("`end` on a line of its own, below the last row");
        let Some(last) = last else { return problem };
        let indent =
            &self.text[line_start(self.text, header.start as usize)..header.start as usize];
        problem
            .label(last.span, "this is its last row")
            .fix(Span { start: last.span.end, ..last.span }, format!("\n{indent}end"))
    }
}

fn is_nearly_end(row: MapRow<'_>) -> bool {
    let is_short_word =
        row.text.len() <= 8 && row.text.starts_with(|c: char| c.is_ascii_lowercase() || c == 'E');
    is_short_word
        && !row.is_drawn()
        && (row.text.to_lowercase().starts_with("end")
            || strsim::damerau_levenshtein(row.text, "end") == 1)
}

/// The width that most rows have, and the first row that has it. Rows with a bad cell count only
/// if there are no others.
fn commonest_width(rows: &[MapRow<'_>]) -> (usize, Span) {
    let has_good_row = rows.iter().any(|row| row.is_drawn());
    let voters = rows.iter().filter(|row| !has_good_row || row.is_drawn());
    let mut widths: Vec<_> = voters.map(|row| (row.cells().count(), row.span)).collect();
    widths.sort();
    let groups = widths.chunk_by(|a, b| a.0 == b.0);
    groups
        .min_by_key(|group| (usize::MAX - group.len(), group[0].1))
        .map_or(widths[0], |group| group[0])
}

/// The arena that `rows` draw. `standard` is the place that sets their width, with its label.
pub(super) fn draw(
    rows: &[MapRow<'_>],
    width: usize,
    may_have_gems: bool,
    standard: (Span, &str),
) -> Result<Drawing, Vec<Problem>> {
    let Ok(arena) = Arena::new(rows.len(), width) else {
        let place = rows.get(MAX_SIDE).map_or(standard.0, |row| row.span);
        let message = format!("this map is larger than the limit of {0} by {0}", grouped(MAX_SIDE));
        return Err(vec![
            Problem::new(Code::BadBoardSize, message, place, "too large")
                .help("draw a smaller map"),
        ]);
    };
    let mut drawing = Drawing { arena, robots: Vec::new() };
    let (mut problems, mut last_fault) = (Vec::new(), None);
    for (number, &row) in (0..).zip(rows) {
        let drawn = check_row(row, width, may_have_gems, standard)
            .and_then(|()| drawing.draw_row(number, row));
        let Err((fault, problem)) = drawn else { continue };
        // One wrong sign for a cell, used all over the map, is one mistake.
        let is_same_mistake = last_fault == Some(fault) && fault != RowFault::Ragged;
        if !is_same_mistake || !problem.fix.is_empty() {
            problems.push(problem);
        }
        last_fault = Some(fault);
    }
    if problems.is_empty() { Ok(drawing) } else { Err(problems) }
}

/// What is wrong with a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowFault {
    Ragged,
    Comment,
    NotACell(char),
    DrawnTwice(char),
}

impl Drawing {
    fn draw_row(&mut self, number: i64, row: MapRow<'_>) -> Result<(), (RowFault, Problem)> {
        for (column, (symbol, span)) in (0..).zip(row.cells()) {
            let position = Position::new(number, column);
            let drawn = match Robot::new(symbol) {
                Some(robot) => self
                    .arena
                    .place(robot, position, Arena::DEFAULT_HP)
                    .map(|()| self.robots.push((robot, span))),
                None if symbol == '#' => self.arena.build_wall(position),
                None => self.arena.put_gems(position, gems_drawn(symbol).unwrap_or(0)),
            };
            if drawn.is_err() {
                let first = self
                    .robots
                    .iter()
                    .find(|(robot, _)| robot.letter() == symbol)
                    .map(|(_, span)| *span);
                let problem = Problem::new(
                    Code::BadMap,
                    format!("robot {symbol} is drawn twice"),
                    span,
                    "drawn again here",
                );
                let problem = problem
                    .label(first, "first drawn here")
                    .help("give each robot a letter of its own");
                return Err((RowFault::DrawnTwice(symbol), problem));
            }
        }
        Ok(())
    }
}

fn check_row(
    row: MapRow<'_>,
    width: usize,
    may_have_gems: bool,
    standard: (Span, &str),
) -> Result<(), (RowFault, Problem)> {
    let is_allowed = if may_have_gems { is_cell } else { is_course_cell };
    if let Some((symbol, span)) = row.cells().find(|&(symbol, _)| !is_allowed(symbol)) {
        return Err(bad_cell(row, (symbol, span), width, may_have_gems));
    }
    let count = row.cells().count();
    if count == width {
        Ok(())
    } else {
        Err((RowFault::Ragged, ragged_row(row, count, width, standard)))
    }
}

fn ragged_row(row: MapRow<'_>, count: usize, width: usize, standard: (Span, &str)) -> Problem {
    let message =
        format!("this row has {}, but it needs {}", counted(count, "cell"), grouped(width));
    let problem = Problem::new(Code::RaggedMap, message, row.span, counted(count, "cell"))
        .label(standard.0, standard.1);
    // The cells that are missing may have held anything, so there is no fix.
    let change = if count < width { "add" } else { "remove" };
    problem.help(format!(
        "all rows are equally long, so {change} {}",
        counted(count.abs_diff(width), "cell")
    ))
}

fn bad_cell(
    row: MapRow<'_>,
    (symbol, span): (char, Span),
    width: usize,
    may_have_gems: bool,
) -> (RowFault, Problem) {
    let name = match symbol {
        _ if is_hidden(symbol) => format!("an invisible character ({})", character_name(symbol)),
        _ if symbol.is_ascii() => format!("`{symbol}`"),
        _ => format!("`{symbol}` ({})", character_name(symbol)),
    };
    let comment = row
        .cells()
        .nth(width)
        .filter(|&(symbol, hash)| symbol == '#' && hash.start < span.start)
        .or(row
            .cells()
            .next()
            .filter(|&(symbol, _)| symbol == '#' && row.cells().count() != width));
    if let Some((_, hash)) = comment {
        let problem = Problem::new(
            Code::BadMap,
            "a map can't hold a comment",
            hash.to(row.span),
            "here `#` is a wall",
        );
        return (RowFault::Comment, problem.help("move the comment above the map"));
    }
    let holder = if may_have_gems {
        "a map holds only `.`, `#`, gems"
    } else {
        "a course input's map holds only `.`, `#`"
    };
    let problem = Problem::new(
        Code::BadMap,
        format!("{holder} and capital letters, not {name}"),
        span,
        "not a cell",
    );
    let problem = match symbol {
        _ if is_hidden(symbol) => problem.help("delete it").fix(span, ""),
        '…' => problem.help("it looks like three dots, so write `...`").fix(span, "..."),
        'a'..='z' => {
            problem.help(format!("a robot is a capital, such as `{}`", symbol.to_ascii_uppercase()))
        }
        _ if may_have_gems => problem
            .help("write `.` for an empty cell, `#` for a wall, or `*` or `1` to `9` for gems"),
        _ => problem.help("write `.` for an empty cell, or `#` for a wall"),
    };
    (RowFault::NotACell(symbol), problem)
}
