//! The fuzzer's targets hold on a few inputs, and on each that has ever broken one.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::host::{TestHost, scripts_under};
use crate::{Options, Outcome, Session, Source, fuzz};

#[test]
fn the_targets_for_text_hold_on_the_projects_scripts() {
    for script in scripts_under(&["tests/language/scripts"]) {
        for target in [fuzz::parser, fuzz::analysis, fuzz::formatter, fuzz::exports] {
            target(script.text().as_bytes());
        }
    }
}

#[test]
fn the_targets_for_choices_hold_on_random_bytes() {
    let (mut random, mut sound) = (Pcg32::new(2011, 0), 0);
    for _ in 0..300 {
        let mut bytes = [0; 40];
        random.fill_bytes(&mut bytes);
        fuzz::machine(&bytes);
        fuzz::matches(&bytes);
        let script = Source::new("a.rw", &fuzz::scripts::script(&bytes));
        let outcome = Session::new(Options::default()).check(script, &mut TestHost::default());
        sound += usize::from(outcome == Outcome::Finished);
    }
    assert!(sound > 270, "only {sound} scripts get as far as the machine");
}
