//! The plain types that a chat service and the club share: commands, requests, messages and a way to send them.

mod commands;
mod ids;
mod message;
mod request;
mod service;

pub use commands::{COMMANDS, Command, CommandKind, MOST_COINS, Parameter, ParameterKind};
pub use ids::{ChannelId, InteractionId, MessageId, ServerId, Shard, UserId};
pub use message::{Button, Choice, File, Menu, MenuOption, Message, Row, Style, limit};
pub use request::{Event, Input, Options, Permission, Person, Place, Press, Request, Value};
pub use service::{Answer, Chat, Failure, Ticket};
