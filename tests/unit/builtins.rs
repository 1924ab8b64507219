//! Each row of the table of built-ins is true of what the VM does.

use super::host::TestHost;
use crate::analysis::Purpose;
use crate::builtins::{Builtin, Effect, Notation};
use crate::codegen::Mode;
use crate::session::Progress;
use crate::value::ValueKind;
use crate::vm::Slice;
use crate::{Options, Session, Source};

const SAMPLES: [(ValueKind, &str); 7] = [
    (ValueKind::Number, "1"),
    (ValueKind::Truth, "true"),
    (ValueKind::Text, "\"1\""),
    (ValueKind::Robot, "Z"),
    (ValueKind::Direction, "east"),
    (ValueKind::List, "[1]"),
    (ValueKind::Table, "{1: 1}"),
];
const GAMES: [&str; 2] = ["map\nZ .\n. .\nend", "field 2 by 2"];

fn sample(kind: ValueKind) -> &'static str {
    SAMPLES.into_iter().find(|(known, _)| *known == kind).expect("a sample of every kind").1
}

fn good_arguments(builtin: Builtin) -> Vec<&'static str> {
    if builtin == Builtin::Direction {
        return vec!["\"east\""];
    }
    let parameters = builtin.definition().parameters.iter();
    let mut arguments: Vec<_> =
        parameters.map(|kinds| kinds.first().copied().map_or("1", sample)).collect();
    if builtin == Builtin::Slice {
        arguments[2] = "0";
    }
    arguments
}

fn call(builtin: Builtin, arguments: &[&str]) -> String {
    let name = builtin.definition().name;
    match builtin.definition().notation {
        Notation::Property => format!("{name} of {}", arguments[0]),
        Notation::OfSolution => format!("{name} of solution"),
        Notation::Value => name.into(),
        Notation::Procedure => format!("{name}({})", arguments.join(", ")),
    }
}

/// The code of the error that a script ends in, if any. Every question gets the answer 1.
fn error_in(script: &str) -> Option<&'static str> {
    let (mut session, mut host) = (Session::new(Options::default()), TestHost::default());
    assert!(
        session.prepare(Source::new("script.rw", script), Purpose::Script, Mode::Run, &mut host),
        "{script}"
    );
    while session.resume(Slice::UNLIMITED, &mut host).unwrap() == Progress::AwaitingInput {
        session.answer(Some("1".into()));
    }
    host.diagnostics.last().map(|error| error.code())
}

/// The same, in the game that the script needs.
fn error_in_its_game(script: &str) -> Option<&'static str> {
    GAMES
        .map(|game| error_in(&format!("{game}\n{script}")))
        .into_iter()
        .find(|error| *error != Some("wrong-game"))
        .unwrap()
}

/// Those that a plain script can use.
fn builtins() -> impl Iterator<Item = Builtin> {
    Builtin::ALL
        .iter()
        .copied()
        .filter(|builtin| !matches!(builtin.effect(), Effect::ReadsSolution | Effect::ReadsTeam))
}

#[test]
fn each_gives_the_kind_of_result_in_its_row() {
    for builtin in builtins() {
        let Some(result) = builtin.definition().result else { continue };
        let call = call(builtin, &good_arguments(builtin));
        // `=` refuses two values of different kinds.
        assert_eq!(error_in_its_game(&format!("say {call} = {}", sample(result))), None, "{call}");
    }
}

#[test]
fn each_takes_just_the_kinds_of_argument_in_its_row() {
    for builtin in builtins() {
        for (index, kinds) in builtin.definition().parameters.iter().enumerate() {
            for (kind, sample) in SAMPLES {
                let mut arguments = good_arguments(builtin);
                arguments[index] = sample;
                if (builtin, index, kind) == (Builtin::Find, 0, ValueKind::Text) {
                    arguments[1] = sample;
                }
                let call = call(builtin, &arguments);
                let is_refused = error_in_its_game(&format!("say {call}")) == Some("wrong-kind");
                assert_eq!(is_refused, !kinds.is_empty() && !kinds.contains(&kind), "{call}");
            }
        }
    }
}

#[test]
fn each_that_gives_a_value_needs_a_game_just_if_its_row_says_so() {
    for builtin in builtins().filter(|builtin| !matches!(builtin, Builtin::Show | Builtin::Wait)) {
        let call = call(builtin, &good_arguments(builtin));
        assert_eq!(
            error_in(&format!("say {call}")),
            builtin.effect().reads_game().then_some("no-game"),
            "{call}"
        );
    }
}
