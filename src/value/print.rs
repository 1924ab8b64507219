//! Values as text: in full for `say`, and clipped for messages.

use super::{Budget, Memory, Value};

/// How much of a value a message shows.
const PREVIEW_LENGTH: usize = 60;

/// The budget for a preview, which runs out when there is enough to show.
struct Glimpse;

impl Budget for Glimpse {
    type Exhausted = ();

    fn spend(&mut self, _: usize) -> Result<(), ()> {
        Ok(())
    }

    fn spend_on_text(&mut self, added: usize, total: usize) -> Result<(), ()> {
        if total - added > 4 * PREVIEW_LENGTH { Err(()) } else { Ok(()) }
    }
}

impl Value {
    /// Appends what `say` prints: text bare, and the rest as written.
    pub(crate) fn print<B: Budget>(
        &self,
        out: &mut String,
        budget: &mut B,
    ) -> Result<(), B::Exhausted> {
        if let Self::Text(text) = self {
            push(out, text.as_str(), budget)
        } else {
            self.write(out, budget)
        }
    }

    /// Appends the value as a script would write it.
    pub(crate) fn write<B: Budget>(
        &self,
        out: &mut String,
        budget: &mut B,
    ) -> Result<(), B::Exhausted> {
        match self {
            Self::Number(number) | Self::Rounds(number) => {
                push(out, itoa::Buffer::new().format(*number), budget)
            }
            Self::Truth(truth) => push(out, if *truth { "true" } else { "false" }, budget),
            Self::Robot(robot) => push(out, robot.letter().encode_utf8(&mut [0; 4]), budget),
            Self::Direction(direction) => push(out, direction.name(), budget),
            Self::Nothing => Ok(()),
            Self::Text(text) => {
                out.push('"');
                for c in text.as_str().chars() {
                    match c {
                        '"' => push(out, "\\\"", budget)?,
                        '\\' => push(out, "\\\\", budget)?,
                        '\n' => push(out, "\\n", budget)?,
                        _ => push(out, c.encode_utf8(&mut [0; 4]), budget)?,
                    }
                }
                push(out, "\"", budget)
            }
            Self::List(list) => {
                out.push('[');
                for (index, item) in list.items.iter().enumerate() {
                    push(out, if index == 0 { "" } else { ", " }, budget)?;
                    item.write(out, budget)?;
                }
                push(out, "]", budget)
            }
            Self::Table(table) => {
                out.push('{');
                for (index, (key, value)) in table.pairs().enumerate() {
                    push(out, if index == 0 { "" } else { ", " }, budget)?;
                    key.write(out, budget)?;
                    push(out, ": ", budget)?;
                    value.write(out, budget)?;
                }
                push(out, "}", budget)
            }
        }
    }

    /// The value as written, cut short if it is long.
    pub(crate) fn preview(&self) -> String {
        let mut written = String::new();
        self.write(&mut written, &mut Glimpse).ok();
        if let Some((end, _)) = written.char_indices().nth(PREVIEW_LENGTH) {
            written.replace_range(end.., "…");
        }
        written
    }

    /// A small value with the same preview, which shares nothing with this one.
    pub(crate) fn abridged<M: Memory>(&self, memory: &mut M) -> Result<Self, M::Full> {
        self.start(&mut (PREVIEW_LENGTH + 1), memory)
    }

    /// Enough of the value to write `wanted` characters. Takes off no more than it would write.
    fn start<M: Memory>(&self, wanted: &mut usize, memory: &mut M) -> Result<Self, M::Full> {
        *wanted = wanted.saturating_sub(1);
        match self {
            Self::Text(text) => {
                let start: String = text.as_str().chars().take(*wanted).collect();
                *wanted = wanted.saturating_sub(text.size());
                Self::text(start, memory)
            }
            Self::List(list) => {
                let mut items = Vec::new();
                while let Some(item) = list.items.get(items.len()).filter(|_| *wanted > 0) {
                    *wanted = wanted.saturating_sub(if items.is_empty() { 0 } else { ", ".len() });
                    items.push(item.start(wanted, memory)?);
                }
                Self::list(items, memory)
            }
            Self::Table(table) => {
                let (mut pairs, mut contents) = (Vec::new(), table.contents());
                while let Some(value) =
                    contents.next().filter(|_| *wanted > 0 || pairs.len() % 2 == 1)
                {
                    *wanted = wanted.saturating_sub(if pairs.is_empty() { 0 } else { ", ".len() });
                    pairs.push(value.start(wanted, memory)?);
                }
                Self::table(&pairs, memory)
            }
            Self::Number(_)
            | Self::Truth(_)
            | Self::Robot(_)
            | Self::Direction(_)
            | Self::Nothing
            | Self::Rounds(_) => Ok(self.clone()),
        }
    }

    /// The value and its kind, for a sentence: `the number 3`.
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Truth(_) => format!("`{}`", self.preview()),
            Self::Robot(robot) => format!("robot {robot}"),
            Self::Number(_)
            | Self::Direction(_)
            | Self::Text(_)
            | Self::List(_)
            | Self::Table(_)
            | Self::Nothing
            | Self::Rounds(_) => {
                format!("the {} {}", self.kind().name(), self.preview())
            }
        }
    }
}

fn push<B: Budget>(out: &mut String, piece: &str, budget: &mut B) -> Result<(), B::Exhausted> {
    budget.spend_on_text(piece.len(), out.len() + piece.len())?;
    out.push_str(piece);
    Ok(())
}
