//! When a program believes that each cell ignites.

use std::collections::VecDeque;

use super::NEVER;
use super::departure::Departure::*;
use super::departure::{Rules, SideFault};
use crate::judge::mistake::Mistake;
use crate::map::Grid;
use crate::{Cell, Goal, Map, Move, Position};

pub(super) fn times(rules: &Rules, map: &Map) -> Grid<u32> {
    let mut sources: Vec<Position> = map.fires().collect();
    if rules.has(KeepsLastFire) || rules.has(FiresOverwrite) {
        sources.reverse();
    }
    if rules.has(KeepsFirstFire) || rules.has(KeepsLastFire) {
        sources.truncate(1);
    }
    let mut fire = Fire { rules, map, times: Grid::over(map, NEVER) };
    let at_once = if rules.has(FiresInTurn) || rules.has(FiresOverwrite) { 1 } else { usize::MAX };
    for group in sources.chunks(at_once) {
        if !rules.has(UnmarkedFire) {
            group.iter().for_each(|&source| fire.times[source] = 0);
        }
        if rules.has(SpreadsInPlace) {
            fire.sweep(group);
        } else if !rules.has(StillFire) {
            fire.spread(group);
        }
    }

    // What the person sees in the cells that burn from the start.
    let seen = |source: Position| match fire.times[source] {
        NEVER if rules.has(UnusedFiresAreFloor) && !sources.contains(&source) => NEVER,
        _ if rules.has(WalksIntoFire) => NEVER,
        0 if rules.has(WalksIntoFireUntilRelit) => {
            let beside = map.neighbours(source).map(|at| fire.times[at]).min();
            beside.unwrap_or(NEVER).saturating_add(1)
        }
        relit if rules.has(WalksIntoFireUntilRelit) => relit,
        lit if rules.has(UnusedFiresAreFloor) && !rules.has(UnmarkedFire) => lit,
        _ => 0,
    };
    let seen: Vec<(Position, u32)> = map.fires().map(|source| (source, seen(source))).collect();
    seen.into_iter().for_each(|(source, second)| fire.times[source] = second);
    fire.times
}

struct Fire<'a> {
    rules: &'a Rules,
    map: &'a Map,
    times: Grid<u32>,
}

impl Fire<'_> {
    /// Both ways of spreading ask this.
    fn may_enter(&self, at: Position) -> bool {
        let Self { rules, map, .. } = self;
        let is_kept_out =
            |(side, fault)| fault == SideFault::KeepsFireOut && !map.contains(at.after(side));
        let by_cell = match map.cell(at) {
            None => false,
            Some(Cell::Wall) => rules.has(ThroughWalls),
            // An array marks neither the start nor the safehouse, so no program spares them.
            Some(Cell::Person | Cell::Floor) if matches!(map.goal(), Goal::Safehouse(_)) => true,
            Some(Cell::Person) => !rules.has(FireSparesStart),
            Some(Cell::Fire) => !rules.has(FireSparesFires),
            Some(Cell::Floor) => {
                map.goal().door() != Some(at) || rules.has_mistake(&Mistake::FireEntersGoal)
            }
        };
        by_cell && !rules.odd_side().is_some_and(is_kept_out)
    }

    fn spread(&mut self, sources: &[Position]) {
        let mut queue = VecDeque::from(sources.to_vec());
        while let Some(here) = queue.pop_front() {
            let second = if self.times[here] == NEVER { 0 } else { self.times[here] };
            for next in Move::ALL.map(|step| here.after(step)) {
                if self.times.get(next) == Some(&NEVER) && self.may_enter(next) {
                    self.times[next] = second + 1;
                    queue.push_back(next);
                }
            }
        }
    }

    /// Each cell is queued with the sweep that will find it burning.
    fn sweep(&mut self, sources: &[Position]) {
        let mut queue: VecDeque<(Position, u32)> = sources.iter().map(|&at| (at, 1)).collect();
        let mut has_spread = Grid::over(self.map, false);
        while let Some((here, sweep)) = queue.pop_front() {
            if std::mem::replace(&mut has_spread[here], true) {
                continue;
            }
            for next in Move::ALL.map(|step| here.after(step)) {
                if self.may_enter(next) {
                    self.times[next] = self.times[next].min(sweep);
                    match next > here {
                        true => queue.push_front((next, sweep)),
                        false => queue.push_back((next, sweep + 1)),
                    }
                }
            }
        }
    }
}
