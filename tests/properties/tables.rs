//! A table behaves as a list of pairs that is searched from its start.

use proptest::collection::vec;
use proptest::prelude::*;
use rwlang::Options;

use crate::common::{run_script, seeded};

/// Few enough to come up again, and of every kind. Each is written as it prints.
fn key() -> impl Strategy<Value = String> {
    let others = ["true", "Z", "east", "[]", "[1, [2]]", "[[1], 2]", "\"\""];
    prop_oneof![
        (0..12).prop_map(|n| format!("{n}")),
        // Numbers on each side of those with an exact hash, and with the same low bits.
        (-1..3_i64, -1..2_i64).prop_map(|(high, low)| format!("{}", (high << 31) + low)),
        (0..6).prop_map(|n| format!("\"{n}\"")),
        (0..6).prop_map(|n| format!("[{n}]")),
        (0..others.len()).prop_map(move |index| others[index].to_string()),
    ]
}

#[derive(Clone, Debug)]
enum Step {
    Set(String, u8),
    Remove(String),
    Read(String),
    /// Keeps a copy, which later steps must leave alone.
    Copy,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        6 => (key(), any::<u8>()).prop_map(|(key, value)| Step::Set(key, value)),
        6 => key().prop_map(Step::Remove),
        2 => key().prop_map(Step::Read),
        1 => Just(Step::Copy),
    ]
}

type Model = Vec<(String, u8)>;

fn written<'a>(pairs: impl Iterator<Item = &'a (String, u8)>) -> String {
    let pairs: Vec<String> = pairs.map(|(key, value)| format!("{key}: {value}")).collect();
    format!("{{{}}}", pairs.join(", "))
}

/// A script for the steps, and what it should print.
fn script_and_output(steps: Vec<Step>) -> (String, String) {
    let (mut model, mut copy) = (Model::new(), Model::new());
    let (mut script, mut output) = ("let t = {}\nlet copy = t\n".to_string(), String::new());
    let place = |model: &Model, key: &str| model.iter().position(|(known, _)| known == key);
    for step in steps {
        match step {
            Step::Set(key, value) => {
                script += &format!("t[{key}] = {value}\n");
                match place(&model, &key) {
                    Some(index) => model[index].1 = value,
                    None => model.push((key, value)),
                }
            }
            Step::Remove(key) => {
                script += &format!("if {key} in t\nremove t[{key}]\nend\n");
                model.retain(|(known, _)| *known != key);
            }
            Step::Read(key) => {
                script += &format!("if {key} in t\nsay t[{key}], size of t\nend\n");
                if let Some(index) = place(&model, &key) {
                    output += &format!("{} {}\n", model[index].1, model.len());
                }
            }
            Step::Copy => {
                script += "copy = t\n";
                copy = model.clone();
            }
        }
    }
    script += &format!("say t, copy, t = {}", written(model.iter().rev()));
    output += &format!("{} {} true\n", written(model.iter()), written(copy.iter()));
    (script, output)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_table_does_what_its_model_does(steps in vec(step(), 0..200)) {
        let (script, output) = script_and_output(steps);
        let (_, recorder) = run_script(&script, Options::default());
        prop_assert_eq!(recorder.out(), &output, "{}", script);
    }
}

/// A small number is found by its hash alone, so no two may share one.
#[test]
fn no_two_small_numbers_are_taken_for_one_key() {
    let script = "let t = {}
        for n from 0 to 2147483647 by 8191
          t[n] = n
        end
        say size of t, keys of t = values of t";
    assert_eq!(run_script(script, Options::default()).1.out(), "262177 true\n");
}
