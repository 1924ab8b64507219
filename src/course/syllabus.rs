//! The course's chapters and lessons, which are the folders under `examples/lessons/`.

use super::{Duel, Lesson, Trial};

macro_rules! course {
    ($($chapter:literal: [$($name:literal $(($($trial:tt)*))?,)*])*) => {
        &[$($(Lesson {
            name: $name,
            chapter: $chapter,
            exercise: script!($name, "exercise"),
            starter: script!($name, "starter"),
            trial: trial!($name $($($trial)*)?),
        },)*)*]
    };
}

macro_rules! script {
    ($lesson:literal, $file:literal) => {
        include_str!(concat!("../../examples/lessons/", $lesson, "/", $file, ".rw"))
    };
}

macro_rules! trial {
    ($lesson:literal) => {
        Trial::Cases
    };
    ($lesson:literal marks $($answer:literal),*) => {
        Trial::Marking(&[$(($answer, script!($lesson, $answer))),*])
    };
    ($lesson:literal plays $contest:literal against $rival:literal) => {
        Trial::Duel(Duel { contest: $contest, rival: $rival })
    };
}

/// A lesson keeps its number for ever, so one that goes between two others takes a letter.
pub(crate) const COURSE: &[Lesson] = course! {
    "First steps": [
        "01-first-move",
        "02-round-the-corner",
        "03-mend-the-words",
        "04-take-aim",
        "05-first-cut",
        "05a-speak-up",
    ]
    "Choices and loops": [
        "05b-look-first",
        "06-which-way",
        "06a-three-doors",
        "07-down-the-stairs",
        "08-up-to-the-wall",
        "09-mend-the-loop",
    ]
    "Variables": [
        "10-count-the-steps",
        "10a-measure-the-gap",
        "10b-mend-the-bill",
        "11-ask-the-nurse",
        "11a-take-the-temperature",
    ]
    "Every cell": [
        "11b-count-along",
        "11c-look-then-cut",
        "11d-mend-the-question",
        "11e-a-loop-in-a-loop",
        "12-scan-the-patient",
    ]
    "Procedures": [
        "12a-name-the-steps",
        "13-teach-a-word",
        "13a-give-it-back",
        "14-mend-the-answer",
    ]
    "Gems": [
        "14a-pick-them-up",
        "14b-mend-the-path",
        "14c-jump-the-hurdles",
        "14d-every-other-cell",
        "14e-find-the-middle",
        "14f-bring-in-the-harvest",
        "14g-follow-the-tunnel",
    ]
    "Lists": [
        "14h-a-first-list",
        "15-follow-the-route",
        "16-find-the-weakest",
        "16a-keep-a-record",
        "17-mend-the-way-back",
        "17a-seen-it-before",
        "17b-lists-in-a-list",
        "17c-look-all-round",
    ]
    "Recursion": [
        "18-there-and-back",
        "18a-mend-the-countdown",
        "18b-explore-the-cave",
        "19-search-the-maze",
    ]
    "Texts": [
        "20-say-hello",
        "21-letter-by-letter",
        "22-mend-the-score",
        "23-obey-orders",
        "24-secret-code",
    ]
    "Tables": [
        "25-look-it-up",
        "26-count-the-votes",
        "27-mend-the-shop",
        "28-find-the-winner",
        "29-read-the-chart",
    ]
    "Searching and sorting": [
        "30-look-for-it",
        "31-halve-the-search",
        "32-mend-the-swap",
        "33-bubble-sort",
        "34-weakest-first",
    ]
    "Your own worlds": [
        "35-draw-a-map",
        "36-build-a-fort",
        "37-mend-the-patient",
        "38-scatter-the-gems",
    ]
    "Be the teacher": [
        "39-write-a-check" (marks "right", "wrong-idle", "wrong-short"),
        "40-mend-the-check" (marks "right-hitting", "right-shooting", "wrong-short"),
        "41-many-worlds" (marks "right", "wrong-counted", "wrong-even", "wrong-odd"),
        "42-test-the-edges" (marks
            "right", "wrong-early-end", "wrong-early-start", "wrong-late-end", "wrong-late-start"
        ),
    ]
    "The ladder": [
        "43-enter-the-race" (plays "gem-race" against "starter"),
        "44-look-ahead" (plays "gem-race" against "wanderer"),
        "45-plan-a-route" (plays "gem-race" against "seeker"),
        "46-mend-the-fighter" (plays "gem-race" against "pathfinder"),
    ]
};
