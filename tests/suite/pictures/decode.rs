//! Pictures as a viewer would show them.

use std::io::Cursor;

#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

/// A PNG's one image, or each frame of a GIF laid over those before it, with its pause in hundredths of a second.
pub fn frames(bytes: &[u8]) -> Vec<(Image, u16)> {
    if !bytes.starts_with(b"GIF89a") {
        return vec![(png(bytes), 0)];
    }
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let width = usize::from(decoder.width());
    let mut image = Image { width, pixels: vec![[0; 3]; width * usize::from(decoder.height())] };
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            for (&index, x) in row.iter().zip(usize::from(frame.left)..) {
                if Some(index) != frame.transparent {
                    image.pixels[y * width + x] = palette[usize::from(index)];
                }
            }
        }
        frames.push((image.clone(), frame.delay));
    }
    frames
}

pub fn png(bytes: &[u8]) -> Image {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    decoder.ignore_checksums(false);
    let mut reader = decoder.read_info().unwrap();
    let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut buffer).unwrap();
    Image { width: info.width as usize, pixels: buffer.as_chunks().0.to_vec() }
}

impl Image {
    /// How many pixels differ by more than `margin` in some channel.
    pub fn differences(&self, other: &Self, margin: u8) -> usize {
        assert_eq!((self.width, self.pixels.len()), (other.width, other.pixels.len()), "the sizes differ");
        let pairs = self.pixels.iter().zip(&other.pixels);
        pairs.filter(|(a, b)| a != b && (0..3).any(|channel| a[channel].abs_diff(b[channel]) > margin)).count()
    }
}
