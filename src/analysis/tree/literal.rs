//! The values of literals, which are made before any run and so have no meter.

use std::convert::Infallible;

use crate::value::{Budget, Memory, Value};

/// Pays for literals, which the limit on a file's size bounds. The VM may not use this module.
struct SourceMemory;

impl Memory for SourceMemory {
    type Full = Infallible;

    fn allocate(&mut self, _: usize) -> Result<(), Infallible> {
        Ok(())
    }
}

impl Budget for SourceMemory {
    type Exhausted = Infallible;

    fn spend(&mut self, _: usize) -> Result<(), Infallible> {
        Ok(())
    }

    fn spend_on_text(&mut self, _: usize, _: usize) -> Result<(), Infallible> {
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

/// From keys and values in turn. It is `None` if a key holds a table, which is an error at run
/// time.
pub(crate) fn table_literal(pairs: &[Value]) -> Option<Value> {
    for key in pairs.iter().step_by(2) {
        let Ok(weight) = key.weight(&mut SourceMemory);
        weight?;
    }
    let Ok(value) = Value::table(pairs, &mut SourceMemory);
    Some(value)
}
