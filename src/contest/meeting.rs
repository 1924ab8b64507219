//! Two bots that play each other on some worlds, from both seats.

use std::ops::AddAssign;

use serde::Serialize;

use super::{Bot, Bout, Contest, Halt, MatchRules};
use crate::Diagnostic;
use crate::codegen::Mode;

/// Which match of a bout is meant.
#[derive(Clone, Copy)]
pub(crate) struct Fixture {
    pub(crate) seed: u64,
    /// Whether the first bot takes the last seat.
    pub(crate) is_return: bool,
}

/// Its fields are promised, as keys of a league's JSON.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct WinCount {
    pub(crate) won: u64,
    pub(crate) drawn: u64,
    pub(crate) lost: u64,
    /// Those of the lost in which it was put out.
    pub(crate) out: u64,
}

/// Each field has the first bot's, and then the second's.
#[derive(Default)]
pub(crate) struct Meeting {
    pub(crate) counts: [WinCount; 2],
    pub(super) first_wins: [Option<Fixture>; 2],
    pub(crate) first_errors: [Option<(Fixture, Diagnostic)>; 2],
}

impl Fixture {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, is_return: false }
    }
}

impl WinCount {
    pub(crate) fn points(&self) -> u64 {
        3 * self.won + self.drawn
    }
}

impl AddAssign for WinCount {
    fn add_assign(&mut self, other: Self) {
        (self.won, self.drawn) = (self.won + other.won, self.drawn + other.drawn);
        (self.lost, self.out) = (self.lost + other.lost, self.out + other.out);
    }
}

impl Meeting {
    pub(super) fn play(
        contest: &Contest,
        bots: [&Bot; 2],
        seeds: impl Iterator<Item = u64>,
        rules: &MatchRules,
    ) -> Result<Self, Halt> {
        let (mut bout, mut meeting) =
            (Bout::new(contest, &bots, rules, Mode::Run), Self::default());
        for fixture in
            seeds.flat_map(|seed| [false, true].map(|is_return| Fixture { seed, is_return }))
        {
            let result = bout.play(fixture)?;
            let is_draw = result.leaders().count() == 2;
            for seat in result.seats {
                let side = (seat.seat - 1) ^ usize::from(fixture.is_return);
                let count = &mut meeting.counts[side];
                if let Some(error) = seat.error {
                    (count.lost, count.out) = (count.lost + 1, count.out + 1);
                    meeting.first_errors[side].get_or_insert((fixture, error));
                } else if is_draw {
                    count.drawn += 1;
                } else if seat.rank == 1 {
                    count.won += 1;
                    meeting.first_wins[side].get_or_insert(fixture);
                } else {
                    count.lost += 1;
                }
            }
        }
        Ok(meeting)
    }
}
