//! What a run has printed and reported so far, for a front end to show beside the board.

use std::collections::VecDeque;
use std::io;
use std::rc::Rc;

use serde::Serialize;

use crate::diagnostic::Reporter;
use crate::diagnostic::wording::{clipped, visible};
use crate::engine::{Cut, CutResult, Game, Position, Strike, Transfer, Walk};
use crate::event::Listener;
use crate::source::Span;
use crate::{Diagnostic, Event, Form, Narrator};

const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 2000;
/// A board with a longer side than this is not worth having as text.
const LARGEST_SHOWN: usize = 60;

/// One line of output, safe for a terminal.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct OutputLine {
    pub(crate) voice: Voice,
    pub(crate) text: Rc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Voice {
    /// What the script chose to print.
    Script,
    Game,
    /// An action that failed, or an answer that was turned down.
    Failure,
    /// A prompt with its answer.
    Answer,
}

#[derive(Clone)]
pub(crate) enum LastAction {
    Moved(Walk),
    Attacked(Strike),
    Handled(Transfer),
    Cut(Cut),
}

impl LastAction {
    pub(crate) fn has_failed(&self) -> bool {
        match self {
            Self::Moved(walk) => walk.obstacle.is_some(),
            Self::Attacked(strike) => strike.damage.is_none(),
            Self::Handled(transfer) => transfer.carried.is_none(),
            Self::Cut(cut) => !matches!(cut.result, CutResult::Removed { .. }),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Record {
    narrator: Narrator,
    /// Whether the games' narration is left out.
    quiet: bool,
    /// Whether `show` prints its board, for a front end whose output has room for one.
    shows_boards: bool,
    /// The latest sentences. A front end draws boards and hp itself.
    pub(crate) lines: VecDeque<OutputLine>,
    /// How many earlier ones have been let go.
    pub(crate) dropped_lines: usize,
    /// How many events there have been.
    pub(super) heard: u64,
    /// That of the latest `ask`.
    pub(super) prompt: String,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// The latest action of the latest motion.
    pub(crate) action: Option<LastAction>,
    /// The first and last of the cells that the latest action reached.
    pub(crate) changed: Option<(Position, Position)>,
    /// Where the latest action took place, which is kept in view on a large board.
    pub(crate) focus: Option<Position>,
}

impl Record {
    /// With `quiet`, the games' narration is not recorded.
    pub(crate) fn new(quiet: bool) -> Self {
        let mut narrator = Narrator::default();
        narrator.omits_boards = true;
        Self { narrator, quiet, ..Self::default() }
    }

    /// One in which `show` prints its board.
    pub(crate) fn showing_boards(quiet: bool) -> Self {
        Self { shows_boards: true, ..Self::new(quiet) }
    }

    pub(crate) fn forget_output(&mut self) {
        self.lines.clear();
        self.dropped_lines = 0;
    }

    /// Shows an answer after its prompt, as a terminal would.
    pub(super) fn add_answer(&mut self, answer: &str) {
        self.heard += 1;
        self.add(Voice::Answer, &format!("{}{answer}", self.prompt));
    }

    pub(crate) fn hear(&mut self, event: Event<'_>) {
        self.heard += 1;
        let voice = match event {
            Event::Prompted(prompt) => return self.prompt = prompt.into(),
            Event::Said(line) => return self.add(Voice::Script, line),
            Event::Shown(game) => return self.show(game),
            Event::Opened(_) => return,
            Event::Moved(walk, _) => self.mark(walk.reached, LastAction::Moved(*walk)),
            Event::Handled(transfer, _) => self.mark(transfer.at, LastAction::Handled(*transfer)),
            Event::Attacked(strike, _) => self.mark(strike.reached, LastAction::Attacked(*strike)),
            Event::Cut(cut, _) => {
                let voice = self.mark(cut.at, LastAction::Cut(cut.clone()));
                if let CutResult::Removed { first, last, .. } = cut.result {
                    self.changed = Some((first, last));
                }
                voice
            }
            Event::Passed(..) => Voice::Failure,
            Event::Ended(_) => {
                self.changed = None;
                Voice::Game
            }
        };
        if !self.quiet {
            let mut text = Vec::new();
            self.narrator.narrate(event, &mut text);
            String::from_utf8_lossy(&text).lines().for_each(|line| self.add(voice, line));
        }
    }

    fn show(&mut self, game: &Game) {
        if self.shows_boards && game.size().0.max(game.size().1) <= LARGEST_SHOWN {
            let mut text = Vec::new();
            Narrator::default().narrate(Event::Shown(game), &mut text);
            self.add(Voice::Script, String::from_utf8_lossy(&text).trim_end());
        }
    }

    fn add(&mut self, voice: Voice, text: &str) {
        for line in text.split('\n').map(|line| line.strip_suffix('\r').unwrap_or(line)) {
            let text = visible(&clipped(line, LONGEST_LINE)).into();
            self.lines.push_back(OutputLine { voice, text });
            if self.lines.len() > MOST_LINES {
                self.lines.pop_front();
                self.dropped_lines += 1;
            }
        }
    }

    /// Notes an action and where it took place. Gives the voice to tell of it in.
    fn mark(&mut self, position: Position, action: LastAction) -> Voice {
        let has_failed = action.has_failed();
        (self.focus, self.action) = (Some(position), Some(action));
        self.changed = (!has_failed).then_some((position, position));
        if has_failed { Voice::Failure } else { Voice::Game }
    }
}

impl Listener for Record {
    fn on_event(&mut self, event: Event<'_>, _: Span) -> io::Result<()> {
        self.hear(event);
        Ok(())
    }
}

impl Reporter for Record {
    fn report(&mut self, diagnostic: Diagnostic) {
        if diagnostic.is_for_player() {
            self.add(Voice::Failure, diagnostic.render(Form::Plain).trim_end());
        } else {
            self.diagnostics.push(diagnostic);
        }
    }
}
