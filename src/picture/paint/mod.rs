//! Drawing tools that know nothing of games.
//!
//! Slow, smooth [`Art`] is drawn once and kept as [`Sprite`]s. Each picture then stamps those on a [`Frame`], which
//! holds one palette index a pixel: a third of the bytes of RGB, and what both PNG and GIF store.

mod art;
mod colour;
mod finish;
mod fonts;
mod frame;
mod shades;
mod shape;
mod sprite;
mod text;

pub use art::Art;
pub use colour::{Colour, Palette, Survey, rgb};
pub use finish::{Edges, Finish};
pub use fonts::{FontError, add_fonts, can_draw};
pub use frame::{Frame, Sheet};
pub use shape::{Shape, Spot, polar};
pub use sprite::Sprite;
pub use text::{Align, Pen};
