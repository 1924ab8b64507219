//! A lesson in which the learner writes an exercise. It is tried on right and wrong answers.

use super::{Checked, Standing};
use crate::diagnostic::Code;
use crate::exercise::{Exercise, Unusable};
use crate::session::Silent;
use crate::{Options, Source};

/// Each answer starts with a comment that says what it does.
pub(super) fn check(file: &Source, answers: &[(&str, &str)], options: &Options) -> Checked {
    let mut host = Silent::default();
    let exercise = match Exercise::check(file.clone(), &mut host) {
        Ok(exercise) if exercise.outline.needs_solution => exercise,
        Err(Unusable::HasErrors) => return Checked::bare(Standing::Refused, host.diagnostics),
        Ok(_) | Err(Unusable::HasNoCases) => {
            let test = "your exercise should have a `case` with `run solution` in it".into();
            return Checked::bare(Standing::Failed(test), host.diagnostics);
        }
    };
    let mut all = Checked::bare(Standing::Solved, host.diagnostics);
    for &(name, text) in answers {
        let is_right = name.starts_with("right");
        let deed = text.lines().next().unwrap_or_default().trim_matches(['#', ' ', '.']);
        let (kind, verb) = if is_right { ("right", "pass") } else { ("wrong", "fail") };
        let test = format!("your exercise should {verb} a {kind} answer ({deed})");
        let tried = Checked::new(&exercise, &Source::new("a pupil's answer", text), options);
        if tried.standing == Standing::Interrupted {
            return tried;
        }
        if tried.is_solved() != is_right {
            all.diagnostics.extend(tried.diagnostics);
            if let Some(error) = all.diagnostics.last_mut().filter(|_| is_right)
                && error.kind() == Code::ExpectFailed
            {
                error.set_help("this answer is right, so it is your check that must change".into());
            }
            let (games, rerun) = (tried.games, tried.rerun);
            return Checked { standing: Standing::Failed(test), games, rerun, ..all };
        }
        all.passed.push(test);
        all.rerun = all.rerun.or(tried.rerun);
    }
    all
}
