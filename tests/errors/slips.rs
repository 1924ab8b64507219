//! One slip of the hand in a sound script: a sure fix must bring back what the script did.

use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rwlang::{Options, Outcome};

use crate::common::{check_script, files_under, run_script, seeded, with_fix};

const SLIPS: usize = 2000;

#[derive(Clone, Copy, Debug)]
enum Slip {
    Drop,
    Swap,
    Insert(char),
    Replace(char),
    DropWord,
    DoubleWord,
    JoinLines,
}

impl Slip {
    /// `at` is the place of a character that is not a space.
    fn made(self, script: &str, at: usize) -> String {
        let start = script[..at].rfind([' ', '\n']).map_or(0, |space| space + 1);
        let end = at + script[at..].find([' ', '\n']).unwrap();
        let line_end = at + script[at..].find('\n').unwrap();
        let (range, new) = match self {
            Slip::Drop => (at..at + 1, String::new()),
            Slip::Swap => (at..at + 2, script[at..at + 2].chars().rev().collect()),
            Slip::Insert(c) => (at..at, c.into()),
            Slip::Replace(c) => (at..at + 1, c.into()),
            Slip::DropWord => (start..end, String::new()),
            Slip::DoubleWord => (start..start, format!("{} ", &script[start..end])),
            Slip::JoinLines => (line_end..line_end + 1, " ".into()),
        };
        let mut slipped = script.to_string();
        slipped.replace_range(range, &new);
        slipped
    }
}

fn slip() -> impl Strategy<Value = Slip> {
    let key = || prop_oneof![5 => prop::char::range('a', 'z'), 1 => Just(' ')];
    prop_oneof![
        Just(Slip::Drop),
        Just(Slip::Swap),
        key().prop_map(Slip::Insert),
        key().prop_map(Slip::Replace),
        Just(Slip::DropWord),
        Just(Slip::DoubleWord),
        Just(Slip::JoinLines),
    ]
}

fn behaviour(script: &str) -> (Outcome, String) {
    let mut options = Options::default();
    options.max_steps = 5000;
    let (outcome, recorder) = run_script(script, options);
    (outcome, recorder.out().into())
}

/// The short scripts of the repository that run by themselves, without their comments.
fn sound_scripts() -> Vec<String> {
    let paths = [files_under("examples", "rw"), files_under("tests/language/scripts", "rw")];
    // A plain run skips a referee's block, so a wrong fix in there would pass for a right one.
    let paths = paths.concat().into_iter().filter(|path| !path.ends_with("contest.rw"));
    let scripts = paths.filter_map(|path| fs::read_to_string(path).ok());
    let code = |line: &str| format!("{}\n", line.split("#>").next().unwrap().trim_end());
    let is_code = |line: &&str| !line.trim_start().starts_with("# ");
    scripts
        .map(|text| text.lines().filter(is_code).map(code).collect::<String>())
        .filter(|script| script.is_ascii() && (20..1500).contains(&script.len()))
        .filter(|script| behaviour(script).0 == Outcome::Finished)
        .collect()
}

/// What `--fix` makes of a script.
fn fixed(script: &str) -> String {
    (0..5).fold(script.into(), |script, _| {
        let checked = check_script(&script);
        let fixable = checked.diagnostics.iter().find(|found| !found.fix().is_empty());
        fixable.map_or(script.clone(), |diagnostic| with_fix(&script, diagnostic))
    })
}

#[test]
fn fixes_restore_half_of_all_slips_and_spoil_at_most_one_in_a_hundred() {
    let (scripts, mut runner) = (sound_scripts(), TestRunner::new(seeded(0)));
    let strategy = (any::<Index>(), any::<Index>(), slip());
    let (mut refused, mut changed, mut restored, mut wrong) = (0, 0, 0, Vec::new());
    for _ in 0..SLIPS {
        let (script, place, slip) = strategy.new_tree(&mut runner).unwrap().current();
        let script = script.get(&scripts);
        let places: Vec<_> = script.match_indices(|c: char| !c.is_whitespace()).collect();
        let slipped = slip.made(script, place.get(&places).0);
        if check_script(&slipped).errors().is_empty() {
            continue;
        }
        let mended = fixed(&slipped);
        refused += 1;
        changed += usize::from(mended != slipped);
        if !check_script(&mended).errors().is_empty() {
            continue;
        }
        if mended == *script || behaviour(&mended) == behaviour(script) {
            restored += 1;
        } else {
            let is_new = |line: &&str| !script.lines().any(|old| old == *line);
            wrong.push([&slipped, &mended].map(|text| text.lines().find(is_new).map(String::from)));
        }
    }
    println!("{refused} refused, {changed} changed, {restored} restored, wrong: {wrong:?}");
    assert!(refused > SLIPS / 2, "only {refused} slips were errors");
    assert!(wrong.len() * 100 <= changed, "{} of {changed} are wrong", wrong.len());
    assert!(restored * 2 >= refused, "{restored} of {refused} are restored");
}
