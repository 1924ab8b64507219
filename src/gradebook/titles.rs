//! Finding an exercise's title in the name of a file.

use std::cmp::Reverse;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

/// A name is compared by these, so case, spaces and punctuation don't count.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum NameUnit {
    /// A whole run of digits, without its leading zeros. Its length comes first, to sort by size.
    Number(usize, String),
    Letter(char),
}

/// The titles of the exercises.
pub(crate) struct Titles {
    graded: Vec<Vec<NameUnit>>,
    /// Of the scripts beside them that have no case that runs a solution.
    ungraded: Vec<Vec<NameUnit>>,
}

/// A title in a name.
#[derive(Clone)]
pub(super) struct Mention {
    pub(super) exercise: usize,
    pub(super) range: Range<usize>,
    /// Whether it is whole words, unlike `walk` in `Walker`.
    pub(super) stands_alone: bool,
}

impl Titles {
    /// Fails with the places of two titles that no file's name could tell apart.
    pub(crate) fn new<'a>(titles: impl Iterator<Item = &'a str>) -> Result<Self, [usize; 2]> {
        let mut known: Vec<Vec<NameUnit>> = Vec::new();
        for title in titles.map(natural_order) {
            if let Some(earlier) = known.iter().position(|other| *other == title) {
                return Err([earlier, known.len()]);
            }
            known.push(title);
        }
        Ok(Self { graded: known, ungraded: Vec::new() })
    }

    pub(crate) fn with_ungraded(self, titles: &[String]) -> Self {
        Self { ungraded: titles.iter().map(|title| natural_order(title)).collect(), ..self }
    }

    pub(super) fn is_ungraded(&self, name: &str) -> bool {
        self.ungraded.contains(&natural_order(name))
    }

    pub(super) fn count(&self) -> usize {
        self.graded.len()
    }

    /// Whether `name` is a title and no more.
    pub(super) fn has(&self, name: &str) -> bool {
        self.graded.contains(&natural_order(name))
    }

    /// The longest title in `name`, which is in NFC, unless another is as long.
    pub(super) fn find(&self, name: &str) -> Option<Mention> {
        let mut mentions = self.mentions(name);
        // Jo Walker's `sum` is not her `walk`.
        let whole: Vec<Range<usize>> =
            mentions.iter().filter(|one| one.stands_alone).map(|one| one.range.clone()).collect();
        mentions.retain(|Mention { range, stands_alone, .. }| {
            *stands_alone
                || whole.iter().all(|other| other.start < range.end && range.start < other.end)
        });
        let length = |mention: &Mention| -> usize {
            let digits =
                |unit: &NameUnit| if let NameUnit::Number(count, _) = unit { *count } else { 1 };
            self.graded[mention.exercise].iter().map(digits).sum()
        };
        mentions.sort_by_key(|mention| Reverse(length(mention)));
        match &mentions[..] {
            [first, second, ..] if length(first) == length(second) => None,
            _ => mentions.into_iter().next(),
        }
    }

    /// One for each title that `name` holds.
    fn mentions(&self, name: &str) -> Vec<Mention> {
        let (units, places): (Vec<NameUnit>, Vec<Range<usize>>) = units(name).into_iter().unzip();
        let is_break = |at: usize| match (name[..at].chars().next_back(), name[at..].chars().next())
        {
            (Some(before), Some(after)) if before.is_alphabetic() && after.is_alphabetic() => {
                before.is_lowercase() && after.is_uppercase()
            }
            _ => true,
        };
        let mention = |(exercise, title): (usize, &Vec<NameUnit>)| {
            let windows = units.windows(title.len().max(1)).enumerate();
            let all = windows.filter(|(_, window)| window == title).map(|(first, _)| {
                let range = places[first].start..places[first + title.len() - 1].end;
                Mention {
                    exercise,
                    stands_alone: is_break(range.start) && is_break(range.end),
                    range,
                }
            });
            all.max_by_key(|mention| mention.stands_alone)
        };
        self.graded.iter().enumerate().filter_map(mention).collect()
    }
}

impl Mention {
    /// What `name` says besides, which may be a pupil's name. Marks of a copy are no part of that.
    pub(super) fn leftover(&self, name: &str) -> String {
        let sides = [&name[..self.range.start], &name[self.range.end..]].map(|side| {
            let mut side = side.strip_prefix("Copy of ").unwrap_or(side);
            loop {
                side = side.trim_end_matches(is_gap);
                let last = side.rsplit(is_gap).next().unwrap_or_default();
                if !is_copy_mark(last) {
                    break side.trim_matches(|c: char| {
                        is_gap(c) || "()[]".contains(c) && !side.contains(['(', '['])
                    });
                }
                side = &side[..side.len() - last.len()];
            }
        });
        let sides: Vec<&str> =
            sides.into_iter().filter(|side| side.contains(char::is_alphanumeric)).collect();
        sides.join(" ")
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || "-–—_.,+".contains(c)
}

/// `(1)`, `copy`, `v2` and the like.
fn is_copy_mark(word: &str) -> bool {
    let word = word.to_lowercase();
    let count =
        word.strip_prefix('v').or(word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')));
    count.is_some_and(|count| count.len() <= 2 && is_number(count))
        || ["copy", "final", "solution", "rw"].contains(&word.as_str())
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A key that is equal for two spellings of a name, and sorts `hw2` before `hw10`.
pub(crate) fn natural_order(name: &str) -> Vec<NameUnit> {
    units(&name.nfc().collect::<String>()).into_iter().map(|(unit, _)| unit).collect()
}

fn units(name: &str) -> Vec<(NameUnit, Range<usize>)> {
    let (mut units, mut characters) = (Vec::new(), name.char_indices().peekable());
    while let Some((start, c)) = characters.next() {
        let mut end = start + c.len_utf8();
        if c.is_ascii_digit() {
            while characters.next_if(|(_, next)| next.is_ascii_digit()).is_some() {
                end += 1;
            }
            let zeros = name[start..end - 1].bytes().take_while(|&digit| digit == b'0').count();
            let digits = &name[start + zeros..end];
            units.push((NameUnit::Number(digits.len(), digits.into()), start..end));
        } else if c.is_alphanumeric() {
            units.extend(c.to_lowercase().map(|letter| (NameUnit::Letter(letter), start..end)));
        }
    }
    units
}

/// A script's name without its ending. Notepad adds `.txt` unseen.
pub(crate) fn script_stem(name: &str) -> Option<&str> {
    without_ending(name, ".rw").or_else(|| without_ending(name, ".rw.txt"))
}

pub(crate) fn zip_stem(name: &str) -> Option<&str> {
    without_ending(name, ".zip")
}

fn without_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, last) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    last.eq_ignore_ascii_case(ending).then_some(stem)
}
