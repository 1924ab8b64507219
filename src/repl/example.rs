//! The games that the REPL opens on.

use super::Reply;
use crate::engine::Game;

#[derive(Clone, Copy)]
pub(super) enum Example {
    Robots,
    Operashun,
}

const ARENA: &str = "\
arena 5 by 10
robot Z at 0 0 with 1000 hp
robot B at 2 7 with 99 hp
robot C at 3 2 with 500 hp";

const PATIENT: &str = r#"field 5 by 8
part "Funny Bone" from 1 2 to 1 4
part "Spare Rib" from 3 0 to 3 1
part "Wishbone" from 0 6 to 3 6
part "Charley Horse" from 3 4 to 4 4"#;

impl Example {
    pub(super) const ALL: [Self; 2] = [Self::Robots, Self::Operashun];

    pub(super) fn like(game: &Game) -> Self {
        match game {
            Game::RobotWars(_) => Self::Robots,
            Game::Operashun(_) => Self::Operashun,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Robots => "robots",
            Self::Operashun => "operashun",
        }
    }

    pub(super) fn set_up(self) -> &'static str {
        match self {
            Self::Robots => ARENA,
            Self::Operashun => PATIENT,
        }
    }

    /// Its board, and what to type first.
    pub(super) fn introduction(self) -> Vec<Reply> {
        vec![Reply::Game, Reply::Tip(self.invitation().into())]
    }

    fn invitation(self) -> &'static str {
        match self {
            Self::Robots => "Try `Z moves east 2`, then `Z shoots south`.",
            Self::Operashun => {
                "Take turns to cut out the parts, `-` and `|`, for a point a cell.\nTry `cut 1 3`: \
                 the row, then the column, both counted from 0."
            }
        }
    }
}
