//! Entries and loaded files, rewritten so that they can stand together in one script.

use std::path::PathBuf;

use crate::analysis::tree::{BoundExpr, NodeKind, Tree};
use crate::engine::Arena;
use crate::source::Source;

/// A stretch of a script.
pub(super) enum Piece {
    Text(String),
    /// A procedure, which a script may define only once.
    Definition {
        key: String,
        text: String,
    },
    /// The path of a `use` line, which a script in another folder must write differently.
    UsedPath(PathBuf),
}

/// The pieces of an entry, or a loaded file, whose sound tree is `tree`.
pub(super) fn transcribe(source: &Source, tree: &Tree) -> Vec<Piece> {
    let text = &source.text()[..tree.course_input_end.unwrap_or(source.text().len())];
    let mut cutter = Cutter { text, done: 0, pieces: Vec::new() };
    if let [header, statements @ ..] = &tree.nodes[..]
        && let NodeKind::CourseHeader(drawing) = &header.kind
    {
        cutter.pieces.push(Piece::Text(as_map(&drawing.arena)));
        cutter.done = statements.first().map_or(text.len(), |first| first.span.range().start);
    }
    for node in &tree.nodes {
        if let NodeKind::Define(header, body) = &node.kind {
            cutter.keep_until(node.span.range().start);
            let text = cutter.take_until(body.end.unwrap_or(node.span).range().end);
            cutter.pieces.push(Piece::Definition { key: header.name.key.clone(), text });
        } else if let NodeKind::Use(path, _) = &node.kind {
            cutter.keep_until(path.span.range().start);
            cutter.done = path.span.range().end;
            cutter.pieces.push(Piece::UsedPath(source.path_beside(&path.text)));
        } else if matches!(&node.kind, NodeKind::Echo(value) if !may_give_nothing(value)) {
            cutter.keep_until(node.span.range().start);
            cutter.pieces.push(Piece::Text("say ".into()));
        }
    }
    cutter.keep_until(text.trim_end().len().max(cutter.done));
    cutter.pieces
}

/// Whether it is a call that `say` can't go before.
fn may_give_nothing(value: &BoundExpr) -> bool {
    value.called_procedure().is_some() || value.builtin().is_some_and(|row| row.result.is_none())
}

/// Cuts a text into pieces, from its start to its end.
struct Cutter<'a> {
    text: &'a str,
    done: usize,
    pieces: Vec<Piece>,
}

impl Cutter<'_> {
    fn take_until(&mut self, end: usize) -> String {
        let start = std::mem::replace(&mut self.done, end);
        self.text[start..end].replace("\r\n", "\n").replace('\r', "\n")
    }

    fn keep_until(&mut self, end: usize) {
        let text = self.take_until(end);
        self.pieces.push(Piece::Text(text));
    }
}

/// A course input's set-up as statements, since only the top of a file may hold it as numbers.
fn as_map(arena: &Arena) -> String {
    let mut text = String::from("map\n");
    for row in arena.grid().rows() {
        text.push(' ');
        text.extend(row.iter().flat_map(|tile| [' ', tile.symbol()]));
        text.push('\n');
    }
    text.push_str("end\n");
    text.extend(arena.robots().map(|(robot, hp)| format!("robot {robot} with {hp} hp\n")));
    text
}
