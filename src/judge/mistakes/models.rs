//! What a program with each mistake would answer. A mistake may have several forms.

use std::collections::VecDeque;
use std::iter;

use super::mistake::Mistake;
use crate::map::Grid;
use crate::search::Flood;
use crate::{Cell, Map, Move, Position, ignition_times};

const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prediction {
    /// So many seconds, or impossible.
    Exactly(Option<u32>),
    /// Something other than the right answer.
    Wrong,
    Right,
}

pub(super) struct Model {
    pub mistake: Mistake,
    pub forms: usize,
    pub predict: fn(&Map, usize) -> Prediction,
}

/// Where two fit equally well, the earlier is named.
pub(super) const MODELS: &[Model] = &[
    Model { mistake: Mistake::Tie, forms: 2, predict: tie },
    Model { mistake: Mistake::EdgeStart, forms: 1, predict: edge_start },
    Model { mistake: Mistake::ThinMap, forms: 3, predict: thin_map },
    Model { mistake: Mistake::OneFire, forms: 4, predict: one_fire },
    Model { mistake: Mistake::FiresInTurn, forms: 3, predict: fire_by_fire },
    Model { mistake: Mistake::UnmarkedFire, forms: 1, predict: unmarked_fire },
    Model { mistake: Mistake::UnreachedBurns, forms: 4, predict: unreached_burns },
    Model { mistake: Mistake::BurnsUnderfoot, forms: 1, predict: underfoot },
    Model { mistake: Mistake::ErasedTime, forms: 2, predict: erased_time },
    Model { mistake: Mistake::StillFire, forms: 1, predict: still_fire },
    Model { mistake: Mistake::OffByOne, forms: 2, predict: off_by_one },
    Model {
        mistake: Mistake::OneSide,
        forms: EDGE_SLIPS.len() * Move::ALL.len() * 2,
        predict: one_side,
    },
];

fn true_times(map: &Map) -> Grid<u32> {
    let times = ignition_times(map);
    Grid::from_fn(map.width(), map.height(), |at| times.at(at).unwrap_or(NEVER))
}

/// The quickest escape if the person may stand where `may_stand` says, and leave where `may_leave` does.
fn walk(
    map: &Map,
    may_stand: impl Fn(Position, u32) -> bool,
    may_leave: impl Fn(Position, u32) -> bool,
) -> Option<u32> {
    let mut person = Flood::new(map, [map.start()]);
    let may_step = |from: Position, second, step| {
        may_stand(from, second) && map.cell(from.after(step)) == Some(Cell::Floor)
    };
    let (_, second) = iter::from_fn(|| person.next_where(may_step))
        .find(|&(at, second)| may_leave(at, second))?;
    Some(second + map.goal().last_step())
}

/// The usual race, but against these ignition times.
fn against(map: &Map, fire: &Grid<u32>) -> Prediction {
    let is_safe = |at, second| second < fire[at];
    Prediction::Exactly(walk(map, is_safe, |at, second| map.is_exit(at) && is_safe(at, second)))
}

fn wrong_if(is_affected: bool) -> Prediction {
    if is_affected { Prediction::Wrong } else { Prediction::Right }
}

/// Ties are allowed everywhere, or only at the exit.
fn tie(map: &Map, form: usize) -> Prediction {
    let fire = true_times(map);
    Prediction::Exactly(walk(
        map,
        |at, second| second < fire[at] || form == 0 && second == fire[at],
        |at, second| map.is_exit(at) && second <= fire[at],
    ))
}

fn still_fire(map: &Map, _: usize) -> Prediction {
    against(map, &Grid::over(map, NEVER))
}

fn off_by_one(map: &Map, form: usize) -> Prediction {
    Prediction::Exactly(
        crate::solve(map).map(|seconds| seconds.saturating_add_signed([-1, 1][form])),
    )
}

fn edge_start(map: &Map, _: usize) -> Prediction {
    wrong_if(map.goal().door().is_none() && map.is_exit(map.start()))
}

/// One row, one column, or both.
fn thin_map(map: &Map, form: usize) -> Prediction {
    let Position { row, column } = map.start();
    let in_row = map.height() == 1 && (1..map.width() - 1).contains(&column);
    let in_column = map.width() == 1 && (1..map.height() - 1).contains(&row);
    wrong_if([in_row || in_column, in_row, in_column][form])
}

/// Spreads from `sources`, entering only cells that `may_enter` allows.
fn spread(
    map: &Map,
    fire: &mut Grid<u32>,
    sources: &[Position],
    may_enter: impl Fn(Position) -> bool,
) {
    let mut queue = VecDeque::from(sources.to_vec());
    while let Some(here) = queue.pop_front() {
        let second = if fire[here] == NEVER { 0 } else { fire[here] };
        for next in map.neighbours(here) {
            if fire[next] == NEVER && may_enter(next) {
                fire[next] = second + 1;
                queue.push_back(next);
            }
        }
    }
}

fn from_one(map: &Map, source: Position, passes_fires: bool) -> Grid<u32> {
    let mut fire = Grid::over(map, NEVER);
    fire[source] = 0;
    spread(map, &mut fire, &[source], |at| passes_fires || map.cell(at) != Some(Cell::Fire));
    fire
}

/// The first or the last fire is kept, and can or cannot pass the others.
fn one_fire(map: &Map, form: usize) -> Prediction {
    let kept = if form < 2 { map.fires().next() } else { map.fires().last() };
    kept.map_or(Prediction::Right, |source| against(map, &from_one(map, source, form % 2 == 1)))
}

/// The searches share their marks, with or without the sources marked first; or each overwrites the last.
fn fire_by_fire(map: &Map, form: usize) -> Prediction {
    let mut fire = Grid::over(map, NEVER);
    for source in map.fires() {
        if form == 2 {
            let own = from_one(map, source, false);
            fire = Grid::from_fn(map.width(), map.height(), |at| {
                if own[at] == NEVER { fire[at] } else { own[at] }
            });
        } else {
            fire[source] = 0;
            spread(map, &mut fire, &[source], |at| form == 0 || map.cell(at) != Some(Cell::Fire));
        }
    }
    against(map, &fire)
}

fn unmarked_fire(map: &Map, _: usize) -> Prediction {
    let mut fire = Grid::over(map, NEVER);
    spread(map, &mut fire, &map.fires().collect::<Vec<_>>(), |_| true);
    against(map, &fire)
}

/// A start on the edge, and a map with no fire, may each have been handled apart.
fn unreached_burns(map: &Map, form: usize) -> Prediction {
    let (on_edge, no_fire) = (map.is_exit(map.start()), map.fires().next().is_none());
    let is_spared = [false, on_edge, no_fire, on_edge || no_fire][form];
    let fire = true_times(map);
    let fire =
        Grid::from_fn(map.width(), map.height(), |at| if fire[at] == NEVER { 0 } else { fire[at] });
    if is_spared { Prediction::Right } else { against(map, &fire) }
}

fn underfoot(map: &Map, _: usize) -> Prediction {
    let fire = true_times(map);
    against(map, &Grid::from_fn(map.width(), map.height(), |at| fire[at].saturating_sub(1)))
}

/// Like [`underfoot`], but a start on an exit is safe, and perhaps every exit is.
fn erased_time(map: &Map, form: usize) -> Prediction {
    let fire = true_times(map);
    let grace = |second| u32::from(form == 1 && second > 0);
    let answer = walk(
        map,
        |at, second| second + 1 < fire[at],
        |at, second| map.is_exit(at) && second + grace(second) < fire[at],
    );
    wrong_if(answer != crate::solve(map))
}

/// How the test for one side of the map can be wrong.
#[derive(Clone, Copy)]
enum EdgeSlip {
    NeverHolds,
    HoldsOnlyAtStart,
    AllowsTie,
    IgnoresFire,
    /// It compares with the other side's length, by `==` or by `>=`.
    EqualsOtherLength,
    ReachesOtherLength,
}

const EDGE_SLIPS: [EdgeSlip; 6] = {
    use EdgeSlip::*;
    [NeverHolds, HoldsOnlyAtStart, AllowsTie, IgnoresFire, EqualsOtherLength, ReachesOtherLength]
};

/// Any side may have any slip. A program that judges only at the exits walks through fire to them.
fn one_side(map: &Map, form: usize) -> Prediction {
    let on_each_side = |slip| Move::ALL.map(|side| (slip, side));
    let slips = EDGE_SLIPS.into_iter().flat_map(on_each_side);
    let mut forms = [false, true]
        .into_iter()
        .flat_map(|checks_the_way| iter::repeat(checks_the_way).zip(slips.clone()));
    let Some((checks_the_way, (slip, odd))) =
        forms.nth(form).filter(|_| map.goal().door().is_none())
    else {
        return Prediction::Right;
    };
    let fire = true_times(map);
    let may_leave = |at: Position, second: u32| {
        let is_on = |side| !map.contains(at.after(side));
        let is_safe = second < fire[at];
        let by_odd_side = match (slip, odd) {
            (EdgeSlip::NeverHolds, _) => false,
            (EdgeSlip::HoldsOnlyAtStart, _) => is_on(odd) && second == 0,
            (EdgeSlip::AllowsTie, _) => is_on(odd) && second <= fire[at],
            (EdgeSlip::IgnoresFire, _) => is_on(odd),
            (EdgeSlip::EqualsOtherLength, Move::Down) => is_safe && at.row + 1 == map.width(),
            (EdgeSlip::EqualsOtherLength, Move::Right) => is_safe && at.column + 1 == map.height(),
            (EdgeSlip::ReachesOtherLength, Move::Down) => is_safe && at.row + 1 >= map.width(),
            (EdgeSlip::ReachesOtherLength, Move::Right) => is_safe && at.column + 1 >= map.height(),
            _ => is_safe && is_on(odd),
        };
        by_odd_side || is_safe && Move::ALL.into_iter().any(|side| side != odd && is_on(side))
    };
    Prediction::Exactly(walk(map, |at, second| !checks_the_way || second < fire[at], may_leave))
}
