//! The built-in course: its lessons, and how a learner's file stands against one.

mod standing;

pub(crate) use standing::{Checked, Standing};

pub(crate) struct Lesson {
    /// Such as `01-first-move`. It names the learner's file, so it is promised.
    name: &'static str,
    pub(crate) exercise: &'static str,
    pub(crate) starter: &'static str,
}

macro_rules! lesson {
    ($name:literal) => {
        Lesson {
            name: $name,
            exercise: include_str!(concat!("../../examples/lessons/", $name, "/exercise.rw")),
            starter: include_str!(concat!("../../examples/lessons/", $name, "/starter.rw")),
        }
    };
}

pub(crate) const COURSE: &[Lesson] = &[
    lesson!("01-first-move"),
    lesson!("02-round-the-corner"),
    lesson!("03-mend-the-words"),
    lesson!("04-take-aim"),
    lesson!("05-first-cut"),
    lesson!("06-which-way"),
    lesson!("07-down-the-stairs"),
    lesson!("08-up-to-the-wall"),
    lesson!("09-mend-the-loop"),
    lesson!("10-count-the-steps"),
    lesson!("11-ask-the-nurse"),
    lesson!("12-scan-the-patient"),
    lesson!("13-teach-a-word"),
    lesson!("14-mend-the-answer"),
    lesson!("15-follow-the-route"),
    lesson!("16-find-the-weakest"),
    lesson!("17-mend-the-way-back"),
    lesson!("18-there-and-back"),
    lesson!("19-search-the-maze"),
];

impl Lesson {
    pub(crate) fn file_name(&self) -> String {
        format!("{}.rw", self.name)
    }

    /// Such as `first move`.
    pub(crate) fn title(&self) -> String {
        self.name.split('-').skip(1).collect::<Vec<_>>().join(" ")
    }
}
