//! One case, with everything that a picture or an account of it needs.

use super::{Exit, ExitVerdict, Explanation, Reason};
use crate::map::{Answer, Goal, HeadStart, Map, Move, Position, positions};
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
                let exit = scene.exits_at_stake().next().unwrap_or(closest);
                scene.trail = scene.best_try(exit.position());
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

    /// The same or, where the fire is first, the second before which the person cannot be there.
    pub fn earliest(&self, at: Position) -> Option<u32> {
        let walk = self.why.walking_times().at(at).filter(|_| self.ignites(at).is_some());
        self.reached(at).or(walk.map(|walk| self.wait + walk))
    }

    /// Every exit, judged after the wait.
    pub fn exits(&self) -> impl Iterator<Item = Exit> {
        self.why.exits().iter().map(|exit| exit.after_waiting(self.wait))
    }

    /// Those that are neither walled off nor on fire from the start.
    pub fn exits_at_stake(&self) -> impl Iterator<Item = Exit> {
        self.exits()
            .filter(|exit| exit.verdict() != ExitVerdict::Unreachable && exit.fire() != Some(0))
    }

    /// The cell at which the race is decided.
    pub fn finish(&self) -> Position {
        self.trail[self.trail.len() - 1]
    }

    /// Whether the trail ends in the fire.
    pub fn is_cut_off(&self) -> bool {
        matches!(self.why.reason(), Some(Reason::FireWins(_)))
    }

    /// The step off the map that follows the trail, where one does.
    pub fn step_off(&self) -> Option<Move> {
        self.why.route()?.moves().last().copied().filter(|_| self.map.goal() == Goal::Outside)
    }
}
