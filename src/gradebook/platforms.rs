//! The names that Moodle and Canvas give to what they export.

use super::Titles;
use super::titles::is_number;

/// What a platform put before a file's own name, or named a pupil's folder.
pub(super) struct Stamp<'a> {
    pub(super) pupil: &'a str,
    pub(super) number: &'a str,
    /// Whether the pupil has this number in every download. Moodle's change with the assignment.
    pub(super) is_lasting: bool,
    /// Higher for a later upload.
    pub(super) upload: Option<u64>,
    pub(super) own_name: &'a str,
}

impl<'a> Stamp<'a> {
    pub(super) fn read(name: &'a str, titles: &Titles) -> Option<Self> {
        Self::moodle(name)
            .or_else(|| Self::canvas(name, titles))
            .filter(|stamp| !stamp.pupil.is_empty())
    }

    /// `Ada Byron_1234_assignsubmission_file_hw1.rw`, where all after `file` is optional.
    fn moodle(name: &'a str) -> Option<Self> {
        let (who, what) = name.split_once("_assignsubmission_")?;
        let (pupil, number) = who.rsplit_once('_').filter(|(_, number)| is_number(number))?;
        let own_name = what.split_once('_').map_or("", |(_, rest)| rest);
        Some(Self { pupil, number, is_lasting: false, upload: None, own_name })
    }

    /// `byronada_LATE_123_4568_hw1.rw`, where `LATE` is optional, or `byronada_123_text.html`.
    fn canvas(name: &'a str, titles: &Titles) -> Option<Self> {
        let stamp = name.match_indices('_').find_map(|(at, _)| {
            let (number, rest) =
                name[at + 1..].split_once('_').filter(|(first, _)| is_number(first))?;
            let (upload, own_name) = match rest.split_once('_') {
                Some((upload, own_name)) => (Some(upload.parse().ok()?), own_name),
                None => (None, ["text.html", "link.html"].contains(&rest).then_some(rest)?),
            };
            let who = &name[..at];
            let pupil = ["_LATE", "_late"].iter().find_map(|late| who.strip_suffix(late));
            Some(Self { pupil: pupil.unwrap_or(who), number, is_lasting: true, upload, own_name })
        })?;
        // `hw1_2026_10_ada.rw` has the same shape, but starts with its exercise.
        let is_titled = titles.find(stamp.own_name).is_none()
            && titles
                .find(name)
                .is_some_and(|title| title.stands_alone && title.range.start < stamp.pupil.len());
        (!is_titled).then_some(stamp)
    }
}
