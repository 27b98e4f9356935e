//! What the bot needs from a chat service. Discord is one, and the demo's channel is another.

use std::{fmt, time::Instant};

use async_trait::async_trait;

use super::{ChannelId, Choice, InteractionId, Message, MessageId};

/// The right to answer one request: first within 3 seconds, then for 15 minutes.
#[derive(Clone)]
pub struct Ticket {
    pub id: InteractionId,
    pub token: String,
    pub received: Instant,
}

impl fmt::Debug for Ticket {
    // The token is a credential.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ticket").field("id", &self.id).finish_non_exhaustive()
    }
}

/// The one first answer to a request.
#[derive(Clone, Copy, Debug)]
pub enum Answer<'a> {
    /// A new message, which becomes the ticket's own.
    Reply(&'a Message),
    /// Replaces the pressed message, which becomes the ticket's own.
    Update(&'a Message),
    /// A private "thinking…" placeholder, which becomes the ticket's own.
    Thinking,
    /// Nothing visible. The pressed message becomes the ticket's own.
    Acknowledge,
    Suggest(&'a [Choice]),
}

/// Why a message was not sent, after any retries that were worth making.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("another process answered first")]
    Answered,
    #[error("the interaction has expired")]
    Expired,
    #[error("the message is gone")]
    MessageGone,
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the bot lacks a permission")]
    Forbidden,
    #[error("the message is too old to edit, or its thread is archived")]
    Frozen,
    /// The request may still have taken effect.
    #[error("the service did not answer")]
    Unavailable,
    #[error("the service refused the message")]
    Rejected,
}

/// Every call ends within a bounded time.
#[async_trait]
pub trait Chat: Send + Sync {
    /// Gives the new message's id for a [`Answer::Reply`].
    async fn answer(&self, ticket: &Ticket, answer: Answer<'_>) -> Result<Option<MessageId>, Failure>;

    /// Replaces the ticket's own message.
    async fn edit_answer(&self, ticket: &Ticket, message: &Message) -> Result<(), Failure>;

    /// Deletes the ticket's own message.
    async fn delete_answer(&self, ticket: &Ticket) -> Result<(), Failure>;

    /// A further message in the ticket's channel. While a "thinking…" placeholder stands, this may fill it instead.
    async fn follow_up(&self, ticket: &Ticket, channel: ChannelId, message: &Message) -> Result<MessageId, Failure>;

    /// Posts with no request to answer, which takes permissions.
    async fn post(&self, channel: ChannelId, message: &Message) -> Result<MessageId, Failure>;

    async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message) -> Result<(), Failure>;

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Failure>;

    /// Asks whether the channel still exists.
    async fn look_up(&self, channel: ChannelId) -> Result<(), Failure>;
}
