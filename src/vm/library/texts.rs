//! Taking texts apart, putting them together, and reading values from them.

use crate::bytecode::Register;
use crate::diagnostic::Problem;
use crate::engine::Direction;
use crate::syntax::lexer::{key, narrow};
use crate::value::{Budget, HEADER_BYTES, Shared, Text, Value, list_bytes};
use crate::vm::input::read_number;
use crate::vm::report::Refusal;
use crate::vm::{Vm, VmResult};

impl Vm<'_> {
    /// The text at this operand, with the work of reading all of it paid for.
    fn read_text(&mut self, first: Register, index: u32) -> VmResult<Shared<Text>> {
        let text = self.shared_text(first, index)?;
        self.state.meter.spend(text.as_str().len() / 4)?;
        Ok(text)
    }

    pub(super) fn make_text(&mut self, text: String) -> VmResult<Value> {
        self.state.meter.spend_on_text(HEADER_BYTES + text.len(), text.len())?;
        Ok(Value::text(text, &mut self.state.meter)?)
    }

    /// A text to look for, which can't be empty.
    pub(in crate::vm) fn separator(
        &self,
        first: Register,
        index: u32,
    ) -> Result<Shared<Text>, Problem> {
        self.text(first, 0)?;
        let text = self.shared_text(first, index)?;
        if text.size() == 0 { Err(self.empty_separator(index)) } else { Ok(text) }
    }

    /// At each separator, or else at runs of white space.
    pub(in crate::vm) fn split(
        &mut self,
        first: Register,
        separator: Option<Shared<Text>>,
    ) -> VmResult<Value> {
        let text = self.read_text(first, 0)?;
        match separator {
            Some(separator) => {
                self.state.meter.spend(separator.as_str().len() / 4)?;
                self.list_of_texts(text.as_str().split(separator.as_str()), text.as_str().len())
            }
            // In ASCII, the quicker split misses only the vertical tab.
            None if text.as_str().is_ascii() && !text.as_str().contains('\x0B') => {
                self.list_of_texts(text.as_str().split_ascii_whitespace(), text.as_str().len())
            }
            None => self.list_of_texts(text.as_str().split_whitespace(), text.as_str().len()),
        }
    }

    /// `bytes` is at least the length of all the `pieces`.
    fn list_of_texts<'t>(
        &mut self,
        pieces: impl Iterator<Item = &'t str> + Clone,
        bytes: usize,
    ) -> VmResult<Value> {
        let memory_for = |count: usize| list_bytes(count) + count * HEADER_BYTES + bytes;
        // Only a long text could make too many pieces, so only then are they counted first.
        if self.state.meter.has_room_for(memory_for(bytes)).is_err() {
            self.state.meter.has_room_for(memory_for(pieces.clone().count()))?;
        }
        let meter = &mut self.state.meter;
        let mut items = Vec::new();
        for piece in pieces {
            items.push(Value::text(piece, meter)?);
        }
        meter.spend(8 * items.len())?;
        self.make_list(items)
    }

    pub(in crate::vm) fn join(&mut self, first: Register) -> VmResult<Value> {
        let (list, separator) =
            (self.list(first, 0)?, self.shared_text(first, 1).map(Value::Text)?);
        let mut text = String::new();
        for (index, item) in list.items.iter().enumerate() {
            if index > 0 {
                separator.print(&mut text, &mut self.state.meter)?;
            }
            item.print(&mut text, &mut self.state.meter)?;
        }
        self.make_text(text)
    }

    /// For a change that makes a text at most a few times as long.
    pub(in crate::vm) fn map_text(
        &mut self,
        first: Register,
        change: fn(&str) -> String,
    ) -> VmResult<Value> {
        let text = self.read_text(first, 0)?;
        self.make_text(change(text.as_str()))
    }

    pub(in crate::vm) fn replace(&mut self, first: Register) -> VmResult<Value> {
        let (old, new) = (self.separator(first, 1)?, self.shared_text(first, 2)?);
        let text = self.read_text(first, 0)?;
        let [text, old, new] = [&text, &old, &new].map(|text| text.as_str());
        let count = text.matches(old).count();
        self.state.meter.spend(old.len() / 4 + 2 * count)?;
        self.state.meter.has_room_for(
            (text.len() - count * old.len()).saturating_add(count.saturating_mul(new.len())),
        )?;
        self.make_text(text.replace(old, new))
    }

    pub(in crate::vm) fn number_in_text(
        &mut self,
        first: Register,
    ) -> VmResult<Result<i64, Refusal>> {
        let text = self.read_text(first, 0)?;
        Ok(read_number(&text.as_str().trim().chars().map(narrow).collect::<String>()))
    }

    pub(in crate::vm) fn direction_in_text(&mut self, first: Register) -> VmResult<Direction> {
        let word = key(self.read_text(first, 0)?.as_str().trim());
        let found = Direction::ALL.into_iter().find(|direction| direction.name() == word);
        Ok(found.ok_or_else(|| self.no_direction(first))?)
    }

    pub(in crate::vm) fn only_character(&self, first: Register) -> Result<char, Problem> {
        self.text(first, 0)?.parse().map_err(|_| self.not_one_character(first))
    }

    pub(in crate::vm) fn character_of(&self, first: Register) -> Result<char, Problem> {
        let code = self.number(first, 0)?;
        u32::try_from(code).ok().and_then(char::from_u32).ok_or_else(|| self.no_character(code))
    }
}
