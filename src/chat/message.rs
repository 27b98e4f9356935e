//! A message as the bot sends it.

use bytes::Bytes;

use super::UserId;

/// Discord's limits, in characters or items.
pub mod limit {
    pub const TEXT: usize = 2000;
    pub const ALT_TEXT: usize = 1024;
    /// In a message of Components V2.
    pub const COMPONENTS: usize = 40;
    /// In a classic message.
    pub const ROWS: usize = 5;
    pub const BUTTONS_IN_ROW: usize = 5;
    pub const BUTTONS: usize = ROWS * BUTTONS_IN_ROW;
    pub const BUTTON_LABEL: usize = 80;
    /// Options in a menu, and autocomplete choices.
    pub const OPTIONS: usize = 25;
    /// A control's id, an option's label or value, and a choice's name or value.
    pub const SHORT_TEXT: usize = 100;
    pub const THREAD_NAME: usize = 100;
}

/// Sent as an edit, it replaces the whole of the old message, files included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub parts: Vec<Part>,
    /// It is sent as Components V2. An edit can set this but never unset it.
    pub v2: bool,
    /// The only mentions that notify, and only in a new message.
    pub pings: Vec<UserId>,
    /// Seen by the asker alone. An edit cannot change this.
    pub private: bool,
}

/// Components V2 shows the parts in their order. A classic message shows its text, then its files, then its rows.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// Discord's markdown: `**bold**`, `` `code` ``, `> quotes`, `### headings`, `-# small print`, `- lists`,
    /// `[links](…)`, backslash escapes, `<@user>`, `<#channel>`, `<t:seconds:R>` and `<t:seconds:d>`.
    Text(String),
    /// Text with a button beside it. Only Components V2 has these.
    Section {
        text: String,
        button: Button,
    },
    Picture(File),
    /// A file to download.
    File(File),
    Row(Row),
}

impl Message {
    /// A public, classic message of text alone.
    pub fn plain(text: impl Into<String>) -> Self {
        Self { parts: vec![Part::Text(text.into())], ..Self::default() }
    }

    /// All of its text, with each part on a new line.
    pub fn text(&self) -> String {
        let texts = self.parts.iter().filter_map(|part| match part {
            Part::Text(text) | Part::Section { text, .. } => Some(text.as_str()),
            _ => None,
        });
        texts.collect::<Vec<_>>().join("\n")
    }

    /// Its pictures and downloads, in order.
    pub fn files(&self) -> Vec<&File> {
        let files = self.parts.iter().filter_map(|part| match part {
            Part::Picture(file) | Part::File(file) => Some(file),
            _ => None,
        });
        files.collect()
    }

    /// All of its controls. A section's button counts as a row of one.
    pub fn rows(&self) -> Vec<Row> {
        let rows = self.parts.iter().filter_map(|part| match part {
            Part::Row(row) => Some(row.clone()),
            Part::Section { button, .. } => Some(Row::Buttons(vec![button.clone()])),
            _ => None,
        });
        rows.collect()
    }

    /// How many components it has as Components V2, nested ones included. Pictures side by side share a gallery.
    pub fn components(&self) -> usize {
        let count = |group: &[Part]| match &group[0] {
            Part::Text(_) | Part::Picture(_) | Part::File(_) => 1,
            Part::Section { .. } => 3,
            Part::Row(Row::Buttons(buttons)) => 1 + buttons.len(),
            Part::Row(Row::Menu(_)) => 2,
        };
        self.groups().map(count).sum()
    }

    /// Each part alone, except that pictures side by side come together.
    pub fn groups(&self) -> impl Iterator<Item = &[Part]> {
        self.parts.chunk_by(|one, next| matches!((one, next), (Part::Picture(_), Part::Picture(_))))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    /// Ends in `.png`, `.gif`, `.pdn` or `.csv`.
    pub name: String,
    pub alt: Option<String>,
    pub bytes: Bytes,
}

impl File {
    pub fn media_type(&self) -> &'static str {
        match self.name.rsplit_once('.') {
            Some((_, "png")) => "image/png",
            Some((_, "gif")) => "image/gif",
            _ => "text/plain; charset=utf-8",
        }
    }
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
