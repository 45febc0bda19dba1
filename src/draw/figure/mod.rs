//! A scene laid out as plain shapes, which SVG, PNG and GIF each only have to paint.

mod legend;
mod race;

use unicode_width::UnicodeWidthStr;

use super::palette::{INK, Rgb};
use crate::characters::wrap;
use crate::explain::Scene;
use crate::map::Grid;
use crate::report::headline;
use crate::text::{Language, Race};

pub(super) type Point = (f32, f32);

pub(super) enum Shape {
    /// A rectangle of equal tiles.
    Tiles {
        corner: Point,
        size: Point,
        colours: Grid<Rgb>,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Rgb,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Rgb,
    },
    /// Monospaced text, placed by the middle of its left end.
    Text {
        at: Point,
        size: f32,
        colour: Rgb,
        text: String,
    },
}

pub(super) struct Figure {
    pub width: u32,
    pub height: u32,
    pub shapes: Vec<Shape>,
}

/// A column's width, as a share of the text's size. Hangul takes two.
const ADVANCE: f32 = 0.602;
const MARGIN: f32 = 28.0;
const TEXT: f32 = 16.0;
const LINE: f32 = 23.0;
const LEAST_WIDTH: f32 = 600.0;

impl Figure {
    /// The whole race at once, or with `second` one moment of it.
    pub fn new(scene: &Scene, second: Option<u32>, language: Language) -> Self {
        let (columns, rows) = (scene.map.width() as f32, scene.map.height() as f32);
        let fitting = (1080.0 / columns.max(rows)).min(56.0);
        let cell =
            if fitting >= 1.0 { fitting.floor() } else { (2000.0 / columns.max(rows)).min(1.0) };
        let size = ((columns * cell).ceil(), (rows * cell).ceil());
        let inner = size.0.max(LEAST_WIDTH);

        let mut figure =
            Self { width: (inner + 2.0 * MARGIN) as u32, height: 0, shapes: Vec::new() };
        let headline = language.say(&headline(scene));
        let mut lines = wrap(&headline, (inner / (TEXT * ADVANCE)) as usize);
        let clock = second.map(|second| Race::Second { second, duration: scene.duration });
        lines.extend(clock.map(|clock| language.say(&clock).into()));
        let mut top = MARGIN;
        for text in lines {
            figure.text((MARGIN, top), TEXT, INK, text.into_owned());
            top += LINE;
        }
        let corner = (MARGIN + ((inner - size.0) / 2.0).floor(), top + 14.0);
        let latest = scene.why.ignition_times().latest();
        race::Race { scene, second, latest: latest.unwrap_or(0), corner, cell }
            .draw(&mut figure, size);
        let bottom = legend::draw(
            &mut figure,
            scene,
            language,
            latest,
            second.is_some(),
            corner.1 + size.1 + 42.0,
        );
        figure.height = (bottom + MARGIN) as u32;
        figure
    }

    fn text(&mut self, at: Point, size: f32, colour: Rgb, text: String) {
        self.shapes.push(Shape::Text { at, size, colour, text });
    }

    fn centred_text(&mut self, (x, y): Point, size: f32, colour: Rgb, text: String) {
        self.text((x - text_width(&text, size) / 2.0, y), size, colour, text);
    }

    fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Rgb) {
        self.shapes.push(Shape::Line { points: points.into(), width, colour });
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Rgb) {
        self.shapes.push(Shape::Disc { centre, radius, colour });
    }

    fn frame(&mut self, (x, y): Point, half: f32, width: f32, colour: Rgb) {
        let corners = [(-half, -half), (half, -half), (half, half), (-half, half), (-half, -half)];
        self.line(corners.map(|(across, down)| (x + across, y + down)), width, colour);
    }

    fn cross(&mut self, (x, y): Point, half: f32, width: f32, colour: Rgb) {
        self.line([(x - half, y - half), (x + half, y + half)], width, colour);
        self.line([(x - half, y + half), (x + half, y - half)], width, colour);
    }
}

fn text_width(text: &str, size: f32) -> f32 {
    text.width() as f32 * size * ADVANCE
}
