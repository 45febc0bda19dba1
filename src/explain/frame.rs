//! What there is to see of a scene at one moment. The terminal and the pictures only paint it.

use super::{Event, Scene, Step, Working};
use crate::map::{Cell, Grid, Move, Position};

#[derive(Clone, Copy)]
pub enum Moment<'a> {
    /// The map as it was given, with nothing worked out.
    Blank,
    /// The race from start to end, in one picture.
    Whole,
    Second(u32),
    Step(&'a Working, u32),
}

impl<'a> Moment<'a> {
    /// The step `now` of each method at work or, if none is, that second of the race. A method
    /// that has finished stays at its last step.
    pub fn each(workings: &'a [Working], now: u32) -> Vec<Self> {
        let step = |working: &'a Working| Self::Step(working, now.min(working.last_step()));
        workings.iter().map(step).chain(workings.is_empty().then_some(Self::Second(now))).collect()
    }

    /// Whether the race has been won or lost by now, or the method has finished.
    pub fn is_decided(self, scene: &Scene) -> bool {
        match self {
            Self::Blank => false,
            Self::Whole => true,
            Self::Second(second) => {
                second >= scene.duration || Frame::new(scene, self).caught.is_some()
            }
            Self::Step(working, now) => now == working.last_step(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Wall,
    Floor,
    /// It ignited at this second.
    Burning(u32),
    /// The person could be here by now.
    Reach,
    /// The search from the present exit has been here.
    Searching,
    /// Only a search from another exit has.
    Searched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub ground: Ground,
    /// The second at which it ignites, if that is known by now.
    pub fire: Option<u32>,
    /// What a method has counted here: the person's second, or the distance from an exit.
    pub count: Option<u32>,
    pub is_front: bool,
}

pub struct Frame<'a> {
    pub scene: &'a Scene,
    pub moment: Moment<'a>,
    /// As much of the scene's trail as has been walked.
    pub trail: &'a [Position],
    pub caught: Option<Position>,
    /// The step off the map, once it has been taken.
    pub step_off: Option<Move>,
    /// The steps at which each cell was visited for the fire, and for anything else. 0 is never.
    visits: Option<Grid<[u32; 2]>>,
}

impl<'a> Frame<'a> {
    pub fn new(scene: &'a Scene, moment: Moment<'a>) -> Self {
        let (second, visits) = match moment {
            Moment::Blank => (0, None),
            Moment::Whole => (scene.duration, None),
            Moment::Second(second) => (second, None),
            Moment::Step(working, now) => (0, Some(visits(scene, working, now))),
        };
        let walked = (second.saturating_sub(scene.wait) as usize).saturating_add(1);
        let trail = &scene.trail[..walked.min(scene.trail.len())];
        let caught = (scene.is_cut_off() && walked >= scene.trail.len()).then(|| scene.finish());
        let step_off = scene.step_off().filter(|_| walked > scene.trail.len());
        Self { scene, moment, trail, caught, step_off, visits }
    }

    /// The last cell in which the person has stood unharmed.
    pub fn person(&self) -> Position {
        self.trail[self.trail.len() - 1 - usize::from(self.caught.is_some())]
    }

    /// The cell to keep in view.
    pub fn focus(&self) -> Position {
        match self.moment {
            Moment::Step(working, now) => working.focus(now as usize).unwrap_or(self.person()),
            _ => self.person(),
        }
    }

    pub fn look(&self, at: Position) -> Look {
        let scene = self.scene;
        let (second, reaches) = match self.moment {
            Moment::Blank => (0, false),
            Moment::Whole => (u32::MAX, false),
            Moment::Second(second) => (second, true),
            Moment::Step(..) => (scene.wait, true),
        };
        let fire = scene.ignites(at).filter(|&ignites| ignites <= second);
        let ground = match fire {
            Some(ignites) => Ground::Burning(ignites),
            None if scene.map.cell(at) == Some(Cell::Wall) => Ground::Wall,
            None if reaches && scene.reached(at).is_some_and(|when| when <= second) => {
                Ground::Reach
            }
            None => Ground::Floor,
        };
        let look = Look { ground, fire, count: None, is_front: false };
        match (self.moment, &self.visits) {
            (Moment::Blank, _) => Look { fire: None, ..look },
            (Moment::Step(working, now), Some(visits)) => visited(look, working, now, visits[at]),
            _ => look,
        }
    }
}

fn visits(scene: &Scene, working: &Working, now: u32) -> Grid<[u32; 2]> {
    let mut visits = Grid::over(&scene.map, [0; 2]);
    let shown = &working.steps[..=now as usize];
    let is_present = |step: &Step| step.exit == shown[now as usize].exit;
    // The present search goes on top, though at the end that is the best and not the latest.
    for on_top in [false, true] {
        for (index, step) in (0..).zip(shown).filter(|(_, step)| is_present(step) == on_top) {
            let side = usize::from(step.event != Event::FireSpreads);
            working.front(step).iter().for_each(|&at| visits[at][side] = index);
        }
    }
    visits
}

/// How a cell that looked like `before` looks after its `visits`.
fn visited(before: Look, working: &Working, now: u32, visits: [u32; 2]) -> Look {
    let present = &working.steps[now as usize];
    let [fire, other] = visits.map(|index| (index > 0).then(|| &working.steps[index as usize]));
    let fire = before.fire.or(fire.map(|step| step.number));
    let (ground, count) = match other {
        _ if before.ground != Ground::Floor => (before.ground, None),
        None => (fire.map_or(Ground::Floor, Ground::Burning), None),
        Some(step) if step.event == Event::PersonWalks => (Ground::Reach, Some(step.number)),
        Some(step) if step.exit == present.exit => (Ground::Searching, Some(step.number)),
        Some(_) => (Ground::Searched, None),
    };
    Look { ground, fire, count, is_front: now > 0 && visits.contains(&now) }
}
