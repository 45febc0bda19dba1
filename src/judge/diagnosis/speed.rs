//! Why a program is slow. Each cause makes one map far slower than others that a linear search
//! would take as long over.

use std::time::Duration;

use super::hypothesis::{Diagnoses, Hypothesis, each};
use crate::generate::{Sketch, Turn};
use crate::judge::growth;
use crate::judge::mistake::Mistake;
use crate::judge::plan::{Recipe, Series, with_goal_of};
use crate::judge::run::Run;
use crate::judge::trial::Trial;
use crate::{Cell, Map, Position};

/// The heavy map must take this many times as long as the light ones together, and a little more.
const CONTRAST: u32 = 3;
const NOISE: Duration = Duration::from_millis(100);
/// The bytes of standard error that take a good part of a second to write, a few at a time.
const FLOOD: usize = 250_000;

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

pub(super) async fn diagnose<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    let Some(series) = failure.series.filter(|_| failure.is_over_a_limit()) else {
        return Ok(Vec::new());
    };
    let Some(growth) = growth::measure(trial, failure).await? else { return Ok(Vec::new()) };
    let (trial, (last_size, last_time)) =
        (&growth::for_timing(trial), growth.passes[growth.passes.len() - 1]);
    let quick_on = |mistake, recipe: Recipe, side| Hypothesis {
        controls: each(&recipe.map(trial.problem, side, 0)),
        ..Hypothesis::new(mistake, trial, failure)
    };
    let Series::Squares(recipe) = series else {
        // The time must climb to the limit. A leap to it is a hang.
        if last_time * 4 <= trial.time_limit {
            return Ok(Vec::new());
        }
        let controls = vec![series.maps(trial, 1).into()];
        return Hypothesis { controls, ..Hypothesis::new(Mistake::ResetCost, trial, failure) }
            .test(failure)
            .await;
    };
    if growth.is_exponential() {
        // A small room has very many shortest ways across it, and a corridor has one. Trying every
        // way, short or not, would fail in a much smaller room still.
        if last_size < 10 {
            return Ok(Vec::new());
        }
        const SIDE: usize = 44;
        let room =
            Recipe::EmptyRoom.map(trial.problem, SIDE, 0).filter(|_| recipe != Recipe::EmptyRoom);
        let hypothesis = quick_on(Mistake::MarkOnPop, Recipe::Snake, SIDE);
        return Hypothesis { fails_on: each(&room), ..hypothesis }.test(failure).await;
    }
    // Such writing makes some maps slower than others, as a cause would. It is what the time goes on
    // only if the search is otherwise quick.
    if trial.run(series.maps(trial, last_size)).await?.stderr.len() >= FLOOD {
        let writes = quick_on(Mistake::SlowStderr, Recipe::FarCorner, failure.maps[0].width());
        return match growth.power() == Some(1.0) {
            true => writes.test(failure).await,
            false => Ok(Vec::new()),
        };
    }
    for cause in CAUSES.iter().filter(|cause| (cause.slows)(recipe)) {
        let diagnoses = cause.test(trial, failure).await?;
        if !diagnoses.is_empty() {
            return Ok(diagnoses);
        }
    }
    Ok(Vec::new())
}

impl Cause {
    /// Tries ever larger maps, until the contrast shows or would take too long to show.
    async fn test<'a>(&self, trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
        let (problem, most) = (trial.problem, trial.problem.spec().limits.max_side);
        for side in [20, 50, 150, 350, 700] {
            let draw = |draw: &Draw| -> Option<Map> {
                with_goal_of(problem, &draw(side).filter(|sketch| sketch.width() <= most)?)
            };
            let light: Option<Vec<Map>> = self.light.iter().map(draw).collect();
            let Some((heavy, light)) = draw(&self.heavy).zip(light) else { break };
            let mut allowed = NOISE;
            // A program that gets a light map wrong may be quick only for skipping the work.
            let fails = |run: &Run| {
                allowed += run.usage.time * CONTRAST;
                !run.passed()
            };
            if trial.find(&light, fails).await?.is_some() {
                break;
            }
            let hypothesis = Hypothesis {
                fails_on: each([&heavy]),
                controls: each(&light),
                control_trial: trial.clone(),
                ..Hypothesis::new(self.mistake.clone(), &trial.with_limit(allowed), failure)
            };
            let diagnoses = hypothesis.test(failure).await?;
            if !diagnoses.is_empty() || allowed > 2 * trial.time_limit {
                return Ok(diagnoses);
            }
        }
        Ok(Vec::new())
    }
}
