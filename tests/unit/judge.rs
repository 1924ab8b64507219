//! Every input that the judge gives a program keeps to the assignment's assumptions.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;

use proptest::prelude::*;

use super::host::{TestHost, seeded};
use crate::judge::{Conduct, Finish, Inquiry, Subject, battles};
use crate::{Options, Session, Source};

fn assert_keeps_to_the_assumptions(input: &str) {
    let mut lines = input.lines();
    let mut words = || lines.next().unwrap().split(' ').collect::<Vec<_>>();
    let positive = |word: &str| Some(word.parse::<i32>().unwrap()).filter(|&n| n > 0).unwrap();
    let count = positive(words()[0]);
    let listed: Vec<_> = (0..count).map(|_| words()).collect();
    let hp: BTreeMap<_, _> = listed.iter().map(|line| (line[0], positive(line[1]))).collect();
    assert!(count <= 26 && hp.keys().eq(listed.iter().map(|line| &line[0])), "{input}");
    let [rows, columns] = <[&str; 2]>::try_from(words()).unwrap().map(positive);
    let map: Vec<_> = (0..rows).map(|_| words()[0]).collect();
    assert!(rows <= 20 && columns <= 30 && map.iter().all(|row| row.len() == columns as usize));
    let mut drawn: Vec<_> = map.iter().flat_map(|row| row.matches(|cell| cell != '.')).collect();
    drawn.sort_unstable();
    assert!(hp.keys().eq(&drawn), "{input}");
    loop {
        match words()[..] {
            [_, "moves", _, steps] => drop(positive(steps)),
            [_, "hits" | "shoots", _] => {}
            ref last => return assert!(last == ["!"] && input.ends_with("!\n"), "{input}"),
        }
    }
}

/// Is right, but for one input in so many, so that shrinking takes all sorts of turns.
struct Fickle {
    one_in: u64,
    runs: usize,
}

impl Subject for Fickle {
    fn run(&mut self, input: &str, _: usize, _: bool) -> io::Result<Conduct> {
        assert_keeps_to_the_assumptions(input);
        self.runs += 1;
        let mut host = TestHost::default();
        let _ = Session::new(Options::default()).run(Source::new("input", input), &mut host)?;
        // An order to a robot that is not alive would be reported.
        assert!(host.diagnostics.is_empty(), "{:?} in {input}", host.codes());
        let fails = BuildHasherDefault::<DefaultHasher>::default()
            .hash_one(input)
            .is_multiple_of(self.one_in);
        let finish = if fails { Finish::Crashed(String::new()) } else { Finish::Normally };
        Ok(Conduct { output: host.out().into(), last_words: String::new(), finish })
    }
}

#[test]
fn no_aimed_input_is_dropped_or_differs_from_what_rw_prints() {
    let mut subject = Fickle { one_in: u64::MAX, runs: 0 };
    let (mut inquiry, (count, battles)) = (Inquiry::new(&mut subject), battles(Vec::new(), 0, 500));
    inquiry.search(battles).unwrap();
    assert!(inquiry.breaches.is_empty());
    assert_eq!(subject.runs as u64, count);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn random_and_shrunk_inputs_keep_to_the_assumptions(seed: u64, one_in in 1..4_u64) {
        let (count, battles) = battles(Vec::new(), seed, 40);
        let mut subject = Fickle { one_in, runs: 0 };
        let mut inquiry = Inquiry::new(&mut subject);
        inquiry.search(battles.skip(count as usize - 40)).unwrap();
        prop_assert_eq!(inquiry.breaches.len(), 1, "nothing was shrunk");
    }
}
