//! The `rw` program.

fn main() {}
