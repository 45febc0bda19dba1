//! The key under a picture.

use super::{Figure, MARGIN, Point, Shape, text_width};
use crate::draw::palette::{FLOOR, INK, PAPER, PERSON, REACH, Rgb, WALL, heat};
use crate::explain::Scene;
use crate::map::Grid;
use crate::text::{Label, Language, Race};

const SIZE: f32 = 13.0;
const ROW: f32 = 26.0;
const SWATCH: f32 = 16.0;
const SCALE: f32 = 128.0;

/// Draws the key from `top` down, and returns its bottom.
pub(super) fn draw(
    figure: &mut Figure,
    scene: &Scene,
    language: Language,
    latest: Option<u32>,
    is_moment: bool,
    top: f32,
) -> f32 {
    let mut pen = Pen { figure, language, at: (MARGIN, top) };
    if let Some(latest) = latest {
        pen.word(format!("{} 0", language.say(&Race::Scale(scene.problem.spec().danger))), 8.0);
        pen.tiles(
            SCALE,
            Grid::from_fn(32, 1, |at| heat(at.column as u32 * u32::from(latest > 0), 31)),
        );
        pen.word(latest.to_string(), 22.0);
    }
    pen.swatch(if is_moment { Label::Floor } else { Label::NeverIgnites }, FLOOR);
    pen.swatch(Label::Wall, WALL);
    if is_moment {
        pen.swatch(Label::WithinReach, REACH);
    }
    pen.icon(Label::Person, |figure, centre| figure.disc(centre, 7.0, PERSON));
    let is_caught = scene.is_caught(scene.duration);
    if scene.trail.len() > 1 {
        let name = if is_caught { Label::BestTry } else { Label::Route };
        pen.icon(name, |figure, (x, y)| figure.line([(x - 7.0, y), (x + 7.0, y)], 4.0, PERSON));
    }
    if scene.map.goal().door().is_some() {
        pen.icon(Label::Goal, |figure, centre| figure.frame(centre, 6.0, 2.0, INK));
    }
    if is_caught {
        pen.icon(Label::Caught, |figure, centre| {
            figure.disc(centre, 8.0, INK);
            figure.cross(centre, 3.2, 2.0, PAPER);
        });
    }
    pen.at.1
}

struct Pen<'a> {
    figure: &'a mut Figure,
    language: Language,
    at: Point,
}

impl Pen<'_> {
    fn word(&mut self, text: String, space_after: f32) {
        let width = text_width(&text, SIZE);
        self.figure.text(self.at, SIZE, INK, text);
        self.at.0 = (self.at.0 + width + space_after).round();
    }

    fn tiles(&mut self, width: f32, colours: Grid<Rgb>) {
        let corner = (self.at.0, self.at.1 - SWATCH / 2.0);
        self.figure.shapes.push(Shape::Tiles { corner, size: (width, SWATCH), colours });
        self.at.0 += width + 8.0;
    }

    fn icon(&mut self, label: Label, draw: impl FnOnce(&mut Figure, Point)) {
        let name = self.language.say(&label);
        if self.at.0 + SWATCH + 6.0 + text_width(&name, SIZE) > self.figure.width as f32 - MARGIN {
            self.at = (MARGIN, self.at.1 + ROW);
        }
        draw(self.figure, (self.at.0 + SWATCH / 2.0, self.at.1));
        self.at.0 += SWATCH + 6.0;
        self.word(name, 18.0);
    }

    fn swatch(&mut self, label: Label, colour: Rgb) {
        self.icon(label, |figure, (x, y)| {
            let corner = (x - SWATCH / 2.0, y - SWATCH / 2.0);
            figure.shapes.push(Shape::Tiles {
                corner,
                size: (SWATCH, SWATCH),
                colours: Grid::new(1, 1, colour),
            });
        });
    }
}
