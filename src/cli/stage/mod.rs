//! The running line beside the board, redrawn in place: `--animate` and the REPL's `:step`.

mod animation;
mod board;
mod drive;
pub(crate) mod fit;
pub(crate) mod screen;
mod stepper;
mod view;

pub(crate) use animation::{Animation, animate, replay};
pub(crate) use stepper::step;
