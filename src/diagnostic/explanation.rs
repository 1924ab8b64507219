//! The lesson on each code. The reference page is the catalogue, so the two can't differ.

use super::wording::{quoted, visible};

const CATALOGUE: &str = include_str!("../../docs/errors.md");

/// One `###` section of the catalogue.
pub(crate) struct Explanation {
    pub(crate) code: &'static str,
    /// Markdown: a one-line summary, an explanation, then a wrong and a right example.
    text: &'static str,
}

impl Explanation {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        CATALOGUE.split("\n### ").skip(1).filter_map(|section| {
            let (code, rest) = section.split_once('\n')?;
            Some(Self { code: code.trim(), text: rest.split("\n## ").next()?.trim() })
        })
    }

    pub(crate) fn summary(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default()
    }

    /// Prose and examples in turn, starting with prose. Each ends in a line break.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = &'static str> + use<> {
        // What follows a fence on its line names the example's language, or is empty.
        self.text.split("```").enumerate().map(|(index, piece)| match index {
            0 => piece,
            _ => piece.split_once('\n').unwrap_or_default().1,
        })
    }

    /// Every code with its summary, one a line.
    pub(crate) fn index() -> String {
        Self::all().map(|lesson| format!("{:<21} {}\n", lesson.code, lesson.summary())).collect()
    }

    /// The lesson on `code` for a terminal, or else a sentence that says there is none.
    pub(crate) fn text_for(code: &str) -> Result<String, String> {
        let wanted = code.trim().to_lowercase().replace(['_', ' '], "-");
        let Some(lesson) = Self::all().find(|lesson| lesson.code == wanted) else {
            let nearest = Self::all()
                .map(|lesson| (strsim::osa_distance(lesson.code, &wanted), lesson.code))
                .min();
            let hint = nearest
                .filter(|&(distance, _)| distance <= 4)
                .map_or("`rw explain` lists them all".into(), |(_, code)| {
                    format!("did you mean `{code}`?")
                });
            return Err(format!("there is no code {}; {hint}", visible(&quoted(code))));
        };
        let indented =
            |example: &str| example.lines().map(|line| format!("    {line}\n")).collect::<String>();
        let pieces = lesson.pieces().enumerate();
        let text: String = pieces
            .map(|(index, piece)| if index % 2 == 0 { piece.into() } else { indented(piece) })
            .collect();
        Ok(format!("{}\n\n{}\n", lesson.code, text.trim_end()))
    }
}
