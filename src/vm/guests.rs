//! Scripts that another script runs: a case's solution, and a contest's bots.
//!
//! Each guest is a thread of its own, so it shares only the game. One thread runs at a time, and
//! control only ever passes between the host and a guest.

use std::mem;
use std::rc::Rc;

use super::{Random, State, Thread, Vm, VmResult};
use crate::bytecode::Script;
use crate::diagnostic::wording::listed;
use crate::diagnostic::{Code, Problem};
use crate::engine::Robot;

/// A run of a case or a contest.
#[derive(Clone)]
pub(crate) struct Hosting {
    script: Rc<Script>,
    /// The block's procedure, until the host's other statements have run.
    block: Option<u32>,
    pub(super) guests: Vec<Guest>,
    /// The guest that is running, if it is not the host.
    pub(super) running: Option<usize>,
}

#[derive(Clone)]
pub(crate) struct Guest {
    /// A case may have no solution, and a bot may have failed its check.
    pub(super) script: Option<Rc<Script>>,
    /// Its own thread or, while that runs, the host's.
    pub(super) thread: Thread,
    /// The only robots that it may order. A solution that is given none may order all.
    pub(super) robots: Vec<Robot>,
}

impl Guest {
    pub(crate) fn new(script: Option<Rc<Script>>, random: Random) -> Self {
        Self { script, thread: Thread::new(random), robots: Vec::new() }
    }
}

impl State {
    /// Goes to the start of a host's script, which its `block` will follow.
    pub(crate) fn host(&mut self, script: &Rc<Script>, block: u32, guests: Vec<Guest>) {
        self.thread.start(script);
        self.hosting =
            Some(Hosting { script: Rc::clone(script), block: Some(block), guests, running: None });
    }

    pub(super) fn guests(&self) -> &[Guest] {
        self.hosting.as_ref().map_or(&[], |hosting| &hosting.guests)
    }

    pub(super) fn guest_mut(&mut self, index: usize) -> Option<&mut Guest> {
        self.hosting.as_mut()?.guests.get_mut(index)
    }

    /// The place of the guest that is running.
    pub(crate) fn running_guest(&self) -> Option<usize> {
        self.hosting.as_ref()?.running
    }

    /// A guest's own thread, whether or not it is running. It must have a script.
    pub(crate) fn thread_of(&self, index: usize) -> Option<&Thread> {
        let guest = self.guests().get(index).filter(|guest| guest.script.is_some())?;
        Some(if self.running_guest() == Some(index) { &self.thread } else { &guest.thread })
    }

    /// Whether the host has got as far as its case or its contest.
    pub(super) fn is_in_block(&self) -> bool {
        self.hosting.as_ref().is_some_and(|hosting| hosting.block.is_none())
    }
}

impl Vm<'_> {
    /// Lets this guest run or, if it is running, the host. Gives the address that it is at.
    pub(super) fn switch(&mut self, index: usize) -> usize {
        if let Some(hosting) = &mut self.state.hosting {
            mem::swap(&mut self.state.thread, &mut hosting.guests[index].thread);
            hosting.running = hosting.running.xor(Some(index));
        }
        // What the other did is not in this thread's state, so to its detector it is news from
        // outside.
        self.state.thread.inputs += 1;
        self.state.meter.work += 32;
        self.state.thread.pc
    }

    /// At the end of a script: goes on to the host's block, or back from a guest. Gives whether it
    /// did.
    pub(super) fn go_on_hosting(&mut self) -> VmResult<bool> {
        let Some(hosting) = &mut self.state.hosting else { return Ok(false) };
        if let Some(block) = hosting.block.take() {
            let procedure = &self.program.procedures[block as usize];
            self.state.thread.call_from_outside(&hosting.script, procedure, Vec::new());
        } else if hosting.running.is_none() {
            return Ok(false);
        } else if self.state.turn.is_some() {
            self.retire_bot();
        } else {
            self.return_from_solution()?;
        }
        Ok(true)
    }

    /// The robots that the running guest has been given.
    pub(super) fn given_robots(&self) -> &[Robot] {
        self.state.running_guest().map_or(&[], |index| &self.state.guests()[index].robots)
    }

    pub(super) fn check_orders(&self, robot: Robot) -> Result<(), Problem> {
        let given = self.given_robots();
        if given.is_empty() || given.contains(&robot) {
            return Ok(());
        }
        let (guest, own) = (self.guest_noun(), listed(given.iter().map(Robot::to_string), "and"));
        let message = format!("robot {robot} takes no orders from this {guest}");
        let problem =
            Problem::new(Code::NotYourRobot, message, self.robot_span(), "not one of yours");
        Err(problem.help(match self.state.turn {
            Some(_) => "a bot's letter depends on its seat, so give orders to `me`, \
                        or to a robot in `team`"
                .into(),
            None => format!("give orders only to {own}"),
        }))
    }

    /// What messages call the running guest.
    pub(super) fn guest_noun(&self) -> &'static str {
        if self.state.turn.is_some() { "bot" } else { "solution" }
    }
}
