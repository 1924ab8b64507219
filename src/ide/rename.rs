//! Gives a variable or a procedure another name, unless that could change what a script does.
//!
//! No list of clashes is kept here. Each script is analysed again with the new name in it, and
//! every name must still mean what it did.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::references::{FileReferences, Project, References, references};
use super::survey::Survey;
use crate::diagnostic::apply_edits;
use crate::diagnostic::wording::{quoted, visible};
use crate::event::{Event, Host};
use crate::source::{Source, Span};
use crate::syntax::lexer::lex;
use crate::syntax::token::TokenKind;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RenameError {
    #[error("Only a variable or a procedure that a script makes can be renamed.")]
    NothingToRename,
    #[error("{} can't be a name: use letters, digits and `_`, and no digit first.", quoted(.0))]
    NotAName(String),
    #[error("{} can't be a name, since a capital letter alone is a robot.", quoted(.0))]
    Robot(String),
    #[error("{} can't be a name, since it is a reserved word.", quoted(.0))]
    Reserved(String),
    #[error("{} already means something else in {}.", quoted(.name), visible(.file))]
    Clash { name: String, file: String },
}

/// The places where `name` must be written, to rename what stands at `offset`.
pub(crate) fn rename(
    survey: &Survey,
    offset: usize,
    name: &str,
    project: &mut dyn Project,
) -> Result<References, RenameError> {
    let found = references(survey, offset, project).ok_or(RenameError::NothingToRename)?;
    let is_word = name_kind(name)? != TokenKind::Name;
    let files = found.files.iter().map(|(path, file)| (path, RenamedFile::new(file, name)));
    let mut trial = RenameTrial { files: files.collect(), host: project, is_word };
    match found.scripts.iter().find(|script| !trial.keeps_meaning(script)) {
        Some(script) => {
            let file = script.path().file_name().unwrap_or_default().to_string_lossy().into();
            Err(RenameError::Clash { name: name.into(), file })
        }
        None => Ok(found),
    }
}

fn name_kind(name: &str) -> Result<TokenKind, RenameError> {
    let first = lex(name)[0];
    let refusal = match first.kind {
        kind if !kind.is_word() || first.range() != (0..name.len()) => RenameError::NotAName,
        kind if kind.is_name() => return Ok(kind),
        kind if kind.role().is_some() => RenameError::Reserved,
        _ => RenameError::Robot,
    };
    Err(refusal(name.into()))
}

/// The project's files as they would be after the rename.
struct RenameTrial<'a> {
    files: BTreeMap<&'a PathBuf, RenamedFile>,
    host: &'a mut dyn Host,
    /// Whether the new name is a word of the language, such as a built-in that it could hide.
    is_word: bool,
}

impl RenameTrial<'_> {
    fn keeps_meaning(&mut self, script: &Source) -> bool {
        let before = Survey::of(script.clone(), self.host);
        let renamed = self.file(script.path()).map(|file| script.with_text(&file.text));
        let after = Survey::of(renamed.unwrap_or_else(|| script.clone()), self);
        let identities = before.sources.iter().map(|source| self.host.identify(source.path()));
        let files: Vec<_> = identities.map(|identity| self.files.get(&identity)).collect();
        let moved = |span: Span| files[span.file.index()].map_or(span, |file| file.moved(span));
        let errors = |survey: &Survey| survey.problems.iter().filter(|it| it.is_error()).count();
        // An unknown name may become known, which is how a misspelt `let` is mended.
        let hides_a_word = self.is_word && after.names().count() != before.names().count();
        errors(&after) <= errors(&before)
            && !hides_a_word
            && before.names().all(|(span, binding)| {
                let now = after.binding_around(moved(span));
                now.is_some_and(|(_, now)| now.definition == moved(binding.definition))
            })
    }

    fn file(&mut self, path: &Path) -> Option<&RenamedFile> {
        self.files.get(&self.host.identify(path))
    }
}

impl Host for RenameTrial<'_> {
    fn hear(&mut self, _: Event<'_>) -> io::Result<()> {
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let renamed = self.file(path).map(|file| file.text.clone().into());
        renamed.map_or_else(|| self.host.load(path), Ok)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.host.identify(path)
    }
}

struct RenamedFile {
    text: String,
    /// Where each changed name ends, in the old text and in the new.
    ends: Vec<(usize, usize)>,
}

impl RenamedFile {
    fn new(FileReferences { source, ranges, .. }: &FileReferences, name: &str) -> Self {
        let text = apply_edits(source.text(), ranges.iter().map(|range| (range.clone(), name)));
        let ends = ranges.iter().scan((0, 0), |ends, range| {
            *ends = (range.end, ends.1 + (range.start - ends.0) + name.len());
            Some(*ends)
        });
        Self { text, ends: ends.collect() }
    }

    /// Where a name of the old text stands in the new.
    fn moved(&self, span: Span) -> Span {
        let moved = |offset: usize| {
            let earlier = &self.ends[..self.ends.partition_point(|&(old, _)| old <= offset)];
            earlier.last().map_or(offset, |(old, new)| new + (offset - old))
        };
        Span::new(span.file, moved(span.start as usize)..moved(span.end as usize))
    }
}
