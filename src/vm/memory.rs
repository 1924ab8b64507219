//! The memory limit. Bytes are counted as they are allocated, and every so often the live values
//! are measured. Counting in the allocator would mix in the REPL's history and other threads.

use std::collections::HashSet;
use std::sync::Arc;

use super::{SOLUTION, State, Vm, VmResult};
use crate::engine::Game;
use crate::value::{Budget, Contents, HEADER_BYTES, Shared, Value, list_bytes};

struct Census {
    bytes: usize,
    /// It gives up once it has counted more bytes than this.
    most: usize,
    visits: usize,
    /// The addresses of shared values that have been counted.
    seen: HashSet<usize>,
}

impl Census {
    fn count<'a>(&mut self, values: impl ExactSizeIterator<Item = &'a Value>) {
        self.bytes += list_bytes(values.len());
        self.visits += 8 + values.len() / 2;
        if self.bytes <= self.most {
            self.count_inside(values);
        }
    }

    /// Counts what these values point to.
    fn count_inside<'a>(&mut self, values: impl Iterator<Item = &'a Value>) {
        for value in values {
            match value {
                Value::Text(text) if self.is_new(text) => self.bytes += text.bytes(),
                Value::List(list) if self.is_new(list) => self.count(list.items.iter()),
                Value::Table(table) if self.is_new(table) => {
                    self.bytes += table.bytes();
                    self.visits += 8 + table.size();
                    self.count_inside(table.contents());
                }
                // Counted already, or no larger than its register.
                Value::Text(_) | Value::List(_) | Value::Table(_) => {}
                Value::Number(_)
                | Value::Truth(_)
                | Value::Robot(_)
                | Value::Direction(_)
                | Value::Nothing
                | Value::Rounds(_) => {}
            }
        }
    }

    fn is_new<T>(&mut self, shared: &Shared<T>) -> bool {
        self.visits += 4;
        !shared.is_shared() || self.seen.insert(shared.address())
    }
}

impl State {
    /// About how much memory a copy of it keeps alive.
    pub(crate) fn bytes(&self) -> usize {
        self.bytes_up_to(usize::MAX)
    }

    /// The same, but it may stop counting once it is past `most`.
    pub(crate) fn bytes_up_to(&self, most: usize) -> usize {
        let board = self.game().map_or(0, |game| {
            let extra_bytes = match game {
                Game::RobotWars(arena) => size_of::<u32>() * usize::from(arena.has_gems()),
                Game::Operashun(_) => size_of::<Arc<str>>(),
            };
            game.size().0 * game.size().1 * (1 + extra_bytes)
        });
        let mut census = self.census(most);
        // The other scripts of a match, which that leaves out.
        for guest in &self.guests()[..self.seats.len()] {
            census.count(guest.thread.stack.iter());
        }
        census.bytes + board
    }

    /// Measures all that a script can make grow. A board's own size has a limit of its own. A case
    /// and its solution share their memory, but each script in a match has its own.
    fn census(&self, most: usize) -> Census {
        let mut census = Census { bytes: 0, most, visits: 0, seen: HashSet::new() };
        census.count(self.thread.stack.iter());
        if let Some(case_run) = &self.case_run {
            census.count(self.guests()[SOLUTION].thread.stack.iter());
            census.count([&case_run.said].into_iter());
        }
        if let (Some(Game::Operashun(field)), None) = (self.game(), self.turn) {
            let names = field.part_names().filter(|name| {
                name.len() > HEADER_BYTES && census.seen.insert(Arc::as_ptr(name).addr())
            });
            census.bytes += names.map(|name| name.len()).sum::<usize>();
            census.bytes += field.players().iter().map(|player| player.name.len()).sum::<usize>();
        }
        census
    }
}

impl Vm<'_> {
    pub(super) fn check_memory(&mut self) -> VmResult {
        if !self.state.meter.is_census_due() {
            return Ok(());
        }
        let thread = &mut self.state.thread;
        let live = thread.base + self.program.live_registers(thread.pc);
        thread.stack[live..].fill(Value::Nothing);

        let mut census = self.state.census(usize::MAX);
        if census.bytes > self.state.meter.max_memory {
            // During `x = f(x)`, say, the old `x` is of no more use to the script.
            self.release_waiting_frames()?;
            census = self.state.census(usize::MAX);
        }
        self.state.meter.note_census(census.bytes)?;
        Ok(self.state.meter.spend(census.visits / 4)?)
    }
}
