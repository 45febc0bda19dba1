//! What experiments prove about a failure that has no name.

use std::io::Result;

use super::check::Reply;
use super::trial::Trial;
use crate::generate::{Sketch, Turn};
use crate::{Cell, Goal, Map, Position, solve};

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

pub(super) async fn of_maps(trial: &Trial<'_>, maps: &[Map]) -> Result<Vec<Clue>> {
    let is_right = trial.run_each(maps).await?.iter().all(|run| run.reply == Reply::Right);
    Ok(Vec::from_iter(is_right.then_some(Clue::RightOnEachAlone)))
}

/// Changes that leave the race as it is, or take one thing out of it.
pub(super) async fn of_map(trial: &Trial<'_>, map: &Map) -> Result<Vec<Clue>> {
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

/// What the wrong answers have in common, and what their maps have. Other failures are left out.
pub(super) fn of_sample(replies: &[(&Map, &Reply)]) -> Vec<Clue> {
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
