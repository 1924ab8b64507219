//! The frames of a whole run or, of a very long one, its start and its end.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::listing::ColouredFile;
use super::{Card, Gesture, ReplayFrame, Scene};
use crate::bytecode::Case;
use crate::debugger::{Advance, Debugger, Motion, Record};
use crate::diagnostic::wording::visible;
use crate::exercise::{Attempt, Exercise, round_title};
use crate::{Diagnostic, Mark, Options, Outcome, Session, Source};

/// A run's start may take this many frames and bytes, and so may its end.
const MOST_FRAMES: u64 = 2500;
const MOST_BYTES: usize = 500_000;

/// Who will watch, which decides what they may see.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Audience {
    /// Every file that runs.
    Author,
    /// Nothing of any file but the script, which is a solution.
    Learner,
    /// No file at all.
    Spectator,
}

#[derive(Serialize)]
pub(crate) struct Recording {
    title: String,
    /// The script first, then any other file that has a line in a frame.
    files: Vec<ColouredFile>,
    frames: Vec<ReplayFrame>,
    /// The index of the frame before which some lines of the run are left out, and their number.
    gap: Option<(usize, u64)>,
    /// What is wrong, to be shown with the last frame.
    cards: Vec<Card>,
    failed: bool,
    /// How a match came out.
    result: Option<String>,
    /// The indexes of a match's frames at which one happens.
    knockouts: Vec<usize>,
}

impl Audience {
    fn may_see(self, file: &str, script: &Source) -> bool {
        self == Self::Author || (self == Self::Learner && file == script.name())
    }
}

impl Recording {
    /// Of a script that can't run, because of these `diagnostics`.
    pub(crate) fn refused(
        title: &str,
        script: &Source,
        diagnostics: &[Diagnostic],
        audience: Audience,
    ) -> Self {
        let labels = diagnostics.iter().take(MOST_FRAMES as usize).flat_map(Diagnostic::labels);
        let own = labels.filter(|label| label.source().name() == script.name());
        Self {
            title: visible(title).into(),
            files: vec![ColouredFile::new(script, &own.map(|label| label.start().0).collect())],
            frames: Vec::new(),
            gap: None,
            cards: cards(diagnostics, script, audience),
            failed: true,
            result: None,
            knockouts: Vec::new(),
        }
    }

    /// Of one round of a case, from the solution's first line. Gives `None` if it is interrupted.
    pub(crate) fn of_round(
        exercise: &Exercise,
        solution: Option<Source>,
        (case, round): (&Case, u64),
        options: Options,
    ) -> io::Result<Option<Self>> {
        let (script, audience) = match &solution {
            Some(solution) => (solution.clone(), Audience::Learner),
            None => (exercise.source.clone(), Audience::Author),
        };
        let title = format!("{}: {}", script.name(), round_title(case, round));
        let mut found = Vec::new();
        let Some(attempt) = Attempt::to_watch(exercise, solution, options, |one| found.push(one))
        else {
            return Ok(Some(Self::refused(&title, &script, &found, audience)));
        };
        let input = (Record::showing_boards(false), Vec::new());
        Self::new(&title, &script, &mut attempt.into_round(case, round), input, audience)
    }

    /// Runs a session that is at the start of `script` or of a round, and compiled for stepping.
    /// Its `ask`s get the `answers`. Gives `None` if it is interrupted.
    pub(crate) fn new(
        title: &str,
        script: &Source,
        session: &mut Session,
        (record, answers): (Record, Vec<String>),
        audience: Audience,
    ) -> io::Result<Option<Self>> {
        let mut debugger = Debugger::at_first_line(session, record)?;
        debugger.queue_answers(answers);
        go(&mut debugger, Motion::Seek(u64::MAX))?;
        let (end, outcome) = (debugger.position(), debugger.outcome);
        let cards = cards(&debugger.record.diagnostics, script, audience);

        let mut frames = film(&mut debugger, 0..=end.min(MOST_FRAMES - 1))?;
        let (filmed, mut gap) = (frames.len() as u64, None);
        // The end must be reached, so its part starts later and later until it fits.
        let mut length = (end + 1 - filmed).min(MOST_FRAMES);
        while length > 0 {
            let first = end + 1 - length;
            let ending = film(&mut debugger, first..=end)?;
            if ending.len() as u64 == length {
                gap = (first > filmed).then_some((frames.len(), first - filmed));
                frames.extend(ending);
                break;
            }
            length = (ending.len() as u64).min(length - length.div_ceil(4));
        }
        if debugger.session.options().is_interrupted() {
            return Ok(None);
        }
        for frame in &mut frames {
            frame.line.take_if(|(file, _)| !audience.may_see(file, script));
            frame.variables.take_if(|_| audience == Audience::Spectator);
        }
        let mut files = listings(script, debugger.session, &frames);
        files.retain(|_| audience != Audience::Spectator);
        let (title, failed) = (visible(title).into(), outcome != Some(Outcome::Finished));
        let knockouts = knocked_out(&frames).collect();
        Ok(Some(Self { title, files, frames, gap, cards, failed, result: None, knockouts }))
    }

    /// Adds how a match came out, and the `errors` that put its bots out.
    pub(crate) fn conclude(&mut self, result: String, errors: &[Diagnostic], audience: Audience) {
        self.result = Some(result);
        if audience == Audience::Author {
            self.cards.extend(Card::of_first(errors, |_| true));
        }
    }
}

fn go(debugger: &mut Debugger<&mut Session>, motion: Motion) -> io::Result<()> {
    debugger.begin(motion);
    loop {
        match debugger.advance()? {
            Advance::Arrived => return Ok(()),
            Advance::Underway => {}
            Advance::Asked(_) => debugger.answer(None),
        }
    }
}

/// The frames at these positions, or as many as fit, and at least one. The first is whole.
fn film(
    debugger: &mut Debugger<&mut Session>,
    positions: RangeInclusive<u64>,
) -> io::Result<Vec<ReplayFrame>> {
    let (mut frames, mut bytes) = (Vec::new(), 0);
    let (mut ground, mut printed) = (Vec::new(), 0);
    let (mut scene, mut variables): (Option<Scene>, _) = (None, None);
    for position in positions {
        go(debugger, Motion::Seek(position))?;
        let mut frame = ReplayFrame::after(debugger, &mut ground, printed);
        if frames.is_empty()
            && let Some((first, lines)) = &mut frame.output
        {
            // What was printed during a gap would leave no room for the frames after it.
            *first += lines.drain(..lines.len().saturating_sub(20)).len();
        }
        printed = frame.output.as_ref().map_or(printed, |(first, lines)| first + lines.len());
        frame.output.take_if(|(_, lines)| lines.is_empty());
        frame.scene.take_if(|new| scene.as_ref().is_some_and(|old| new.repeats(old)));
        frame.variables.take_if(|new| variables.as_ref() == Some(new));
        scene = frame.scene.clone().or(scene);
        variables = frame.variables.clone().or(variables);
        bytes += serde_json::to_vec(&frame)?.len();
        frames.push(frame);
        if bytes > MOST_BYTES {
            break;
        }
    }
    Ok(frames)
}

fn cards(diagnostics: &[Diagnostic], script: &Source, audience: Audience) -> Vec<Card> {
    let shown = if audience == Audience::Spectator { &[] } else { diagnostics };
    Card::of_first(shown, |mark: &Mark| audience.may_see(mark.source().name(), script))
}

/// The positions of the knock-outs in as much of a match as a recording would start with.
pub(crate) fn knockouts(session: &mut Session) -> io::Result<Vec<usize>> {
    let mut debugger = Debugger::at_first_line(session, Record::new(true))?;
    go(&mut debugger, Motion::Seek(MOST_FRAMES))?;
    let last = debugger.position();
    Ok(knocked_out(&film(&mut debugger, 0..=last)?).collect())
}

/// The indexes of a match's frames at which a robot has been destroyed, or a bot put out.
fn knocked_out(frames: &[ReplayFrame]) -> impl Iterator<Item = usize> {
    let mut before = None;
    frames.iter().enumerate().filter_map(move |(index, frame)| {
        let out = frame.scene.as_ref().map_or(before, Scene::seats_out);
        let is_fatal = frame.gesture.as_ref().is_some_and(Gesture::is_fatal);
        let earlier = std::mem::replace(&mut before, out);
        (out.is_some() && (is_fatal || earlier.is_some() && out > earlier)).then_some(index)
    })
}

fn listings(script: &Source, session: &Session, frames: &[ReplayFrame]) -> Vec<ColouredFile> {
    let mut wanted: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for (file, line) in frames.iter().filter_map(|frame| frame.line.as_ref()) {
        wanted.entry(file).or_default().insert(*line);
    }
    let first = ColouredFile::new(script, &wanted.remove(script.name()).unwrap_or_default());
    let others = session.sources().iter();
    let others =
        others.filter_map(|file| Some(ColouredFile::new(file, &wanted.remove(file.name())?)));
    [first].into_iter().chain(others).collect()
}
