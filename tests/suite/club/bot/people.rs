//! The people of the tests, and where they are.

use hinkey::chat::{ChannelId, Permission, Person, Place, ServerId, Surface, UserId};

pub const SERVER: ServerId = ServerId(1 << 60);
pub const HERE: Place = Place::in_server(SERVER, ChannelId(10));
pub const ANN: User = User::new(700_000_000_000_000_001, "Annabel");
pub const BOB: User = User::new(700_000_000_000_000_002, "Bobbie");
pub const CY: User = User::new(700_000_000_000_000_003, "Cyrilla");
pub const MOD: User = User { manages_server: true, ..User::new(700_000_000_000_000_004, "Moderator") };
pub const BOT: User = User { is_bot: true, ..User::new(99, "Hinkey") };

/// Someone, somewhere.
#[derive(Clone, Copy, Debug)]
pub struct User {
    pub id: UserId,
    pub name: &'static str,
    pub place: Place,
    pub is_bot: bool,
    pub manages_server: bool,
    pub missing: &'static [Permission],
    pub locale: &'static str,
    pub community_locale: Option<&'static str>,
}

impl User {
    pub const fn new(id: u64, name: &'static str) -> Self {
        Self {
            id: UserId(id),
            name,
            place: HERE,
            is_bot: false,
            manages_server: false,
            missing: &[],
            locale: "en-US",
            community_locale: None,
        }
    }

    pub fn in_channel(self, channel: u64) -> Self {
        Self {
            place: Place { surface: Surface { channel: ChannelId(channel), ..self.place.surface }, ..self.place },
            ..self
        }
    }

    pub fn in_server(self, server: u64) -> Self {
        Self { place: Place::in_server(ServerId(server), ChannelId(server)), ..self }
    }

    pub fn mention(self) -> String {
        format!("<@{}>", self.id)
    }

    pub(super) fn person(self) -> Person {
        Person {
            id: self.id,
            username: self.name.to_lowercase(),
            name: self.name.into(),
            is_bot: self.is_bot,
            is_member: true,
        }
    }
}
