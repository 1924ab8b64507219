//! Grading a class against `cat` reading its files, a zip against a folder, a large class against a
//! small one, and the memory that the worst class takes.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Figure;
use crate::timing::{RW, best_seconds, command, cost_of};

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
    let mut figures = vec![against_cat(scratch)];
    figures.extend(gradebooks(scratch));
    figures.push(worst_memory(scratch));
    figures
}

fn against_cat(scratch: &Path) -> Figure {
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
    Figure::ratio(format!("grading {SUBMISSIONS} submissions / cat"), ours, cat, 100.0)
}

fn write(path: &Path, bytes: &[u8]) {
    let folder = path.parent().expect("a folder");
    fs::create_dir_all(folder).and_then(|()| fs::write(path, bytes)).expect("it is written");
}

/// Moodle's export of two exercises, as a folder and as a zip.
fn export(scratch: &Path, pupils: usize) -> [PathBuf; 2] {
    let paths = ["", ".zip"].map(|ending| scratch.join(format!("{pupils}{ending}")));
    let mut zip = ZipWriter::new(File::create(&paths[1]).expect("the zip is made"));
    for (pupil, title) in (0..pupils).flat_map(|pupil| [(pupil, "hw1"), (pupil, "hw2")]) {
        let name = format!("Pupil {pupil}_{pupil}_assignsubmission_file/{title}.rw");
        write(&paths[0].join(&name), &submission(pupil));
        zip.start_file(name, SimpleFileOptions::default()).expect("the entry starts");
        zip.write_all(&submission(pupil)).expect("the entry is written");
    }
    zip.finish().expect("the zip is written");
    paths
}

fn gradebooks(scratch: &Path) -> [Figure; 2] {
    let homework = scratch.join("homework");
    for name in ["hw1.rw", "hw2.rw"] {
        write(&homework.join(name), EXERCISE.as_bytes());
    }
    let ([_, small], [folder, zip]) = (export(scratch, 500), export(scratch, 5000));
    let grade = |(path, pupils): (PathBuf, usize)| {
        let mut grade = command(RW, &[&"grade", &"--format=csv", &homework, &path]);
        let table = String::from_utf8(grade.output().expect("rw runs").stdout).expect("text");
        assert_eq!(table.matches(",1,1,2,2,").count(), pupils / 10 * 7);
        grade
    };
    let [small, folder, zip] = best_seconds([(small, 500), (folder, 5000), (zip, 5000)].map(grade));
    [
        Figure::ratio("a zip / a folder, for 5,000 pupils", zip, folder, 2.0),
        Figure::ratio("5,000 pupils / 500", zip, small, 12.0),
    ]
}

/// Eight of each: scripts that hoard slowly or all at once, and files near the size limit.
fn worst_memory(scratch: &Path) -> Figure {
    let scripts = [
        "let x = []\nrepeat\nadd repeated([1], 50000) to x\nend".into(),
        "let x = repeated([0], 15000000)\nlet y = x + x".into(),
        "Z moves east 1\n".repeat(2_000_000),
    ];
    let [exercise, class, pages] = ["exercise.rw", "hogs", "pages"].map(|name| scratch.join(name));
    for (number, script) in scripts.iter().cycle().take(24).enumerate() {
        write(&class.join(format!("{number}.rw")), script.as_bytes());
    }
    let mut grade = command(RW, &[&"grade", &exercise, &class, &"--feedback", &pages]);
    let cost = cost_of(grade.env("RAYON_NUM_THREADS", "8").stderr(Stdio::null()));
    let mebibytes = (cost.peak_bytes >> 20) as f64;
    Figure::new(
        "hogs on eight threads, peak MiB",
        format!("{:.0} s", cost.seconds),
        mebibytes,
        1536.0,
    )
}
