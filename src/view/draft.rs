//! A message whose pictures are still to be drawn.

use crate::{
    chat::{Button, Message, Row, UserId, limit},
    picture::{Chart, Scene},
};

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub message: Message,
    /// Each with its alt text.
    pub art: Vec<(Art, String)>,
}

#[derive(Clone, Debug)]
pub enum Art {
    Board(Box<Scene>),
    Replay(Box<Scene>),
    Chart(Chart),
}

impl Draft {
    pub fn public(text: impl Into<String>) -> Self {
        Self { message: Message { text: text.into(), ..Message::default() }, art: Vec::new() }
    }

    pub fn private(text: impl Into<String>) -> Self {
        let mut draft = Self::public(text);
        draft.message.private = true;
        draft
    }

    /// Adds buttons, starting a new row.
    pub(super) fn buttons(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows(buttons.chunks(limit::BUTTONS_IN_ROW).map(|row| Row::Buttons(row.to_vec())))
    }

    pub(super) fn rows(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        self.message.rows.extend(rows);
        self
    }

    pub(super) fn art(mut self, art: Art, alt: String) -> Self {
        self.art.push((art, alt));
        self
    }

    pub(super) fn board(self, scene: Scene) -> Self {
        let alt = super::describe::scene(&scene);
        self.art(Art::Board(Box::new(scene)), alt)
    }

    pub fn pinging(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        self.message.pings.extend(users);
        self
    }

    /// Adds the pictures' descriptions to the text, for those who will not see the pictures.
    pub fn spell_out(&mut self) {
        for (_, alt) in &self.art {
            spell_out(&mut self.message.text, alt);
        }
    }

    /// The drawn message for a channel where files are not allowed.
    pub fn without_files(&self) -> Message {
        let mut plain = self.clone();
        plain.spell_out();
        Message { files: Vec::new(), ..plain.message }
    }
}

fn spell_out(text: &mut String, alt: &str) {
    if !text.contains(alt) && text.chars().count() + alt.chars().count() < limit::TEXT {
        text.push('\n');
        text.push_str(alt);
    }
}
