//! The course's input format: a count, a roster, a size and a map, with statements after them.

use super::lexer::{is_space, lex, narrow, number_value};
use super::map::{MapRow, draw};
use super::token::{Token, TokenKind};
use super::{Drawing, Expected, ParseError, Reader};
use crate::diagnostic::wording::{counted, grouped, quoted};
use crate::diagnostic::{Code, Problem};
use crate::engine::{MAX_SIDE, Robot};
use crate::source::Span;

/// The most rows and columns that the course allows.
const COURSE_SIZE: (u64, u64) = (20, 30);

struct Listed {
    robot: Robot,
    hp: u64,
    span: Span,
}

struct Size {
    rows: u64,
    columns: u64,
    spans: [Span; 2],
}

impl<'a> Reader<'a> {
    /// Whether the first token ahead is a number. A line such as `1. say "Hi"` is refused either
    /// way, but is better explained as a statement.
    pub(crate) fn is_course_input(&self) -> bool {
        let mut ahead = self.clone();
        let is_code = |token: &Token| token.kind.always_starts_statement();
        ahead.first_line_with_tokens().is_some()
            && ahead.tokens()[0].is(TokenKind::Number)
            && !ahead.tokens().iter().any(is_code)
    }

    /// Reads a course input's set-up, and makes the reading of its statements stop at `!`.
    /// Gives the arena, if there is a good one, and the span of the count.
    pub(crate) fn course_header(&mut self, problems: &mut Vec<Problem>) -> Option<(Drawing, Span)> {
        let ignored = self.stop_at_mark();
        let earlier = problems.len();
        let header = self.header(problems);
        if header.is_none() {
            self.skip_rows();
        }
        let is_good = !problems[earlier..].iter().any(Problem::is_error);
        problems.extend(ignored);
        header.filter(|_| is_good)
    }

    fn header(&mut self, problems: &mut Vec<Problem>) -> Option<(Drawing, Span)> {
        self.first_line_with_tokens()?;
        let (count, count_span) = self.count().map_err(|problem| problems.push(problem)).ok()?;
        let (roster, size) =
            self.roster_and_size(count_span).map_err(|problem| problems.push(problem)).ok()?;
        if size.rows > COURSE_SIZE.0 || size.columns > COURSE_SIZE.1 {
            let message = format!(
                "this board is larger than the {} by {} that the course allows",
                COURSE_SIZE.0, COURSE_SIZE.1
            );
            let problem = Problem::new(
                Code::LargeCourseInput,
                message,
                size.spans[0].to(size.spans[1]),
                "rows and columns",
            );
            problems.push(
                problem.help("it runs here, but the course's own program may refuse it").warning(),
            );
        }
        let rows = self.rows(&size).map_err(|problem| problems.push(problem)).ok()?;
        let standard = format!("this says {}", counted(size.columns, "column"));
        let mut drawing =
            draw_to_size(&rows, &size, &standard).map_err(|found| problems.extend(found)).ok()?;
        problems.extend(disagreements(&roster, (count, count_span), &drawing, &rows));
        for listed in &roster {
            // A robot that is listed but not drawn has just been reported.
            drawing.arena.set_hp(listed.robot, listed.hp).ok();
        }
        Some((drawing, count_span))
    }

    fn count(&self) -> Result<(u64, Span), Problem> {
        if let [count] = *self.tokens() {
            return Ok((self.number(count)?, self.span_of(count)));
        }
        let message = "a file that starts with a number is a course input, whose first line is \
                       the count of robots alone";
        let problem =
            Problem::new(Code::BadCourseHeader, message, self.line_span(), "expected one number");
        Err(problem.help("if this is a script, start the line with a word such as `say`"))
    }

    fn roster_and_size(&mut self, mut previous: Span) -> Result<(Vec<Listed>, Size), Problem> {
        let mut roster: Vec<Listed> = Vec::new();
        while self.first_line_with_tokens().is_some() {
            previous = self.line_span();
            match *self.tokens() {
                [rows, columns] if rows.is(TokenKind::Number) && columns.is(TokenKind::Number) => {
                    return Ok((roster, self.size(rows, columns)?));
                }
                [Token { kind: TokenKind::Robot(robot), .. }, hp] if hp.is(TokenKind::Number) => {
                    if let Some(first) = roster.iter().find(|listed| listed.robot == robot) {
                        let problem = Problem::new(
                            Code::RosterMismatch,
                            format!("robot {robot} is listed twice"),
                            previous,
                            "listed again here",
                        );
                        return Err(problem
                            .label(first.span, "first listed here")
                            .help("give each robot a letter of its own"));
                    }
                    roster.push(Listed { robot, hp: self.hp(hp)?, span: previous });
                }
                _ => return Err(self.bad_header_line()),
            }
        }
        let problem = Problem::new(
            Code::BadCourseHeader,
            "this course input ends before its map",
            previous,
            "nothing follows this",
        );
        Err(problem.help(
            "after the count come the robots, such as `Z 1000`, then the size, such as `5 10`, \
             then the rows",
        ))
    }

    fn bad_header_line(&self) -> Problem {
        let span = self.line_span();
        let written = &self.text[span.range()];
        let problem = |message: &str| {
            Problem::new(
                Code::BadCourseHeader,
                message,
                span,
                "expected a robot and its hp, or rows and columns",
            )
        };
        if (MapRow { text: written, span }).is_clean() && self.tokens().len() > 1 {
            return problem("the map's size is missing above its rows")
                .help("add a line with the rows and the columns, such as `5 10`");
        }
        let problem = problem("this line is neither a robot nor the map's size");
        match tidied(written) {
            Some(tidy) => problem.help_to_write(quoted(&tidy)).fix(span, tidy),
            None => problem.help(
                "a robot is a capital and its hp, such as `Z 1000`; the size is two numbers, such \
                 as `5 10`",
            ),
        }
    }

    fn hp(&self, token: Token) -> Result<u64, Problem> {
        match self.number(token)? {
            0 => Err(Problem::new(
                Code::OutOfRange,
                "a robot needs at least 1 hp",
                self.span_of(token),
                "this is 0",
            )
            .help("give it some hp, or leave it out")),
            hp => Ok(hp),
        }
    }

    fn size(&self, rows: Token, columns: Token) -> Result<Size, Problem> {
        let side = |token: Token| match self.number(token)? {
            side if (1..=MAX_SIDE as u64).contains(&side) => Ok(side),
            side => {
                let message =
                    format!("a board has from 1 to {} rows and columns", grouped(MAX_SIDE));
                Err(Problem::new(
                    Code::BadBoardSize,
                    message,
                    self.span_of(token),
                    format!("this is {side}"),
                )
                .help("write the rows, then the columns, such as `5 10`"))
            }
        };
        Ok(Size {
            rows: side(rows)?,
            columns: side(columns)?,
            spans: [self.span_of(rows), self.span_of(columns)],
        })
    }

    fn rows(&mut self, size: &Size) -> Result<Vec<MapRow<'a>>, Problem> {
        let mut rows = Vec::new();
        while let Some(row) = self.peek_row().filter(|row| !row.is_statement()) {
            // Below the last row, `#` starts a comment again.
            let is_surplus_row = row.is_clean() && !row.text.starts_with(['#', '＃']);
            if rows.len() as u64 >= size.rows && (!is_surplus_row || row.spells_a_statement()) {
                break;
            }
            rows.push(row);
            self.take_row(row);
        }
        if rows.len() as u64 == size.rows {
            return Ok(rows);
        }
        let message =
            format!("the size says {}, but the map has {}", counted(size.rows, "row"), rows.len());
        let problem = Problem::new(Code::RaggedMap, message, size.spans[0], "the number of rows");
        Err(problem
            .label(rows.last().map(|row| row.span), "the map ends here")
            .help("make the number and the rows agree"))
    }

    /// Cuts the text off at the first line that starts with `!`. Warns of any text after that.
    fn stop_at_mark(&mut self) -> Option<Problem> {
        let starts_its_line =
            |at: usize| self.text[..at].trim_end_matches(is_space).ends_with(['\n', '\r']);
        let marks = self.text.match_indices('!').map(|(at, _)| at).find(|&at| starts_its_line(at));
        let wide_marks =
            self.text.match_indices('！').map(|(at, _)| at).find(|&at| starts_its_line(at));
        let mark = marks.into_iter().chain(wide_marks).min()?;
        let mut after = self.clone();
        after.offset = self.text.ceil_char_boundary(mark + 1);
        self.text = &self.text[..mark];
        let mark = Span::new(self.file, mark..after.offset);
        after.first_line_with_tokens()?;
        let problem = Problem::new(
            Code::IgnoredText,
            "nothing after `!` is read",
            after.line_span(),
            "this is left out",
        );
        Some(
            problem
                .label(mark, "the input ends here")
                .help("move it above the `!`, or delete it")
                .warning(),
        )
    }

    fn number(&self, token: Token) -> Result<u64, Problem> {
        let too_large = || {
            ParseError { token, expected: Expected::SmallerNumber }.explain(
                self.text,
                self.file,
                self.tokens(),
            )
        };
        number_value(&self.text[token.range()])
            .filter(|&number| i64::try_from(number).is_ok())
            .ok_or_else(too_large)
    }

    fn span_of(&self, token: Token) -> Span {
        Span::new(self.file, token.range())
    }

    fn line_span(&self) -> Span {
        self.span_of(self.tokens()[0]).to(self.span_of(self.tokens()[self.tokens().len() - 1]))
    }
}

/// A roster or size line without the words and marks around its two values: `b: 99 hp`, `5x10`.
fn tidied(line: &str) -> Option<String> {
    let line: String = line.chars().take(40).map(narrow).collect();
    let (letter, rest) =
        line.split_at(usize::from(line.starts_with(|c: char| c.is_ascii_alphabetic())));
    let numbers: Vec<&str> =
        rest.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    // Any other letter may be a mistyped digit, as in `15O`.
    let mut words = rest.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase);
    let is_plain = words
        .all(|word| matches!(word.as_str(), "" | "hp" | "x" | "by" | "rows" | "columns"))
        && !rest.starts_with(char::is_alphabetic)
        && !lex(rest).iter().any(|token| matches!(token.kind, TokenKind::Minus | TokenKind::Dot));
    match (letter, &numbers[..]) {
        ("", [rows, columns]) if is_plain => Some(format!("{rows} {columns}")),
        (_, [hp]) if is_plain && !letter.is_empty() => {
            Some(format!("{} {hp}", letter.to_uppercase()))
        }
        _ => None,
    }
}

/// Draws the rows. If they agree with each other but not with the size, that is one mistake.
fn draw_to_size(rows: &[MapRow<'_>], size: &Size, standard: &str) -> Result<Drawing, Vec<Problem>> {
    let width = rows[0].cells().count();
    if width as u64 != size.columns
        && rows.iter().all(|row| row.is_clean() && row.cells().count() == width)
    {
        let message = format!(
            "the size says {}, but the map has {}",
            counted(size.columns, "column"),
            grouped(width)
        );
        let problem =
            Problem::new(Code::RaggedMap, message, size.spans[1], "the number of columns");
        return Err(vec![
            problem
                .label(rows[0].span, counted(width, "cell"))
                .help("make the number and the rows agree"),
        ]);
    }
    draw(rows, size.columns as usize, false, (size.spans[1], standard))
}

fn disagreements(
    roster: &[Listed],
    (count, count_span): (u64, Span),
    drawing: &Drawing,
    rows: &[MapRow<'_>],
) -> Vec<Problem> {
    let mismatch = |message: String, span: Span, label: &str| {
        Problem::new(Code::RosterMismatch, message, span, label)
    };
    let whole_roster = roster
        .first()
        .zip(roster.last())
        .map_or(count_span, |(first, last)| first.span.to(last.span));
    let undrawn: Vec<&Listed> =
        roster.iter().filter(|listed| drawing.arena.position(listed.robot).is_err()).collect();
    let unlisted: Vec<&(Robot, Span)> = drawing
        .robots
        .iter()
        .filter(|(robot, _)| roster.iter().all(|listed| listed.robot != *robot))
        .collect();
    let mut problems = Vec::new();
    if let ([listed], [(drawn, span)]) = (&undrawn[..], &unlisted[..]) {
        let message = format!("the list has robot {}, but the map has robot {drawn}", listed.robot);
        problems.push(
            mismatch(message, *span, "not in the list")
                .label(listed.span, "not on the map")
                .help("use the same letter in both places"),
        );
    } else {
        problems.extend(undrawn.iter().map(|listed| {
            let problem = mismatch(
                format!("robot {} is listed, but it is not on the map", listed.robot),
                listed.span,
                "listed here",
            );
            problem
                .label(rows[0].span, "the map starts here")
                .help("draw it on the map, or take it out of the list")
        }));
        problems.extend(unlisted.iter().map(|(robot, span)| {
            let problem = mismatch(
                format!("robot {robot} is on the map, but it is not listed"),
                *span,
                "drawn here",
            );
            problem
                .label(whole_roster, "the list starts here")
                .help(format!("add a line such as `{robot} 1000` to the list"))
        }));
    }
    // A count that agrees with the map is not a second mistake.
    if count != roster.len() as u64 && count != drawing.robots.len() as u64 {
        let message =
            format!("the count says {count}, but the list has {}", counted(roster.len(), "robot"));
        let problem = mismatch(message, count_span, "the count of robots")
            .label(roster.last().map(|last| last.span), "the list ends here");
        problems.push(
            problem.help(format!("if the list is right, write `{}` as the count", roster.len())),
        );
    } else if let Some(first) = problems.first_mut().filter(|_| count != roster.len() as u64) {
        first.labels.push((count_span, "the count agrees with the map".into()));
    }
    problems
}
