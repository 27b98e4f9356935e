//! The kinds of value, and the keys, that records of several subjects share.

use crate::{
    chat::SurfaceKind,
    model::Family,
    picture::Look,
    rules::Variant,
    store::export::field::{
        Field,
        Kind::{self, Flag, Id, Number, Serial, Server, Word},
        MOST, field, spelt_as,
    },
    text::Locale,
};

pub const COUNT: Kind = Number(0, MOST);
pub const SIGNED: Kind = Number(-MOST, MOST);
pub const TIME: Kind = SIGNED;
pub const SMALL: Kind = Number(0, 1_000_000_000);
pub const SECONDS: Kind = Number(1, 1_000_000_000);
pub const VARIANT: Kind = Word(spelt_as::<Variant>);
pub const FAMILY: Kind = Word(spelt_as::<Family>);
pub const LOOK: Kind = Word(spelt_as::<Look>);

pub const SERVER: Field = field("server", Id);
pub const SERVER_OR_DM: Field = field("server", Server);
pub const PLAYER: Field = field("player", Serial);
pub const CHANNEL: Field = field("channel", Id);
pub const PARENT: Field = field("parent", Id).or_null();
pub const SURFACE: Field = field("surface", Word(spelt_as::<SurfaceKind>)).since(2);
pub const JOINED: Field = field("joined", Flag);
pub const PACE: Field = field("pace", SECONDS);
pub const INCREMENT: Field = field("increment", SMALL).or_null().since(2);
pub const FRIENDS: Field = field("friends", Flag).since(2);
pub const LANGUAGE: Field = field("language", Word(spelt_as::<Locale>)).or_null().since(2);
