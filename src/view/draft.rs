//! A message in no language yet, whose pictures are still to be drawn.

use super::{
    button::Button,
    illustration::{Art, Illustration},
    rows::Controls,
};
use crate::{
    chat::{File, UserId},
    command::Action,
    text::{Locale, Text, text},
};

/// Its parts are shown in the order of its fields. [`Draft::render`] makes it a message.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub(super) prose: Vec<Prose>,
    pub(super) pictures: Vec<Illustration>,
    pub(super) files: Vec<File>,
    pub(super) controls: Vec<Controls>,
    /// The pictures are described in the text as well as shown.
    pub(super) spelt_out: bool,
    /// It may use Components V2 to fit its buttons on a phone. Only boards and private messages may, since
    /// delivery knows their layout when it edits them.
    pub(super) may_use_v2: bool,
    pub pings: Vec<UserId>,
    pub private: bool,
    /// No other person needs to see it, so it may stay if Discord turns it private.
    pub may_turn_private: bool,
    /// Its language if it is public: that of its game, or else of the place where it was asked for.
    pub language: Option<Locale>,
}

/// Who is shown a replay, a review or a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Audience {
    Asker,
    Channel,
}

#[derive(Clone, Debug)]
pub(super) enum Prose {
    Line(Line),
    /// The same lines, from the fullest to the tersest. The first version within `most` characters is shown.
    Fitted {
        most: usize,
        versions: Vec<Vec<Line>>,
    },
    /// A line with its own button: beside it in Components V2, and else in the first rows.
    Section(Text, Button),
}

#[derive(Clone, Debug)]
pub(super) enum Line {
    Always(Text),
    /// It mentions this user, so it is shown only if they are pinged.
    IfPinged(UserId, Text),
    UnlessPinged(UserId, Text),
}

impl Draft {
    pub(super) fn public(text: Text) -> Self {
        Self::default().line(text)
    }

    pub(super) fn private(text: Text) -> Self {
        Self { private: true, ..Self::public(text) }
    }

    /// For the asker alone it is private, with a Share button that does `share`.
    pub(super) fn shown_to(self, audience: Audience, share: Action) -> Self {
        match audience {
            Audience::Asker => Self { private: true, ..self }.buttons([Button::new(text!("button-share"), share)]),
            Audience::Channel => self,
        }
    }

    pub(super) fn prose(mut self, prose: impl IntoIterator<Item = Prose>) -> Self {
        self.prose.extend(prose);
        self
    }

    pub(super) fn line(self, text: Text) -> Self {
        self.lines([text])
    }

    pub(super) fn lines(self, lines: impl IntoIterator<Item = Text>) -> Self {
        self.prose(lines.into_iter().map(|text| Prose::Line(Line::Always(text))))
    }

    /// Adds a line of small print under the text.
    pub fn notice(self, text: Text) -> Self {
        self.line(small(text))
    }

    /// Adds buttons, starting a new row.
    pub(super) fn buttons(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.controls([Controls::Buttons(buttons.into_iter().collect())])
    }

    pub(super) fn controls(mut self, controls: impl IntoIterator<Item = Controls>) -> Self {
        self.controls.extend(controls);
        self
    }

    pub(super) fn picture(mut self, picture: Illustration) -> Self {
        self.pictures.push(picture);
        self
    }

    pub(super) fn file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    /// Anyone whom the text does not address is mentioned in a last line, since only a mention pings.
    pub fn pinging(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        self.pings.extend(users);
        self
    }

    pub(super) fn in_language(self, language: Locale) -> Self {
        Self { language: Some(language), ..self }
    }

    /// The language to show it in. A private message is in its reader's.
    pub fn locale(&self, asker: Locale) -> Locale {
        self.language.filter(|_| !self.private).unwrap_or(asker)
    }

    /// The same for a post, which has no asker.
    pub fn public_locale(&self) -> Locale {
        self.language.unwrap_or_default()
    }

    /// Describes the pictures in the text too, for those who may not see them.
    pub fn spell_out(&mut self) {
        self.spelt_out = true;
    }

    /// The same, if the reader's preferences ask for it.
    pub(super) fn with_text_board(self, is_wanted: bool) -> Self {
        Self { spelt_out: self.spelt_out || is_wanted, ..self }
    }

    /// The pictures to draw, in the order in which [`Draft::render`] takes them.
    pub fn art(&self, locale: Locale) -> Vec<Art> {
        self.pictures.iter().map(|picture| picture.art(locale)).collect()
    }
}

/// A line as Discord's small print.
pub(super) fn small(text: Text) -> Text {
    Text::joined(" ", [Text::verbatim("-#"), text])
}

/// A line as an item of a list.
pub(super) fn bullet(text: Text) -> Text {
    Text::joined(" ", [Text::verbatim("-"), text])
}
