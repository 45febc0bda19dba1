//! A classic method at work on one scene, step by step.

use super::Scene;
use super::recorder::{Event, Recorder, Step};
use crate::map::Position;
use crate::search::{Method, Solver, Watcher, after_waiting};

/// A linear method visits a cell twice at most. One that goes this far beyond is made to give up.
const SPARE_VISITS: usize = 1_000_000;

pub struct Working {
    pub method: Method,
    /// The first only sets the scene, and the last gives the result.
    pub steps: Vec<Step>,
    /// The fronts of all steps, one after another.
    pub cells: Vec<Position>,
}

impl Working {
    /// The largest map that is worth the memory. It leaves room for 2000 × 2000.
    pub const MOST_CELLS: usize = 4_100_000;

    /// Runs the real `method`. Where the question is a wait, it starts after that wait.
    pub fn new(scene: &Scene, method: Method) -> Self {
        let (wait, later) = (scene.wait, after_waiting(&scene.map, scene.wait));
        let map = later.as_ref().unwrap_or(&scene.map);
        let most_visits = (2 * map.area() + SPARE_VISITS) as u32;
        let mut record =
            Recorder { map, wait, most_visits, steps: Vec::new(), cells: Vec::new(), best: None };
        record.add_step(if wait > 0 { Event::BeginsAfterWait } else { Event::Begins }, wait, None);

        if map.is_won_at_start() {
            record.add_step(Event::AlreadyThere, 0, None);
        } else {
            match Solver::new(method).first_exit(map, &mut record) {
                _ if record.has_had_enough() => record.add_step(Event::GivesUp, 0, None),
                None => record.add_step(Event::FindsNoExit, 0, None),
                Some(seconds) => {
                    record.add_step(Event::FindsExit, wait + seconds, Some(exit_found(&record)));
                }
            }
        }
        Self { method, steps: record.steps, cells: record.cells }
    }

    pub fn last_step(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    pub fn front(&self, step: &Step) -> &[Position] {
        &self.cells[step.front.start as usize..step.front.end as usize]
    }

    /// The cell to keep in view at a step. Of two fronts that take turns, it is on the person's.
    pub fn focus(&self, index: usize) -> Option<Position> {
        let is_aside =
            self.method == Method::Lockstep && self.steps[index].event == Event::FireSpreads;
        let step = &self.steps[index - usize::from(is_aside)];
        self.front(step).first().copied().or(step.exit)
    }
}

/// The best of those searched from, or else the first that the person stood on.
fn exit_found(record: &Recorder) -> Position {
    let walks = record.steps.iter().filter(|step| step.event == Event::PersonWalks);
    let walked = walks.flat_map(|step| step.front.clone()).map(|at| record.cells[at as usize]);
    let first = [record.map.start()].into_iter().chain(walked).find(|&at| record.map.is_exit(at));
    record.best.map(|(exit, _)| exit).or(first).expect("the method has found an exit")
}
