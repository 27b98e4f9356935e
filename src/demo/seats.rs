//! The demo's chats, and who is in them.

use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    chat::{ChannelId, Person, Place, ServerId, UserId},
    text::{Locale, text},
};

pub const BOT: UserId = UserId(100);
const FIRST: UserId = UserId(101);
const SECOND: UserId = UserId(102);
const SPECTATOR: UserId = UserId(103);

// A thread takes the id of its message, and messages are numbered from 1.
const SERVER: Place = Place::in_server(ServerId(1), ChannelId(1_000_000_002));
const DM: Place = Place::friends(ChannelId(1_000_000_003));

/// The page names a chat `server`, `dm` or by a thread's id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DemoChat {
    #[default]
    Server,
    /// A DM between the two players. The bot is not in it.
    Dm,
    /// A thread of the server's channel.
    Thread(ChannelId),
}

impl DemoChat {
    pub fn with_channel(channel: ChannelId) -> Self {
        [Self::Server, Self::Dm]
            .into_iter()
            .find(|chat| chat.place().channel() == channel)
            .unwrap_or(Self::Thread(channel))
    }

    pub const fn place(self) -> Place {
        match self {
            Self::Server => SERVER,
            Self::Dm => DM,
            Self::Thread(thread) => SERVER.thread(thread),
        }
    }

    pub fn is_open_to(self, user: UserId) -> bool {
        self != Self::Dm || user != SPECTATOR
    }
}

impl<'de> Deserialize<'de> for DemoChat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.as_str() {
            "server" => Ok(Self::Server),
            "dm" => Ok(Self::Dm),
            thread => thread.parse().map(Self::Thread).map_err(|_| Error::custom("there is no such chat")),
        }
    }
}

/// A member whom the visitor can play. The page names one by its user id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub id: UserId,
    pub manages_server: bool,
    /// The chat that the seat is looking at.
    pub chat: DemoChat,
    /// The language that the page is set to, once it has said.
    language: Option<Locale>,
}

pub const SEATS: [Seat; 3] = [
    Seat { id: FIRST, manages_server: false, chat: DemoChat::Server, language: None },
    Seat { id: SECOND, manages_server: false, chat: DemoChat::Server, language: None },
    Seat { id: SPECTATOR, manages_server: true, chat: DemoChat::Server, language: None },
];

impl Seat {
    /// The same member in `chat`, if it is open to them.
    pub fn enter(self, chat: DemoChat) -> Option<Self> {
        chat.is_open_to(self.id).then_some(Self { chat, ..self })
    }

    pub fn speaking(self, locale: Locale) -> Self {
        Self { language: Some(locale), ..self }
    }

    pub fn locale(self) -> Locale {
        self.language.unwrap_or_default()
    }

    pub fn person(self) -> Person {
        let name = match self.id {
            FIRST => text!("caption-player", number = 1),
            SECOND => text!("caption-player", number = 2),
            _ => text!("demo-spectator"),
        };
        let (username, name) = (username(&name.plain(Locale::default())), name.plain(self.locale()));
        Person { id: self.id, username, name, is_bot: false, is_member: true }
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?.parse();
        SEATS.into_iter().find(|seat| id == Ok(seat.id)).ok_or_else(|| Error::custom("there is no such seat"))
    }
}

/// The seats, named in this language, and then the bot.
pub fn members(locale: Locale) -> impl Iterator<Item = Person> {
    let bot = Person { id: BOT, username: "hinkey".into(), name: "Hinkey".into(), is_bot: true, is_member: true };
    SEATS.into_iter().map(move |seat| seat.speaking(locale).person()).chain([bot])
}

/// Finds `@Player 2`, `player2` and the like, in any language.
pub fn member_named(name: &str, locale: Locale) -> Option<Person> {
    let named = Locale::all().flat_map(members).find(|member| username(&member.name) == username(name))?;
    members(locale).find(|member| member.id == named.id)
}

fn username(name: &str) -> String {
    name.to_lowercase().replace(['@', ' '], "")
}
