//! Holds the files in `grammar/` to the parser and to the table of words.
#![allow(clippy::disallowed_methods, reason = "the tests read the project's scripts")]

mod formal;
mod textmate;
