//! Draws the standings, in two columns if they are long.

use super::sheet::{self, CARD, HEAD, MARGIN, MEDALS, MUTED};
use crate::picture::{
    layout::BOARD as WIDTH,
    name::Name,
    paint::{Align, Frame, Pen},
    theme::{CREAM, GOLD, INK},
};

/// The most rows that are drawn in one column of large type.
const ONE_COLUMN: usize = 14;

/// A row of the table.
#[derive(Clone, Debug)]
pub struct Placing {
    pub place: usize,
    pub name: Name,
    pub points: String,
    /// Someone who has not scored has no medal.
    pub has_scored: bool,
    /// Empty if there is none.
    pub prize: String,
    /// They withdrew, and are drawn fainter.
    pub is_out: bool,
}

pub fn draw(placings: &[Placing], unnamed: &str) -> Frame<'static> {
    let (columns, height, size) = if placings.len() <= ONE_COLUMN { (1, 68, 40) } else { (2, 50, 28) };
    let rows = placings.len().div_ceil(columns as usize) as i32;
    let width = (WIDTH as i32 - MARGIN) / columns - MARGIN;
    let mut frame = sheet::blank(WIDTH as i32, rows * height);
    for (placing, index) in placings.iter().zip(0..) {
        let (left, top) = (MARGIN + index / rows * (width + MARGIN), HEAD + index % rows * height);
        frame.fill(left..left + width, top..top + height - 4, CARD);
        let (middle, unit) = ((top + height / 2 - 2) as f32, f32::from(size));

        let (disc, place) = ((left as f32 + 0.9 * unit, middle), placing.place.to_string());
        let medal = MEDALS.get(placing.place.wrapping_sub(1)).filter(|_| placing.has_scored);
        if let Some(&medal) = medal {
            frame.line(disc, disc, 1.35 * unit, medal);
        }
        Pen::new(size, medal.map_or(MUTED, |_| INK)).write(&mut frame, &place, disc, Align::Centre);

        let pen = Pen::new(size, if placing.is_out { MUTED } else { CREAM });
        let mut right = (left + width) as f32 - 0.3 * unit;
        pen.write(&mut frame, &placing.points, (right, middle), Align::Right);
        right -= pen.width(&placing.points).max(pen.width("0½")) + 0.3 * unit;
        let gold = Pen::new(size, GOLD);
        gold.write(&mut frame, &placing.prize, (right, middle), Align::Right);
        let from = left as f32 + 1.9 * unit;
        let room = right - gold.width(&placing.prize) - 0.2 * unit - from;
        sheet::write_name(&mut frame, pen, &placing.name, unnamed, (from, middle), room);
    }
    frame
}
