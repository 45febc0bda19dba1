//! An animated GIF. A long race or search is sampled, so the file and its running time stay small.

use std::io::{Error, Result};

use ::gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::figure::{Figure, Shot};
use super::palette::{INK, PAPER, Palette, Rgb, blend};
use super::picture::{Picture, Subject};
use super::pixels;
use crate::explain::{Ground, Moment};

/// In hundredths of a second. A method's steps have sentences, which take time to read.
const RACE_TIME: u32 = 800;
const METHOD_TIME: u32 = 3000;
const FINAL_PAUSE: u16 = 300;
/// The index of a pixel that keeps its colour from the frame before.
const UNCHANGED: u8 = 255;

pub(super) fn draw(picture: &Picture) -> Result<Vec<u8>> {
    let Subject { scene, workings } = &picture.subjects[0];
    let (end, time) = match workings.iter().map(|working| working.last_step()).max() {
        Some(steps) => (steps, METHOD_TIME),
        None => (scene.duration, RACE_TIME),
    };
    let most_frames = if scene.map.area() > 100_000 { 24 } else { 96 };
    // An odd stride shows both of two fronts that take turns.
    let stride = end.div_ceil(most_frames) | 1;
    let delay = (time / end.div_ceil(stride).max(1)).clamp(8, time / 12) as u16;
    let times = (0..end).step_by(stride as usize).chain([end]);
    let shots: Vec<Shot> = times.map(|now| Moment::each(workings, now)).collect();
    let figure = Figure::new(picture, &shots);
    let mut frames = shots.iter().map(|shot| pixels::from_svg(&figure.svg(shot)?));
    let first = frames.next().expect("the last moment is always there")?;

    let mut palette = Colours::new(Palette::of(scene.problem.spec().danger));
    let side = |pixels: usize| u16::try_from(pixels).map_err(Error::other);
    let (width, height) = (side(first.width())?, side(first.height())?);
    let mut encoder = Encoder::new(Vec::new(), width, height, palette.colours.as_flattened())
        .map_err(Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(Error::other)?;

    let mut shown = vec![UNCHANGED; first.values().len()];
    for (number, pixels) in (1..).zip([Ok(first)].into_iter().chain(frames)) {
        let pixels = pixels?;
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
            (if number == shots.len() { FINAL_PAUSE } else { delay }, DisposalMethod::Keep);
        encoder.write_frame(&frame).map_err(Error::other)?;
    }
    encoder.into_inner().map_err(Error::other)
}

/// The same colours for every frame, so that nothing flickers.
struct Colours {
    colours: Vec<Rgb>,
    /// The nearest colour, once it has been asked for, at six bits a channel.
    found: Vec<Option<u8>>,
}

impl Colours {
    fn new(palette: &Palette) -> Self {
        let &Palette { scale, person, reach, wall, floor, exit, searching, searched, front } =
            palette;
        let grounds = [PAPER, reach, wall, floor, searching, searched];
        let marks = [INK, PAPER, person, exit, front];
        let mut colours = [&grounds[..], &marks].concat();
        colours.extend((0..=64).map(|second| palette.colour(Ground::Burning(second), 64)));
        // The soft edges of text, lines and icons.
        for ground in scale.into_iter().chain(grounds) {
            for mark in marks {
                colours.extend([0.2, 0.5, 0.75].map(|share| blend(ground, mark, share)));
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
