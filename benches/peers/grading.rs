//! Grading a class against `cat` reading its files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Figure;
use crate::timing::{RW, best_seconds, command};

const SUBMISSIONS: usize = 500;

const EXERCISE: &str = r#"task "Walk Z to the south-east corner."
case "any size" 20 times
  arena random(2, 20) by random(2, 30)
  robot Z at 0 0
  run solution as Z
  expect Z is at rows - 1, columns - 1
end
"#;

const RIGHT: &str =
    "for way in [east, south]\n  repeat while Z can move way\n    Z moves way 1\n  end\nend\n";

/// Of each ten: one walks into the edge for ever, one is not text, and one is misspelt.
fn submission(number: usize) -> Vec<u8> {
    match number % 10 {
        0 => "repeat until Z is at rows - 1, columns - 1\n  Z moves east 1\nend\n".into(),
        1 => (0..=u8::MAX).rev().collect(),
        2 => RIGHT.replace("moves", "mvoes").into(),
        _ => RIGHT.into(),
    }
}

pub(crate) fn measure(scratch: &Path) -> Vec<Figure> {
    let (exercise, class) = (scratch.join("exercise.rw"), scratch.join("class"));
    fs::create_dir(&class)
        .and_then(|()| fs::write(&exercise, EXERCISE))
        .expect("the exercise is written");
    let paths: Vec<PathBuf> =
        (0..SUBMISSIONS).map(|number| class.join(format!("{number:03}.rw"))).collect();
    for (number, path) in paths.iter().enumerate() {
        fs::write(path, submission(number)).expect("the submission is written");
    }
    let mut grade = command(RW, &[&"grade", &"--format=csv", &exercise, &class]);
    let table = String::from_utf8(grade.output().expect("rw runs").stdout).expect("text");
    assert_eq!(table.matches("endless-loop").count(), SUBMISSIONS / 10);

    let mut cat = command("cat", &[]);
    cat.args(&paths);
    let [ours, cat] = best_seconds([grade, cat]);
    vec![Figure::ratio(format!("grading {SUBMISSIONS} submissions / cat"), ours, cat, 100.0)]
}
