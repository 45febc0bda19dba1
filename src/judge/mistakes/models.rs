//! What a program with each mistake would answer. A mistake may have several forms.

use std::collections::VecDeque;
use std::iter;

use crate::map::Grid;
use crate::search::Flood;
use crate::{Cell, Map, Move, Position, ignition_times};

const NEVER: u32 = u32::MAX;
/// The ways in which [`one_side`] can get an edge test wrong.
const TYPOS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prediction {
    /// So many seconds, or impossible.
    Exactly(Option<u32>),
    /// Something other than the right answer.
    Wrong,
    Right,
}

pub(super) struct Model {
    pub id: &'static str,
    pub hint: &'static str,
    pub forms: usize,
    pub predict: fn(&Map, usize) -> Prediction,
}

/// Where two fit equally well, the earlier is named.
pub(super) const MODELS: &[Model] = &[
    Model {
        id: "tie",
        forms: 2,
        predict: tie,
        hint: "It lets the person enter a cell in the very second that the cell ignites. Who wins a tie, on the way and at the exit?",
    },
    Model {
        id: "edge-start",
        forms: 1,
        predict: edge_start,
        hint: "It fails when the person starts on the edge. Follow your code through second 0.",
    },
    Model {
        id: "thin-map",
        forms: 3,
        predict: thin_map,
        hint: "It fails on maps of one row or one column. Which of their cells are on the edge?",
    },
    Model {
        id: "one-fire",
        forms: 4,
        predict: one_fire,
        hint: "It answers as if only one of the fires spread. A map may have any number.",
    },
    Model {
        id: "search-per-fire",
        forms: 3,
        predict: fire_by_fire,
        hint: "It answers as if the fires spread one after another. When does a cell that two fires can reach ignite?",
    },
    Model {
        id: "unmarked-fire",
        forms: 1,
        predict: unmarked_fire,
        hint: "A fire that starts beside another spreads late. What time does your code hold for the cells that burn from the start?",
    },
    Model {
        id: "unreached-burns",
        forms: 4,
        predict: unreached_burns,
        hint: "It avoids cells that the fire never reaches. What time does your code hold for those?",
    },
    Model {
        id: "burns-underfoot",
        forms: 1,
        predict: underfoot,
        hint: "It gives up on a person whose cell is about to ignite. The person may leave a cell in the second it ignites.",
    },
    Model {
        id: "erased-time",
        forms: 2,
        predict: erased_time,
        hint: "It loses the person when the fire enters the cell just being left. What does the fire overwrite there that the person still needs?",
    },
    Model {
        id: "still-fire",
        forms: 1,
        predict: still_fire,
        hint: "It answers as if the fire never spread. Is the fire's search ever run, and is its result used?",
    },
    Model {
        id: "off-by-one",
        forms: 2,
        predict: off_by_one,
        hint: "It always finds the way, but its count is off by one. Which steps take a second, at the start and at the end?",
    },
    Model {
        id: "one-side",
        forms: 4 * TYPOS * 2,
        predict: one_side,
        hint: "It treats one of the map's four sides differently from the others. Compare your four edge tests, letter by letter.",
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
    let is_spared =
        form & 1 != 0 && map.is_exit(map.start()) || form & 2 != 0 && map.fires().next().is_none();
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

/// On one side the exit is missed (except perhaps at the start), a tie is allowed, the fire is
/// ignored, or the test has the wrong side's length.
fn one_side(map: &Map, form: usize) -> Prediction {
    if map.goal().door().is_some() {
        return Prediction::Right;
    }
    let (odd, typo, fire) = (Move::ALL[form % 4], form / 4 % TYPOS, true_times(map));
    let may_leave = |at: Position, second: u32| {
        let is_on = |side| !map.contains(at.after(side));
        let is_safe = second < fire[at];
        let by_odd_side = match (typo, odd) {
            (0, _) => false,
            (1, _) => is_on(odd) && second == 0,
            (2, _) => is_on(odd) && second <= fire[at],
            (3, _) => is_on(odd),
            (4, Move::Down) => is_safe && at.row + 1 == map.width(),
            (4, Move::Right) => is_safe && at.column + 1 == map.height(),
            (_, Move::Down) => is_safe && at.row + 1 >= map.width(),
            (_, Move::Right) => is_safe && at.column + 1 >= map.height(),
            _ => is_safe && is_on(odd),
        };
        by_odd_side || is_safe && Move::ALL.into_iter().any(|side| side != odd && is_on(side))
    };
    // A program that judges only at the exits walks through fire to get there.
    let checks_the_way = form >= 4 * TYPOS;
    Prediction::Exactly(walk(map, |at, second| !checks_the_way || second < fire[at], may_leave))
}
