//! Gets messages to the chat: which route each takes, what it falls back to, and when it is tried again.
//!
//! This module owns the posts. It never calls the club: what it learns of a channel it writes to the store, as an
//! outage or a job.

mod access;
mod chats;
mod deleter;
mod direct;
mod interaction;
mod owed;
mod painter;
mod publisher;
mod responder;
mod sender;
mod threads;
mod token_only;
mod viewers;
mod ways;

pub use access::{Readiness, check_access};
pub use chats::Chats;
pub use interaction::Interaction;
pub use owed::send_owed;
pub use painter::{Draw, Painter};
pub use publisher::Publisher;
pub use responder::{deliver, has_replay, prepare};
pub use viewers::update_viewers;
