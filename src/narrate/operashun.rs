//! The sentences of Operashun.

use super::{Narrator, counted, put};
use crate::engine::{Cut, CutResult, Field};

impl Narrator {
    pub(super) fn show_field(&self, field: &Field, out: &mut Vec<u8>) {
        self.scores(field, out);
        self.draw_field(field, None, out);
    }

    pub(super) fn cut(&self, cut: &Cut, field: &Field, out: &mut Vec<u8>) {
        let cuts = format!("{} cuts at {}", self.player(field, cut.player), cut.at);
        match &cut.result {
            CutResult::Removed { name, first, last, points } => {
                let name = self.users_text(name.as_deref().unwrap_or("a part"));
                put(
                    out,
                    &[
                        "Success: ",
                        &cuts,
                        " and removes ",
                        &name,
                        " for ",
                        &counted(*points, "point"),
                        "\n",
                    ],
                );
                self.draw_field(field, Some((*first, *last)), out);
            }
            CutResult::Nothing => {
                put(out, &["Fail: ", &cuts, ", finds no body part and loses the turn\n"])
            }
            CutResult::Outside => {
                put(out, &["Fail: ", &cuts, ", outside the field, and loses the turn\n"])
            }
        }
    }

    pub(super) fn pass(&self, player: usize, field: &Field, out: &mut Vec<u8>) {
        put(out, &["Fail: ", &self.player(field, player), " makes no cut and loses the turn\n"]);
    }

    pub(super) fn final_scores(&self, field: &Field, out: &mut Vec<u8>) {
        put(out, &["== Scores ==\n"]);
        self.scores(field, out);
        let highest = field.players()[field.winner() - 1].score.to_string();
        put(
            out,
            &[
                "The highest score is ",
                &highest,
                ", by ",
                &self.player(field, field.winner()),
                "\n",
            ],
        );
    }

    fn scores(&self, field: &Field, out: &mut Vec<u8>) {
        for (number, player) in (1..).zip(field.players()) {
            put(out, &[&self.player(field, number), ": ", &counted(player.score, "point"), "\n"]);
        }
    }

    fn player(&self, field: &Field, number: usize) -> String {
        match field.players()[number - 1].name.as_str() {
            "" => format!("Player {number}"),
            name => format!("Player {number} ({})", self.users_text(name)),
        }
    }
}
