//! What a text is made of.

use std::{borrow::Cow, fmt::Display};

/// Words in no language yet: a message with its variables, or a value to put in one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(pub(super) Node);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    Message {
        id: Cow<'static, str>,
        variables: Vec<(&'static str, Text)>,
    },
    Number(i64),
    /// With a point, which is written as the language's own mark.
    Decimal(String),
    Verbatim(String),
    Person {
        user: u64,
        name: String,
    },
    Quote(String),
    Series(Joint, Vec<Text>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joint {
    And,
    Or,
    Semicolon,
    Separator(&'static str),
}

/// A message of the catalogue: `text!("purse-own", free = 3, staked)`. A variable with no value takes the local of
/// that name. The id is a literal, so that a test can check every use against the catalogue.
macro_rules! text {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Text::message(
            $id,
            vec![$((stringify!($name), $crate::text::Text::from($crate::text::text!(@value $name $($value)?)))),*],
        )
    };
}
pub(crate) use text;

impl Text {
    /// Only for `text!` and for the ids of commands. `id.name` is an attribute.
    pub(crate) fn message(id: impl Into<Cow<'static, str>>, variables: Vec<(&'static str, Self)>) -> Self {
        Self(Node::Message { id: id.into(), variables })
    }

    /// What the bot itself writes the same in every language: a move, a link, or a selector's key. It is not escaped,
    /// so it must never hold a user's text.
    pub fn verbatim(value: impl Display) -> Self {
        Self(Node::Verbatim(value.to_string()))
    }

    /// A number that may have a fraction, such as 2.5.
    pub fn decimal(number: impl Display) -> Self {
        Self(Node::Decimal(number.to_string()))
    }

    /// A Discord user, by the name that they chose.
    pub fn person(user: u64, name: impl Into<String>) -> Self {
        Self(Node::Person { user, name: name.into() })
    }

    /// Text that a user typed or pasted.
    pub fn quote(text: impl Into<String>) -> Self {
        Self(Node::Quote(text.into()))
    }

    /// "a, b and c".
    pub fn all_of(items: impl IntoIterator<Item = Self>) -> Self {
        Self(Node::Series(Joint::And, items.into_iter().collect()))
    }

    /// "a, b or c".
    pub fn one_of(items: impl IntoIterator<Item = Self>) -> Self {
        Self(Node::Series(Joint::Or, items.into_iter().collect()))
    }

    /// "a; b; c", for items that may have commas of their own.
    pub fn clauses(items: impl IntoIterator<Item = Self>) -> Self {
        Self(Node::Series(Joint::Semicolon, items.into_iter().collect()))
    }

    /// Whole sentences, one after another on a line.
    pub fn sentences(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(" ", items)
    }

    /// Items that each stand alone, with a separator that is the same in every language.
    pub fn joined(separator: &'static str, items: impl IntoIterator<Item = Self>) -> Self {
        Self(Node::Series(Joint::Separator(separator), items.into_iter().collect()))
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self(Node::Number(i64::try_from(number).unwrap_or(i64::MAX)))
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, u64, usize, i32, i64);

/// The key `yes` or `no`, for a selector.
impl From<bool> for Text {
    fn from(flag: bool) -> Self {
        Self::verbatim(if flag { "yes" } else { "no" })
    }
}
