//! Holds the README and the manual to what the program and its source really are.

#[path = "../common/mod.rs"]
mod common;

mod conventions;
mod layers;
mod pages;
mod picture;
