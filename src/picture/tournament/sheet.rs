//! The paper, colours and heading that a table and a bracket share.

use std::sync::LazyLock;

use crate::picture::{
    name::{Name, drawable},
    paint::{Align, Colour, Finish, Frame, Palette, Pen, Spot, Survey, rgb},
    theme::{CREAM, GOLD, INK, PAPER},
};

pub const MARGIN: i32 = 20;
/// The height of the heading.
pub const HEAD: i32 = 140;
pub const CARD: Colour = rgb(0x2C303C);
pub const RULE: Colour = rgb(0x5A6074);
pub const MUTED: Colour = rgb(0xA4AABB);
/// Gold, silver and bronze.
pub const MEDALS: [Colour; 3] = [GOLD, rgb(0xCFD6E4), rgb(0xE09456)];

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let mut survey = Survey::new(Finish::FULL.edges);
    for ink in MEDALS.into_iter().chain([CREAM, MUTED, RULE]) {
        for ground in [PAPER, CARD, INK] {
            survey.add_edge(ink, ground);
        }
    }
    survey.palette()
});

/// Blank paper, with room for the heading above `height`.
pub fn blank(width: i32, height: i32) -> Frame<'static> {
    Frame::new(width as u32, (HEAD + height + MARGIN) as u32, Finish::FULL, PAPER, &PALETTE)
}

pub fn head(frame: &mut Frame, title: &str, subtitle: &str) {
    let (left, room) = (MARGIN as f32, (frame.width() as i32 - 2 * MARGIN) as f32);
    write(frame, Pen::new(48, GOLD), &drawable(title), (left, 46.0), room);
    write(frame, Pen::new(32, MUTED), &drawable(subtitle), (left, 102.0), room);
}

pub fn write_name(frame: &mut Frame, pen: Pen, name: &Name, unnamed: &str, at: Spot, room: f32) {
    write(frame, pen, &name.shown(unnamed).unwrap_or_else(|| unnamed.into()), at, room);
}

fn write(frame: &mut Frame, pen: Pen, text: &str, at: Spot, room: f32) {
    pen.write_within(frame, text, at, Align::Left, room, 28);
}
