//! Every pair of bots, on the same worlds. The keys of its JSON are promised.
//!
//! A league is cut into shifts, which a front end may play on any threads and in any order.

use std::cmp::Reverse;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::{Bot, Contest, Fixture, Halt, MatchRules, Meeting, WinCount};
use crate::Diagnostic;
use crate::diagnostic::json_line;

/// Enough for compiling to take little of a shift's time, and few enough to keep every core busy.
const WORLDS_IN_A_SHIFT: u64 = 10;

pub(crate) struct League<'a> {
    pub(crate) contest: &'a Contest,
    pub(crate) bots: &'a [Bot],
    pub(crate) seed: u64,
    pub(super) rules: MatchRules,
    pub(super) rounds: u64,
    pairs: Vec<[usize; 2]>,
    played: Mutex<Played>,
}

struct Played {
    /// How each bot has fared against each other.
    counts: Vec<Vec<WinCount>>,
    /// For each bot, the error of its earliest shift, so that the order of play does not show.
    mishaps: Vec<Option<(usize, Mishap)>>,
}

/// An error, and the match that it came in.
#[derive(Clone)]
pub(crate) struct Mishap {
    /// In the order of their seats.
    pub(crate) bots: [usize; 2],
    pub(crate) seed: u64,
    pub(crate) error: Diagnostic,
}

#[derive(Serialize)]
pub(crate) struct Placing<'a> {
    #[serde(skip)]
    pub(crate) index: usize,
    pub(crate) bot: &'a str,
    pub(crate) rank: usize,
    pub(crate) points: u64,
    #[serde(flatten)]
    pub(crate) count: WinCount,
}

impl Mishap {
    fn new([a, b]: [usize; 2], fixture: Fixture, error: Diagnostic) -> Self {
        Self { bots: if fixture.is_return { [b, a] } else { [a, b] }, seed: fixture.seed, error }
    }
}

impl<'a> League<'a> {
    pub(crate) fn new(
        contest: &'a Contest,
        bots: &'a [Bot],
        (seed, rounds): (u64, u64),
        rules: MatchRules,
    ) -> Self {
        let count = bots.len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect();
        let played = Played {
            counts: vec![vec![WinCount::default(); count]; count],
            mishaps: vec![None; count],
        };
        Self { contest, bots, seed, rules, rounds, pairs, played: Mutex::new(played) }
    }

    pub(crate) fn shifts(&self) -> usize {
        self.pairs.len() * self.rounds.div_ceil(WORLDS_IN_A_SHIFT) as usize
    }

    pub(crate) fn matches(&self) -> u64 {
        2 * self.pairs.len() as u64 * self.rounds
    }

    /// Gives how many matches that was. Fails with the referee's error, or with none after Ctrl-C.
    pub(crate) fn play(&self, shift: usize) -> Result<u64, Option<Box<Mishap>>> {
        let pair = self.pairs[shift % self.pairs.len()];
        let first = (shift / self.pairs.len()) as u64 * WORLDS_IN_A_SHIFT;
        let worlds = WORLDS_IN_A_SHIFT.min(self.rounds - first);
        let seeds = (first..first + worlds).map(|world| self.seed.wrapping_add(world));
        let meeting =
            Meeting::play(self.contest, pair.map(|bot| &self.bots[bot]), seeds, &self.rules);
        let meeting = meeting.map_err(|halt| match halt {
            Halt::RefereeFailed(error, fixture) => Some(Mishap::new(pair, fixture, *error).into()),
            Halt::Interrupted => None,
        })?;
        let mut played = self.played();
        for (side, error) in meeting.first_errors.into_iter().enumerate() {
            played.counts[pair[side]][pair[1 - side]] += meeting.counts[side];
            let known = &mut played.mishaps[pair[side]];
            if let Some((fixture, error)) =
                error.filter(|_| known.as_ref().is_none_or(|(other, _)| shift < *other))
            {
                *known = Some((shift, Mishap::new(pair, fixture, error)));
            }
        }
        Ok(2 * worlds)
    }

    fn played(&self) -> MutexGuard<'_, Played> {
        self.played.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn count(&self, bot: usize, rival: usize) -> WinCount {
        self.played().counts[bot][rival]
    }

    /// The first that put this bot out.
    pub(crate) fn mishap(&self, bot: usize) -> Option<Mishap> {
        self.played().mishaps[bot].clone().map(|(_, mishap)| mishap)
    }

    /// The best first. Equal points share a rank.
    pub(crate) fn standings(&self) -> Vec<Placing<'a>> {
        let placing = |(index, counts): (usize, &Vec<WinCount>)| {
            let mut count = WinCount::default();
            counts.iter().for_each(|one| count += *one);
            Placing { index, bot: &self.bots[index].name, rank: 0, points: count.points(), count }
        };
        let mut standings: Vec<Placing<'a>> =
            self.played().counts.iter().enumerate().map(placing).collect();
        standings.sort_by_key(|placing| Reverse(placing.points));
        for place in 0..standings.len() {
            let points = standings[place].points;
            standings[place].rank = 1 + standings.partition_point(|other| other.points > points);
        }
        standings
    }

    pub(crate) fn json(&self) -> String {
        #[derive(Serialize)]
        struct LeagueObject<'a> {
            contest: &'a str,
            seed: u64,
            standings: Vec<Placing<'a>>,
        }
        json_line(&LeagueObject {
            contest: &self.contest.block.name,
            seed: self.seed,
            standings: self.standings(),
        })
    }
}
