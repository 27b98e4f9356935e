//! A command's options, as a test writes them.

use hinkey::chat::{Attachment, Contents, Value};

use super::people::User;

pub trait IntoValue {
    fn into_value(self) -> Value;
}

impl IntoValue for &str {
    fn into_value(self) -> Value {
        Value::Text(self.into())
    }
}

/// An attached file, which has been read.
impl IntoValue for Vec<u8> {
    fn into_value(self) -> Value {
        Value::File(Attachment { size: self.len() as u64, contents: Contents::Read(self.into()) })
    }
}

impl IntoValue for i64 {
    fn into_value(self) -> Value {
        Value::Integer(self)
    }
}

impl IntoValue for bool {
    fn into_value(self) -> Value {
        Value::Flag(self)
    }
}

impl IntoValue for User {
    fn into_value(self) -> Value {
        Value::Person(self.person())
    }
}

/// A command's options: `with!("opponent": BOB, "stake": 3)`.
macro_rules! with {
    ($($name:literal: $value:expr),* $(,)?) => {
        hinkey::chat::Options([$(($name.into(), $crate::club::bot::IntoValue::into_value($value))),*].into())
    };
}
pub(crate) use with;
