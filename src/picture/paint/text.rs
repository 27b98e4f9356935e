//! Lettering, from a bounded cache of glyphs. Whole strings are never cached, so a new name costs no more than an old one.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use ab_glyph::{Font, ScaleFont};

use super::shades::{STRETCH, Shades};
use super::{Colour, Frame, Spot, fonts::font_for};

/// At about 1 KB a glyph. A full cache is emptied, and what is in use comes back within a picture or two.
const MOST_GLYPHS: usize = 2_000;
static GLYPHS: RwLock<BTreeMap<(u8, char), Arc<Glyph>>> = RwLock::new(BTreeMap::new());

/// The height of the font's capitals and digits, in ems.
const CAPITAL_HEIGHT: f32 = 0.714;

#[derive(Default)]
struct Glyph {
    /// Whole pixels, so that a letter looks the same wherever it falls and compresses as a repeat.
    advance: i32,
    left: i32,
    top: i32,
    /// Padded to whole stretches.
    width: usize,
    /// How much of each pixel the letter covers, in whole twelfths.
    cover: Vec<u8>,
}

impl Glyph {
    fn get(letter: char, size: u8) -> Arc<Self> {
        if let Some(glyph) = GLYPHS.read().unwrap_or_else(PoisonError::into_inner).get(&(size, letter)) {
            return Arc::clone(glyph);
        }
        let glyph = Arc::new(Self::draw(letter, size));
        let mut glyphs = GLYPHS.write().unwrap_or_else(PoisonError::into_inner);
        if glyphs.len() >= MOST_GLYPHS {
            glyphs.clear();
        }
        glyphs.insert((size, letter), Arc::clone(&glyph));
        glyph
    }

    fn draw(letter: char, size: u8) -> Self {
        let face = font_for(letter);
        // ab_glyph's scale is the line's height, not the em.
        let font = face.as_scaled(f32::from(size) * face.height_unscaled() / face.units_per_em().unwrap_or(1000.0));
        let advance = font.h_advance(font.glyph_id(letter)).round() as i32;
        let Some(outline) = font.outline_glyph(font.scaled_glyph(letter)) else {
            return Self { advance, ..Self::default() };
        };
        let bounds = outline.px_bounds();
        let width = (bounds.width() as usize).next_multiple_of(STRETCH);
        let mut cover = vec![0; width * bounds.height() as usize];
        outline.draw(|x, y, amount| cover[y as usize * width + x as usize] = (amount.min(1.0) * 12.0) as u8);
        Self { advance, left: bounds.min.x as i32, top: bounds.min.y as i32, width, cover }
    }
}

/// Which part of the text lies at the spot it is written at.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A size, in pixels to the em, and a colour to write in.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: u8,
    pub colour: Colour,
}

impl Pen {
    pub const fn new(size: u8, colour: Colour) -> Self {
        Self { size, colour }
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| Glyph::get(letter, self.size).advance as f32).sum()
    }

    /// The largest pen, in steps down to `smallest`, with which `text` fits in `room`.
    pub fn shrunk(mut self, text: &str, room: f32, smallest: u8) -> Self {
        while self.size > smallest && self.width(text) > room {
            self.size = (self.size - 4).max(smallest);
        }
        self
    }

    /// As much of `text` as fits in `room`, with an ellipsis if that is not all.
    pub fn cut(self, text: &str, room: f32) -> Cow<'_, str> {
        if self.width(text) <= room {
            return Cow::Borrowed(text);
        }
        let mut used = self.width("…");
        let fits = |letter: &char| {
            used += Glyph::get(*letter, self.size).advance as f32;
            used <= room
        };
        Cow::Owned(format!("{}…", text.chars().take_while(fits).collect::<String>().trim_end()))
    }

    /// Writes one line in `room`: shrunk as far as `smallest`, and then cut. Returns its width.
    pub fn write_within(self, frame: &mut Frame, text: &str, at: Spot, align: Align, room: f32, smallest: u8) -> f32 {
        let pen = self.shrunk(text, room, smallest);
        let text = pen.cut(text, room);
        pen.write(frame, &text, at, align);
        pen.width(&text)
    }

    /// `text` broken at spaces into at most `most` lines that fit in `room`. The last line is cut if it must be.
    pub fn wrap(self, text: &str, room: f32, most: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let is_full = lines.len() >= most;
            match lines.last_mut() {
                Some(line) if is_full || self.width(&format!("{line} {word}")) <= room => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
        lines.iter().map(|line| self.cut(line, room).into_owned()).collect()
    }

    /// Writes one line, with the middle of its capitals level with `at`.
    pub fn write(self, frame: &mut Frame, text: &str, at: Spot, align: Align) {
        let zoom = frame.finish().zoom;
        Self { size: (f32::from(self.size) * zoom).round() as u8, ..self }.write_pixels(
            frame,
            text,
            (at.0 * zoom, at.1 * zoom),
            align,
        );
    }

    fn write_pixels(self, frame: &mut Frame, text: &str, at: Spot, align: Align) {
        let left = match align {
            Align::Left => at.0,
            Align::Centre => at.0 - self.width(text) / 2.0,
            Align::Right => at.0 - self.width(text),
        };
        let baseline = (at.1 + f32::from(self.size) * CAPITAL_HEIGHT / 2.0).round() as i32;
        let (mut shades, mut x) = (Shades::new(frame, self.colour), left.round() as i32);
        for glyph in text.chars().map(|letter| Glyph::get(letter, self.size)) {
            let from = x + glyph.left;
            for (row, y) in glyph.cover.chunks(glyph.width.max(1)).zip(baseline + glyph.top..) {
                let (pixels, cut) = frame.span(from..from + row.len() as i32, y);
                shades.lay(pixels, &row[cut..]);
            }
            x += glyph.advance;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::rgb;
    use super::*;

    #[test]
    fn long_text_is_cut_to_its_room() {
        let pen = Pen::new(30, rgb(0));
        assert_eq!(pen.cut("Ann", 200.0), "Ann");
        let cut = pen.cut("WWWWWWWWWWWWWWWWWWWW", 200.0);
        assert!(cut.starts_with("WWW") && cut.ends_with('…') && pen.width(&cut) <= 200.0, "{cut}");
    }

    #[test]
    fn wrapped_text_keeps_to_its_lines() {
        let pen = Pen::new(30, rgb(0));
        assert_eq!(pen.wrap("one two three", 140.0, 3), ["one two", "three"]);
        let lines = pen.wrap(&"word ".repeat(50), 140.0, 3);
        assert!(lines.len() == 3 && lines[2].ends_with('…'), "{lines:?}");
        assert!(pen.wrap(" ", 140.0, 3).is_empty());
    }

    #[test]
    fn the_cache_stays_bounded() {
        for (size, letter) in (8..12).flat_map(|size| ('!'..'\u{24F}').map(move |letter| (size, letter))) {
            Glyph::get(letter, size);
        }
        assert!(GLYPHS.read().unwrap().len() <= MOST_GLYPHS);
    }
}
