//! The built-in contests and their bots, which are the files under `examples/contests/`.

pub(crate) struct BuiltInContest {
    /// Such as `gem-race`. Commands go by it, so it is promised, as its bots' names are.
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) referee: &'static str,
    pub(crate) starter: &'static str,
    /// Each bot's name and text, the weakest first.
    pub(crate) ladder: &'static [(&'static str, &'static str)],
}

macro_rules! contest {
    ($name:literal, $summary:literal: $($bot:literal),*) => {
        BuiltInContest {
            name: $name,
            summary: $summary,
            referee: contest!($name / "contest"),
            starter: contest!($name / "starter"),
            ladder: &[$(($bot, contest!($name / $bot))),*],
        }
    };
    ($name:literal / $file:literal) => {
        include_str!(concat!("../../examples/contests/", $name, "/", $file, ".rw"))
    };
}

pub(crate) const BUILT_IN: &[BuiltInContest] = &[
    contest!("gem-race", "Take the most gems.": "wanderer", "seeker", "pathfinder", "raider"),
    contest!("brawl", "Do the most damage.": "gunner", "pouncer", "dodger", "planner"),
    contest!("hidden-patient", "Find the most parts.": "guesser", "nurse", "surgeon"),
];

impl BuiltInContest {
    /// Such as `Gem race`, as its referee has it.
    pub(crate) fn title(&self) -> String {
        let (first, rest) = self.name.split_at(1);
        first.to_uppercase() + &rest.replace('-', " ")
    }

    /// By its name or its title, in any case.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        let name = name.replace([' ', '_'], "-");
        BUILT_IN.iter().find(|contest| contest.name.eq_ignore_ascii_case(&name))
    }

    /// The text of one of this contest's bots. A teacher's contest may borrow any ladder's.
    pub(crate) fn bot(own: Option<&Self>, name: &str) -> Option<&'static str> {
        let contests = own.map_or(BUILT_IN, std::slice::from_ref);
        let ladders = contests.iter().flat_map(|contest| contest.ladder.iter().copied());
        let mut bots = ladders.chain(own.map(|contest| ("starter", contest.starter)));
        bots.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, text)| text)
    }
}
