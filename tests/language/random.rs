//! A seed gives the same numbers on every platform and in every release. Never update these.

use rwlang::Options;

use crate::common::run_script;

#[test]
fn the_numbers_of_a_seed_are_pinned() {
    let script = "let most = 9223372036854775807
        say random(1, 6), random(1, 6), random(-1000, 1000), random(-1, most), random(-most - 1, \
                  most)";
    for (seed, numbers) in [
        (0, "6 1 -224 8864284187113353749 -7171893729625096598\n"),
        (2011, "3 1 482 7080197130193410930 -3229252521049824525\n"),
    ] {
        let mut options = Options::default();
        options.seed = seed;
        assert_eq!(run_script(script, options).1.out(), numbers);
    }
}
