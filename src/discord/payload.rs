//! The objects that Discord sends, with only the fields that the bot uses. No other field can make one unreadable.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::Value;
use serenity::all::{
    ChannelId, ChannelType, CommandOptionType, GenericId, GuildId, InteractionContext, InteractionType, MessageId,
    Permissions, UserId,
};

use crate::chat::SurfaceKind;

/// The keys of the two kinds of installation.
pub const GUILD_INSTALL: &str = "0";
pub const USER_INSTALL: &str = "1";
const EPHEMERAL: u64 = 1 << 6;
pub const IS_COMPONENTS_V2: u64 = 1 << 15;

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Member {
    /// Absent among an interaction's resolved members.
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<PermissionBits>,
}

/// A channel or a thread.
#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    r#type: Option<ChannelType>,
    parent_id: Option<ChannelId>,
    thread_metadata: Option<ThreadMetadata>,
    /// The others in a DM. Discord may leave this out.
    pub recipients: Option<Vec<Recipient>>,
}

#[derive(Deserialize)]
pub struct Recipient {
    pub id: UserId,
}

#[derive(Deserialize)]
struct ThreadMetadata {
    locked: Option<bool>,
}

impl Channel {
    /// The channel that this thread belongs to. Outside threads `parent_id` is a category, which is of no interest.
    pub fn thread_parent(&self) -> Option<ChannelId> {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        self.parent_id.filter(|_| matches!(self.r#type, Some(PublicThread | PrivateThread | NewsThread)))
    }

    pub fn kind(&self) -> SurfaceKind {
        match self.r#type {
            Some(ChannelType::Text | ChannelType::News) => SurfaceKind::Text,
            Some(ChannelType::PublicThread | ChannelType::NewsThread) => SurfaceKind::PublicThread,
            _ => SurfaceKind::Other,
        }
    }

    pub fn is_locked(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|thread| thread.locked == Some(true))
    }
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: GenericId,
    pub r#type: InteractionType,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    /// Present in a server.
    pub member: Option<Member>,
    /// Present outside servers.
    pub user: Option<User>,
    pub context: Option<InteractionContext>,
    /// The installations that the interaction came through, by their type.
    pub authorizing_integration_owners: Option<HashMap<String, Value>>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    pub guild: Option<InteractionGuild>,
    pub app_permissions: Option<PermissionBits>,
    pub data: InteractionData,
    /// The message whose component was used.
    pub message: Option<Message>,
}

/// The little that an interaction says of its server.
#[derive(Deserialize)]
pub struct InteractionGuild {
    pub features: Option<Vec<String>>,
}

/// A command has the first four fields, and a component the last two.
#[derive(Deserialize)]
pub struct InteractionData {
    pub name: Option<String>,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    pub target_id: Option<GenericId>,
    pub custom_id: Option<String>,
    pub values: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    pub r#type: CommandOptionType,
    /// While an option is being typed, its value may be of any type.
    #[serde(default)]
    pub value: Value,
    pub focused: Option<bool>,
    pub options: Option<Vec<CommandOption>>,
}

/// The users and files that a command names, by id.
#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<String, User>>,
    pub members: Option<HashMap<String, Member>>,
    pub attachments: Option<HashMap<String, Attachment>>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub size: u64,
    pub url: String,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    flags: Option<u64>,
    #[serde(default)]
    pub components: Value,
}

impl Message {
    pub fn is_ephemeral(&self) -> bool {
        self.flags.unwrap_or(0) & EPHEMERAL != 0
    }

    pub fn is_components_v2(&self) -> bool {
        self.flags.unwrap_or(0) & IS_COMPONENTS_V2 != 0
    }
}

/// The answer to `GET /gateway/bot`.
#[derive(Deserialize)]
pub struct GatewayBot {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: SessionStartLimit,
}

#[derive(Clone, Copy, Deserialize)]
pub struct SessionStartLimit {
    pub total: u64,
    pub remaining: u64,
    /// In milliseconds.
    pub reset_after: u64,
    pub max_concurrency: u64,
}

/// Discord writes permissions as a decimal number of any length. The bot needs only its lowest 64 bits.
#[derive(Clone, Copy)]
pub struct PermissionBits(pub Permissions);

impl<'de> Deserialize<'de> for PermissionBits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut bits = 0_u64;
        for digit in String::deserialize(deserializer)?.chars() {
            let digit = digit.to_digit(10).ok_or_else(|| D::Error::custom("permissions are not a number"))?;
            bits = bits.wrapping_mul(10).wrapping_add(digit.into());
        }
        Ok(Self(Permissions::from_bits_truncate(bits)))
    }
}
