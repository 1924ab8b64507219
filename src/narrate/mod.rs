//! Events as the games' sentences and boards.
//!
//! The sentences of Robot Wars are the course's, whose tests compare text strictly.

pub(crate) mod board;
mod operashun;
mod robot_wars;

use std::borrow::Cow;

use crate::engine::Game;
use crate::event::Event;

/// Puts events into words, exactly as `rw run` prints them into a pipe.
#[derive(Clone, Debug, Default)]
pub struct Narrator {
    roster: robot_wars::Roster,
    /// Whether boards have a terminal's colour codes.
    pub(crate) color: bool,
    /// Whether a field's rows and columns are numbered, for a player to aim by.
    pub(crate) numbers_fields: bool,
    /// Whether boards and lists of hp are left out, for a screen that shows them itself.
    pub(crate) omits_boards: bool,
    /// What is done to each character of the text that a script supplies.
    pub(crate) escape: Option<fn(char) -> char>,
}

impl Narrator {
    /// Appends the UTF-8 text for `event` to `out`.
    pub fn narrate(&mut self, event: Event<'_>, out: &mut Vec<u8>) {
        match event {
            Event::Opened(Game::RobotWars(arena)) => {
                put(out, &["The initial game information:\n"]);
                self.show_arena(arena, out);
            }
            Event::Opened(Game::Operashun(field)) => {
                put(out, &["The operating field:\n"]);
                self.draw_field(field, None, out);
            }
            Event::Moved(walk, arena) => self.walk(walk, arena, out),
            Event::Attacked(strike, arena) => self.strike(strike, arena, out),
            Event::Handled(transfer, _) => robot_wars::transfer(transfer, out),
            Event::Cut(cut, field) => self.cut(cut, field, out),
            Event::Passed(player, field) => self.pass(player, field, out),
            Event::Ended(game) => {
                if let Game::Operashun(field) = game {
                    self.final_scores(field, out);
                }
                put(out, &["=== Game Ended ===\n"]);
            }
            Event::Shown(Game::RobotWars(arena)) => self.show_arena(arena, out),
            Event::Shown(Game::Operashun(field)) => self.show_field(field, out),
            Event::Said(line) => put(out, &[&self.users_text(line), "\n"]),
            Event::Prompted(prompt) => put(out, &[&self.users_text(prompt)]),
        }
    }

    fn users_text<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.escape.map_or(text.into(), |escape| text.chars().map(escape).collect())
    }
}

/// Appends pieces of text. A battle prints so much that `write!` would take most of its time.
#[inline(always)]
fn put(out: &mut Vec<u8>, pieces: &[&str]) {
    for piece in pieces {
        out.extend_from_slice(piece.as_bytes());
    }
}

/// `1 point`, `1200 points`. The games' output, unlike a message, never groups digits.
fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
