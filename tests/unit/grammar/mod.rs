//! Holds the files in `grammar/` to the parser and to the table of words.

mod formal;
mod textmate;
