//! The choice among several games that were pasted or attached together.

use super::{
    button::{Menu, cut},
    causes,
    draft::Draft,
    paging,
    rows::Controls,
    words::{facts, game_name, versus},
};
use crate::{
    chat::limit,
    command::{Action, Study},
    model::{PasteRef, Source},
    rules::pdn::{PdnError, Record},
    text::{Text, text},
};

/// Short enough for two names to share a label.
const NAME_IN_LABEL: usize = 24;

/// The games of a paste that were not kept.
#[derive(Default)]
pub struct LeftOut {
    pub unreadable: usize,
    pub first_error: Option<PdnError>,
    pub too_long: usize,
    /// The reading stopped after this many games, and there were more.
    pub after: Option<usize>,
}

impl LeftOut {
    pub fn is_nothing(&self) -> bool {
        self.notes().is_empty()
    }

    fn notes(&self) -> Vec<Text> {
        let error = self.first_error.as_ref();
        let notes = [
            error.map(|error| text!("pasted-unreadable", count = self.unreadable, cause = causes::unreadable(error))),
            (self.too_long > 0).then(|| text!("pasted-too-long", count = self.too_long)),
            self.after.map(|count| text!("pasted-more", count)),
        ];
        notes.into_iter().flatten().collect()
    }
}

/// `records` are the games from `first` on, of `count` in all.
pub fn choose(first: PasteRef, count: u32, records: &[Record], left_out: &LeftOut) -> Draft {
    let option = |(number, record)| (label(number, record), Study::choice(Source::Paste(PasteRef { number, ..first })));
    let options = (first.number..).zip(records).map(option).collect();
    let menu = Menu { action: Action::Study(Study::Choose), placeholder: text!("menu-open-game"), options };
    let draft = Draft::private(text!("pasted-choose", count)).lines(left_out.notes()).controls([Controls::Menu(menu)]);

    let (page, pages) = (first.number.saturating_sub(1) / limit::OPTIONS as u32, count.div_ceil(limit::OPTIONS as u32));
    paging::numbered(draft, page, pages, |page| Action::Study(Study::Pasted { paste: first.paste, page }))
}

fn label(number: u32, record: &Record) -> Text {
    let name = |name: &Option<String>| {
        name.clone().map_or_else(|| text!("name-unknown"), |name| Text::quote(cut(name, NAME_IN_LABEL)))
    };
    let players = match &record.players {
        [None, None] => game_name(record.game.variant()),
        players => versus(players.each_ref().map(name)),
    };
    let result = record.result.filter(|&result| result != "*").map(Text::verbatim);
    let moves = text!("history-moves", moves = record.game.moves().len().div_ceil(2));
    facts([Text::verbatim(number), players].into_iter().chain(result).chain([moves]))
}
