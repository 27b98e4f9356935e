//! The move buttons under a private board, which shows a position and not a stored game.

use super::{
    button::{Button, Menu},
    draft::Draft,
    keypad,
    move_buttons::{arrow, captures, first_taps, take_label},
    rows::Controls,
};
use crate::{
    chat::{Style, limit},
    command::Action,
    model::PadKey,
    rules::{Game, Move, Position, Side, hinkey::Point},
    text::{Text, text},
};

/// More steps or slides than this go in menus, to leave room for the message's other buttons.
const MOST_BUTTONS: usize = 16;
/// While a capture is chosen, up to this many slides stay in their places, so that a double tap takes nothing.
const MOST_SPENT: usize = 10;

pub(super) struct Pad<'a> {
    pub state: &'a Game,
    /// The side at the bottom of the picture, which the arrows follow.
    pub bottom: Side,
    /// The first half of a move, if that has been tapped.
    pub held: Option<PadKey>,
    /// The action that carries a [`PadKey`]'s text. A menu's action carries a filler, and its value is the key.
    pub action: &'a dyn Fn(String) -> Action,
}

/// A label, and what it does.
type Entry = (Text, PadKey);

impl Pad<'_> {
    /// Adds the moves to a draft, and then a row of other buttons, which starts with Back while a capture is chosen.
    pub fn under(&self, draft: Draft, others: impl IntoIterator<Item = Button>) -> Draft {
        let back = self.held.and_then(PadKey::choosing).map(|_| self.button((text!("button-back"), PadKey::Back)));
        Draft { may_use_v2: true, ..draft }.controls(self.controls()).buttons(back.into_iter().chain(others))
    }

    /// What to tap next, once a move is half made.
    pub fn task(&self) -> Option<Text> {
        match self.held? {
            PadKey::Choose(stem) => Some(text!("task-take", mv = Text::verbatim(stem))),
            PadKey::Lift(from) => Some(text!("task-land", from = Text::verbatim(from))),
            PadKey::Play(_) | PadKey::Back => None,
        }
    }

    fn controls(&self) -> Vec<Controls> {
        let (taps, flyers) = (first_taps(&self.state.legal_moves()), PadKey::flyers(self.state));
        let is_placing = matches!(self.state.position(), Position::Hinkey(at) if at.in_hand(at.turn()) > 0);
        let has_keypad = is_placing || !flyers.is_empty();
        match self.held.and_then(PadKey::choosing) {
            _ if taps.is_empty() => Vec::new(),
            Some(stem) if has_keypad => vec![self.keypad(self.takes(stem))],
            Some(stem) => {
                let spent = taps.iter().map(|&mv| self.button(self.entry(mv)).enabled(false));
                let takes = self.takes(stem).into_iter().map(|(_, entry)| self.button(entry));
                let spent = (taps.len() <= MOST_SPENT).then(|| Controls::Buttons(spent.collect()));
                spent.into_iter().chain([Controls::Buttons(takes.collect())]).collect()
            }
            None if has_keypad => vec![self.keypad(self.landings(&taps, &flyers))],
            None => {
                let mut steps: Vec<_> = taps.iter().map(|&mv| self.entry(mv)).collect();
                if !self.state.variant().is_hinkey() && self.bottom == Side::First {
                    // The squares run as they do in the picture.
                    steps.reverse();
                }
                match steps.len() <= MOST_BUTTONS {
                    true => vec![Controls::Buttons(steps.into_iter().map(|step| self.button(step)).collect())],
                    false => self.menus(&steps),
                }
            }
        }
    }

    /// The pieces that can be picked up, and the points where a piece from the hand or in the air can be put down.
    fn landings(&self, taps: &[Move], flyers: &[Point]) -> Vec<(Point, Entry)> {
        let lifted = if let Some(PadKey::Lift(from)) = self.held { Some(from) } else { None };
        let lift = |&point: &Point| (point, (text!("button-fly", point = Text::verbatim(point)), PadKey::Lift(point)));
        let landing = |&mv: &Move| match mv {
            Move::Hinkey(it) if it.from() == lifted => Some((it.to(), (Text::verbatim(mv), self.key(mv)))),
            _ => None,
        };
        let others = flyers.iter().filter(|&&point| Some(point) != lifted);
        others.map(lift).chain(taps.iter().filter_map(landing)).collect()
    }

    fn takes(&self, stem: Move) -> Vec<(Point, Entry)> {
        let take = |(point, mv)| (point, (take_label(point), PadKey::Play(mv)));
        captures(self.state, stem).into_iter().map(take).collect()
    }

    fn key(&self, first_tap: Move) -> PadKey {
        let is_whole = self.state.legal_moves().contains(&first_tap);
        if is_whole { PadKey::Play(first_tap) } else { PadKey::Choose(first_tap) }
    }

    fn entry(&self, mv: Move) -> Entry {
        let words = [Text::verbatim(mv)].into_iter().chain(arrow(mv, self.bottom).map(Text::verbatim));
        (Text::joined(" ", words), self.key(mv))
    }

    fn button(&self, (label, key): Entry) -> Button {
        let style = match (key, self.held) {
            (PadKey::Back, _) | (PadKey::Lift(_), Some(PadKey::Lift(_))) => Style::Plain,
            (PadKey::Play(mv), Some(PadKey::Choose(stem))) if mv.stem() == stem => Style::Danger,
            (_, Some(held @ PadKey::Choose(_))) if key != held => Style::Plain,
            _ => Style::Primary,
        };
        Button::new(label, (self.action)(key.to_string())).style(style)
    }

    fn keypad(&self, entries: Vec<(Point, Entry)>) -> Controls {
        let keys: Vec<_> = entries.iter().map(|(point, entry)| (*point, self.button(entry.clone()))).collect();
        let idle = |point| Button::new(Text::verbatim(point), (self.action)(format!("idle-{point}"))).enabled(false);
        let entries: Vec<_> = entries.into_iter().map(|(_, entry)| entry).collect();
        Controls::Keypad { rows: keypad::rows_with(&keys, idle), classic: self.menus(&entries) }
    }

    fn menus(&self, entries: &[Entry]) -> Vec<Controls> {
        let menu = |(number, entries): (usize, &[Entry])| {
            Controls::Menu(Menu {
                action: (self.action)(format!("menu-{number}")),
                placeholder: text!("menu-move"),
                options: entries.iter().map(|(label, key)| (label.clone(), key.to_string())).collect(),
            })
        };
        entries.chunks(limit::OPTIONS).enumerate().map(menu).collect()
    }
}
