//! Telling whose each file is, from the shape of an export.
//!
//! A folder or a zip is either one pupil's, or wraps several pupils' work. It wraps if two of the
//! things in it answer the same exercise. One pupil's drafts can look the same, so folders that lie
//! side by side are read alike, as most of them look.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::platforms::Stamp;
use super::titles::{NameUnit, natural_order, script_stem, zip_stem};
use super::{Handed, HandedKind, Titles};

/// A folder this far down is a pupil's, whatever it holds.
const DEEPEST_WRAPPER: usize = 32;

/// A file, with all that its own name tells.
pub(super) struct Paper {
    /// Its place in the list of what was handed in.
    pub(super) index: usize,
    pub(super) kind: HandedKind,
    pub(super) exercise: Option<usize>,
    /// Whether it is named as an exercise that can't grade it.
    pub(super) is_ungraded: bool,
    /// Its path, in NFC, since a Mac spells accents another way.
    parts: Vec<String>,
    /// Its name without the exercise's title.
    leftover: String,
    is_stamped: bool,
}

/// Some files, and whose they are.
pub(super) struct Claim<'a> {
    pub(super) owner: Owner<'a>,
    pub(super) papers: &'a [Paper],
}

pub(super) enum Owner<'a> {
    /// With a number for the download that it is in.
    Stamped(Stamp<'a>, usize),
    Folder(String),
    /// As the pupil typed it, so perhaps not the same way each time.
    Typed(String),
    Unknown,
}

/// A file or a folder: the papers whose paths agree as far as `depth`.
#[derive(Clone, Copy)]
struct Subtree<'a> {
    papers: &'a [Paper],
    depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Class,
    Pupil,
    Unclear,
}

impl Paper {
    /// In the order of their paths.
    pub(super) fn all(handed: &[Handed], titles: &Titles) -> Vec<Self> {
        let paper = |(index, Handed { parts, kind }): (usize, &Handed)| {
            let parts: Vec<String> = parts.iter().map(|part| part.nfc().collect()).collect();
            let name = parts.last().map_or("", String::as_str);
            let name = Stamp::read(name, titles).map_or(name, |stamp| stamp.own_name);
            let stem = script_stem(name).or(zip_stem(name)).unwrap_or(name);
            let mention = titles.find(stem);
            Self {
                index,
                kind: *kind,
                exercise: mention.as_ref().map(|mention| mention.exercise),
                is_ungraded: mention.is_none() && titles.is_ungraded(stem),
                leftover: mention.map(|mention| mention.leftover(stem)).unwrap_or_default(),
                is_stamped: parts.iter().skip(1).any(|part| Stamp::read(part, titles).is_some()),
                parts,
            }
        };
        let mut papers: Vec<Self> = handed.iter().enumerate().map(paper).collect();
        papers.sort_by(|a, b| a.parts.cmp(&b.parts));
        papers
    }

    /// The exercise, if it is a script that answers one.
    fn answers(&self) -> Option<usize> {
        self.exercise.filter(|_| self.kind == HandedKind::Script)
    }
}

/// Each file is in one claim.
pub(super) fn claims<'a>(papers: &'a [Paper], titles: &Titles) -> Vec<Claim<'a>> {
    let mut claims = Vec::new();
    for papers in papers.chunk_by(|a, b| a.parts[0] == b.parts[0]) {
        Subtree { papers, depth: 0 }.share_out(titles, &mut claims);
    }
    claims
}

impl<'a> Subtree<'a> {
    fn name(self) -> &'a str {
        &self.papers[0].parts[self.depth]
    }

    fn file(self) -> Option<&'a Paper> {
        let is_file = |paper: &&Paper| matches!(paper.kind, HandedKind::Script | HandedKind::Other);
        self.papers.first().filter(|paper| paper.parts.len() == self.depth + 1).filter(is_file)
    }

    fn children(self) -> impl Iterator<Item = Self> {
        let depth = self.depth + 1;
        let share_folder = move |a: &Paper, b: &Paper| {
            a.parts.len().min(b.parts.len()) > depth + 1 && a.parts[depth] == b.parts[depth]
        };
        let children = self.papers.chunk_by(share_folder).map(move |papers| Self { papers, depth });
        children.filter(move |child| child.papers[0].parts.len() > depth)
    }

    fn is_closed(self) -> bool {
        self.papers[0].kind == HandedKind::Closed && self.children().next().is_none()
    }

    /// Whether one lies directly in it.
    fn has_scripts(self) -> bool {
        self.children().filter_map(Self::file).any(|file| file.kind == HandedKind::Script)
    }

    /// Whether an answer lies anywhere in it.
    fn has_work(self) -> bool {
        self.papers.iter().any(|paper| paper.answers().is_some())
    }

    /// Gives each thing in a wrapping folder to its owner.
    fn share_out(self, titles: &Titles, claims: &mut Vec<Claim<'a>>) {
        let (download, mut folders) = (self.papers[0].index, Vec::new());
        for child in self.children() {
            let owner = match (Stamp::read(child.name(), titles), child.file()) {
                (Some(stamp), _) => Owner::Stamped(stamp, download),
                (None, Some(file)) if file.answers().is_some() => Owner::typed(&file.leftover),
                (None, Some(_)) => Owner::Unknown,
                (None, None) => {
                    folders.push((child, child.look(titles)));
                    continue;
                }
            };
            claims.push(Claim { owner, papers: child.papers });
        }
        let are_wrappers = self.holds_wrappers(&folders);
        for (folder, look) in folders {
            let is_stamped = || folder.papers.iter().any(|paper| paper.is_stamped);
            let wraps = (are_wrappers || titles.has(folder.name()) || is_stamped())
                && look != Look::Pupil
                && !folder.is_closed()
                && folder.depth < DEEPEST_WRAPPER;
            if wraps {
                folder.share_out(titles, claims);
            } else {
                claims.push(Claim { owner: folder.owner(titles), papers: folder.papers });
            }
        }
    }

    /// Whether the `folders` in it wrap pupils, but for any that is plainly one pupil's.
    fn holds_wrappers(self, folders: &[(Self, Look)]) -> bool {
        let count = |wanted: Look| folders.iter().filter(|(_, look)| *look == wanted).count();
        let voters = folders.iter().filter(|(folder, _)| folder.has_work()).count();
        let is_personal = |(folder, look): &&(Self, Look)| {
            *look == Look::Pupil || (*look == Look::Unclear && folder.has_scripts())
        };
        match folders {
            // These are the paths that the teacher gave.
            _ if self.depth == 0 => 2 * count(Look::Pupil) <= voters,
            [(only, Look::Unclear)] => {
                let has_folders = only.children().any(|child| child.file().is_none());
                has_folders && !self.has_scripts() && !only.has_scripts()
            }
            _ => {
                let classes = count(Look::Class);
                2 * classes >= voters && classes > folders.iter().filter(is_personal).count()
            }
        }
    }

    /// What tells it from its neighbours. That is nothing for `hw1.rw`, or for `hw1/hw1.rw`.
    fn signature(self, titles: &Titles) -> &'a str {
        match (Stamp::read(self.name(), titles), self.papers) {
            (Some(stamp), _) => stamp.number,
            (None, [only]) if self.file().is_some() => &only.leftover,
            (None, [only]) if titles.has(self.name()) && self.has_scripts() => &only.leftover,
            (None, _) => self.name(),
        }
    }

    fn look(self, titles: &Titles) -> Look {
        let mut first_answers: HashMap<usize, Vec<NameUnit>> = HashMap::new();
        let (mut own, mut others) = (0, Vec::new());
        for child in self.children().filter(|child| child.has_work()) {
            let who = child.signature(titles);
            if who.is_empty() {
                own += 1;
                continue;
            }
            let who = natural_order(who);
            for exercise in child.papers.iter().filter_map(Paper::answers) {
                if *first_answers.entry(exercise).or_insert_with(|| who.clone()) != who {
                    return Look::Class;
                }
            }
            others.push(child);
        }
        let is_class =
            |other: &Self| other.depth < DEEPEST_WRAPPER && other.look(titles) == Look::Class;
        if own > others.len() {
            Look::Pupil
        } else if own == 0 && !others.is_empty() && others.iter().all(is_class) {
            Look::Class
        } else {
            Look::Unclear
        }
    }

    /// Of a folder or a zip that is one pupil's.
    fn owner(self, titles: &Titles) -> Owner<'a> {
        match zip_stem(self.name()) {
            Some(stem) => match titles.find(stem).filter(|title| title.stands_alone) {
                Some(title) => Owner::typed(&title.leftover(stem)),
                None => Owner::typed(stem),
            },
            None if titles.has(self.name()) => Owner::Unknown,
            None => Owner::Folder(self.name().into()),
        }
    }
}

impl Owner<'_> {
    fn typed(name: &str) -> Self {
        if name.is_empty() { Self::Unknown } else { Self::Typed(name.into()) }
    }
}
