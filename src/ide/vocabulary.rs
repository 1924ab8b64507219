//! The names that mean something where a line is being typed.

use std::collections::BTreeSet;

use super::survey::{OWN_FILE, Survey};
use super::{Completion, FileSystem, Highlight, highlight_script};
use crate::engine::{Game, Robot};
use crate::session::Session;
use crate::syntax::lexer::lex;
use crate::words::Word;

#[derive(Default)]
pub(crate) struct Vocabulary {
    pub(super) robots: Vec<String>,
    pub(super) variables: Vec<String>,
    /// Each with its parameters, as in `greet(name)`.
    pub(super) procedures: Vec<String>,
    /// Whether the words for writing exercises and contests are offered too.
    pub(super) has_every_word: bool,
    /// From a front end that has files.
    pub(crate) files: Option<FileSystem>,
}

impl Vocabulary {
    pub(crate) fn of(session: &Session) -> Self {
        let robots = match session.game() {
            Some(Game::RobotWars(arena)) => {
                arena.robots().map(|(robot, _)| robot.to_string()).collect()
            }
            _ => Vec::new(),
        };
        let variables = session.variables().into_iter().map(|(name, _)| name.into()).collect();
        let procedures = session.procedures().into_iter().map(String::from).collect();
        Self { robots, variables, procedures, ..Self::default() }
    }

    /// The robots and procedures that a script names anywhere. It may have mistakes.
    pub(crate) fn of_script(text: &str) -> Self {
        let robots = highlight_script(text).filter_map(|(_, highlight)| {
            if let Highlight::Cell(letter) = highlight { Robot::new(letter) } else { None }
        });
        let robots = BTreeSet::from_iter(robots).iter().map(Robot::to_string).collect();
        let header = |line: &str| match lex(line)[..] {
            [to, name, ..] if to.is(Word::To) && name.kind.is_name() => {
                Some(line[name.range().start..].split('#').next()?.trim().to_string())
            }
            _ => None,
        };
        Self { robots, procedures: text.lines().filter_map(header).collect(), ..Self::default() }
    }

    /// For an editor's cursor at `offset`: also the names that come by `use`, and every word.
    pub(crate) fn of_survey(survey: &Survey, offset: usize) -> Self {
        let Survey { sources, namespace, .. } = survey;
        let robots = sources.iter().flat_map(|source| Self::of_script(source.text()).robots);
        let globals = namespace.globals().map(|(_, name)| name);
        let made = globals.filter(|name| name.file != OWN_FILE || (name.end as usize) < offset);
        Self {
            robots: robots.collect(),
            variables: made.map(|name| sources.text(name).into()).collect(),
            procedures: (survey.procedures().map(|name| sources.rest_of_line(name).into()))
                .collect(),
            has_every_word: true,
            files: None,
        }
    }

    /// Whether the script has made a variable or a procedure that is spelt `name`.
    pub(crate) fn has(&self, name: &str) -> bool {
        let mut own = self.variables.iter().chain(&self.procedures);
        own.any(|written| written.split('(').next() == Some(name))
    }

    /// Adds the robots that an exercise places, which its solution need not have named yet.
    pub(crate) fn with_robots_of(mut self, exercise: &str) -> Self {
        self.robots.extend(Self::of_script(exercise).robots);
        self
    }

    /// Each path is as the system spells it, and a folder's ends in `/`.
    pub(crate) fn paths_starting_with(&self, typed: &str) -> Vec<Completion> {
        self.files.as_ref().map_or(Vec::new(), |files| files.paths_starting_with(typed))
    }
}
