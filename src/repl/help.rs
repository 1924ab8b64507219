//! The texts of the greeting, `:help` and `:names`.

use super::Fragment;
use super::command::{COMMANDS, ReplCommand, after_colon, nearest};
use crate::Session;
use crate::diagnostic::wording::{quoted, visible};
use crate::source::IS_PAGE;
use crate::syntax::lexer::key;
use crate::words::{Role, Word};

/// The last line of the greeting.
pub(crate) const GREETING_END: &str =
    "Tab completes, `:help` tells more, and `:new operashun` is the other game.\n";

const SAMPLES: [(&str, &[&str]); 5] = [
    ("Robot Wars", &["Z moves east 2", "Z hits south", "Z shoots east", "hp of B"]),
    ("Operashun", &["cut 1 3", "score of 1", "parts_left"]),
    ("Both", &["show", "let n = 3", "say \"n is\", n", "n * 2"]),
    ("Tables", &["let ages = {\"Ada\": 9}", "ages[\"Bo\"] = 7", "keys of ages"]),
    ("Blocks", &["repeat 3 times", "if n > 2", "to name(a, b)", "end"]),
];

const GROUPS: [(&str, Role); 9] = [
    ("Statements", Role::Statement),
    ("Actions", Role::Verb),
    ("Directions", Role::Direction),
    ("Truths", Role::Truth),
    ("Operators", Role::Operator),
    ("Properties", Role::Property),
    ("Values", Role::Value),
    ("Procedures", Role::Procedure),
    ("Others", Role::Filler),
];

/// The kinds of value that are written with signs, so have no word, and the words that work on
/// them.
const KINDS: [(&str, &[&str]); 2] = [
    ("list", &["add", "insert", "remove", "size", "slice", "sorted"]),
    ("table", &["keys", "values", "in", "remove"]),
];

/// Seven of the longest words, beside their heading, fit in 80 columns.
const WORDS_IN_A_LINE: usize = 7;

/// The first line of the greeting.
pub(crate) fn title() -> String {
    format!("rw {}\n", env!("CARGO_PKG_VERSION"))
}

/// Help on a word or a command, or else a sentence that says there is none.
pub(super) fn on(topic: &str, session: &Session) -> Result<Vec<Fragment>, String> {
    let topic = key(after_colon(topic).unwrap_or(topic));
    if topic.is_empty() {
        return Ok(overview());
    }
    if topic == "words" {
        return Ok(vec![Fragment::Plain(all_words())]);
    }
    if let Some((_, words)) = KINDS.iter().find(|(kind, _)| *kind == topic.trim_end_matches('s')) {
        return Ok(words.iter().filter_map(|word| Word::find(word)).flat_map(on_word).collect());
    }
    if let Some(word) = Word::find(&topic) {
        return Ok(word.overloads().into_iter().flat_map(on_word).collect());
    }
    if let Some(command) = ReplCommand::named(&topic) {
        return Ok(vec![
            Fragment::Strong(command.usage()),
            Fragment::Plain(format!("\n  {}\n", command.description().help)),
        ]);
    }
    let advice = match nearest(&topic, Word::all().map(|word| word.text())) {
        _ if session.has_name(&topic) => "it is a name of yours, which `:names` shows".into(),
        Some(word) => format!("try `:help {word}`"),
        None => "`:help words` lists the words".into(),
    };
    Err(format!("there is no help on {}; {advice}", visible(&quoted(&topic))))
}

fn on_word(word: Word) -> Vec<Fragment> {
    let info = word.info();
    let mut text = vec![
        Fragment::Strong(info.usage.into()),
        Fragment::Plain(format!("\n  {}\n  For example:\n", info.help)),
    ];
    for line in info.example.lines() {
        text.extend([
            Fragment::Plain("    ".into()),
            Fragment::Code(line.into()),
            Fragment::Plain("\n".into()),
        ]);
    }
    text
}

fn overview() -> Vec<Fragment> {
    let mut text =
        vec![Fragment::Plain("Type a statement to run it, or a value to see it.".into())];
    for (heading, samples) in SAMPLES {
        for (index, &sample) in samples.iter().enumerate() {
            let lead = if index == 0 { format!("\n  {heading:<12}") } else { "    ".into() };
            text.extend([Fragment::Plain(lead), Fragment::Code(sample.into())]);
        }
    }
    let commands: String = COMMANDS
        .iter()
        .map(|known| format!("  {:<17}{}\n", known.command.usage(), known.help))
        .collect();
    let keys = if IS_PAGE {
        "Tab completes. Up recalls. Stop entry stops a run."
    } else {
        "Tab completes. Up and Ctrl-R recall. Ctrl-C clears a line or stops a run."
    };
    text.push(Fragment::Plain(format!("\n\nCommands\n{commands}\n{keys}\n")));
    text
}

fn all_words() -> String {
    let mut text = String::new();
    for (heading, role) in GROUPS {
        let words: Vec<&str> = Word::with_role(role).map(Word::text).collect();
        for (index, line) in words.chunks(WORDS_IN_A_LINE).enumerate() {
            text += &format!("{:<12}{}\n", if index == 0 { heading } else { "" }, line.join("  "));
        }
    }
    text
}

/// The user's variables, with their values, and procedures.
pub(super) fn names(session: &Session) -> String {
    let variables =
        session.variables().into_iter().map(|(name, value)| format!("{name} = {value}"));
    let procedures = session.procedures().into_iter().map(|header| format!("to {header}"));
    let text: String =
        variables.chain(procedures).map(|line| format!("{}\n", visible(&line))).collect();
    if text.is_empty() {
        "You have no variables or procedures yet. `let` and `to` make them.\n".into()
    } else {
        text
    }
}
