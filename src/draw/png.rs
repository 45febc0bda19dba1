//! A figure as pixels, and pixels as PNG.

use std::io::{Error, ErrorKind, Result};

use ab_glyph::{Font, FontRef, ScaleFont};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::figure::{Figure, Point, Shape};
use super::palette::{PAPER, Rgb, blend};
use crate::Position;
use crate::explain::Scene;
use crate::map::{Grid, positions};
use crate::text::Language;

/// The built-in font has only Latin letters.
pub(super) const LANGUAGE: Language = Language::English;
/// From the middle of a digit down to its baseline, as a share of the text's size.
pub(super) const BASELINE: f32 = 0.36;

pub(super) fn draw(scene: &Scene) -> Result<Vec<u8>> {
    encode(&paint(&Figure::new(scene, None, LANGUAGE))?)
}

pub(super) fn encode(pixels: &Grid<Rgb>) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut file, pixels.width() as u32, pixels.height() as u32);
    encoder.set_color(::png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.values().as_flattened())?;
    writer.finish()?;
    Ok(file)
}

pub(super) fn paint(figure: &Figure) -> Result<Grid<Rgb>> {
    let mut canvas =
        Canvas(Pixmap::new(figure.width, figure.height).ok_or(ErrorKind::FileTooLarge)?);
    let font = FontRef::try_from_slice(epaint_default_fonts::HACK_REGULAR).map_err(Error::other)?;
    canvas.0.fill(tiny_skia::Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], 255));
    for shape in &figure.shapes {
        match shape {
            Shape::Tiles { corner, size, colours } => canvas.tiles(*corner, *size, colours),
            Shape::Line { points, width, colour } => canvas.line(points, *width, *colour),
            Shape::Disc { centre: (x, y), radius, colour } => {
                let disc =
                    PathBuilder::from_circle(*x, *y, *radius).ok_or(ErrorKind::InvalidInput)?;
                canvas.0.fill_path(
                    &disc,
                    &brush(*colour),
                    FillRule::Winding,
                    Transform::identity(),
                    None,
                );
            }
            Shape::Text { at, size, colour, text } => canvas.text(&font, *at, *size, *colour, text),
        }
    }
    let mut pixels =
        canvas.0.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    Ok(Grid::from_fn(figure.width as usize, figure.height as usize, |_| {
        pixels.next().unwrap_or(PAPER)
    }))
}

struct Canvas(Pixmap);

impl Canvas {
    fn pixel(&mut self, x: usize, y: usize) -> Option<&mut Rgb> {
        let width = self.0.width() as usize;
        self.0.data_mut().get_mut(4 * (y * width + x)..).filter(|_| x < width)?.first_chunk_mut()
    }

    fn tiles(&mut self, corner: Point, size: Point, colours: &Grid<Rgb>) {
        let (width, height) = (size.0 as usize, size.1 as usize);
        for Position { row, column } in positions(width, height) {
            if let Some(pixel) = self.pixel(corner.0 as usize + column, corner.1 as usize + row) {
                *pixel = colours[Position::new(
                    row * colours.height() / height,
                    column * colours.width() / width,
                )];
            }
        }
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        // Filling one path of many thousand edges is far slower than filling it in pieces.
        const PIECE: usize = 32;
        for first in (0..points.len()).step_by(PIECE) {
            let mut path = PathBuilder::new();
            path.move_to(points[first].0, points[first].1);
            points[first..].iter().skip(1).take(PIECE).for_each(|&(x, y)| path.line_to(x, y));
            if let Some(path) = path.finish() {
                self.0.stroke_path(&path, &brush(colour), &stroke, Transform::identity(), None);
            }
        }
    }

    fn text(&mut self, font: &FontRef, (mut x, y): Point, size: f32, colour: Rgb, text: &str) {
        let font =
            font.as_scaled(size * font.height_unscaled() / font.units_per_em().unwrap_or(1.0));
        for character in text.chars() {
            let mut glyph = font.scaled_glyph(character);
            glyph.position = ab_glyph::point(x, (y + size * BASELINE).round());
            x += font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|across, down, cover| {
                if let Some(pixel) = self
                    .pixel(corner.x as usize + across as usize, corner.y as usize + down as usize)
                {
                    *pixel = blend(*pixel, colour, cover.min(1.0));
                }
            });
        }
    }
}

fn brush([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}
