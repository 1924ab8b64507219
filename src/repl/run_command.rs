//! What each `:` command does.

use super::command::{COMMANDS, ReplCommand, name_and_argument, nearest};
use super::example::Example;
use super::path::unquoted;
use super::timeline::Timeline;
use super::{Next, Repl, Reply, Response, help};
use crate::diagnostic::Explanation;
use crate::diagnostic::wording::{quoted, visible};
use crate::syntax::lexer::key;

impl Repl {
    /// Runs what follows a colon.
    pub(super) fn run_command_line(&mut self, line: &str) -> Response {
        let (name, argument) = name_and_argument(line);
        if let Some(command) = ReplCommand::named(name) {
            return self.run_command(command, argument);
        }
        let complaint = format!("there is no command {}", visible(&quoted(&format!(":{name}"))));
        match nearest(name, COMMANDS.iter().map(|known| known.name)) {
            Some(meant) => {
                Response::suggest(&complaint, format!(":{meant} {argument}").trim_end().into())
            }
            None => Response::refuse(format!("{complaint}; `:help` lists them")),
        }
    }

    pub(super) fn run_command(&mut self, command: ReplCommand, argument: &str) -> Response {
        let name = command.description().name;
        if command.takes_file() && argument.is_empty() {
            return Response::refuse(format!("`:{name}` needs a file, as in `:{name} game.rw`"));
        }
        if command.description().argument.is_empty() && !argument.is_empty() {
            return Response::refuse(format!("nothing goes after `:{name}`"));
        }
        let answer =
            |found: Result<Reply, String>| vec![found.unwrap_or_else(Reply::Refusal)].into();
        match command {
            ReplCommand::Help => answer(help::on(argument, self.session()).map(Reply::Text)),
            ReplCommand::Explain => answer(self.explain(argument).map(Reply::plain)),
            ReplCommand::New => self.start_over(argument),
            ReplCommand::Undo => self.travel(Timeline::undo, "Undid", "undo").into(),
            ReplCommand::Redo => self.travel(Timeline::redo, "Redid", "redo").into(),
            ReplCommand::Load => Next::Load(unquoted(argument).into()).into(),
            ReplCommand::Save => Next::Save(unquoted(argument).into()).into(),
            ReplCommand::Step => Next::Step(unquoted(argument).into()).into(),
            ReplCommand::Names => vec![Reply::plain(help::names(self.session()))].into(),
            ReplCommand::Quit => Next::Quit.into(),
        }
    }

    fn explain(&self, code: &str) -> Result<String, String> {
        let code = if code.is_empty() { self.observed.last_code } else { Some(code) };
        code.map_or_else(|| Ok(Explanation::index()), Explanation::text_for)
    }

    fn start_over(&mut self, name: &str) -> Response {
        let example = match Example::ALL.into_iter().find(|example| example.name() == key(name)) {
            Some(example) => example,
            None if name.is_empty() => self.session().game().map_or(Example::Robots, Example::like),
            None => {
                let complaint = "the games are `robots` and `operashun`";
                return match nearest(name, Example::ALL.into_iter().map(Example::name)) {
                    Some(meant) => Response::suggest(complaint, format!(":new {meant}")),
                    None => Response::refuse(complaint),
                };
            }
        };
        self.timeline.start_over(example);
        example.introduction().into()
    }

    /// Undoes or redoes an entry, and shows the game if that changes it.
    fn travel(
        &mut self,
        go: fn(&mut Timeline) -> Option<String>,
        done: &str,
        verb: &str,
    ) -> Vec<Reply> {
        let before = self.session().game().cloned();
        let Some(title) = go(&mut self.timeline) else {
            return vec![Reply::plain(format!("There is nothing to {verb}.\n"))];
        };
        let has_changed = self.session().game() != before.as_ref();
        [Reply::plain(format!("{done} {title}.\n"))]
            .into_iter()
            .chain(has_changed.then_some(Reply::Game))
            .collect()
    }
}
