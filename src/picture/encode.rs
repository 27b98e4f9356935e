//! A frame as a PNG.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::paint::Frame;

pub fn png(frame: &Frame) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(64_000);
    write(frame, &mut bytes).expect("a frame is a valid image, and memory takes every write");
    bytes
}

fn write(frame: &Frame, bytes: &mut Vec<u8>) -> Result<(), EncodingError> {
    let pixels = frame.pixels();
    let mut encoder = Encoder::new(bytes, pixels.width(), pixels.height());
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(frame.palette().bytes());
    // Differences between palette indices mean nothing, so filters only make the file larger.
    encoder.set_filter(Filter::NoFilter);
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()
}
