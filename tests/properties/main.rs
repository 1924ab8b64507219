//! Properties that hold for any input, tried on seeded random ones.

#[path = "../common/mod.rs"]
mod common;

mod engine;
mod loop_detection;
mod tables;
