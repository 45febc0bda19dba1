//! The race as an animated GIF. A long race is sampled, so the file and its running time stay small.

use std::io::{Error, Result};

use ::gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::figure::Figure;
use super::palette::{FLOOR, HEAT, INK, PAPER, PERSON, REACH, Rgb, WALL, blend, heat};
use super::png;
use crate::explain::Scene;

/// In hundredths of a second.
const RUNNING_TIME: u32 = 800;
const FINAL_PAUSE: u16 = 250;
/// The index of a pixel that keeps its colour from the frame before.
const UNCHANGED: u8 = 255;

pub(super) fn draw(scene: &Scene) -> Result<Vec<u8>> {
    let most_steps = if scene.map.area() > 100_000 { 24 } else { 96 };
    let stride = scene.duration.div_ceil(most_steps).max(1);
    let delay = (RUNNING_TIME / scene.duration.div_ceil(stride).max(1)).clamp(8, 70) as u16;

    let mut palette = Palette::new();
    let Figure { width, height, .. } = Figure::new(scene, Some(0), png::LANGUAGE);
    let (width, height) =
        (u16::try_from(width).map_err(Error::other)?, u16::try_from(height).map_err(Error::other)?);
    let mut encoder = Encoder::new(Vec::new(), width, height, palette.colours.as_flattened())
        .map_err(Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(Error::other)?;

    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for second in (0..scene.duration).step_by(stride as usize).chain([scene.duration]) {
        let pixels = png::paint(&Figure::new(scene, Some(second), png::LANGUAGE))?;
        let changes = pixels.values().iter().zip(&mut shown).map(|(&colour, shown)| {
            let index = palette.nearest(colour);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        let mut frame = Frame::from_indexed_pixels(
            width,
            height,
            changes.collect::<Vec<u8>>(),
            Some(UNCHANGED),
        );
        (frame.delay, frame.dispose) =
            (if second == scene.duration { FINAL_PAUSE } else { delay }, DisposalMethod::Keep);
        encoder.write_frame(&frame).map_err(Error::other)?;
    }
    encoder.into_inner().map_err(Error::other)
}

/// The same colours for every frame, so that nothing flickers.
struct Palette {
    colours: Vec<Rgb>,
    /// The nearest colour, once it has been asked for, at six bits a channel.
    found: Vec<Option<u8>>,
}

impl Palette {
    fn new() -> Self {
        let mut colours = vec![PAPER, INK, WALL, FLOOR, PERSON, REACH];
        colours.extend((0..=80).map(|step| heat(step, 80)));
        // The soft edges of text and markers.
        for ground in HEAT.into_iter().chain([PAPER, REACH, WALL]) {
            for mark in [INK, PERSON, PAPER] {
                colours.extend((1..8).map(|step| blend(ground, mark, step as f32 / 8.0)));
            }
        }
        colours.resize(usize::from(UNCHANGED) + 1, PAPER);
        Self { colours, found: vec![None; 1 << 18] }
    }

    fn nearest(&mut self, colour: Rgb) -> u8 {
        let key = colour.iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        *self.found[key].get_or_insert_with(|| {
            let distance = |other: Rgb| {
                (0..3)
                    .map(|channel| u32::from(colour[channel].abs_diff(other[channel])).pow(2))
                    .sum::<u32>()
            };
            (0..UNCHANGED)
                .min_by_key(|&index| distance(self.colours[usize::from(index)]))
                .unwrap_or(0)
        })
    }
}
