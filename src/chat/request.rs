//! What arrives from the chat service. Nothing in it can be trusted but who sent it and where.

use std::collections::BTreeMap;

use bytes::Bytes;

use super::{InteractionId, Message, MessageId, Place, Row, UserId};

/// Something that a person did, which is owed an answer.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: InteractionId,
    pub asker: Person,
    /// The asker has Manage Server, or is an administrator.
    pub manages_server: bool,
    /// The language of the asker's client, as Discord names it: `en-US`, `de`.
    pub locale: String,
    /// The language that a Community server has told Discord it speaks.
    pub community_locale: Option<String>,
    pub place: Place,
    /// What the bot lacks in this channel.
    pub missing: Vec<Permission>,
    /// What the bot lacks for starting a thread in this channel and playing a game there.
    pub missing_for_threads: Vec<Permission>,
    pub input: Input,
}

impl Request {
    pub fn press(&self) -> Option<&Press> {
        if let Input::Press(press) = &self.input { Some(press) } else { None }
    }

    pub fn pressed_in_private(&self) -> bool {
        self.press().is_some_and(|press| press.private)
    }

    pub fn pressed_in_public(&self) -> Option<&Press> {
        self.press().filter(|press| !press.private)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    pub username: String,
    /// The nickname, else the display name, else the username.
    pub name: String,
    pub is_bot: bool,
    /// False for a user who was named in a server of which they are not a member.
    pub is_member: bool,
}

/// What the bot needs in order to post by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    CreatePublicThreads,
}

#[derive(Clone, Debug)]
pub enum Input {
    /// `name` includes any subcommand: `challenge hinkey`. A member's context menu gives that member as `opponent`.
    Command {
        name: String,
        options: Options,
    },
    /// The option `focus` is being typed. Its text so far is among the options.
    Suggest {
        name: String,
        options: Options,
        focus: String,
    },
    Press(Press),
}

/// A tap on a button, or a pick from a menu.
#[derive(Clone, Debug)]
pub struct Press {
    pub message: MessageId,
    /// The message is one that only the asker sees.
    pub private: bool,
    /// The message uses Components V2, so every edit of it must too.
    pub v2: bool,
    pub id: String,
    /// The ids of the controls that the message has now. It may have been edited since the asker saw it.
    pub controls: Vec<String>,
    /// The option picked, if it was a menu.
    pub value: Option<String>,
}

impl Press {
    pub fn on(message: MessageId, shown: &Message, id: String, value: Option<String>) -> Self {
        let in_row = |row: &Row| match row {
            Row::Buttons(buttons) => buttons.iter().map(|button| button.id.clone()).collect(),
            Row::Menu(menu) => vec![menu.id.clone()],
        };
        Self {
            message,
            private: shown.private,
            v2: shown.v2,
            id,
            controls: shown.rows().iter().flat_map(in_row).collect(),
            value,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    Person(Person),
    File(Attachment),
}

/// A file that was attached to a command.
#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    /// In bytes: as stated, until it has been read.
    pub size: u64,
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// Not read, and to be had from this address.
    At(String),
    Read(Bytes),
}

impl Attachment {
    /// No larger file is read.
    pub const LARGEST: usize = 2 << 20;

    pub fn is_too_large(&self) -> bool {
        self.size > Self::LARGEST as u64
    }
}

/// A command's options by name, as they arrived. [`crate::command::Command::parse`] gives them their types.
#[derive(Clone, Debug, Default)]
pub struct Options(pub BTreeMap<String, Value>);

impl Options {
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.0.get(name)? { Some(text) } else { None }
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        if let Value::Integer(number) = self.0.get(name)? { Some(*number) } else { None }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.0.get(name)? { Some(*flag) } else { None }
    }

    pub fn person(&self, name: &str) -> Option<&Person> {
        if let Value::Person(person) = self.0.get(name)? { Some(person) } else { None }
    }
}
