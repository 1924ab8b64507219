//! Judging a student's own program for the course's assignment.
//!
//! An [`Inquiry`] gives a [`Subject`] one [`Battle`] after another, and compares its output with
//! the engine's. It blames each difference on a rule, and shrinks the first [`Breach`] of each.
//! Running the program is left to a front end.

mod aimed;
mod battle;
mod blame;
mod random;
mod reading;
mod report;
mod rules;
mod shrink;

use std::io;

pub(crate) use battle::Battle;
pub(crate) use report::verdict_json;

use crate::engine::Direction;
use battle::Transcript;
use blame::Mismatch;
use rules::CourseRule;

const MOST_BREACHES: usize = 5;
/// A program that fails this many inputs from the start, all in one way, shows nothing else.
const HOPELESS: usize = 50;
/// After this many crashes that only followed from a wrong output, no more are shrunk.
const MOST_KNOCK_ONS: usize = 20;

/// The program that is judged.
pub(crate) trait Subject {
    /// Runs it on an input, and stops it once it has printed more than `most_bytes`. When it
    /// `is_hurried`, it may be given less than its full time. An error ends the inquiry.
    fn run(&mut self, input: &str, most_bytes: usize, is_hurried: bool) -> io::Result<Conduct>;
}

/// What the program did with one input.
pub(crate) struct Conduct {
    pub(crate) output: String,
    /// The end of what it printed on standard error.
    pub(crate) last_words: String,
    pub(crate) finish: Finish,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Finish {
    Normally,
    /// With words that follow "your program", such as "ends with status 3".
    Crashed(String),
    /// After this many seconds.
    TimedOut(f64),
    Flooded,
}

/// An input that the program gets wrong.
pub(crate) struct Breach {
    pub(crate) battle: Battle,
    transcript: Transcript,
    conduct: Conduct,
    /// None unless it finished normally, since its output may then have been cut short.
    mismatch: Option<Mismatch>,
    /// Those in which the same battle, turned, passes.
    sound_directions: Vec<Direction>,
    /// Whether its last order passes when the board just before that is the input.
    needs_history: bool,
}

pub(crate) struct Inquiry<'a, S> {
    subject: &'a mut S,
    /// Each is shrunk, and breaks a rule of its own.
    pub(crate) breaches: Vec<Breach>,
    /// How many inputs have been tried, apart from those for shrinking.
    pub(crate) tried: usize,
    failed: usize,
    knock_ons: usize,
    is_hurried: bool,
}

/// The aimed inputs, then the user's own `cases`, then the random games. Also gives their number.
pub(crate) fn battles(
    cases: Vec<Battle>,
    seed: u64,
    games: u64,
) -> (u64, impl Iterator<Item = Battle>) {
    let known = [aimed::all(), cases].concat();
    let count = games.saturating_add(known.len() as u64);
    (count, known.into_iter().chain((0..games).map(move |number| random::battle(seed, number))))
}

impl<'a, S: Subject> Inquiry<'a, S> {
    pub(crate) fn new(subject: &'a mut S) -> Self {
        Self { subject, breaches: Vec::new(), tried: 0, failed: 0, knock_ons: 0, is_hurried: false }
    }

    /// Stops early if there is nothing more to learn, or too much to wait for.
    pub(crate) fn search(&mut self, battles: impl Iterator<Item = Battle>) -> io::Result<()> {
        for battle in battles {
            self.is_hurried = false;
            let found = self.examine(battle)?;
            (self.tried, self.failed) =
                (self.tried + 1, self.failed + usize::from(found.is_some()));
            if let Some(breach) = found {
                self.pursue(breach)?;
            }
            let has_timed_out = self.breaches.last().is_some_and(Breach::is_time_out);
            if has_timed_out || self.breaches.len() == MOST_BREACHES || self.is_hopeless() {
                break;
            }
        }
        Ok(())
    }

    fn is_hopeless(&self) -> bool {
        let hides_the_rest = |breach: &Breach| breach.mismatch.is_none_or(|own| own.part == 0);
        [self.tried, self.failed] == [HOPELESS; 2] && self.breaches.iter().all(hides_the_rest)
    }

    /// Gives `None` if the program gets it right, or if it is no input that the course allows.
    fn examine(&mut self, battle: Battle) -> io::Result<Option<Breach>> {
        let Some(transcript) = battle.transcript() else { return Ok(None) };
        let bytes: usize = transcript.0.iter().map(|(_, text)| text.len()).sum();
        let conduct =
            self.subject.run(&battle.to_string(), (1 << 20) + 10 * bytes, self.is_hurried)?;
        // Shrinking may meet many more, and they would all take their full time.
        self.is_hurried |= matches!(conduct.finish, Finish::TimedOut(_));
        let is_normal = conduct.finish == Finish::Normally;
        let mismatch = is_normal
            .then(|| blame::first_mismatch(&battle, &transcript, &conduct.output))
            .flatten();
        let is_breach = !is_normal || mismatch.is_some();
        Ok(is_breach.then_some(Breach {
            battle,
            transcript,
            conduct,
            mismatch,
            sound_directions: Vec::new(),
            needs_history: false,
        }))
    }

    fn pursue(&mut self, mut breach: Breach) -> io::Result<()> {
        // A line too many may be the last of one action or the first of the next. Without the next,
        // only the first can be meant.
        if let Some(Mismatch { part, rule: CourseRule::OnlyItsLines, .. }) = breach.mismatch {
            for kept in [part.saturating_sub(1), part] {
                breach = self.wrong_start(&breach.battle, kept)?.unwrap_or(breach);
            }
        }
        let is_likely_knock_on =
            breach.mismatch.is_none() && !breach.is_time_out() && self.knock_ons == MOST_KNOCK_ONS;
        if is_likely_knock_on || self.breaches.iter().any(|known| known.is_like(&breach)) {
            return Ok(());
        }
        let original = breach.battle.clone();
        let mut breach = self.shrink(breach)?;
        let last = breach.battle.orders.len().saturating_sub(1);
        if breach.is_time_out() {
            // It was shrunk in a hurry, so it must be seen to run out of its full time.
            for battle in [breach.battle, original] {
                self.is_hurried = false;
                if let Some(confirmed) = self.examine(battle)?.filter(Breach::is_time_out) {
                    self.breaches.push(confirmed);
                    break;
                }
            }
            return Ok(());
        }
        // A program that has wrongly destroyed a robot may well crash on an order to it.
        if breach.mismatch.is_none()
            && last > 0
            && let Some(cause) = self.wrong_start(&breach.battle, last)?
        {
            self.knock_ons += 1;
            return self.pursue(cause);
        }
        breach.sound_directions = self.sound_directions(&breach.battle)?;
        if let Some(later) = breach.battle.starting_after(last).filter(|_| last > 0) {
            breach.needs_history = self.examine(later)?.is_none();
        }
        self.breaches.push(breach);
        Ok(())
    }

    /// A wrong output for only the first orders of a battle that has more.
    fn wrong_start(&mut self, battle: &Battle, kept: usize) -> io::Result<Option<Breach>> {
        if kept >= battle.orders.len() {
            return Ok(None);
        }
        Ok(self.examine(battle.ending_after(kept))?.filter(|breach| breach.mismatch.is_some()))
    }

    fn sound_directions(&mut self, battle: &Battle) -> io::Result<Vec<Direction>> {
        let (mut turned, mut sound) = (battle.clone(), Vec::new());
        for _ in 0..3 {
            turned = turned.turned();
            let Some(last) = turned.orders.last().filter(|_| turned.transcript().is_some()) else {
                continue;
            };
            sound.extend(self.examine(turned.clone())?.is_none().then_some(last.direction));
        }
        Ok(sound)
    }
}

impl Breach {
    fn is_like(&self, other: &Self) -> bool {
        let rule = |breach: &Self| breach.mismatch.map(|mismatch| mismatch.rule);
        self.code() == other.code() && rule(self) == rule(other)
    }

    fn is_time_out(&self) -> bool {
        matches!(self.conduct.finish, Finish::TimedOut(_))
    }

    pub(crate) fn expected(&self) -> String {
        self.transcript.text()
    }
}
