//! One case, with everything that a picture or an account of it needs.

use super::{Explanation, Reason};
use crate::map::{Answer, Cell, Goal, HeadStart, Map, Position, positions};
use crate::problem::Problem;
use crate::search::Solver;

pub struct Scene {
    pub problem: Problem,
    pub case: usize,
    pub map: Map,
    pub answer: Answer,
    pub why: Explanation,
    /// The seconds that the person stands still first, where that is the question.
    pub wait: u32,
    /// The cells of the route, from the start. In a lost race it is the best try, and ends in the
    /// cell that the fire took first.
    pub trail: Vec<Position>,
    /// The second at which the race is over.
    pub duration: u32,
}

/// A cell at one second.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Wall,
    Floor,
    /// It ignited at this second.
    Burning(u32),
    /// The person could be here by now.
    Reach,
}

impl Scene {
    pub fn new(problem: Problem, case: usize, map: Map) -> Self {
        let why = Explanation::new(&map);
        let answer = Solver::default().answer(&map, problem.spec().question);
        let wait = if let Answer::Wait(HeadStart::Seconds(wait)) = answer { wait } else { 0 };
        let mut scene =
            Self { problem, case, trail: vec![map.start()], map, answer, why, wait, duration: 0 };
        if let Some(route) = scene.why.route() {
            scene.trail =
                route.cells_from(scene.map.start()).filter(|&at| scene.map.contains(at)).collect();
            scene.duration = wait + route.moves().len() as u32;
        } else {
            if let Some(Reason::FireWins(closest)) = scene.why.reason() {
                scene.trail = scene.best_try(closest.position());
            }
            let last_reached = positions(scene.map.width(), scene.map.height())
                .filter_map(|at| scene.reached(at))
                .max();
            scene.duration = last_reached.unwrap_or(0) + 1;
        }
        scene
    }

    /// A shortest walk to `exit` and on to the goal, as far as the first cell that burns too soon.
    fn best_try(&self, exit: Position) -> Vec<Position> {
        let walking = self.why.walking_times();
        let back = |&at: &Position| {
            let nearer = self.map.neighbours(at).filter(|&next| walking.at(next) < walking.at(at));
            nearer.max_by_key(|&next| self.ignites(next).unwrap_or(u32::MAX))
        };
        let mut trail: Vec<Position> = std::iter::successors(Some(exit), back).collect();
        trail.reverse();
        trail.extend(self.map.goal().door());
        let safe = trail.iter().take_while(|&&at| self.reached(at).is_some()).count();
        trail.truncate(safe + 1);
        trail
    }

    pub fn ignites(&self, at: Position) -> Option<u32> {
        self.why.ignition_times().at(at)
    }

    /// The first second at which the person can be at `at` unharmed.
    pub fn reached(&self, at: Position) -> Option<u32> {
        if self.map.goal().door() == Some(at) {
            return self.why.seconds().map(|seconds| self.wait + seconds);
        }
        let second =
            if at == self.map.start() { 0 } else { self.wait + self.why.walking_times().at(at)? };
        self.ignites(at).is_none_or(|fire| second < fire).then_some(second)
    }

    pub fn look(&self, at: Position, second: u32) -> Look {
        match self.ignites(at) {
            Some(ignites) if ignites <= second => Look::Burning(ignites),
            _ if self.reached(at).is_some_and(|reached| reached <= second) => Look::Reach,
            _ if self.map.cell(at) == Some(Cell::Wall) => Look::Wall,
            _ => Look::Floor,
        }
    }

    /// The trail as far as it has been walked at `second`.
    pub fn trail_until(&self, second: u32) -> &[Position] {
        &self.trail[..self.trail.len().min(second.saturating_sub(self.wait) as usize + 1)]
    }

    /// The cell at which the race is decided.
    pub fn finish(&self) -> Position {
        self.trail[self.trail.len() - 1]
    }

    /// Whether the trail has run into the fire by `second`.
    pub fn is_caught(&self, second: u32) -> bool {
        matches!(self.why.reason(), Some(Reason::FireWins(_)))
            && self.trail_until(second).len() == self.trail.len()
    }

    /// The step off the map, as rows down and columns across, if it has been taken by `second`.
    pub fn step_off(&self, second: u32) -> Option<(i8, i8)> {
        let last = self.why.route()?.moves().last()?;
        let offset = [(-1, 0), (1, 0), (0, -1), (0, 1)][*last as usize];
        (self.map.goal() == Goal::Outside && second >= self.duration).then_some(offset)
    }
}
