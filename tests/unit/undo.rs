//! Undo keeps only what an entry could change. These tests hold it to a replay.

use proptest::prelude::*;

use super::host::{TestHost, converse, seeded};
use crate::repl::{Repl, Reply};
use crate::{Options, Outcome};

/// What every session starts with, so that most entries pass their check.
const OPENING: &str = "let n = 0\nlet xs = [1]\nlet ys = xs\nlet grid = [[1], [2]]\nlet s = \"a\"
to bump\n  n = n + 1\nend\nto outer\n  bump\nend\nto push(list, item)\n  return list + [item]\nend";

/// Every way to change a variable, a procedure or the game. `#` stands for a digit.
const ENTRIES: &[&str] = &[
    "let v# = n",
    "let v# = xs",
    "v# = [#]",
    "add # to v#",
    "let xs = [#, #]",
    "n = n + #",
    "n = random(1, 1000)",
    "add # to xs",
    "add xs to ys",
    "repeat # times\n  add n to xs\nend",
    "add # to grid[0]",
    "grid[1][0] = #",
    "xs[0] = #",
    "remove xs[0]",
    "ys = xs",
    "xs = xs + [#]",
    "xs = push(xs, #)",
    "ys = push(xs, #)",
    "s = s + text(#)",
    "if n > 2\n  xs = n\nelse\n  add 0 to xs\nend",
    "for item in xs\n  add item to ys\nend",
    "size of xs",
    "bump",
    "outer",
    "to bump\n  add # to xs\nend",
    "to bump\n  s = s + \"#\"\n  remove ys[0]\nend",
    "to bump\n  p#\nend",
    "to p#\n  add [#] to grid\nend",
    "p#",
    "Z moves east 1",
    "Z moves south #",
    "Z shoots east",
    "field 2 by 2\npart from 0 0 to 0 1",
    "cut 0 #",
    "rule strict",
    "!",
];

/// An entry, or several typed as one, which may fail at its last line. Or else a command.
fn entry() -> impl Strategy<Value = String> {
    let piece = (prop::sample::select(ENTRIES), 0..3_u8)
        .prop_map(|(entry, digit)| entry.replace('#', &digit.to_string()));
    let pieces = prop::collection::vec(piece, 1..4).prop_map(|pieces| pieces.join("\n"));
    prop_oneof![
        12 => pieces.clone(),
        4 => pieces.prop_map(|entry| entry + "\nexpect false"),
        8 => Just(":undo".into()),
        5 => Just(":redo".into()),
        1 => Just(":new robots".into()),
        1 => Just(OPENING.into()),
    ]
}

fn after<'a>(entries: impl IntoIterator<Item = &'a str>) -> Repl {
    let mut repl = Repl::new(Options::default());
    repl.ensure_game();
    for entry in entries {
        assert!(is_kept(&mut repl, entry), "{entry}");
    }
    repl
}

fn is_kept(repl: &mut Repl, entry: &str) -> bool {
    let replies = converse(repl, entry, &mut TestHost::default()).replies;
    !replies.contains(&Reply::Unfinished(Outcome::Failed))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_session_is_its_kept_entries(entries in prop::collection::vec(entry(), 1..25)) {
        let (mut repl, mut kept, mut undone) = (after([OPENING]), vec![OPENING], Vec::new());
        for entry in &entries {
            match (entry.as_str(), is_kept(&mut repl, entry)) {
                (":undo", _) => undone.extend(kept.pop()),
                (":redo", _) => kept.extend(undone.pop()),
                (entry, true) => {
                    kept.push(entry);
                    undone.clear();
                }
                (_, false) => {}
            }
            let replay = after(kept.iter().copied());
            let (ours, theirs) = (repl.session(), replay.session());
            prop_assert_eq!(ours.variables(), theirs.variables());
            prop_assert_eq!(ours.procedures(), theirs.procedures());
            prop_assert!(ours.is_same_as(theirs), "after {entry}");
        }
    }
}

/// The limit leaves no work to spare for copying the list.
#[test]
fn adding_to_a_list_does_not_copy_it() {
    let mut repl = Repl::new(Options { max_steps: 1000, ..Options::default() });
    assert!(is_kept(&mut repl, "let xs = []\nto note(n)\n  add n to xs\nend"));
    for _ in 0..150 {
        assert!(is_kept(&mut repl, "repeat 400 times\n  note(0)\nend"));
    }
    assert!(is_kept(&mut repl, "expect size of xs = 60000"));
}

#[test]
fn each_entry_is_warned_of_a_line_that_it_skips() {
    let (mut repl, mut host) = (after(["to go\n  Z moves east 1\nend", "!"]), TestHost::default());
    for entry in ["go\ngo", "go"] {
        assert_eq!(converse(&mut repl, entry, &mut host).replies, []);
    }
    assert_eq!(host.codes(), ["game-over", "game-over"]);
}

/// Undo keeps no global that the entry does not write, so the VM must not empty one as dead.
#[test]
fn an_entry_that_could_never_finish_leaves_other_variables_whole() {
    let mut repl = Repl::new(Options { max_steps: 1000, ..Options::default() });
    assert!(is_kept(&mut repl, "let xs = []\nadd 1 to xs\nlet ys = xs"));
    for entry in ["repeat\n  add 2 to xs\nend", "let zs = xs\nrepeat\n  add 2 to zs\nend"] {
        assert!(!is_kept(&mut repl, entry));
        assert_eq!(repl.session().variables(), [("xs", "[1]".into()), ("ys", "[1]".into())]);
    }
}
