//! A long course input against `cat` on the same output.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::Figure;
use crate::timing::{RW, best_seconds, command, cost_of};

pub(crate) fn measure(scratch: &Path) -> Vec<Figure> {
    let [short, long, output] =
        ["short.txt", "long.txt", "output.txt"].map(|name| scratch.join(name));
    write_battle(&short, 100_000)
        .and_then(|()| write_battle(&long, 1_000_000))
        .expect("the inputs are written");
    let played = command(RW, &[&short])
        .stdout(File::create(&output).expect("a file for the output"))
        .status();
    assert!(played.expect("rw runs").success());

    let [ours, cat, tenfold] =
        best_seconds([command(RW, &[&short]), command("cat", &[&output]), command(RW, &[&long])]);
    let megabytes = |bytes: u64| bytes as f64 / 1e6;
    let printed = megabytes(fs::metadata(&output).expect("the output is there").len());
    vec![
        Figure::ratio(format!("100,000 actions ({printed:.0} MB) / cat"), ours, cat, 2.5),
        Figure::ratio("a million actions / 100,000", tenfold, ours, 12.0),
        Figure::new(
            "a million actions, peak MB",
            "",
            megabytes(cost_of(&mut command(RW, &[&long])).peak_bytes),
            150.0,
        ),
    ]
}

/// Random actions of 26 robots on 20 by 30, with hp enough that all last to the end.
fn write_battle(path: &Path, actions: usize) -> io::Result<()> {
    let mut random = Pcg32::new(1, 1);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut file = BufWriter::new(File::create(path)?);
    let mut cells = [b'.'; 20 * 30];
    writeln!(file, "26")?;
    for (index, letter) in (b'A'..=b'Z').enumerate() {
        writeln!(file, "{} {}", char::from(letter), 10 * actions)?;
        cells[index * 23 + below(23)] = letter;
    }
    writeln!(file, "20 30")?;
    cells.chunks(30).try_for_each(|row| writeln!(file, "{}", row.escape_ascii()))?;
    for _ in 0..actions {
        let (robot, direction) =
            (char::from(b'A' + below(26) as u8), ["north", "east", "south", "west"][below(4)]);
        match below(3) {
            0 => writeln!(file, "{robot} moves {direction} {}", 1 + below(5))?,
            1 => writeln!(file, "{robot} hits {direction}")?,
            _ => writeln!(file, "{robot} shoots {direction}")?,
        }
    }
    writeln!(file, "!")?;
    file.flush()
}
