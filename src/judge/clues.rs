//! What experiments prove about a failure that has no name.

use super::check::Reply;
use super::plan::{FULL_FILE, random};
use super::run::Run;
use super::trial::{Result, Trial};
use crate::generate::{Sketch, Turn};
use crate::{Cell, Goal, Map, Position, solve};

/// The runs that may go on a sample of small maps.
const SAMPLE_RUNS: usize = 40;
/// Fewer wrong answers than this make no pattern.
const LEAST_WRONG: usize = 6;
/// A kind of map is mentioned only if chance would put all the errors on it less often than this.
const BY_CHANCE: f64 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    RightOnEachAlone,
    RightWhenMirrored,
    RightWhenUpsideDown,
    RightWhenTransposed,
    RightWithoutFire(Position),
    /// Of the small maps that were `tried`, all of the `wrong` ones are alike.
    Always {
        pattern: Pattern,
        wrong: usize,
        tried: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    FalseEscape,
    GivesUp,
    TooEarly,
    TooLate,
    WiderThanTall,
    TallerThanWide,
    NotSquare,
    SeveralFires,
    SeveralExits,
}

pub(super) async fn find(trial: &Trial<'_>, failure: &Run) -> Result<Vec<Clue>> {
    let Some(map) = failure.only_map() else {
        let wrong_alone = trial.find(&failure.maps, |run| run.reply != Reply::Right).await?;
        return Ok(Vec::from_iter(wrong_alone.is_none().then_some(Clue::RightOnEachAlone)));
    };
    let mut clues = of_map(trial, map).await?;
    if failure.is_wrong_answer() {
        let count = trial.program.scaled(SAMPLE_RUNS) * trial.maps_in_a_run();
        let maps = Vec::from_iter(random::small(trial.problem).take(count.min(5 * FULL_FILE)));
        let replies = trial.replies(&maps).await?;
        // What is wrong for a reason that is already reported would blur the pattern.
        let is_telling = |&(map, reply): &(&Map, &Reply)| match reply {
            Reply::Wrong { .. } => !trial.excused.excuses(map, reply),
            _ => *reply == Reply::Right,
        };
        let sample = maps.iter().zip(&replies).filter(is_telling);
        clues.extend(of_sample(&Vec::from_iter(sample.chain([(map, &failure.reply)]))));
    }
    Ok(clues)
}

/// Changes that leave the race as it is, or take one thing out of it.
async fn of_map(trial: &Trial<'_>, map: &Map) -> Result<Vec<Clue>> {
    let sketch = Sketch::of(map);
    let mut changes = vec![
        (Clue::RightWhenMirrored, sketch.turned(Turn::MIRROR)),
        (Clue::RightWhenUpsideDown, sketch.turned(Turn::FLIP)),
        (Clue::RightWhenTransposed, sketch.turned(Turn::TRANSPOSE)),
    ];
    for fire in map.fires().filter(|_| map.fire.count() <= 3) {
        let mut calmer = sketch.clone();
        calmer.put(fire, Cell::Floor);
        changes.push((Clue::RightWithoutFire(fire), calmer));
    }
    let (clues, maps): (Vec<Clue>, Vec<Map>) =
        changes.iter().filter_map(|(clue, sketch)| Some((*clue, trial.fair_map(sketch)?))).unzip();
    let runs = clues.into_iter().zip(trial.run_each(&maps).await?);
    Ok(runs.filter(|(_, run)| run.reply == Reply::Right).map(|(clue, _)| clue).collect())
}

/// What the wrong answers have in common, and what their maps have.
fn of_sample(replies: &[(&Map, &Reply)]) -> Vec<Clue> {
    let said = |&(map, reply): &(_, &Reply)| match *reply {
        Reply::Wrong { seconds, .. } => Some((map, seconds)),
        _ => None,
    };
    let errors: Vec<(&Map, Option<i64>)> = replies.iter().filter_map(said).collect();
    let (wrong, tried) = (errors.len(), replies.len());
    let is_shared = |pattern: &Pattern| {
        wrong >= LEAST_WRONG && errors.iter().all(|&(map, said)| pattern.holds(map, said))
    };
    let is_striking = |pattern: &Pattern| {
        let usual = replies.iter().filter(|(map, _)| pattern.holds(map, None)).count();
        (usual as f64 / tried as f64).powi(wrong as i32) < BY_CHANCE
    };
    use Pattern::*;
    let of_answers = [FalseEscape, GivesUp, TooEarly, TooLate].into_iter().find(is_shared);
    let of_maps = [WiderThanTall, TallerThanWide, NotSquare, SeveralFires, SeveralExits]
        .into_iter()
        .filter(is_shared)
        .find(is_striking);
    of_answers
        .into_iter()
        .chain(of_maps)
        .map(|pattern| Clue::Always { pattern, wrong, tried })
        .collect()
}

impl Pattern {
    fn holds(self, map: &Map, said: Option<i64>) -> bool {
        let right = solve(map).map(i64::from);
        // A wrong route may have any length, and a wait is no time of arrival.
        let order = matches!(map.goal(), Goal::Outside | Goal::Shelter(_))
            .then(|| said.unwrap_or(i64::MAX).cmp(&right.unwrap_or(i64::MAX)));
        match self {
            Self::FalseEscape => right.is_none(),
            Self::GivesUp => said.is_none(),
            Self::TooEarly => order.is_some_and(|order| order.is_lt()),
            Self::TooLate => order.is_some_and(|order| order.is_gt()),
            Self::WiderThanTall => map.width() > map.height(),
            Self::TallerThanWide => map.width() < map.height(),
            Self::NotSquare => map.width() != map.height(),
            Self::SeveralFires => map.fire.count() > 1,
            Self::SeveralExits => map.exits().count() > 1,
        }
    }
}
