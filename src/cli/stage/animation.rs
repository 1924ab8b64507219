//! `--animate`: the lines run by themselves, at a pace.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::KeyCode;

use super::drive::Stage;
use super::screen::ScreenEvent;
use crate::cli::console::{CliError, Console, Settings, terminal};
use crate::debugger::Motion;
use crate::diagnostic::wording::counted;
use crate::{Event, Host, Outcome, Reporter, Session};

const USUAL_MILLISECONDS: u32 = 300;
/// The `-` key slows the pace no further than this.
const SLOWEST: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(crate) struct Animation {
    /// Redraw the board in place, beside the line being run
    #[arg(long)]
    pub(crate) animate: bool,
    /// With --animate, the milliseconds that each line takes
    #[arg(long, value_name = "MS", default_value_t = USUAL_MILLISECONDS, requires = "animate")]
    pace: u32,
    /// Also write a web page that plays the run beside its source
    #[arg(long, value_name = "FILE", conflicts_with = "animate")]
    pub(crate) html: Option<PathBuf>,
}

/// Runs a session that was started for stepping to its end. Into a pipe or on a dumb terminal,
/// that is an ordinary run.
pub(crate) fn animate(
    session: &mut Session,
    animation: &Animation,
    settings: &Settings,
    console: &mut Console,
) -> Result<Outcome, CliError> {
    if !terminal::can_redraw() {
        return Ok(session.finish(console)?);
    }
    let mut stage = Stage::open(session, settings.palette(), console)?;
    let outcome = play(&mut stage, Duration::from_millis(animation.pace.into()))?;
    let record = stage.close();
    if record.dropped_lines > 0 {
        console.remark(&format!("… {} left out.", counted(record.dropped_lines, "earlier line")));
    }
    record.lines.iter().try_for_each(|line| console.print(&format!("{}\n", line.text)))?;
    if let Some(game) = session.game().filter(|_| !console.quiet) {
        console.hear(Event::Shown(game))?;
    }
    record.diagnostics.into_iter().for_each(|diagnostic| console.report(diagnostic));
    Ok(outcome)
}

/// The same at the usual pace, on a terminal that can redraw. It leaves nothing on the screen.
pub(crate) fn replay(
    session: &mut Session,
    settings: &Settings,
    console: &mut Console,
) -> io::Result<()> {
    let mut stage = Stage::open(session, settings.palette(), console)?;
    play(&mut stage, Duration::from_millis(USUAL_MILLISECONDS.into())).map(drop)
}

fn play(stage: &mut Stage<'_>, mut pace: Duration) -> io::Result<Outcome> {
    let mut is_paused = false;
    loop {
        let space = if is_paused { "go on" } else { "pause" };
        stage.draw(&format!("Space {space}   + faster   - slower   c skip to the end   q quit"))?;
        let input = if is_paused {
            Some(stage.screen.input()?)
        } else {
            stage.screen.input_within(pace)?
        };
        if let Some(outcome) = stage.debugger.outcome {
            return Ok(outcome);
        }
        match input {
            None if !stage.go(Motion::Step)? => return Ok(Outcome::Interrupted),

            Some(ScreenEvent::Key(KeyCode::Char(' '))) => is_paused = !is_paused,
            Some(ScreenEvent::Key(KeyCode::Char('+' | '='))) => pace /= 2,
            Some(ScreenEvent::Key(KeyCode::Char('-'))) => {
                pace = (pace * 2).clamp(Duration::from_millis(10), SLOWEST)
            }
            Some(ScreenEvent::Key(KeyCode::Char('c'))) => {
                stage.go(Motion::ToEnd)?;
                return Ok(stage.debugger.outcome.unwrap_or(Outcome::Interrupted));
            }
            Some(
                ScreenEvent::Key(KeyCode::Char('q') | KeyCode::Esc)
                | ScreenEvent::Interrupt
                | ScreenEvent::End,
            ) => {
                return Ok(Outcome::Interrupted);
            }
            None | Some(_) => {}
        }
    }
}
