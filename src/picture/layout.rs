//! Where things go: a square board between two players' strips.

use super::paint::{Shape, Spot};
use crate::rules::Side;
use crate::rules::checkers::Square;
use crate::rules::hinkey::Point;

/// The side of the board, and the width of the picture.
pub const BOARD: u32 = 800;
/// Thin, because Discord scales a picture to fit a height.
pub const STRIP: u32 = 92;
pub const HEIGHT: u32 = BOARD + 2 * STRIP;
pub const CENTRE: Spot = (BOARD as f32 / 2.0, HEIGHT as f32 / 2.0);

/// The side of a checkers square.
pub const SQUARE: f32 = 96.0;
/// The distance between the rings of the square Hinkey board.
const RING: f32 = 112.0;

/// From the board's centre, as the first player sees it, to the picture.
pub fn in_picture((x, y): Spot, bottom: Side) -> Spot {
    if bottom == Side::First { (CENTRE.0 + x, CENTRE.1 + y) } else { (CENTRE.0 - x, CENTRE.1 - y) }
}

pub fn square_spot(square: Square) -> Spot {
    ((f32::from(square.file()) - 3.5) * SQUARE, (3.5 - f32::from(square.rank())) * SQUARE)
}

/// The shape of a Hinkey board.
#[derive(Clone, Copy)]
pub enum Rings {
    Square,
    /// With the rings' radii, from the inside out.
    Round([f32; 3]),
}

impl Rings {
    pub fn spot(self, point: Point) -> Spot {
        let (x, y) = (f32::from(point.file()) - 3.0, 3.0 - f32::from(point.rank()));
        let stretch = match self {
            Self::Square => RING,
            Self::Round(radii) => radii[ring(point) - 1] / x.hypot(y),
        };
        ((x * stretch).round(), (y * stretch).round())
    }

    /// The board's line between two points of one formation.
    pub fn line(self, from: Point, to: Point) -> Shape {
        let bearing = |point| {
            let (x, y) = self.spot(point);
            x.atan2(-y).to_degrees()
        };
        let turn = (bearing(to) - bearing(from) + 540.0) % 360.0 - 180.0;
        match self {
            Self::Round(radii) if ring(from) == ring(to) => {
                Shape::arc(radii[ring(from) - 1], bearing(from), bearing(from) + turn)
            }
            _ => Shape::line(self.spot(from), self.spot(to)),
        }
    }
}

/// From 1 on the inside to 3.
fn ring(point: Point) -> usize {
    usize::from(point.file().abs_diff(3).max(point.rank().abs_diff(3)))
}
