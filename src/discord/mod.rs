//! The adapter for Discord: events in, requests out. It knows nothing of games or coins.
//!
//! It is built on serenity's models, builders and routes, but not on its two I/O loops. Serenity's rate limiter
//! ignores a proxy and retries for ever, and its shard runner hides the closes and cuts that clocks depend on.

mod commands;
mod expiring;
mod gateway;
mod incoming;
mod login;
mod outgoing;
mod pacer;
mod refusals;
mod rest;
mod sender;

pub use gateway::{Gateway, Listener};
pub use login::Login;
pub use rest::Rest;

use crate::chat::Shard;

/// Why the bot cannot use Discord. Each is one line that says what to do.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "Discord refused the token: reset it under Bot at https://discord.com/developers/applications, and set \
         DISCORD_TOKEN to the new one"
    )]
    Token,
    #[error("cannot {task}: {cause}")]
    Request { task: &'static str, cause: String },
    #[error(
        "HINKEY_DISCORD_API is set, and names a gateway on another host ({0}): set HINKEY_DISCORD_GATEWAY to allow it"
    )]
    ForeignGateway(String),
    #[error("Discord closed shard {}/{} with code {code}: {reason}", shard.index, shard.total)]
    Closed { shard: Shard, code: u16, reason: &'static str },
}

impl Error {
    /// Whether trying again is useless until something is changed.
    pub fn is_bad_input(&self) -> bool {
        !matches!(self, Self::Request { .. })
    }
}
