//! Offers of a draw or a takeback, and how often they may be made.

use serde::{Deserialize, Serialize};

use super::worded;
use crate::rules::Side;

/// After this many offers of a kind in a row that were not accepted, the longer wait applies.
const PATIENCE: u32 = 3;
/// Turns to wait before offering again: until both have moved, or ten moves each.
const SHORT_WAIT: u32 = 2;
const LONG_WAIT: u32 = 20;

worded! {
    OfferKind { Draw = "draw", Takeback = "takeback" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// Counts the game's offers, so that an old offer's buttons cannot accept a new one.
    pub number: u32,
    pub kind: OfferKind,
    by_first: bool,
}

impl Offer {
    pub fn by(&self) -> Side {
        if self.by_first { Side::First } else { Side::Second }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Pressure {
    unaccepted: u32,
    next_turn: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Offers {
    pub standing: Option<Offer>,
    made: u32,
    /// By side, then by kind.
    pressure: [[Pressure; 2]; 2],
}

impl Offers {
    /// How many more turns must be played before `side` may make this offer.
    pub fn wait(&self, side: Side, kind: OfferKind, turn: u32) -> u32 {
        self.pressure[side.index()][kind as usize].next_turn.saturating_sub(turn)
    }

    pub fn make(&mut self, side: Side, kind: OfferKind, turn: u32) -> Offer {
        let pressure = &mut self.pressure[side.index()][kind as usize];
        pressure.unaccepted += 1;
        pressure.next_turn = turn + if pressure.unaccepted < PATIENCE { SHORT_WAIT } else { LONG_WAIT };
        self.made += 1;
        *self.standing.insert(Offer { number: self.made, kind, by_first: side == Side::First })
    }

    /// Closes the standing offer, and holds it against nobody.
    pub fn accept(&mut self) {
        if let Some(offer) = self.standing.take() {
            self.pressure[offer.by().index()][offer.kind as usize] = Pressure::default();
        }
    }
}
