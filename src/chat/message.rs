//! A message as the bot sends it.

use bytes::Bytes;

use super::UserId;

/// Discord's limits, in characters or items.
pub mod limit {
    pub const TEXT: usize = 2000;
    pub const ALT_TEXT: usize = 1024;
    pub const ROWS: usize = 5;
    pub const BUTTONS_IN_ROW: usize = 5;
    pub const BUTTONS: usize = ROWS * BUTTONS_IN_ROW;
    pub const BUTTON_LABEL: usize = 80;
    /// Options in a menu, and autocomplete choices.
    pub const OPTIONS: usize = 25;
    /// A control's id, an option's label or value, and a choice's name or value.
    pub const SHORT_TEXT: usize = 100;
}

/// Sent as an edit, it replaces the whole of the old message, files included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Discord's markdown: `**bold**`, `` `code` ``, fenced blocks, `### headings`, `-# small print`, `- lists`,
    /// `[links](…)`, backslash escapes, `<@user>`, `<#channel>` and `<t:seconds:R>`.
    pub text: String,
    /// The only mentions that notify, and only in a new message.
    pub pings: Vec<UserId>,
    /// Seen by the asker alone. An edit cannot change this.
    pub private: bool,
    pub rows: Vec<Row>,
    pub files: Vec<File>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    /// Ends in `.png`, `.gif` or `.pdn`.
    pub name: String,
    pub alt: Option<String>,
    pub bytes: Bytes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: Style,
    pub enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<String>, id: impl ToString) -> Self {
        Self { id: id.to_string(), label: label.into(), style: Style::Plain, enabled: true }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Primary,
    Success,
    Danger,
}

/// A list from which exactly one option is picked.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub id: String,
    pub placeholder: String,
    pub options: Vec<MenuOption>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
}

/// An autocomplete suggestion. Its name is plain text, not markdown.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub name: String,
    pub value: String,
}
