//! Valid scripts, damaged at random.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use rwlang::Form;

use crate::common::{check_script, seeded, with_fix};

const SCRIPTS: &[&str] = &[
    "map\n  Z . . B\n  . # . .\nend\nrobot B with 250 hp\nrepeat until B is destroyed\n  if Z can \
     shoot east\n    Z shoots east\n  else\n    Z moves east 1\n  end\nend\nexpect Z is at 0 0, \
     \"stay\"\n",
    "field 4 by 6\nplayers \"Ada\", \"Bo\"\npart \"Rib\" from 1 2 to 1 4\nfor r from 0 to rows - \
     1\n  cut r, 3  # aim\nend\n",
    "to größte(xs, low)\n  let best = low\n  for x in xs\n    best = max(best, x)\n  end\n  \
     return best\nend\nlet list = [1, (2 + 3) * 4]\nadd 7 to list\nsay \"é\", größte(list, 0), \
     list[1] mod 2\n",
    "2\r\nB 99\r\nZ 1000\r\n2 4\r\nZ..B\r\n....\r\nZ shoots east\r\n!\r\n",
];

const LITTER: &[&str] = &[
    "", "", "", " ", "\n", "\r", "\t", "\"", "'", "(", ")", "[", "]", "{", "}", ",", ".", ";", ":",
    "=", "-", "#", "\\", "!", "0", "Z", "x", "end", "if", "else", "let", "to", "print", "until",
    "é", "e\u{301}", "В", "（", "２", "“", "–", "漢", "🤖", "\u{200B}", "\u{202E}", "\u{A0}",
    "\u{1B}", "\0",
];

/// One piece of a script, a character, a word or a line, gets litter in its place or before it, or
/// is moved.
#[derive(Clone, Debug)]
struct Damage {
    ends_piece: fn(char) -> bool,
    piece: Index,
    litter: &'static str,
    keeps_piece: bool,
    swapped_with: Option<Index>,
}

impl Damage {
    fn done_to(&self, script: &str) -> String {
        let mut pieces: Vec<&str> = script.split_inclusive(self.ends_piece).collect();
        let (at, count) = (self.piece.index(pieces.len()), pieces.len());
        match self.swapped_with {
            Some(other) => pieces.swap(at, other.index(count)),
            None if self.keeps_piece => pieces.insert(at, self.litter),
            None => pieces[at] = self.litter,
        }
        pieces.concat()
    }
}

fn damage() -> impl Strategy<Value = Damage> {
    let grains: Vec<fn(char) -> bool> = vec![|_| true, char::is_whitespace, |c| c == '\n'];
    (
        select(grains),
        any::<Index>(),
        select(LITTER),
        any::<bool>(),
        prop::option::weighted(0.2, any::<Index>()),
    )
        .prop_map(|(ends_piece, piece, litter, keeps_piece, swapped_with)| Damage {
            ends_piece,
            piece,
            litter,
            keeps_piece,
            swapped_with,
        })
}

#[test]
fn the_scripts_start_out_valid() {
    for script in SCRIPTS {
        assert!(check_script(script).diagnostics.is_empty(), "{script}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn reports_stay_in_the_file_and_fixes_add_no_error(
        script in select(SCRIPTS),
        damages in prop::collection::vec(damage(), 1..4),
    ) {
        let script =
            damages.iter().fold(script.to_string(), |script, damage| damage.done_to(&script));
        let checked = check_script(&script);
        for diagnostic in &checked.diagnostics {
            for mark in diagnostic.labels().iter().chain(diagnostic.fix()) {
                let range = mark.range();
                prop_assert!(script.get(range.clone()).is_some(), "{:?} in {:?}", range, script);
            }
            for form in [Form::Rich, Form::Plain, Form::Short, Form::Json] {
                let text = diagnostic.render(form);
                prop_assert!(text.contains(diagnostic.code()), "{}", text);
                prop_assert!(!text.contains(['\u{1B}', '\u{202E}']), "{}", text);
            }
            if !diagnostic.fix().is_empty() {
                let fixed = with_fix(&script, diagnostic);
                let errors_left = check_script(&fixed).errors().len();
                prop_assert!(errors_left <= checked.errors().len(), "{:?} to {:?}", script, fixed);
            }
        }
    }
}
