//! Running a contest's referee with its bots.

use std::rc::Rc;
use std::sync::Arc;

use super::Session;
use crate::analysis::{Namespace, Purpose};
use crate::bytecode::Script;
use crate::codegen::Mode;
use crate::diagnostic::{Diagnostic, Reporter};
use crate::engine::Robot;
use crate::event::Host;
use crate::source::Source;
use crate::vm::{Guest, Meter, Random, Seat, SeatState, State};

/// A bot as a session has compiled it. It may sit in any seat, in any number of matches.
#[derive(Clone)]
pub(crate) struct CompiledBot {
    name: Rc<str>,
    /// None if it failed its check.
    script: Option<Rc<Script>>,
    names: Rc<Namespace>,
}

/// What a session needs, beside its state, to show a bot's variables.
#[derive(Default)]
pub(super) struct SeatNames {
    /// Those of each seat's bot.
    pub(super) names: Vec<Rc<Namespace>>,
    /// The seat to show, if not that whose turn it is.
    pub(super) seat: Option<usize>,
}

impl Session {
    pub(crate) fn compile_bot(
        &mut self,
        name: &str,
        source: Option<Source>,
        mode: Mode,
        host: &mut (impl Host + Reporter),
    ) -> CompiledBot {
        let script = source.and_then(|source| self.compile_apart(source, Purpose::Bot, mode, host));
        CompiledBot { name: name.into(), script, names: Rc::clone(&self.namespace) }
    }

    /// Starts afresh on a match of the referee's contest, with the bots in seat order.
    pub(crate) fn start_match(
        &mut self,
        referee: &Rc<Script>,
        bots: &[CompiledBot],
        seed: u64,
        turn_steps: u64,
    ) {
        let Some(contest) = &referee.outline.contest else { return };
        let guest = |(seat, bot): (u64, &CompiledBot)| {
            let [_, random] = Random::for_round(seed, "seat", seat);
            Guest::new(bot.script.clone(), random)
        };
        self.state = State::new(Random::new(seed), self.options.meter());
        self.state.host(referee, contest.procedure, (1..).zip(bots).map(guest).collect());
        for bot in bots {
            let meter = Meter::new(turn_steps, Arc::clone(&self.options.interrupt));
            self.state.add_seat(Rc::clone(&bot.name), meter);
        }
        self.seat_names.names = bots.iter().map(|bot| Rc::clone(&bot.names)).collect();
    }

    /// Shows only this seat's variables from now on.
    pub(crate) fn follow_seat(&mut self, seat: usize) {
        self.seat_names.seat = Some(seat);
    }

    /// None outside a match.
    pub(crate) fn seats(&self) -> impl Iterator<Item = (&Seat, &[Robot])> {
        self.state.seats.iter().enumerate().map(|(place, seat)| (seat, self.state.robots_of(place)))
    }

    /// What put a seat out during the match.
    pub(crate) fn error_of(&self, seat: &Seat) -> Option<Diagnostic> {
        let SeatState::Out(Some(problem)) = &seat.state else { return None };
        Some(Diagnostic::new(problem.clone(), &self.sources))
    }
}
