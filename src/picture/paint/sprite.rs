//! Finished art, stored so that stamping it is mostly copying.

use image::RgbaImage;

use super::{Colour, Palette};

/// An image split into runs of solid pixels, which are copied, and runs of translucent ones, which are blended.
#[derive(Default)]
pub struct Sprite {
    pub(super) runs: Vec<Run>,
    pub(super) solid: Vec<u8>,
    pub(super) translucent: Vec<Colour>,
}

/// Pixels in a row, placed relative to the sprite's centre.
pub(super) struct Run {
    pub x: i16,
    pub y: i16,
    pub len: u16,
    pub is_solid: bool,
    /// Where its pixels begin in `solid` or `translucent`.
    pub start: u32,
}

impl Sprite {
    pub fn new(image: &RgbaImage, palette: &Palette) -> Self {
        let (width, height) = image.dimensions();
        let mut sprite = Self::default();
        // Nearly clear and nearly solid pixels are rounded off: nobody sees them, and they compress badly.
        let solidity = |pixel: &[u8; 4]| (pixel[3] > 20).then_some(pixel[3] > 235);
        for (row, y) in image.as_chunks().0.chunks(width as usize).zip(-(height as i16) / 2..) {
            let mut x = -(width as i16) / 2;
            for pixels in row.chunk_by(|a, b| solidity(a) == solidity(b)) {
                if let Some(is_solid) = solidity(&pixels[0]) {
                    let start = if is_solid { sprite.solid.len() } else { sprite.translucent.len() } as u32;
                    sprite.runs.push(Run { x, y, len: pixels.len() as u16, is_solid, start });
                    let colours = pixels.iter().copied().map(Colour);
                    if is_solid {
                        sprite.solid.extend(colours.map(|colour| palette.index(colour)));
                    } else {
                        sprite.translucent.extend(colours);
                    }
                }
                x += pixels.len() as i16;
            }
        }
        sprite
    }
}
