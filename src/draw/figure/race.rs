//! The map itself: cells, trail, markers and times.

use super::{ADVANCE, Figure, Point, Shape};
use crate::draw::palette::{FLOOR, INK, PAPER, PERSON, REACH, Rgb, WALL, heat, text_on};
use crate::explain::{Look, Scene};
use crate::map::{Grid, positions};
use crate::{Cell, Position};

/// Markers are never smaller than this, however small the cells.
const LEAST_MARKER: f32 = 14.0;

pub(super) struct Race<'a> {
    pub scene: &'a Scene,
    pub second: Option<u32>,
    pub latest: u32,
    pub corner: Point,
    pub cell: f32,
}

impl Race<'_> {
    pub fn draw(&self, figure: &mut Figure, size: Point) {
        let (scene, map) = (self.scene, &self.scene.map);
        let (columns, rows) = (map.width().min(size.0 as usize), map.height().min(size.1 as usize));
        let sample = |at: Position| {
            Position::new(at.row * map.height() / rows, at.column * map.width() / columns)
        };
        let colours = Grid::from_fn(columns, rows, |at| self.colour(sample(at)));
        figure.shapes.push(Shape::Tiles { corner: self.corner, size, colours });

        let now = self.second.unwrap_or(scene.duration);
        let (marker, label) = (self.cell.max(LEAST_MARKER), self.label_size());
        if let Some(door) = map.goal().door() {
            figure.frame(self.centre(door), marker * 0.44, marker * 0.1, INK);
        }
        self.trail(figure, now, label.is_some());
        if label.is_none() && map.fire.count() <= 64 {
            for fire in map.fires() {
                figure.disc(self.centre(fire), marker * 0.42, PAPER);
                figure.disc(self.centre(fire), marker * 0.3, heat(0, 1));
            }
        }

        let trail = scene.trail_until(now);
        let caught = scene.is_caught(now).then(|| scene.finish());
        let person = if self.second.is_some() {
            trail[trail.len() - 1 - usize::from(caught.is_some())]
        } else {
            map.start()
        };
        let is_inside = self.second.is_none() || scene.step_off(now).is_none();
        if is_inside {
            figure.disc(self.centre(person), marker * 0.47, PAPER);
            figure.disc(self.centre(person), marker * 0.41, PERSON);
        }
        if let Some(size) = label {
            let on_trail: std::collections::HashSet<Position> =
                trail.iter().copied().filter(|_| trail.len() > 1).collect();
            for at in positions(map.width(), map.height()) {
                let Some(ignites) = scene
                    .ignites(at)
                    .filter(|&ignites| self.second.is_none_or(|now| ignites <= now))
                else {
                    continue;
                };
                let ground = if at == person && is_inside {
                    PERSON
                } else if on_trail.contains(&at) {
                    REACH
                } else {
                    self.colour(at)
                };
                figure.centred_text(self.centre(at), size, text_on(ground), ignites.to_string());
            }
        }
        if let Some(at) = caught {
            // Beside the cell's time, not over it.
            let ((x, y), shift) =
                (self.centre(at), if label.is_some() { self.cell * 0.4 } else { 0.0 });
            let radius = (marker * 0.22).max(8.0);
            figure.disc((x + shift, y - shift), radius, INK);
            figure.cross((x + shift, y - shift), radius * 0.4, radius * 0.24, PAPER);
        }
    }

    fn colour(&self, at: Position) -> Rgb {
        let whole_race = || match self.scene.ignites(at) {
            Some(ignites) => Look::Burning(ignites),
            None if self.scene.map.cell(at) == Some(Cell::Wall) => Look::Wall,
            None => Look::Floor,
        };
        match self.second.map_or_else(whole_race, |second| self.scene.look(at, second)) {
            Look::Wall => WALL,
            Look::Floor => FLOOR,
            Look::Reach => REACH,
            Look::Burning(ignites) => heat(ignites, self.latest),
        }
    }

    fn centre(&self, at: Position) -> Point {
        (
            self.corner.0 + (at.column as f32 + 0.5) * self.cell,
            self.corner.1 + (at.row as f32 + 0.5) * self.cell,
        )
    }

    /// The size of the times in the cells, if they can be read at a size that fits.
    fn label_size(&self) -> Option<f32> {
        let digits = self.latest.to_string().len() as f32;
        Some((self.cell * 0.42).min(self.cell * 0.74 / (digits * ADVANCE)))
            .filter(|&size| size >= 8.0)
    }

    /// A band that times can be written on, or a thin line where there are none.
    fn trail(&self, figure: &mut Figure, now: u32, as_band: bool) {
        let trail = self.scene.trail_until(now);
        let turns = trail
            .windows(3)
            .filter(|three| three[0].row != three[2].row && three[0].column != three[2].column);
        let corners =
            [trail[0]].into_iter().chain(turns.map(|three| three[1])).chain(trail.last().copied());
        let points: Vec<Point> = corners.map(|at| self.centre(at)).collect();
        let (x, y) = points[points.len() - 1];

        if let Some((down, across)) = self.scene.step_off(now) {
            let (across, down, tip) = (f32::from(across), f32::from(down), self.cell / 2.0 + 17.0);
            let along = |forward: f32, aside: f32| {
                (x + across * forward + down * aside, y + down * forward + across * aside)
            };
            figure.line([(x, y), along(tip, 0.0)], 3.0, PERSON);
            figure.line(
                [along(tip - 7.0, -7.0), along(tip, 0.0), along(tip - 7.0, 7.0)],
                3.0,
                PERSON,
            );
        }
        if trail.len() > 1 && as_band {
            figure.line(points.clone(), self.cell * 0.76, PERSON);
            figure.line(points, self.cell * 0.64, REACH);
        } else if trail.len() > 1 {
            // A trail through much of the map must not be wider than its corridor.
            let is_sparse = trail.len() * 8 < self.scene.map.area();
            figure.line(points, (self.cell * 0.4).max(if is_sparse { 2.0 } else { 0.4 }), PERSON);
        }
    }
}
