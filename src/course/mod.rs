//! The built-in course: its lessons, and how a learner's file stands against one.
//!
//! Most lessons are exercises, whose cases run the file. In others the file is itself an exercise,
//! tried on right and wrong answers, or a bot that must beat a rival.

mod duel;
mod marking;
mod standing;
mod syllabus;

use duel::Duel;
use standing::Rerun;
pub(crate) use standing::{Checked, Standing};
pub(crate) use syllabus::COURSE;

use crate::engine::Game;
use crate::exercise::{Exercise, round_title};
use crate::session::Silent;
use crate::{Diagnostic, Mark, Options, Source};

/// The name of the source that holds a lesson's checks.
const CHECKER: &str = "<lesson>";

pub(crate) struct Lesson {
    /// Such as `01-first-move` or `05a-speak-up`. It names the learner's file, so it is promised.
    name: &'static str,
    pub(crate) chapter: &'static str,
    /// Its task and hints, and any cases.
    pub(crate) exercise: &'static str,
    pub(crate) starter: &'static str,
    trial: Trial,
}

/// How a learner's file is tried.
enum Trial {
    Cases,
    /// The names and texts of some answers. Those whose names start with `right` must pass.
    Marking(&'static [(&'static str, &'static str)]),
    Duel(Duel),
}

/// Whether a learner may be shown this label. A lesson's checks are no part of their script.
pub(crate) fn is_shown(label: &Mark) -> bool {
    label.source().name() != CHECKER
}

impl Lesson {
    /// By its number, its name or its file's name, in any case.
    pub(crate) fn find(wanted: &str) -> Option<&'static Self> {
        let wanted = wanted.to_lowercase();
        let wanted = wanted.strip_suffix(".rw").unwrap_or(&wanted).trim_start_matches('0');
        let is_named = |it: &Self| it.name.trim_start_matches('0') == wanted;
        COURSE.iter().find(|lesson| lesson.number() == wanted || is_named(lesson))
    }

    /// Such as `1` or `11a`.
    pub(crate) fn number(&self) -> &'static str {
        self.name.split('-').next().unwrap_or_default().trim_start_matches('0')
    }

    pub(crate) fn file_name(&self) -> String {
        format!("{}.rw", self.name)
    }

    /// Such as `first move`.
    pub(crate) fn title(&self) -> String {
        self.name.split('-').skip(1).collect::<Vec<_>>().join(" ")
    }

    /// Whether a file is still the starter, however it was saved.
    pub(crate) fn is_untouched(&self, file: &Source) -> bool {
        file.text().trim_end().lines().eq(self.starter.lines())
    }

    pub(crate) fn open(&self) -> Exercise {
        built_in(self.exercise)
    }

    /// The board to show with its task.
    pub(crate) fn example(&self, options: &Options) -> Option<Game> {
        match &self.trial {
            Trial::Cases => self.open().example(options),
            Trial::Marking(_) => None,
            Trial::Duel(duel) => duel.contest().example(),
        }
    }

    /// What is wrong with a file before it runs.
    pub(crate) fn mistakes(&self, file: &Source) -> Vec<Diagnostic> {
        match &self.trial {
            Trial::Cases => self.open().mistakes_in(file.clone()),
            Trial::Marking(_) => {
                let mut host = Silent::default();
                Exercise::read(file.clone(), &mut host);
                host.diagnostics
            }
            Trial::Duel(duel) => duel.contest().admit_text(file.name(), file.text()).diagnostics,
        }
    }

    pub(crate) fn check(&self, file: &Source, options: &Options) -> Checked {
        let mut checked = match &self.trial {
            // A lesson is never at fault, so there is no blame to tell of.
            Trial::Cases => Checked::with_title(&self.open(), file, options, |failure, case| {
                round_title(case, failure.round)
            }),
            Trial::Marking(answers) => marking::check(file, answers, options),
            Trial::Duel(duel) => duel.check(file, options),
        };
        for found in checked.diagnostics.iter_mut().filter(|found| !is_shown(&found.labels()[0])) {
            found.disclose(stumble(found));
        }
        checked
    }
}

/// Why a lesson's own line failed. Each compares what it got with what it wants, in that order.
fn stumble(error: &Diagnostic) -> String {
    match error.compared() {
        Some([got, wanted]) => format!("your script gave {got}, but should give {wanted}"),
        None => format!("the lesson can't use what your script gave it: {}", error.message()),
    }
}

fn built_in(text: &str) -> Exercise {
    Exercise::read(Source::new(CHECKER, text), &mut Silent::default())
        .expect("the tests open every lesson and contest")
}
