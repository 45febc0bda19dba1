//! A frame's cells: their colours and numbers, the lines between them, and the rulers beside them.

use std::io::Result;

use super::plan::{Plan, round_number};
use super::svg::{Set, Svg, square, text_width};
use crate::Position;
use crate::draw::palette::{FAINT, GRID, Palette, Rgb, text_on};
use crate::explain::{Frame, Ground};
use crate::map::{Grid, positions};

pub(super) const RULER_TEXT: f32 = 11.0;
/// In a blended tile, walls count for less and a front for more, or a maze would show only walls.
const WALL_WEIGHT: f32 = 0.35;
const FRONT_WEIGHT: f32 = 8.0;
/// A larger tile is blended from a square of this many cells a side.
const MOST_SAMPLES: usize = 8;

pub(super) struct Cells<'a> {
    pub frame: &'a Frame<'a>,
    pub plan: Plan,
    pub palette: &'a Palette,
}

impl Cells<'_> {
    pub fn ground(&self, svg: &mut Svg) -> Result<()> {
        let (plan, map) = (self.plan, &self.frame.scene.map);
        let (columns, rows) = (map.width(), map.height());
        // The short side of a stretched map is not blended.
        let [across, down] =
            [plan.pitch.0, plan.pitch.1].map(|pitch| if pitch < 2.0 { plan.block } else { 1 });
        let tiles = Grid::from_fn(columns.div_ceil(across), rows.div_ceil(down), |tile| {
            let within = positions(across.min(MOST_SAMPLES), down.min(MOST_SAMPLES));
            let cells = within.map(|at| {
                Position::new(tile.row * down + at.row, tile.column * across + at.column)
            });
            self.blended(cells.filter(|&at| map.contains(at)))
        });
        svg.tiles(plan.corner, plan.size, &tiles)?;
        if plan.has_lines() {
            let (right, bottom) = (columns as f32, rows as f32);
            let upright = (0..=columns).map(|x| [0.0, bottom].map(|y| plan.point(x as f32, y)));
            let level = (0..=rows).map(|y| [0.0, right].map(|x| plan.point(x, y as f32)));
            svg.lines(upright.chain(level), 1.0, GRID, 0.4);
        }
        Ok(())
    }

    fn blended(&self, cells: impl Iterator<Item = Position>) -> Rgb {
        let (mut sum, mut total) = ([0.0; 3], 0.0);
        for look in cells.map(|at| self.frame.look(at)) {
            let (colour, weight) = match look.ground {
                _ if look.is_front && !self.plan.has_lines() => (self.palette.front, FRONT_WEIGHT),
                Ground::Wall => (self.palette.wall, WALL_WEIGHT),
                ground => (self.colour(ground), 1.0),
            };
            sum = [0, 1, 2].map(|channel| sum[channel] + weight * f32::from(colour[channel]));
            total += weight;
        }
        sum.map(|channel| (channel / total + 0.5) as u8)
    }

    fn colour(&self, ground: Ground) -> Rgb {
        self.palette.colour(ground, self.plan.latest.unwrap_or(0))
    }

    /// The fire's time goes small in a corner, and what a method counts in the middle.
    pub fn details(&self, svg: &mut Svg) {
        let (plan, map) = (self.plan, &self.frame.scene.map);
        if !plan.has_lines() {
            return;
        }
        let (mut front, outline) = (Vec::new(), (plan.cell * 0.06).max(1.5));
        for at in positions(map.width(), map.height()) {
            let look = self.frame.look(at);
            front.extend(
                look.is_front.then(|| square(plan.centre(at), (plan.cell - outline) / 2.0)),
            );
            let Some(size) = plan.numbers else { continue };
            if let Some(second) = look.fire {
                let corner = plan.point(at.column as f32 + 0.07, at.row as f32 + 0.16);
                svg.text(corner, size, Set::Left, text_on(self.colour(look.ground)), second);
            }
            if let Some(count) = look.count {
                let colour = count_colour(self.palette, look.ground);
                svg.text(plan.centre(at), size * 1.5, Set::BoldCentred, colour, count);
            }
        }
        svg.lines(front, outline, self.palette.front, 1.0);
    }

    /// Numbers the columns and the rows, `gaps` away from the map.
    pub fn rulers(&self, svg: &mut Svg, gaps: (f32, f32)) {
        let (plan, map) = (self.plan, &self.frame.scene.map);
        let numbers = |count: usize, room: f32, pitch: f32| {
            let every = round_number(room / pitch);
            let round = (every..=count).step_by(every);
            [1].into_iter().chain(round.filter(move |number| (number - 1) as f32 * pitch >= room))
        };
        let widest = text_width(&map.width().to_string(), RULER_TEXT) + 5.0;
        let is_sparse = !plan.has_lines();
        let room = if is_sparse { 50.0 } else { 0.0 };
        let mut ticks = Vec::new();
        for column in numbers(map.width(), widest.max(room), plan.pitch.0) {
            let (x, y) = plan.point(column as f32 - 0.5, 0.0);
            svg.text((x, y - gaps.1 - 5.0), RULER_TEXT, Set::Centred, FAINT, column);
            ticks.push([(x, y - 1.0), (x, y - 4.0)]);
        }
        for row in numbers(map.height(), (RULER_TEXT + 2.0).max(room), plan.pitch.1) {
            let (x, y) = plan.point(0.0, row as f32 - 0.5);
            svg.text((x - gaps.0, y), RULER_TEXT, Set::Right, FAINT, row);
            ticks.push([(x - 1.0, y), (x - 4.0, y)]);
        }
        if is_sparse {
            svg.lines(ticks, 1.0, FAINT, 1.0);
        }
    }
}

pub(super) fn count_colour(palette: &Palette, ground: Ground) -> Rgb {
    if ground == Ground::Reach { palette.person } else { palette.exit }
}
