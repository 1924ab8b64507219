//! How a match came out. The keys of its JSON are promised.

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::Diagnostic;
use crate::diagnostic::json_line;
use crate::diagnostic::wording::{grouped, listed};

#[derive(Serialize)]
pub(crate) struct MatchResult {
    pub(crate) contest: String,
    pub(crate) seed: u64,
    pub(crate) seats: Vec<SeatResult>,
}

#[derive(Serialize)]
pub(crate) struct SeatResult {
    pub(crate) seat: usize,
    pub(crate) bot: String,
    /// The bot's name as the match shows it, which tells it from a twin.
    #[serde(skip)]
    label: String,
    pub(crate) score: i64,
    pub(crate) rank: usize,
    /// What put it out.
    #[serde(serialize_with = "error_object")]
    pub(crate) error: Option<Diagnostic>,
}

impl MatchResult {
    /// From each seat's bot, label, score and error.
    pub(super) fn new(
        contest: &str,
        seed: u64,
        seats: impl Iterator<Item = (String, String, i64, Option<Diagnostic>)>,
    ) -> Self {
        let seat = |(seat, (bot, label, score, error))| SeatResult {
            seat,
            bot,
            label,
            score,
            rank: 0,
            error,
        };
        let mut seats: Vec<SeatResult> = (1..).zip(seats).map(seat).collect();
        // Those that are out have no merit, so they tie below the rest.
        let merits: Vec<Option<i64>> =
            seats.iter().map(|seat| seat.error.is_none().then_some(seat.score)).collect();
        for (seat, merit) in seats.iter_mut().zip(&merits) {
            seat.rank = 1 + merits.iter().filter(|other| *other > merit).count();
        }
        Self { contest: contest.into(), seed, seats }
    }

    /// The first, unless all are out.
    pub(crate) fn leaders(&self) -> impl Iterator<Item = &SeatResult> {
        self.seats.iter().filter(|seat| seat.rank == 1 && seat.error.is_none())
    }

    pub(crate) fn errors(&self) -> impl Iterator<Item = (&SeatResult, &Diagnostic)> {
        self.seats.iter().filter_map(|seat| Some((seat, seat.error.as_ref()?)))
    }

    /// In one sentence.
    pub(crate) fn summary(&self) -> String {
        let names = |seats: &mut dyn Iterator<Item = &SeatResult>| {
            listed(seats.map(|seat| seat.label.clone()), "and")
        };
        let leaders: Vec<&SeatResult> = self.leaders().collect();
        let others = self.seats.iter().filter(|seat| seat.rank > 1 && seat.error.is_none());
        match (&leaders[..], others.map(|seat| seat.score).max()) {
            ([], _) => "Every bot is out, so nobody wins.".into(),
            ([winner], Some(next)) => {
                format!("{} wins, {} to {}.", winner.label, grouped(winner.score), grouped(next))
            }
            ([winner], None) => {
                let verb = if self.seats.len() == 2 { "is" } else { "are" };
                let out = names(&mut self.errors().map(|(seat, _)| seat));
                format!("{} wins, since {out} {verb} out.", winner.label)
            }
            ([first, ..], _) => {
                format!("{} draw, with {} each.", names(&mut self.leaders()), grouped(first.score))
            }
        }
    }

    pub(crate) fn json(&self) -> String {
        json_line(self)
    }
}

fn error_object<S: Serializer>(
    error: &Option<Diagnostic>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let object = |error: &Diagnostic| {
        let place = &error.labels()[0];
        let (file, line) = (place.source().name(), place.start().0);
        json!({ "code": error.code(), "message": error.message(), "file": file, "line": line })
    };
    error.as_ref().map(object).serialize(serializer)
}
