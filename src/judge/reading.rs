//! A course input of the user's own, as a battle. rw runs it, so it may be saved in any way.

use std::io;

use super::battle::{Battle, Deed, MOST_COLUMNS, MOST_ROWS, Order};
use crate::engine::Game;
use crate::{Diagnostic, Event, Host, Narrator, Options, Reporter, Session, Severity, Source};

const MOST_PRINTED_BYTES: usize = 16 << 20;

#[derive(Default)]
struct Scribe {
    battle: Option<Battle>,
    narrator: Narrator,
    printed: Vec<u8>,
    error: Option<Diagnostic>,
}

impl Battle {
    /// Fails with the reason that it can't serve.
    pub(crate) fn read(source: Source, options: Options) -> Result<Self, String> {
        let mut scribe = Scribe::default();
        let ran = Session::new(options).run(source, &mut scribe);
        if let Some(error) = scribe.error {
            return Err(format!("on line {}, {}", error.labels()[0].start().0, error.message()));
        }
        if ran.is_err() {
            return Err(format!("it prints more than {} MiB", MOST_PRINTED_BYTES >> 20));
        }
        let battle = scribe.battle;
        if battle.as_ref().is_some_and(|own| own.rows > MOST_ROWS || own.columns > MOST_COLUMNS) {
            return Err(format!(
                "its map is larger than the course's {MOST_ROWS} by {MOST_COLUMNS}"
            ));
        }
        // Walls, gems, rules and all else that rw adds would show in what it has printed.
        let is_plain = |battle: &Battle| {
            battle.transcript().is_some_and(|own| own.text().as_bytes() == scribe.printed)
        };
        battle
            .filter(is_plain)
            .ok_or("it is not one game with only the course's map and actions".into())
    }
}

impl Host for Scribe {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.narrator.narrate(event, &mut self.printed);
        if self.printed.len() > MOST_PRINTED_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let order = if let Event::Moved(walk, _) = event {
            Order { robot: walk.robot, deed: Deed::Move(walk.steps), direction: walk.direction }
        } else if let Event::Attacked(strike, _) = event {
            Order {
                robot: strike.robot,
                deed: Deed::Attack(strike.attack),
                direction: strike.direction,
            }
        } else {
            if let Event::Opened(Game::RobotWars(arena)) = event {
                self.battle = Some(Battle::on(arena, Vec::new()));
            }
            return Ok(());
        };
        self.battle.iter_mut().for_each(|battle| battle.orders.push(order));
        Ok(())
    }
}

impl Reporter for Scribe {
    fn report(&mut self, diagnostic: Diagnostic) {
        if diagnostic.severity() == Severity::Error {
            self.error.get_or_insert(diagnostic);
        }
    }
}
