//! What Tab offers: commands, their arguments, file names, and the words of a statement.

use rustyline::completion::{FilenameCompleter, Pair};

use super::place::{Place, Vocabulary, choice};
use crate::diagnostic::Code;
use crate::repl::command::{COMMANDS, ReplCommand, after_colon};
use crate::repl::example::Example;
use crate::source::line_start;
use crate::syntax::lexer::{key, lex_line};
use crate::syntax::token::TokenKind;
use crate::words::Word;

/// A longer line is not worth parsing once for each word, at each key.
pub(super) const LONGEST_LINE: usize = 500;

/// Where the word at the end of `text` starts, and what could stand there.
pub(super) fn completions(text: &str, vocabulary: &Vocabulary) -> (usize, Vec<Pair>) {
    let (above, line) = text.split_at(line_start(text, text.len()));
    let (typed, mut choices) = match after_colon(line) {
        _ if line.len() > LONGEST_LINE => ("", Vec::new()),
        _ if line.trim().is_empty() && !above.is_empty() => ("", vec![choice("", "  ")]),
        Some(rest) => in_command(rest),
        None => in_statement(line, above, vocabulary),
    };
    choices.sort_by(|a, b| a.display.cmp(&b.display));
    choices.dedup_by(|a, b| a.display == b.display);
    (text.len() - typed.len(), choices)
}

fn in_command(text: &str) -> (&str, Vec<Pair>) {
    let Some((name, argument)) = text.split_once(' ') else {
        let commands =
            COMMANDS.iter().map(|known| choice(known.name, if known.argument.is_empty() { "" } else { " " }));
        return (text, starting_with(text, commands));
    };
    let typed = argument.trim_start();
    let names: Vec<&str> = match ReplCommand::named(name) {
        Some(ReplCommand::Load | ReplCommand::Save | ReplCommand::Step) => {
            return file_names(typed.trim_start_matches('"'));
        }
        Some(ReplCommand::New) => Example::ALL.map(Example::name).into(),
        Some(ReplCommand::Explain) => Code::ALL.iter().map(|code| code.name()).collect(),
        Some(ReplCommand::Help) => Word::all().map(|word| word.text()).chain(["words"]).collect(),
        _ => Vec::new(),
    };
    (typed, starting_with(typed, names.into_iter().map(|name| choice(name, ""))))
}

fn file_names(typed: &str) -> (&str, Vec<Pair>) {
    // After a quote, rustyline leaves the spaces in a path as they are.
    let quoted = format!("\"{typed}");
    let found = FilenameCompleter::new().complete_path(&quoted, quoted.len()).ok().filter(|&(start, _)| start == 1);
    (typed, found.map_or(Vec::new(), |(_, names)| names))
}

fn in_statement<'a>(line: &'a str, above: &str, vocabulary: &Vocabulary) -> (&'a str, Vec<Pair>) {
    let mut tokens = Vec::new();
    let is_in_comment = lex_line(line, 0, &mut tokens) < line.len();
    let typed = match tokens[..] {
        _ if is_in_comment => return ("", Vec::new()),
        [first, path]
            if first.is(Word::Use) && path.is(TokenKind::UnclosedText) && line[path.range()].starts_with('"') =>
        {
            return file_names(&line[path.range()][1..]);
        }
        [.., last] if last.range().end == line.len() && last.kind.is_word() => &line[last.range()],
        [.., last]
            if last.range().end == line.len()
                && matches!(last.kind, TokenKind::Number | TokenKind::Text | TokenKind::UnclosedText) =>
        {
            return ("", Vec::new());
        }
        _ => "",
    };
    let place = Place { before: &line[..line.len() - typed.len()], above, vocabulary };
    // A lone capital is a robot, and not the start of a word.
    if !typed.is_empty() && tokens.last().is_some_and(|last| matches!(last.kind, TokenKind::Robot(_))) {
        return (typed, vec![choice(typed, " ")]);
    }
    let likely = starting_with(typed, place.likely());
    let is_enough = !likely.is_empty() || (typed.is_empty() && place.wants_a_number());
    (typed, if is_enough { likely } else { starting_with(typed, place.possible()) })
}

fn starting_with(typed: &str, choices: impl IntoIterator<Item = Pair>) -> Vec<Pair> {
    let typed = key(typed);
    choices.into_iter().filter(|choice| key(&choice.display).starts_with(&typed)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Silent;
    use crate::repl::example::Example;
    use crate::{Options, Outcome, Session, Source};

    fn offered(text: &str) -> String {
        let mut session = Session::new(Options::default());
        let script = format!("{}\nlet steps = 2\nto greet(name)\nend", Example::Robots.set_up());
        assert_eq!(session.enter(Source::new("entry", &script), &mut Silent::default()).unwrap(), Outcome::Finished);
        let choices = completions(text, &Vocabulary::of(&session)).1;
        choices.iter().map(|choice| choice.replacement.trim_end()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_place_in_a_sentence_has_its_own_words() {
        for (text, expected) in [
            ("Z ", "hits moves shoots"),
            ("Z moves ", "east north south west"),
            ("Z moves east ", "steps"),
            ("Z moves lef", "left"),
            ("Z c", "can cannot"),
            ("if Z can ", "hit move shoot"),
            ("if B is ", "alive at destroyed"),
            ("if B is n", "not"),
            ("say hp ", "of"),
            ("say hp of ", "B C Z"),
            ("robot ", "B C Z"),
            ("wall ", "at"),
            ("part ", "from"),
            ("hide ", "parts"),
            ("rule ", "hit shoot strict"),
            ("repeat 3 ", "times"),
            ("repeat ", "steps until while"),
            ("for n ", "from in"),
            ("gr", "greet("),
            ("say ran", "random("),
            ("say ST", "steps"),
            ("to f(width)\n  say wi", "width"),
        ] {
            assert_eq!(offered(text), expected, "after {text:?}");
        }
    }

    #[test]
    fn commands_have_their_own_arguments() {
        assert_eq!(offered(":s"), "save step");
        assert_eq!(offered(":new "), "operashun robots");
        assert_eq!(offered(":help shoo"), "shoot shoots");
        assert_eq!(offered(":explain unknown-verb"), "unknown-verb");
    }

    #[test]
    fn nothing_is_offered_inside_text_or_a_comment() {
        assert_eq!([offered("say \"Z mo"), offered("# Z mo")], ["", ""]);
    }
}
