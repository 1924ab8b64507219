//! A breach as a diagnostic, and as JSON, whose keys are promised.

use std::sync::Arc;

use serde::Serialize;

use super::battle::{Happening, MOST_COLUMNS};
use super::blame::{Mismatch, compared_lines, differ_only_in_spaces};
use super::rules::CourseRule;
use super::{Breach, Finish};
use crate::board::Sketch;
use crate::diagnostic::wording::{clipped, counted, listed, visible};
use crate::diagnostic::{Code, Problem, json_line};
use crate::engine::{Arena, Game, Obstacle, Position};
use crate::source::{Sources, Span};
use crate::{Diagnostic, Source};

/// How many lines of an output are shown before the one that differs, and from that one on.
const LINES_BEFORE: usize = 6;
const LINES_FROM: usize = 7;
const LINE_WIDTH: usize = 160;
const MOST_JSON_OUTPUT: usize = 64 << 10;

#[derive(Serialize)]
struct FaultObject<'a> {
    kind: &'a str,
    input: String,
    line: Option<usize>,
    rule: String,
    expected: String,
    got: &'a str,
}

pub(crate) fn verdict_json(seed: u64, games: u64, breaches: &[Breach]) -> String {
    #[derive(Serialize)]
    struct VerdictObject<'a> {
        seed: u64,
        games: u64,
        faults: Vec<FaultObject<'a>>,
    }
    json_line(&VerdictObject { seed, games, faults: breaches.iter().map(Breach::object).collect() })
}

impl Breach {
    pub(super) fn code(&self) -> Code {
        match self.conduct.finish {
            Finish::Normally => Code::WrongOutput,
            Finish::Crashed(_) => Code::Crash,
            Finish::TimedOut(_) => Code::Timeout,
            Finish::Flooded => Code::TooMuchOutput,
        }
    }

    /// The place of the order at fault. With no output to go by it is the last, since shrinking has
    /// shown that the program gets through the others.
    fn order(&self) -> Option<usize> {
        let orders = self.battle.orders.len();
        self.mismatch.map_or(orders, |own| own.part).checked_sub(1).filter(|&place| place < orders)
    }

    /// What the order at fault should do, and the arena before it.
    fn scene(&self) -> Option<(Happening, Arena)> {
        let order = self.order()?;
        Some((self.transcript.0[order + 1].0, self.battle.arena_after(order)?))
    }

    fn rule(&self) -> String {
        let general = match (&self.conduct.finish, self.mismatch) {
            (_, Some(mismatch)) => return mismatch.rule.sentence(),
            (Finish::Normally | Finish::Crashed(_), _) => {
                "The program must get through every input, and end with status 0."
            }
            (Finish::TimedOut(_) | Finish::Flooded, _) => {
                "The program must finish every action, and end when it reads the `!`."
            }
        };
        let deciding =
            self.scene().and_then(|(happening, arena)| CourseRule::deciding(happening, &arena));
        deciding.map_or(general.into(), |rule| format!("{general} {}", rule.sentence()))
    }

    fn object(&self) -> FaultObject<'_> {
        let output = &self.conduct.output;
        FaultObject {
            kind: self.code().name(),
            input: self.battle.to_string(),
            line: self.order().map(|order| self.battle.line_of(order)),
            rule: self.rule(),
            expected: self.expected(),
            got: &output[..output.floor_char_boundary(MOST_JSON_OUTPUT)],
        }
    }

    /// `name` is what its input is called.
    pub(crate) fn diagnostic(&self, name: &str) -> Diagnostic {
        let (source, mut sources) =
            (Arc::new(Source::new(name, &self.battle.to_string())), Sources::default());
        let file = sources.add(Arc::clone(&source));
        let (line, label, sketch) = match (self.order(), self.scene()) {
            (Some(order), Some((happening, arena))) => {
                (self.battle.line_of(order), situation(happening, &arena), sketch(happening, arena))
            }
            _ if self.mismatch.is_some_and(|own| own.part == 0) => {
                (1, "the game opens with these robots and this map".into(), None)
            }
            _ => (self.battle.line_of(self.battle.orders.len()), "the game ends here".into(), None),
        };
        let mut help = self.rule();
        if self.needs_history {
            help += " Your program gets the last action right if it starts from the board just \
                     before it, so look at what the earlier actions leave behind.";
        }
        if !self.sound_directions.is_empty() {
            let directions = listed(self.sound_directions.iter().map(ToString::to_string), "or");
            help += &format!(
                " Your program is right if the same input is turned to face {directions}."
            );
        }
        let span = Span::new(file, source.line_range(line - 1));
        let mut problem =
            Problem::new(self.code(), self.message(), span, label).help(help).sketch(sketch);
        problem.evidence = Some(self.evidence());
        Diagnostic::new(problem, &sources)
    }

    fn message(&self) -> String {
        let action = self.order().map(|order| format!("`{}`", self.battle.orders[order]));
        let on =
            action.as_ref().map_or("even with no action".into(), |action| format!("on {action}"));
        match (&self.conduct.finish, self.mismatch) {
            (Finish::Crashed(how), _) => format!("your program {how}, {on}"),
            (Finish::TimedOut(seconds), _) => {
                format!("your program is still running after {seconds} s, {on}")
            }
            (Finish::Flooded, _) => format!("your program prints without end, {on}"),
            (Finish::Normally, _) if self.conduct.output.trim().is_empty() => {
                "your program prints nothing".into()
            }
            (Finish::Normally, mismatch) => {
                let is_opening = mismatch.is_some_and(|own| own.part == 0);
                let place = action.map_or(
                    if is_opening { "at the start" } else { "at the end" }.into(),
                    |action| format!("for {action}"),
                );
                let how = if mismatch.is_some_and(|own| self.is_about_spaces(own)) {
                    "wrong only in its spaces"
                } else {
                    "wrong"
                };
                format!("your program's output {place} is {how}")
            }
        }
    }

    fn is_about_spaces(&self, Mismatch { line, .. }: Mismatch) -> bool {
        let wanted = self.transcript.lines().nth(line).map_or("", |(.., wanted)| wanted);
        let seen = compared_lines(&self.conduct.output).get(line).copied().unwrap_or_default();
        differ_only_in_spaces(wanted, seen) || !seen.is_empty() && seen.trim().is_empty()
    }

    /// What was expected and what came, from the start of the part at fault.
    fn evidence(&self) -> String {
        let (text, got) = (self.expected(), compared_lines(&self.conduct.output));
        let wanted = compared_lines(&text);
        let part = self.mismatch.map_or(self.battle.orders.len(), |own| own.part);
        let start = self.transcript.lines().take_while(|&(own, ..)| own < part).count();
        let mut blocks = Vec::new();
        if let Some(mismatch) = self.mismatch {
            let (first, shows_spaces) = (
                start.max(mismatch.line.saturating_sub(LINES_BEFORE)),
                self.is_about_spaces(mismatch),
            );
            let key = if shows_spaces { ", with · for a space" } else { "" };
            let block = |title: String, lines: &[&str]| {
                excerpt(&title, lines, first, Some(mismatch.line), shows_spaces)
            };
            blocks.extend([
                block(format!("Expected{key}"), &wanted),
                block("Your program printed".into(), &got),
            ]);
        } else {
            blocks.push(excerpt("Expected", &wanted, start, None, false));
            if self.conduct.finish == Finish::Flooded || got.len() > start {
                blocks.push(excerpt(
                    "Your program printed",
                    &got,
                    start.min(got.len()),
                    None,
                    false,
                ));
            }
        }
        let words = compared_lines(&self.conduct.last_words);
        if !words.is_empty() && (self.mismatch.is_none() || got.is_empty()) {
            let first = words.len().saturating_sub(LINES_FROM);
            blocks.push(excerpt("Its last words on standard error", &words, first, None, false));
        }
        if blocks.iter().any(|block| block.contains('�')) {
            blocks.push("� stands for a byte that is not text.".into());
        }
        blocks.join("\n\n")
    }
}

/// Some `lines` from the `first`, with a mark on the one that differs.
fn excerpt(
    title: &str,
    lines: &[&str],
    first: usize,
    marked: Option<usize>,
    shows_spaces: bool,
) -> String {
    let end = marked.unwrap_or(first) + LINES_FROM;
    let mut shown = vec![format!("{title}:")];
    for (place, line) in lines.iter().enumerate().take(end).skip(first) {
        let line = visible(&line[..line.floor_char_boundary(4 * LINE_WIDTH)]).replace('\t', "␉");
        let line = clipped(&line, LINE_WIDTH).replace(' ', if shows_spaces { "·" } else { " " });
        shown.push(format!("{} {line}", if marked == Some(place) { '>' } else { ' ' }));
    }
    if lines.len() > end {
        shown.push("  …".into());
    } else if marked.is_some_and(|marked| marked >= lines.len()) {
        shown.push("> (nothing more)".into());
    }
    shown.join("\n")
}

fn distance(from: Position, to: Position) -> String {
    counted(from.distance(to), "cell")
}

/// Why an action comes out as it should.
fn situation(happening: Happening, arena: &Arena) -> String {
    match happening {
        Happening::Opening | Happening::Ending => String::new(),
        Happening::Moved(walk) => match walk.obstacle {
            None => "the path is clear, so this works".into(),
            Some(Obstacle::Robot(other)) => {
                format!("{other} is {} away, so this fails", distance(walk.from, walk.reached))
            }
            Some(Obstacle::Edge | Obstacle::Wall) => "this leaves the map, so it fails".into(),
        },
        Happening::Attacked(strike) => {
            let (at, nearest) = arena.trace(strike.from, strike.direction, MOST_COLUMNS as u64);
            let away = distance(strike.from, at);
            match (strike.damage, nearest) {
                (Some(own), _) => format!(
                    "{} is {away} away, and goes from {} hp to {}",
                    own.target, own.before, own.after
                ),
                (None, Some(Obstacle::Robot(other))) => {
                    format!("{other} is {away} away, so this fails")
                }
                (None, _) => "no robot is that way, so this fails".into(),
            }
        }
    }
}

fn sketch(happening: Happening, arena: Arena) -> Option<Sketch> {
    let (noun, from, direction, reached) = match happening {
        Happening::Opening | Happening::Ending => return None,
        Happening::Moved(walk) => ("move", walk.from, walk.direction, walk.reached),
        Happening::Attacked(strike) => ("attack", strike.from, strike.direction, strike.reached),
    };
    let sketch = Sketch::new(&Game::RobotWars(arena.into()))
        .path(format!("the path of the {noun}"), [(from, direction, reached)]);
    Some(sketch.fault(reached, format!("as far as the {noun} gets, on the board before it")))
}
