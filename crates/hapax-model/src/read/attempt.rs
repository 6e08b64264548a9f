//! Attempts, as JSON or as free text.

use serde_json::{Deserializer, Value};

use crate::{Answer, Invalid, Puzzle};

/// Reads an attempt at a puzzle. In free text, the attempt is the last JSON value; a quoted word or
/// a flat list such as `[3]` that cannot be an answer is taken for prose and passed over.
pub fn attempt(puzzle: &Puzzle, given: &Value) -> Result<Answer, Invalid> {
    let read = |value: &Value| puzzle.read_answer(value.get("answer").unwrap_or(value));
    let Some(text) = given.as_str() else { return read(given) };
    for value in values_in(text).iter().rev() {
        let nested = |parts: &Vec<Value>| parts.iter().any(Value::is_array);
        let meant = value.is_object() || value.as_array().is_some_and(nested);
        match read(value) {
            Err(_) if !meant => {}
            result => return result,
        }
    }
    read(&text.trim().into()).map_err(|_| Invalid::new("the text has no answer in JSON"))
}

/// The arrays, objects and strings in a text, outermost only, in order.
fn values_in(text: &str) -> Vec<Value> {
    let (mut values, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(['[', '{', '"']) {
        rest = &rest[start..];
        let mut stream = Deserializer::from_str(rest).into_iter::<Value>();
        let length = match stream.next() {
            // A stray quotation mark must not swallow the start of the answer.
            Some(Ok(Value::String(words))) if words.contains(['[', '{']) => 1,
            Some(Ok(value)) => {
                values.push(value);
                stream.byte_offset()
            }
            _ => 1,
        };
        rest = &rest[length..];
    }
    values
}
