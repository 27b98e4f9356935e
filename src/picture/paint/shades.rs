//! Laying a letter's ink on the pixels that it covers, wholly or in part.

use std::array;
use std::hint::select_unpredictable;

use super::{Colour, Edges, Frame, Palette};

/// This many pixels are shaded at once, with vector instructions.
pub const STRETCH: usize = 16;

/// What a pixel becomes under each cover of an ink. Letters mostly lie on one colour, so only the last is kept.
pub struct Shades<'a> {
    palette: &'a Palette,
    /// The ink at each opacity that an edge can have.
    blends: [Colour; 2],
    /// How many twelfths of a pixel must be covered for each shade.
    least: [u8; 3],
    ground: u8,
    /// Each blend on the ground, and the ink itself.
    shades: [u8; 3],
}

impl<'a> Shades<'a> {
    pub fn new(frame: &Frame<'a>, ink: Colour) -> Self {
        let (palette, edges) = (frame.palette(), frame.finish().edges);
        let least = match edges {
            Edges::Thirds => [2, 6, 10],
            Edges::Halves => [3, 9, 9],
        };
        let blends = [0, edges.blends().len() - 1].map(|step| ink.with_opacity(edges.blends()[step]));
        Self { palette, blends, least, ground: palette.unused(), shades: [palette.index(ink); 3] }
    }

    /// Shades each pixel by its cover, in twelfths.
    #[inline]
    pub fn lay(&mut self, pixels: &mut [u8], covers: &[u8]) {
        for (pixels, covers) in pixels.chunks_mut(STRETCH).zip(covers.chunks(STRETCH)) {
            match (pixels.first_chunk_mut(), covers.first_chunk()) {
                (Some(pixels), Some(covers)) if self.is_on_the_ground(pixels, covers) => {
                    *pixels = array::from_fn(|at| self.shade(pixels[at], covers[at]));
                }
                _ => pixels.iter_mut().zip(covers).for_each(|(pixel, &cover)| self.lay_one(pixel, cover)),
            }
        }
    }

    #[inline]
    fn is_on_the_ground(&self, pixels: &[u8; STRETCH], covers: &[u8; STRETCH]) -> bool {
        let strays =
            pixels.iter().zip(covers).map(|(&pixel, &cover)| (cover >= self.least[0]) & (pixel != self.ground));
        !strays.fold(false, |any, stray| any | stray)
    }

    fn lay_one(&mut self, pixel: &mut u8, cover: u8) {
        if cover >= self.least[0] && *pixel != self.ground {
            let [light, dark] = self.blends.map(|blend| self.palette.blend(*pixel, blend));
            (self.ground, self.shades) = (*pixel, [light, dark, self.shades[2]]);
        }
        *pixel = self.shade(*pixel, cover);
    }

    #[inline]
    fn shade(&self, pixel: u8, cover: u8) -> u8 {
        (0..3).fold(pixel, |pixel, step| select_unpredictable(cover >= self.least[step], self.shades[step], pixel))
    }
}
