//! A match. Each bot is a [guest](super::guests) with limits of its own, which runs a turn at a
//! time. An error in one costs only its seat.

use std::mem;
use std::rc::Rc;

use super::loop_detector::LoopDetector;
use super::report::Clues;
use super::{Meter, State, Thread, Vm, VmResult};
use crate::bytecode::Register;
use crate::diagnostic::Problem;
use crate::diagnostic::wording::visible;
use crate::engine::{Game, Position, Robot};
use crate::event::Event;
use crate::syntax::ast::Sentence;
use crate::value::{Budget, Value};

const MOST_BOT_MEMORY: usize = 32 << 20;
const MOST_PRINTED_BYTES: usize = 1 << 20;
const LONGEST_SHORT_NAME: usize = 36;
/// What a turn costs the referee, so that its own limit bounds the length of a match.
const TURN_WORK: usize = 64;

#[derive(Clone)]
pub(crate) struct Seat {
    pub(crate) name: Rc<str>,
    pub(crate) score: i64,
    pub(crate) state: SeatState,
    /// Whether its bot has had a turn, and whether the referee has given it any score.
    pub(crate) has_played: bool,
    pub(crate) has_scored: bool,
    /// The bot's own or, during its turn, the referee's.
    meter: Meter,
    clues: Clues,
    /// How many more bytes the bot may print.
    room: usize,
}

#[derive(Clone)]
pub(crate) enum SeatState {
    Playing,
    /// Its bot has run to its end.
    Ended,
    /// With the error, unless that came at the check.
    Out(Option<Problem>),
}

/// The turn that a bot is taking.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    seat: usize,
    /// How many the game had had when the turn began.
    actions: usize,
    /// Whether the bot has given it up with no action.
    is_forfeit: bool,
}

impl Seat {
    /// The end of its name, since the start of a long path is likely the same for all.
    pub(crate) fn short_name(&self) -> &str {
        let start = self.name.char_indices().nth_back(LONGEST_SHORT_NAME - 1);
        &self.name[start.map_or(0, |(at, _)| at)..]
    }

    pub(crate) fn is_out(&self) -> bool {
        matches!(self.state, SeatState::Out(_))
    }
}

impl State {
    /// Gives the next guest a seat, and takes it to its start. `meter` has its steps for a turn.
    pub(crate) fn add_seat(&mut self, name: Rc<str>, mut meter: Meter) {
        let mut state = SeatState::Out(None);
        if let Some(guest) = self.guest_mut(self.seats.len())
            && let Some(script) = &guest.script
        {
            guest.thread.start(script);
            state = SeatState::Playing;
        }
        meter.max_memory = MOST_BOT_MEMORY;
        let (clues, room) = (Clues::default(), MOST_PRINTED_BYTES);
        let (has_played, has_scored) = (false, false);
        self.seats.push(Seat { name, score: 0, state, has_played, has_scored, meter, clues, room });
    }

    pub(crate) fn robots_of(&self, seat: usize) -> &[Robot] {
        &self.guests()[seat].robots
    }
}

impl Vm<'_> {
    /// For a referee's word.
    pub(super) fn seat_count(&self) -> Result<usize, Problem> {
        let is_referee = self.state.is_in_block() && self.state.turn.is_none();
        Some(self.state.seats.len())
            .filter(|&count| count > 0 && is_referee)
            .ok_or_else(|| self.no_match())
    }

    /// The place of the seat whose number is in a register.
    pub(super) fn seat_at(&self, first: Register) -> Result<usize, Problem> {
        let number = self.number(first, 0)?;
        let place = usize::try_from(number).ok().and_then(|number| number.checked_sub(1));
        place
            .filter(|&place| place < self.state.seats.len())
            .ok_or_else(|| self.no_such_seat(number))
    }

    /// Gives whether a bot's turn has begun.
    pub(super) fn seat_sentence(
        &mut self,
        sentence: Sentence,
        first: Register,
        count: u32,
    ) -> VmResult<bool> {
        self.state.meter.spend(8)?;
        self.seat_count()?;
        self.check_arguments(sentence, first, count)?;
        let seat = self.seat_at(first)?;
        if sentence == Sentence::SeatActs {
            return self.begin_turn(seat);
        }
        let has_changed = if sentence == Sentence::SeatPlays {
            self.give_robots(seat, first, count)?
        } else {
            let points = self.number(first, 1)?;
            let score = self.state.seats[seat].score.checked_add(points);
            self.state.seats[seat].score = score.ok_or_else(|| self.overflow())?;
            self.state.seats[seat].has_scored = true;
            points != 0
        };
        // The loop detector does not look at the seats, so it hears of them as news.
        self.state.thread.inputs += u64::from(has_changed);
        Ok(false)
    }

    /// Gives whether they are other than before.
    fn give_robots(&mut self, seat: usize, first: Register, count: u32) -> VmResult<bool> {
        let (mut robots, mut work) = (Vec::new(), 0);
        for (index, value) in self.registers(first, count).iter().enumerate().skip(1) {
            let list = if let Value::List(list) = value { Some(&list.items) } else { None };
            for item in list.into_iter().flat_map(|items| items.iter()).chain([value]) {
                work += 1;
                let &Value::Robot(robot) = item else { continue };
                let mut others = (0..self.state.seats.len()).filter(|&other| other != seat);
                if let Some(owner) =
                    others.find(|&other| self.state.robots_of(other).contains(&robot))
                {
                    return Err(self.robot_of_another(robot, owner, index).into());
                }
                robots.extend((!robots.contains(&robot)).then_some(robot));
            }
        }
        self.state.meter.spend(work)?;
        let has_changed = self.state.robots_of(seat) != robots;
        self.state.guest_mut(seat).into_iter().for_each(|guest| guest.robots.clone_from(&robots));
        Ok(has_changed)
    }

    /// Gives whether the bot runs.
    fn begin_turn(&mut self, seat: usize) -> VmResult<bool> {
        let is_playing = matches!(self.state.seats[seat].state, SeatState::Playing);
        let runs = match self.game()? {
            _ if self.state.game_has_ended() => false,
            Game::RobotWars(arena) => {
                let mut robots = self.state.robots_of(seat).iter();
                is_playing && robots.any(|&robot| arena.position(robot).is_ok())
            }
            Game::Operashun(field) if field.turn() != seat + 1 => {
                return Err(self.out_of_turn(seat + 1, field.turn()).into());
            }
            Game::Operashun(_) if is_playing => true,
            Game::Operashun(_) => self.pass().map(|()| false)?,
        };
        if runs {
            self.state.meter.spend(TURN_WORK)?;
            self.state.turn =
                Some(Turn { seat, actions: self.state.world.actions, is_forfeit: false });
            let Seat { meter, clues, has_played, .. } = &mut self.state.seats[seat];
            *has_played = true;
            meter.restart();
            clues.board_work = 0;
            self.change_over(seat);
            self.state.thread.detector = LoopDetector::default();
        }
        Ok(runs)
    }

    fn change_over(&mut self, seat: usize) {
        self.switch(seat);
        let Seat { meter, clues, .. } = &mut self.state.seats[seat];
        self.state.meter.change_places(meter);
        mem::swap(&mut self.state.clues, clues);
    }

    /// Goes back to the referee, if the bot has acted or has given up its turn.
    pub(super) fn end_turn_if_over(
        &mut self,
        Turn { seat, actions, is_forfeit }: Turn,
    ) -> VmResult {
        let is_used = self.state.world.actions != actions || self.state.game_has_ended();
        if !is_used && !is_forfeit {
            return Ok(());
        }
        self.state.turn = None;
        self.change_over(seat);
        if !matches!(self.state.seats[seat].state, SeatState::Playing)
            && let Some(guest) = self.state.guest_mut(seat)
        {
            // Its values are of no more use, and may be the 32 MiB that put it out.
            guest.thread = Thread::new(guest.thread.random.clone());
        }
        if !is_used {
            self.pass()?;
        }
        self.state.thread.pc += 1;
        Ok(())
    }

    /// In Operashun, a turn with no cut goes to the next player.
    fn pass(&mut self) -> VmResult {
        if !matches!(self.state.game(), Some(Game::Operashun(_))) {
            return Ok(());
        }
        self.open_game()?;
        let (span, world) = (self.span(), &mut self.state.world);
        (world.actions, world.fails) = (world.actions + 1, world.fails + 1);
        world.history.last_failure = None;
        if let Some(Game::Operashun(field)) = &mut world.game {
            let player = field.pass();
            self.listener.on_event(Event::Passed(player, field), span)?;
            self.state.meter.spend(TURN_WORK + field.players()[player - 1].name.len() / 4)?;
        }
        Ok(())
    }

    fn forfeit(&mut self, state: SeatState) {
        if let Some(turn) = &mut self.state.turn {
            turn.is_forfeit = true;
            self.state.seats[turn.seat].state = state;
        }
    }

    pub(super) fn wait(&mut self) -> Result<Value, Problem> {
        self.state.turn.ok_or_else(|| self.wait_outside_bot())?;
        self.forfeit(SeatState::Playing);
        Ok(Value::Nothing)
    }

    pub(super) fn retire_bot(&mut self) {
        self.forfeit(SeatState::Ended);
    }

    pub(super) fn put_out(&mut self, problem: Problem) {
        self.state.asking = None;
        self.forfeit(SeatState::Out(Some(self.for_a_bot(problem))));
    }

    /// The number of the seat whose bot is running.
    pub(super) fn own_seat(&self) -> Option<usize> {
        self.state.turn.map(|turn| turn.seat + 1)
    }

    /// Marks each line as the bot's, so that none can pass for the game's or a rival's.
    pub(super) fn say_as_bot(&mut self, turn: Turn, text: &str) -> VmResult {
        for line in text.split('\n') {
            let Seat { name, room, .. } = &mut self.state.seats[turn.seat];
            let mark = format!("[{name}] ");
            let Some(most) = room.checked_sub(mark.len() + 1) else { break };
            let shown = visible(&line[..line.floor_char_boundary(most)]);
            let marked = mark + &shown[..shown.floor_char_boundary(most)];
            *room = if line.len().max(shown.len()) > most { 0 } else { *room - marked.len() - 1 };
            self.tell(Event::Said(&marked))?;
        }
        Ok(())
    }

    /// A bot's `show` is its own output too, so it has the board alone.
    pub(super) fn show_as_bot(&mut self, turn: Turn) -> VmResult {
        let (game, mut text) = (self.game()?, String::new());
        if self.state.seats[turn.seat].room > 0 {
            let (rows, columns) = game.size();
            for row in 0..rows as i64 {
                let cells = (0..columns as i64)
                    .filter_map(|column| game.symbol(Position::new(row, column)));
                text.extend(
                    (row > 0)
                        .then_some('\n')
                        .into_iter()
                        .chain(cells.flat_map(|symbol| [symbol, ' '])),
                );
            }
        }
        self.say_as_bot(turn, &text)
    }
}
