//! Draws a knockout, a column for each round. Someone who had a bye first appears in the second.

use super::sheet::{self, CARD, HEAD, MARGIN, MUTED, RULE};
use crate::picture::{
    layout::BOARD as WIDTH,
    name::Name,
    paint::{Align, Frame, Pen},
    theme::{CREAM, GOLD, INK},
};

const NARROWEST: i32 = 200;
/// Between the columns, and between the pairings of the first.
const GAP: i32 = 20;

/// Someone's place in a pairing.
#[derive(Clone, Debug)]
pub struct Slot {
    pub name: Name,
    /// Empty until a game has ended.
    pub points: String,
    /// Whether they went on, once that is decided.
    pub won: Option<bool>,
}

pub fn draw(rounds: &[Vec<Option<Slot>>], unnamed: &str) -> Frame<'static> {
    let columns = rounds.len().max(1) as i32;
    let (row, size) = if columns <= 2 { (72, 40) } else { (52, 32) };
    let width = ((WIDTH as i32 - 2 * MARGIN + GAP) / columns - GAP).max(NARROWEST);
    let height = rounds.first().map_or(0, Vec::len) as i32 / 2 * (2 * row + GAP);
    let mut frame = sheet::blank(2 * MARGIN + columns * (width + GAP) - GAP, height);

    let is_bye = |column, index: i32| column == 0 && matches!(rounds[0].get(2 * index as usize + 1), Some(None));
    for (slots, column) in rounds.iter().zip(0..) {
        let (left, span) = (MARGIN + column * (width + GAP), height / (slots.len() as i32 / 2).max(1));
        for (pairing, index) in slots.chunks(2).zip(0..) {
            let middle = HEAD + index * span + span / 2;
            if is_bye(column, index) {
                continue;
            }
            for (feeder, reach) in [(2 * index, -span / 4), (2 * index + 1, span / 4)] {
                if column > 0 && !is_bye(column - 1, feeder) {
                    join(&mut frame, left, middle, middle + reach);
                }
            }
            for (slot, top) in pairing.iter().zip([middle - row, middle + 2]) {
                let is_champion = column + 1 == columns && slot.as_ref().is_some_and(|slot| slot.won == Some(true));
                frame.fill(left..left + width, top..top + row - 2, if is_champion { GOLD } else { CARD });
                let Some(slot) = slot else { continue };
                let colour = match slot.won {
                    _ if is_champion => INK,
                    Some(true) => GOLD,
                    Some(false) => MUTED,
                    None => CREAM,
                };
                let (pen, y) = (Pen::new(size, colour), (top + row / 2 - 1) as f32);
                pen.write(&mut frame, &slot.points, ((left + width - 8) as f32, y), Align::Right);
                let room = (width - 24) as f32 - pen.width(&slot.points);
                sheet::write_name(&mut frame, pen, &slot.name, unnamed, ((left + 10) as f32, y), room);
            }
        }
    }
    frame
}

/// The line into a pairing from one in the column before, whose middle is at the height `from`.
fn join(frame: &mut Frame, left: i32, middle: i32, from: i32) {
    let bend = left - GAP / 2;
    frame.fill(left - GAP..bend + 2, from - 1..from + 3, RULE);
    frame.fill(bend - 2..bend + 2, from.min(middle) - 1..from.max(middle) + 3, RULE);
    frame.fill(bend..left, middle - 1..middle + 3, RULE);
}
