//! Discord's ids, one type each so that they cannot be mixed up.

use std::{fmt, num::ParseIntError, str::FromStr};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    UserId,
    /// Never zero.
    ServerId,
    /// A channel, a thread or a DM.
    ChannelId,
    /// A later message has a greater id.
    MessageId,
    /// One command or tap. It stays the same when Discord delivers it again.
    InteractionId,
}

/// One of the equal shares into which Discord divides a bot's servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shard {
    pub index: u32,
    pub total: u32,
}

impl Shard {
    /// Every server.
    pub const ONLY: Self = Self { index: 0, total: 1 };
}
