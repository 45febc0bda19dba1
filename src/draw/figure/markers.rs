//! What stands on a frame's cells: exits, the goal, fires, the route and the person.

use std::collections::BTreeSet;

use super::plan::{Plan, direction, round_number};
use super::svg::{Point, Svg};
use crate::draw::icons::Icons;
use crate::draw::palette::{PAPER, Palette};
use crate::explain::{Frame, Moment};
use crate::{ExitVerdict, Move};

/// An icon that matters is never smaller than this, however small the cells.
const LEAST_RADIUS: f32 = 9.0;
/// More would hide the map, unless each fits in its cell.
const MOST_ENLARGED_FIRES: usize = 32;
/// How far outside the map the route ends.
pub(super) const STEP_OFF: f32 = 24.0;
/// The widths of the bars that mark an exit, and a safe one.
pub(super) const EXIT_BARS: [f32; 2] = [3.0, 8.0];
/// Where the cells are too small for numbers, the route gets about this many.
const MILESTONES: f32 = 10.0;

pub(super) struct Markers<'a> {
    pub frame: &'a Frame<'a>,
    pub plan: Plan,
    pub palette: &'a Palette,
    pub icons: &'a Icons,
    pub shows_safe_exits: bool,
}

impl Markers<'_> {
    pub fn draw(&self, svg: &mut Svg) {
        let (Self { frame, plan, icons, .. }, map) = (self, &self.frame.scene.map);
        let radius = plan.radius().max(LEAST_RADIUS);
        let whole_cell = (plan.cell / 2.0).max(LEAST_RADIUS * 1.5);
        match map.goal().door() {
            Some(door) => svg.icon(plan.centre(door), whole_cell, &icons.goal),
            None => self.exits(svg),
        }
        if let Moment::Step(working, now) = frame.moment
            && let Some(exit) = working.steps[now as usize].exit
        {
            svg.icon(plan.centre(exit), whole_cell, &icons.exit);
        }
        let fire_radius =
            if map.fire.count() <= MOST_ENLARGED_FIRES { radius } else { plan.radius() };
        if fire_radius >= LEAST_RADIUS / 2.0 {
            map.fires().for_each(|at| svg.icon(plan.centre(at), fire_radius, &icons.fire));
        }

        let mut route: Vec<Point> = frame.trail.iter().map(|&at| plan.centre(at)).collect();
        route.extend(frame.step_off.map(|side| plan.beyond(frame.person(), side, STEP_OFF)));
        self.route(svg, &route);
        let caught = frame.caught.and_then(|_| route.pop());
        let person = if matches!(frame.moment, Moment::Whole) { 0 } else { route.len() - 1 };
        self.seconds(svg, &route, person, radius);
        svg.icon(route[person], radius, &icons.person);
        caught.into_iter().for_each(|at| svg.icon(at, radius, &icons.caught));
    }

    /// Bars along the map's edge.
    fn exits(&self, svg: &mut Svg) {
        let (scene, plan) = (self.frame.scene, self.plan);
        // On a large map, many share a pixel.
        let mut bars = [BTreeSet::new(), BTreeSet::new()];
        for exit in scene.exits() {
            let (at, is_safe) =
                (exit.position(), self.shows_safe_exits && exit.verdict() == ExitVerdict::Safe);
            for side in Move::ALL.into_iter().filter(|&side| !scene.map.contains(at.after(side))) {
                let ((x, y), (across, down)) = (plan.beyond(at, side, 2.0), direction(side));
                let half = (plan.cell / 2.0 - 4.0).max(3.0);
                let ends = [-half, half].map(|along| (x + along * down, y + along * across));
                bars[usize::from(is_safe)]
                    .insert(ends.map(|(x, y)| (x.round() as i32, y.round() as i32)));
            }
        }
        for (bars, width) in bars.iter().zip(EXIT_BARS) {
            let lines = bars.iter().map(|ends| ends.map(|(x, y)| (x as f32, y as f32)));
            svg.lines(lines, width, self.palette.exit, 1.0);
        }
    }

    fn route(&self, svg: &mut Svg, route: &[Point]) {
        let (scene, cell) = (self.frame.scene, self.plan.cell);
        let is_turn = |three: &&[Point]| three[0].0 != three[2].0 && three[0].1 != three[2].1;
        let turns = route.windows(3).filter(is_turn).map(|three| three[1]);
        let corners: Vec<Point> =
            [route[0]].into_iter().chain(turns).chain(route.last().copied()).collect();
        // A route through much of the map must not be wider than its corridor.
        let is_sparse = scene.trail.len() * 8 < scene.map.area();
        let width = (cell * 0.1).max(if is_sparse { 2.5 } else { (cell * 0.4).clamp(0.4, 2.5) });
        // One path of many thousand turns is far slower to paint than its pieces.
        const PIECE: usize = 64;
        let pieces = (0..corners.len() - 1).step_by(PIECE).filter(|_| route.len() > 1);
        let pieces = pieces.map(|first| &corners[first..corners.len().min(first + PIECE + 1)]);
        if self.plan.has_lines() || is_sparse {
            pieces.clone().for_each(|piece| svg.lines([piece], width + 2.0, PAPER, 1.0));
        }
        pieces.for_each(|piece| svg.lines([piece], width, self.palette.person, 1.0));
    }

    /// The person's seconds along the `route`, clear of each other and of the `person`.
    fn seconds(&self, svg: &mut Svg, route: &[Point], person: usize, radius: f32) {
        let scene = self.frame.scene;
        let (size, every, clearance) = match self.plan.numbers {
            Some(size) => (size * 1.25, 1, 1.0),
            None => (11.0, round_number(scene.trail.len() as f32 / MILESTONES), 3.0 * radius),
        };
        let mut taken = vec![route[person]];
        taken.extend(self.frame.caught.map(|at| self.plan.centre(at)));
        let second = |index: usize| scene.wait + index as u32;
        let round =
            (0..route.len()).filter(|&index| (second(index) as usize).is_multiple_of(every));
        for index in [route.len() - 1].into_iter().chain(round) {
            let (x, y) = route[index];
            if taken.iter().all(|other| (x - other.0).hypot(y - other.1) >= clearance) {
                svg.badge((x, y), radius, size, self.palette.person, second(index));
                taken.push((x, y));
            }
        }
    }
}
