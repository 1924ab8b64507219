//! What rw says about mistakes.

#[path = "../common/mod.rs"]
mod common;

mod advice;
mod answers;
mod awkward;
mod catalogue;
mod causes;
mod damage;
mod fixing;
mod look_alikes;
mod mistakes;
mod running;
mod slips;
