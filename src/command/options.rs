//! The types that an option can have. Each says how it is declared, and how its value is read.

use std::fmt::Display;

use strum::VariantArray;

use super::{
    action::Topic,
    declaration::{ParameterKind, Suggestions, Wanted},
};
use crate::{
    chat::{Attachment, Person, Value},
    engine::Level,
    model::{
        BadOpening, BadPace, Bottom, Coins, Family, LONGEST_MATCH, Opening, Pace, Period, Ranking, SideChoice,
        tournament::{Format, MOST_ROUNDS},
    },
    picture::Look,
    rules::Variant,
    text::Locale,
};

/// The highest stake or starting purse that can be typed.
const MOST_COINS: i64 = 1_000_000;

/// A value that an option cannot take. Discord checks most, but only against the commands as it last saw them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadOption {
    Value,
    Pace(BadPace),
    Opening(BadOpening),
}

pub trait OptionType {
    type Value;

    fn kind(&self) -> ParameterKind;

    fn read(&self, value: &Value) -> Result<Self::Value, BadOption>;
}

/// Free text, with these suggestions.
pub struct Text(pub Option<Suggestions>);

pub const TEXT: Text = Text(None);
pub const MOVE: Text = Text(Some(Suggestions::Moves));

/// A game's number, or words that fit one of the games that autocomplete offers.
pub const fn game(wanted: Wanted) -> Text {
    Text(Some(Suggestions::Games(wanted)))
}

impl OptionType for Text {
    type Value = String;

    fn kind(&self) -> ParameterKind {
        self.0.map_or(ParameterKind::Text, ParameterKind::Suggested)
    }

    fn read(&self, value: &Value) -> Result<String, BadOption> {
        if let Value::Text(text) = value { Ok(text.clone()) } else { Err(BadOption::Value) }
    }
}

pub struct Flag;

impl OptionType for Flag {
    type Value = bool;

    fn kind(&self) -> ParameterKind {
        ParameterKind::Flag
    }

    fn read(&self, value: &Value) -> Result<bool, BadOption> {
        if let Value::Flag(flag) = value { Ok(*flag) } else { Err(BadOption::Value) }
    }
}

pub struct User;

impl OptionType for User {
    type Value = Person;

    fn kind(&self) -> ParameterKind {
        ParameterKind::Person
    }

    fn read(&self, value: &Value) -> Result<Person, BadOption> {
        if let Value::Person(person) = value { Ok(person.clone()) } else { Err(BadOption::Value) }
    }
}

pub struct File;

impl OptionType for File {
    type Value = Attachment;

    fn kind(&self) -> ParameterKind {
        ParameterKind::File
    }

    fn read(&self, value: &Value) -> Result<Attachment, BadOption> {
        if let Value::File(file) = value { Ok(file.clone()) } else { Err(BadOption::Value) }
    }
}

/// A whole number between two bounds, and what it stands for.
pub struct Integer<T>(i64, i64, fn(i64) -> Option<T>);

pub const LEVEL: Integer<Level> = Integer(1, Level::ALL.len() as i64, |number| Level::new(number.try_into().ok()?));

/// The length of a match.
pub const GAMES: Integer<u8> = Integer(2, LONGEST_MATCH as i64, |number| number.try_into().ok());
pub const ROUNDS: Integer<usize> = Integer(1, MOST_ROUNDS as i64, |number| number.try_into().ok());

pub const fn coins(least: i64) -> Integer<Coins> {
    Integer(least, MOST_COINS, |number| Some(Coins(number)))
}

impl<T> OptionType for Integer<T> {
    type Value = T;

    fn kind(&self) -> ParameterKind {
        ParameterKind::Integer(self.0, self.1)
    }

    fn read(&self, value: &Value) -> Result<T, BadOption> {
        match *value {
            Value::Integer(number) if (self.0..=self.1).contains(&number) => self.2(number).ok_or(BadOption::Value),
            _ => Err(BadOption::Value),
        }
    }
}

/// A time for each move, or for the whole game.
pub struct AnyPace;

pub const PACE: AnyPace = AnyPace;

impl OptionType for AnyPace {
    type Value = Pace;

    fn kind(&self) -> ParameterKind {
        ParameterKind::Suggested(Suggestions::Paces)
    }

    fn read(&self, value: &Value) -> Result<Pace, BadOption> {
        TEXT.read(value)?.parse().map_err(BadOption::Pace)
    }
}

/// `ballot`, the name of an opening, or its moves.
pub struct AnyOpening;

pub const OPENING: AnyOpening = AnyOpening;

impl OptionType for AnyOpening {
    type Value = Opening;

    fn kind(&self) -> ParameterKind {
        ParameterKind::Suggested(Suggestions::Openings)
    }

    fn read(&self, value: &Value) -> Result<Opening, BadOption> {
        Opening::read(&TEXT.read(value)?).map_err(BadOption::Opening)
    }
}

/// One of the bot's languages, or `auto`.
pub struct Language;

/// `None` for `auto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageChoice(pub Option<Locale>);

impl OptionType for Language {
    type Value = LanguageChoice;

    fn kind(&self) -> ParameterKind {
        let values = ["auto"].into_iter().chain(Locale::all().map(Locale::tag));
        ParameterKind::OneOf { set: "language", values: values.map(str::to_owned).collect() }
    }

    fn read(&self, value: &Value) -> Result<LanguageChoice, BadOption> {
        match TEXT.read(value)?.as_str() {
            "auto" => Ok(LanguageChoice(None)),
            tag => tag.parse().map(|locale| LanguageChoice(Some(locale))).map_err(|_| BadOption::Value),
        }
    }
}

/// Fixed choices, taken from an enum.
pub struct OneOf<T>(&'static str, Vec<T>);

pub fn looks(family: Family) -> OneOf<Look> {
    OneOf("look", Look::ALL.into_iter().filter(|look| look.suits(family.variant())).collect())
}

pub fn families() -> OneOf<Family> {
    OneOf("game", Family::VARIANTS.into())
}

pub fn formats() -> OneOf<Format> {
    OneOf("format", Format::VARIANTS.into())
}

pub fn rule_sets() -> OneOf<Variant> {
    OneOf("rules", Variant::ALL.into_iter().filter(|variant| variant.is_hinkey()).collect())
}

pub fn sides() -> OneOf<SideChoice> {
    OneOf("side", SideChoice::VARIANTS.into())
}

pub fn bottoms() -> OneOf<Bottom> {
    OneOf("bottom", Bottom::VARIANTS.into())
}

pub fn rankings() -> OneOf<Ranking> {
    OneOf("ranking", Ranking::VARIANTS.into())
}

pub fn periods(offered: &[Period]) -> OneOf<Period> {
    OneOf("period", offered.into())
}

pub fn topics() -> OneOf<Topic> {
    OneOf("topic", Topic::VARIANTS.iter().copied().filter(|&topic| topic != Topic::Start).collect())
}

impl<T: Copy + Display> OptionType for OneOf<T> {
    type Value = T;

    fn kind(&self) -> ParameterKind {
        ParameterKind::OneOf { set: self.0, values: self.1.iter().map(ToString::to_string).collect() }
    }

    fn read(&self, value: &Value) -> Result<T, BadOption> {
        let word = TEXT.read(value)?;
        self.1.iter().copied().find(|choice| choice.to_string() == word).ok_or(BadOption::Value)
    }
}
