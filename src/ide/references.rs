//! Every place where a variable or a procedure is named, across `use`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::survey::{Binding, OWN_FILE, Survey};
use crate::event::Host;
use crate::source::{Source, Span};
use crate::syntax::Reader;
use crate::syntax::ast::Statement;

/// A host that also knows of the scripts that no `use` leads to.
pub(crate) trait Project: Host {
    /// The paths of the scripts that might use `source`.
    fn paths_around(&self, source: &Source) -> Vec<PathBuf>;
}

pub(crate) struct References {
    /// By each file's identity.
    pub(crate) files: BTreeMap<PathBuf, FileReferences>,
    /// The scripts that can see the name.
    pub(super) scripts: Vec<Arc<Source>>,
}

pub(crate) struct FileReferences {
    pub(crate) source: Arc<Source>,
    /// In order.
    pub(crate) ranges: Vec<Range<usize>>,
    /// The one among them that makes the name, if that is in this file.
    pub(crate) definition: Option<Range<usize>>,
}

/// Those of the name at `offset`, if it is one of the script's own.
pub(crate) fn references(
    survey: &Survey,
    offset: usize,
    project: &mut dyn Project,
) -> Option<References> {
    let (_, binding) = survey.binding_at(offset)?;
    let mut found = References { files: BTreeMap::new(), scripts: Vec::new() };
    found.add(survey, binding, project);
    let home = survey.source_of(binding.definition);
    let identity = project.identify(home.path());
    if binding.kind.is_top_level() {
        let mut seen = BTreeSet::from([project.identify(survey.source().path())]);
        for path in project.paths_around(home) {
            let bytes = seen.insert(project.identify(&path)).then(|| project.load(&path).ok());
            let script = bytes.flatten().map(|bytes| Source::from_file(&path, &bytes));
            let Some(script) = script.filter(uses_a_file) else { continue };
            let other = Survey::of(script, project);
            let mut is_same = |Binding { definition, .. }: &Binding| {
                definition.range() == binding.definition.range()
                    && project.identify(other.source_of(*definition).path()) == identity
            };
            if let Some(&same) = other.bindings.iter().find(|other| is_same(other)) {
                found.add(&other, same, project);
            }
        }
    }
    for file in found.files.values_mut() {
        file.ranges.sort_by_key(|range| range.start);
        file.ranges.dedup();
    }
    found.files.get_mut(&identity)?.definition = Some(binding.definition.range());
    Some(found)
}

impl References {
    fn add(&mut self, survey: &Survey, binding: Binding, host: &mut dyn Host) {
        let named = survey.names().filter(|(_, other)| *other == binding);
        let spans: Vec<Span> = named.map(|(span, _)| span).collect();
        for spans in spans.chunk_by(|one, other| one.file == other.file) {
            let source = survey.source_of(spans[0]);
            let new = FileReferences { source: source.clone(), ranges: vec![], definition: None };
            let file = self.files.entry(host.identify(source.path())).or_insert(new);
            file.ranges.extend(spans.iter().map(|span| span.range()));
        }
        self.scripts.push(Arc::clone(survey.source()));
    }
}

fn uses_a_file(script: &Source) -> bool {
    let mut declarations = Reader::new(script.text(), OWN_FILE).declarations();
    declarations.any(|statement| matches!(statement, Statement::Use(_)))
}
