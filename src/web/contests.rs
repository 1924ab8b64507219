//! The built-in contests, and any that a learner has been given: a bot's ladder, or one match.

use std::io;

use serde_json::{Value as Json, json};

use super::editing::cards;
use super::running::Playback;
use super::shelf::TextFile;
use crate::codegen::Mode;
use crate::contest::{BUILT_IN, Bot, Bout, Contest, Fixture, Halt, MatchRules, Rung, climb};
use crate::replay::knockouts;
use crate::{Diagnostic, Options};

const REFEREES_FAULT: &str = "The fault is in the contest, not in your bot.";

/// What the page says of a bot, and the match that it then plays.
struct Showing {
    heading: String,
    passed: Vec<String>,
    failed: Option<String>,
    is_won: bool,
    rival: Bot,
    fixture: Fixture,
}

pub(super) fn built_in() -> Json {
    let contests = BUILT_IN.iter().map(|contest| {
        json!({
            "name": format!("{}.rw", contest.name),
            "title": contest.title(),
            "exercise": contest.referee,
            "starter": contest.starter,
            "summary": contest.summary,
        })
    });
    contests.collect()
}

/// Its name, and the bots of its ladder, if it has one.
pub(super) fn brief(contest: &Contest) -> Json {
    let ladder = contest.built_in().map_or(&[][..], |own| own.ladder).iter();
    let ladder = ladder.map(|(name, text)| json!({ "name": name, "text": text }));
    json!({ "title": contest.block.name, "ladder": Json::from_iter(ladder) })
}

/// With no rival, the bot climbs the ladder or, where there is none, plays a copy of itself.
pub(super) fn judge(
    contest: &Contest,
    file: &TextFile,
    rival: Option<TextFile>,
    (seed, turn_steps): (u64, Option<u64>),
) -> io::Result<(Json, Option<Playback>)> {
    let bot = contest.admit_text(&file.name, &file.text);
    if !bot.is_sound() {
        return Ok((json!({ "cards": cards(&bot.diagnostics), "runs": false }), None));
    }
    let rules = MatchRules::new(&Options::default(), turn_steps);
    let ladder = contest.built_in().filter(|_| rival.is_none());
    let rungs = ladder.and_then(|ladder| climb(contest, ladder, &bot, &rules).ok());
    let is_ladder = rungs.is_some();
    let mut showing = rungs.and_then(on_the_ladder).unwrap_or_else(|| {
        let TextFile { name, text } =
            rival.unwrap_or(TextFile { name: "a copy".into(), ..file.clone() });
        let (rival, fixture) = (contest.admit_text(&name, &text), Fixture::new(seed));
        Showing {
            heading: String::new(),
            passed: Vec::new(),
            failed: None,
            is_won: false,
            rival,
            fixture,
        }
    });

    let mut bots = vec![&showing.rival; *contest.block.seats.start()];
    bots[0] = &bot;
    let own_seat = if showing.fixture.is_return { bots.len() } else { 1 };
    let mut bout = Bout::new(contest, &bots, &rules, Mode::Turns);
    let mut found: Vec<Diagnostic> = bot.diagnostics.clone();
    match bout.play(showing.fixture) {
        Ok(result) => {
            found.extend(result.errors().map(|(_, error)| error.clone()));
            if !is_ladder {
                showing.heading = result.summary();
                showing.is_won = result.leaders().map(|seat| seat.seat).eq([own_seat]);
            }
        }
        Err(Halt::RefereeFailed(error, _)) => {
            showing.heading = REFEREES_FAULT.into();
            found.push(*error);
        }
        Err(Halt::Interrupted) => {}
    }
    let knockouts = knockouts(bout.start(showing.fixture))?;
    bout.start(showing.fixture).follow_seat(own_seat - 1);
    let result = json!({
        "cards": cards(&found),
        "runs": true,
        "verdict": {
            "passed": showing.passed,
            "failed": showing.failed,
            "solved": showing.is_won,
            "shown": format!("Against {}, seed {}", showing.rival.name, showing.fixture.seed),
            "match": { "heading": showing.heading, "isLadder": is_ladder, "knockouts": knockouts },
        },
    });
    Ok((result, Some(Playback::new(bout.session, None)?)))
}

fn on_the_ladder(mut rungs: Vec<Rung>) -> Option<Showing> {
    let mut passed: Vec<String> = rungs.iter().map(Rung::title).collect();
    let last = rungs.pop()?;
    let is_won = last.is_passed();
    let heading = match is_won {
        true => "Top of the ladder!".into(),
        false => format!("Next to beat: {}.", last.rival.name),
    };
    let failed = passed.pop_if(|_| !is_won);
    Some(Showing { heading, passed, failed, is_won, fixture: last.example(), rival: last.rival })
}
