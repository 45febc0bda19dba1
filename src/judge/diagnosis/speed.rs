//! Why a program is slow. Each cause makes one map far slower than others that a linear search
//! would take as long over.

use std::io::Result;
use std::time::Duration;

use crate::generate::{Sketch, Turn};
use crate::judge::growth::{Growth, Series};
use crate::judge::mistake::Mistake;
use crate::judge::plan::{Recipe, with_goal_of};
use crate::judge::trial::Trial;
use crate::{Cell, Map, Position};

/// The heavy map must take this many times as long as the light ones together, and a little more.
const CONTRAST: u32 = 3;
const NOISE: Duration = Duration::from_millis(100);

/// Draws a map from a side.
type Draw = fn(usize) -> Option<Sketch>;

struct Cause {
    mistake: Mistake,
    /// Whether it would make this kind of map slow.
    slows: fn(Recipe) -> bool,
    heavy: Draw,
    light: &'static [Draw],
}

const ROOM: Draw = |side| Recipe::EmptyRoom.draw(side, 0);
const SNAKE: Draw = |side| Recipe::Snake.draw(side, 0);

fn has_many_fires(recipe: Recipe) -> bool {
    matches!(recipe, Recipe::LineOfFires | Recipe::OneFireAmongMany | Recipe::SeaOfFire)
}

/// An earlier cause may make a later one's heavy map slow too.
const CAUSES: &[Cause] = &[
    Cause {
        mistake: Mistake::SearchPerExit,
        slows: |recipe| recipe == Recipe::OpenField,
        heavy: |side| Recipe::OpenField.draw(side, 0),
        light: &[ROOM],
    },
    Cause {
        mistake: Mistake::SearchPerFire,
        slows: has_many_fires,
        heavy: |side| Recipe::LineOfFires.draw(side, 0),
        light: &[ROOM],
    },
    Cause {
        mistake: Mistake::SlowQueue,
        slows: |recipe| {
            has_many_fires(recipe) || matches!(recipe, Recipe::Forks | Recipe::ForksMirrored)
        },
        heavy: |side| surrounded(5, side, Cell::Fire),
        // A room is searched twice, by the fire and by the person, so half the cells are as much work.
        light: &[|side| ROOM(side * 7 / 10)],
    },
    // A long race and a large idle surrounding are each quick alone, and slow together. The
    // surrounding is small at first, or a slow language could not do even that alone.
    Cause {
        mistake: Mistake::Rework,
        slows: |_| true,
        heavy: |side| surrounded(side, 4 * side, Cell::Wall).filter(|_| side <= 50),
        light: &[SNAKE, |side| surrounded(5, 4 * side, Cell::Wall)],
    },
    Cause {
        mistake: Mistake::Rework,
        slows: |_| true,
        heavy: |side| surrounded(side, 1000, Cell::Wall),
        light: &[SNAKE, |_| surrounded(5, 1000, Cell::Wall)],
    },
    Cause {
        mistake: Mistake::Rework,
        slows: |_| true,
        heavy: |side| surrounded(side, 200, Cell::Fire),
        light: &[SNAKE, |_| surrounded(5, 200, Cell::Fire)],
    },
    Cause {
        mistake: Mistake::CopiesRoute,
        slows: |recipe| !has_many_fires(recipe),
        heavy: |side| Recipe::SnakeWithoutFire.draw(side, 0),
        // The second has a quarter of the seconds and four times the cells, so rework is as slow on it.
        light: &[ROOM, |side| surrounded(side / 2, (2 * side).min(1000), Cell::Wall)],
    },
];

/// A winding corridor of side `race`, in the corner of a larger map that is all `filler`.
fn surrounded(race: usize, side: usize, filler: Cell) -> Option<Sketch> {
    // Turned so that the exit stays on the edge of the larger map.
    let snake = SNAKE(race).filter(|_| race < side)?.turned(Turn::HALF);
    let mut whole = snake.remapped(side, side, |at| at, |at| at);
    let is_beyond = |at: &Position| at.row >= race || at.column >= race;
    whole.places().filter(is_beyond).for_each(|at| whole.put(at, filler));
    Some(whole)
}

/// `trial` has the short limit under which `growth` was measured.
pub(in crate::judge) async fn diagnose(
    trial: &Trial<'_>,
    growth: &Growth,
) -> Result<Option<Mistake>> {
    let Series::Squares(recipe) = growth.series else {
        // The time must climb to the limit. A leap to it is a hang.
        let climbs = growth.passes.last().is_some_and(|&(_, time)| time * 4 > trial.limits.time);
        return Ok(climbs.then_some(Mistake::ResetCost));
    };
    if growth.is_exponential() {
        // A small room has very many shortest ways across it, and a corridor has one. Trying every
        // way, short or not, would fail in a much smaller room still.
        let corridor = Vec::from_iter(Recipe::Snake.map(trial.problem, 44, 0));
        let gets_far = growth.passes.last().is_some_and(|&(side, _)| side >= 10);
        return Ok((gets_far && trial.passes_each(&corridor).await?).then_some(Mistake::MarkOnPop));
    }
    for cause in CAUSES.iter().filter(|cause| (cause.slows)(recipe)) {
        if cause.is_confirmed(trial).await? {
            return Ok(Some(cause.mistake.clone()));
        }
    }
    Ok(None)
}

impl Cause {
    /// Tries ever larger maps, until the contrast shows or would take too long to show.
    async fn is_confirmed(&self, trial: &Trial<'_>) -> Result<bool> {
        let (problem, most) = (trial.problem, trial.problem.spec().limits.max_side);
        for side in [20, 50, 150, 350, 700] {
            let draw = |draw: &Draw| -> Option<Map> {
                with_goal_of(problem, &draw(side).filter(|sketch| sketch.width() <= most)?)
            };
            let light: Option<Vec<Map>> = self.light.iter().map(draw).collect();
            let Some((heavy, light)) = draw(&self.heavy).zip(light) else { break };
            let mut allowed = NOISE;
            for map in &light {
                let run = trial.run_one(map).await?;
                allowed += run.usage.time * CONTRAST;
                if run.is_over_a_limit() || !run.ended_well() {
                    return Ok(false);
                }
            }
            if trial.with_time(allowed).run_one(&heavy).await?.is_over_a_limit() {
                return Ok(true);
            } else if allowed > 2 * trial.limits.time {
                break;
            }
        }
        Ok(false)
    }
}
