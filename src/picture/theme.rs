//! The colours that all pictures share, and the few that each look chooses.

use super::paint::{Colour, rgb};

pub const INK: Colour = rgb(0x16161A);
pub const CREAM: Colour = rgb(0xFFF6E0);
pub const GOLD: Colour = rgb(0xFFD23F);
/// For what was taken, or is about to be.
pub const DANGER: Colour = rgb(0xFF4D3D);
/// For a move that the computer suggests.
pub const LIME: Colour = rgb(0x4CF07A);
/// For the pieces that must jump, and in some looks for the last move.
pub const SKY: Colour = rgb(0x8FEBFF);
/// The shaded side of gold.
pub const OCHRE: Colour = rgb(0xDB9A1C);
/// Behind a chart, a table or a bracket.
pub const PAPER: Colour = rgb(0x1B1D24);
pub const SHADOW: Colour = rgb(0).with_opacity(70);

pub struct Theme {
    /// Behind the name of a player who is waiting. It must be dark.
    pub strip: Colour,
    /// What most pieces stand on.
    pub ground: Colour,
    pub last_move: Colour,
    /// The face and the edge of each side's pieces, as stacked in the tally.
    pub chips: [[Colour; 2]; 2],
}
