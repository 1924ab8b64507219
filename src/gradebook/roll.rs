//! Which file counts as each pupil's answer to each exercise. Nothing is guessed.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Titles;
use super::layout::{Claim, Owner, Paper, claims};
use super::titles::{NameUnit, natural_order};

/// Something in an export.
pub(crate) struct Handed {
    /// Where the export lies, its name, then each folder and zip down to the thing's own name.
    pub(crate) parts: Vec<String>,
    pub(crate) kind: HandedKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HandedKind {
    Script,
    /// A folder or a zip that can't be opened.
    Closed,
    /// A folder or a zip with no files.
    Empty,
    Other,
}

/// What became of one pupil's exercise.
#[derive(Clone, Copy)]
pub(crate) enum Filing {
    /// With its place in the list of what was handed in.
    Found(usize),
    Missing,
    Tied,
}

pub(crate) struct RollLine {
    pub(crate) pupil: String,
    /// One for each exercise.
    pub(crate) filings: Vec<Filing>,
    /// The places of all that is the pupil's.
    pub(crate) files: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Roll {
    pub(crate) lines: Vec<RollLine>,
    /// The places of the scripts that can't be filed, and why.
    pub(crate) unmatched: BTreeMap<usize, &'static str>,
    /// The places of the scripts whose exercise can't grade them.
    pub(crate) ungraded: HashSet<usize>,
}

/// A file, and the number of the upload that it came in.
type Upload<'a> = (&'a Paper, Option<u64>);

impl Roll {
    pub(crate) fn take(handed: &[Handed], titles: &Titles) -> Self {
        let papers = Paper::all(handed, titles);
        let claims = claims(&papers, titles);
        let mut roll = Self::default();
        let mut pupils: HashMap<String, Vec<Upload<'_>>> = HashMap::new();
        for (claim, pupil) in claims.iter().zip(pupils_of(&claims)) {
            for paper in claim.papers.iter().filter(|paper| paper.kind == HandedKind::Script) {
                if paper.is_ungraded {
                    roll.ungraded.insert(paper.index);
                } else if paper.exercise.is_none() {
                    roll.unmatched
                        .insert(paper.index, "its name does not say which exercise it is for");
                } else if pupil.is_none() {
                    roll.unmatched.insert(paper.index, "nothing says whose it is");
                }
            }
            let upload =
                if let Owner::Stamped(stamp, _) = &claim.owner { stamp.upload } else { None };
            if let Some(pupil) = pupil {
                pupils
                    .entry(pupil)
                    .or_default()
                    .extend(claim.papers.iter().map(|paper| (paper, upload)));
            }
        }
        for (pupil, uploads) in pupils {
            let filings =
                (0..titles.count()).map(|exercise| roll.file(exercise, &uploads)).collect();
            let files = uploads.iter().map(|(paper, _)| paper.index).collect();
            roll.lines.push(RollLine { pupil, filings, files });
        }
        roll.lines.sort_by_cached_key(|line| (natural_order(&line.pupil), line.pupil.clone()));
        roll
    }

    fn file(&mut self, exercise: usize, uploads: &[Upload<'_>]) -> Filing {
        let of_kind =
            |kind: HandedKind| uploads.iter().filter(move |(paper, _)| paper.kind == kind);
        let mut answers: Vec<&Upload<'_>> = of_kind(HandedKind::Script)
            .filter(|(paper, _)| paper.exercise == Some(exercise))
            .collect();
        let latest = answers.iter().map(|(_, upload)| *upload).max().flatten();
        answers.retain(|(_, upload)| upload.is_none() || *upload == latest);
        match answers[..] {
            [(paper, _)] => Filing::Found(paper.index),
            // The answer may well be inside what could not be opened.
            [] => of_kind(HandedKind::Closed)
                .find(|(paper, _)| paper.exercise.is_none_or(|named| named == exercise))
                .map_or(Filing::Missing, |(paper, _)| Filing::Found(paper.index)),
            _ => {
                let reason = "another file of this pupil's is for the same exercise";
                self.unmatched.extend(answers.iter().map(|(paper, _)| (paper.index, reason)));
                Filing::Tied
            }
        }
    }
}

/// The name of each claim's row.
fn pupils_of(claims: &[Claim<'_>]) -> Vec<Option<String>> {
    let (mut numbers, mut namesakes) = (HashMap::new(), HashSet::new());
    for claim in claims {
        if let Owner::Stamped(stamp, download) = &claim.owner {
            let scope = (!stamp.is_lasting).then_some(download);
            if *numbers.entry((stamp.pupil, scope)).or_insert(stamp.number) != stamp.number {
                namesakes.insert(stamp.pupil);
            }
        }
    }
    let given = |claim: &Claim<'_>| match &claim.owner {
        Owner::Stamped(stamp, _) if namesakes.contains(stamp.pupil) => {
            Some(format!("{} ({})", stamp.pupil, stamp.number))
        }
        Owner::Stamped(stamp, _) => Some(stamp.pupil.into()),
        Owner::Folder(name) => Some(name.clone()),
        Owner::Typed(_) | Owner::Unknown => None,
    };
    let mut names: Vec<Option<String>> = claims.iter().map(given).collect();

    // `hw2_ada_byron.rw` joins Ada Byron.
    let mut spellings: HashMap<Vec<NameUnit>, String> =
        names.iter().flatten().rev().map(|name| (natural_order(name), name.clone())).collect();
    for (claim, name) in claims.iter().zip(&mut names) {
        if let Owner::Typed(typed) = &claim.owner {
            *name = Some(
                spellings.entry(natural_order(typed)).or_insert_with(|| typed.clone()).clone(),
            );
        }
    }
    names
}
