//! The options that every command shares.

use std::hash::{BuildHasher, RandomState};
use std::io;

use clap::{Args, ColorChoice, ValueEnum};

use super::color::is_colored;
use super::interrupt;
use super::style::Palette;
use crate::{Form, Options};

#[derive(Args, Clone)]
#[command(next_help_heading = "Shared options")]
pub(crate) struct Settings {
    /// Get the same random numbers on every run
    #[arg(long, global = true, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Stop a script after this many steps (0: no limit) [default: 10000000, or 100000 for a bot's
    /// turn]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) max_steps: Option<u64>,
    /// When to use colour; `auto` also follows NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// How to show errors and warnings
    #[arg(long, global = true, value_name = "FORM", default_value = "rich")]
    errors: ErrorForm,
    /// Show at most this many errors (0: all)
    #[arg(long, global = true, value_name = "N", default_value_t = 20)]
    pub(crate) max_errors: usize,
}

#[derive(ValueEnum, Clone, Copy)]
enum ErrorForm {
    /// The source, drawn with labels
    Rich,
    /// Sentences, for a screen reader
    Plain,
    /// One line each
    Short,
    /// One JSON object a line
    Json,
}

impl Settings {
    /// Options for a run. Without `--seed`, one is picked, and errors name it.
    pub(crate) fn options(&self) -> Options {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        Options {
            seed,
            max_steps: self.max_steps.unwrap_or(Options::default().max_steps),
            interrupt: interrupt::flag(),
            names_seed: self.seed.is_none(),
            runs_once: false,
        }
    }

    /// The same, as they would be with `--seed`.
    pub(crate) fn with_seed(&self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self.clone() }
    }

    pub(crate) fn form(&self) -> Form {
        match self.errors {
            ErrorForm::Rich if is_colored(self.color, &io::stderr()) => Form::RichInColor,
            ErrorForm::Rich => Form::Rich,
            ErrorForm::Plain => Form::Plain,
            ErrorForm::Short => Form::Short,
            ErrorForm::Json => Form::Json,
        }
    }

    pub(crate) fn colors_output(&self) -> bool {
        is_colored(self.color, &io::stdout())
    }

    pub(crate) fn palette(&self) -> Palette {
        Palette { has_color: self.colors_output() }
    }
}
