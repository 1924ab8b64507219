//! Whether the built-in contests reward skill. The matches are seeded, and nothing is timed.

use std::path::Path;

use serde_json::Value as Json;

use crate::Figure;
use crate::timing::{RW, command};

const MATCHES: u64 = 400;

/// Each contest, its ladder, and the bots in `benches/bots/` that should not pay.
const CONTESTS: [(&str, &[&str], &[&str]); 3] = [
    ("gem-race", &["wanderer", "seeker", "pathfinder", "raider"], &["camper", "fleer", "idler"]),
    ("brawl", &["gunner", "pouncer", "dodger", "planner"], &["camper", "fleer", "idler"]),
    ("hidden-patient", &["guesser", "nurse", "surgeon"], &["scratcher", "idler"]),
];

/// One side's wins and losses in all the matches of a pairing.
struct Score {
    won: u64,
    lost: u64,
}

pub(crate) fn measure(_: &Path) -> Vec<Figure> {
    let mut figures = Vec::new();
    for (contest, ladder, idlers) in CONTESTS {
        for pair in ladder.windows(2) {
            let score = in_a_league(contest, pair[0], pair[1]);
            let name = format!("{contest}: {} v {}", pair[0], pair[1]);
            figures.extend([score.figure(&name, "% won", score.share(), 40.0), score.draws(&name)]);
        }
        for bot in ladder {
            let (score, name) = (against_itself(contest, bot), format!("{contest}: two {bot}s"));
            let lean = (score.share() - 50.0).abs();
            figures.extend([score.figure(&name, "% off even", lean, 5.0), score.draws(&name)]);
        }
        for idler in idlers {
            let path = format!("{}/benches/bots/{idler}.rw", env!("CARGO_MANIFEST_DIR"));
            let score = in_a_league(contest, &path, ladder[1]);
            let name = format!("{contest}: {idler} v {}", ladder[1]);
            figures.push(score.figure(&name, "% won", score.share(), 50.0));
        }
    }
    figures
}

impl Score {
    /// Of the decided matches, in percent.
    fn share(&self) -> f64 {
        100.0 * self.won as f64 / (self.won + self.lost) as f64
    }

    fn draws(&self, name: &str) -> Figure {
        let drawn = (MATCHES - self.won - self.lost) as f64;
        self.figure(name, "% drawn", 100.0 * drawn / MATCHES as f64, 14.9)
    }

    fn figure(&self, name: &str, unit: &str, value: f64, target: f64) -> Figure {
        Figure::new(
            format!("{name}, {unit}"),
            format!("{} to {}", self.won, self.lost),
            value,
            target,
        )
    }
}

fn json(words: &[&str]) -> Json {
    let output = command(RW, &[]).args(words).arg("--format=json").output();
    let output = output.expect("rw runs");
    assert!(output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("JSON")
}

fn in_a_league(contest: &str, bot: &str, rival: &str) -> Score {
    let league = json(&["league", contest, bot, rival, &format!("--rounds={}", MATCHES / 2)]);
    let standings = league["standings"].as_array().expect("a list");
    let row = standings.iter().find(|row| row["bot"] == bot).expect("the bot has a row");
    let [won, lost] = ["won", "lost"].map(|key| row[key].as_u64().expect("a count"));
    Score { won, lost }
}

/// The first seat's.
fn against_itself(contest: &str, bot: &str) -> Score {
    let mut score = Score { won: 0, lost: 0 };
    for seed in 0..MATCHES {
        let seats = &json(&["match", contest, bot, bot, &format!("--seed={seed}")])["seats"];
        score.won += u64::from(seats[1]["rank"] == 2);
        score.lost += u64::from(seats[0]["rank"] == 2);
    }
    score
}
