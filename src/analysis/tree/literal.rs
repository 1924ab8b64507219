//! The values of literals, which are made before any run and so have no meter.

use std::convert::Infallible;

use crate::value::{Memory, Value};

/// Pays for literals, which the limit on a file's size bounds. The VM may not use this module.
struct SourceMemory;

impl Memory for SourceMemory {
    type Full = Infallible;

    fn allocate(&mut self, _: usize) -> Result<(), Infallible> {
        Ok(())
    }
}

pub(crate) fn text_literal(text: &str) -> Value {
    let Ok(value) = Value::text(text, &mut SourceMemory);
    value
}

pub(crate) fn list_literal(items: Vec<Value>) -> Value {
    let Ok(value) = Value::list(items, &mut SourceMemory);
    value
}
