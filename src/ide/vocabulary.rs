//! The names that mean something where a line is being typed.

use super::{Completion, FileSystem};
use crate::engine::Game;
use crate::session::Session;

#[derive(Default)]
pub(crate) struct Vocabulary {
    pub(super) robots: Vec<String>,
    pub(super) variables: Vec<String>,
    /// Each with its parameters, as in `greet(name)`.
    pub(super) procedures: Vec<String>,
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
        Self { robots, variables, procedures, files: None }
    }

    /// Each path is as the system spells it, and a folder's ends in `/`.
    pub(crate) fn paths_starting_with(&self, typed: &str) -> Vec<Completion> {
        self.files.as_ref().map_or(Vec::new(), |files| files.paths_starting_with(typed))
    }
}
