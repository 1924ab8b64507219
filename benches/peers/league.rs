//! A large league against a small one, and two threads against one.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Figure;
use crate::timing::{RW, best_seconds, command, cost_of};

const LADDER: [&str; 4] = ["wanderer", "seeker", "pathfinder", "raider"];

/// Of Gem race, among copies of its ladder's bots in turn.
fn league(scratch: &Path, bots: usize, rounds: usize, threads: usize) -> Command {
    let class = scratch.join(bots.to_string());
    fs::create_dir_all(&class).expect("the folder is made");
    for (number, name) in LADDER.iter().cycle().take(bots).enumerate() {
        let bot = format!("{}/examples/contests/gem-race/{name}.rw", env!("CARGO_MANIFEST_DIR"));
        fs::copy(bot, class.join(format!("{number}.rw"))).expect("the bot is copied");
    }
    let mut league = command(RW, &[&"league", &"gem-race", &class, &format!("--rounds={rounds}")]);
    league.env("RAYON_NUM_THREADS", threads.to_string());
    league
}

pub(crate) fn measure(scratch: &Path) -> Vec<Figure> {
    // Four bots make 6 pairs, and 16 make 120.
    let sizes = [(4, 2, 1), (4, 20, 1), (16, 1, 1), (16, 1, 2)];
    let [small, long, wide, shared] =
        best_seconds(sizes.map(|(bots, rounds, threads)| league(scratch, bots, rounds, threads)));
    let class = cost_of(&mut league(scratch, 30, 10, 2));
    let peak = format!("{} MiB at its peak", class.peak_bytes >> 20);
    vec![
        Figure::ratio("240 matches / 24, by more rounds", long, small, 12.0),
        Figure::ratio("240 matches / 24, by more bots", wide, small, 12.0),
        Figure::ratio("a league on two threads / on one", shared, wide, 0.65),
        Figure::new("30 bots, 8,700 matches, seconds", peak, class.seconds, None),
    ]
}
