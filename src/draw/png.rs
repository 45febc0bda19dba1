//! Pixels as PNG.

use std::io::Result;

use super::palette::Rgb;
use crate::map::Grid;

pub(super) fn to_png(pixels: &Grid<Rgb>) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width() as u32, pixels.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.values().as_flattened())?;
    writer.finish()?;
    Ok(file)
}
