//! A learner's two-pass solution, with any slips. It shares no code with the judge's simulator.

use std::collections::VecDeque;

use crate::{Cell, Map, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// How many seconds ahead of the fire the person must be.
    Lead(i32),
    KeepsLastFire,
    LeavesFiresUnmarked,
    SpreadsFiresInTurn,
    NeverSpreads,
    SweepsInPlace,
    FireIgnoresWalls,
    WalksOnFirstFires,
    StopsWithFire,
    /// The time that it keeps for a cell that never ignites.
    NeverIs(i32),
    DiesUnderfoot,
    ForgetsTimeUnderFire,
    MissesEdgeAtStart,
    MissesThinEdges,
    MissesBottomEdge,
    SkipsLastStep,
    UsesStack,
    CountsPops,
    CountsPushes,

    FireStopsAtColumn(usize),
    FireNeverClimbs,
    FireCutsCorners,
    FireStopsAtEdge,
    /// Its times are multiplied by the first number and divided by the second.
    FireSpeed(i32, i32),
    FireMovesAtEachPop,
    KeepsFirstFireOfEachRow,
    KeepsTwoFires,
    AnyExitIsSafe,
    NeverGoesLeft,
    TriesOnlyNearestExit,
    TakesLastExit,
    RowsWrapAround,
    GivesUpAfter(i32),
}

const STEPS: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

struct Learner<'a> {
    map: &'a Map,
    slips: &'a [Slip],
    never: i32,
}

pub fn solve(map: &Map, slips: &[Slip]) -> Option<u32> {
    let never = slips
        .iter()
        .find_map(|slip| if let Slip::NeverIs(never) = slip { Some(*never) } else { None });
    let learner = Learner { map, slips, never: never.unwrap_or(i32::MAX) };
    learner.escape(&learner.fire())
}

impl Learner<'_> {
    fn has(&self, slip: Slip) -> bool {
        self.slips.contains(&slip)
    }

    fn cell(&self, at: usize) -> Cell {
        self.map.cell(Position::new(at / self.map.width(), at % self.map.width())).unwrap()
    }

    fn around(&self, at: usize, directions: usize) -> Vec<usize> {
        let (width, height) = (self.map.width(), self.map.height());
        let step = |&(down, across): &(isize, isize)| {
            let row = (at / width).checked_add_signed(down).filter(|&row| row < height)?;
            if self.has(Slip::RowsWrapAround) {
                return (row * width + at % width)
                    .checked_add_signed(across)
                    .filter(|&next| next < width * height);
            }
            Some(
                row * width
                    + (at % width).checked_add_signed(across).filter(|&column| column < width)?,
            )
        };
        STEPS[..directions].iter().filter_map(step).collect()
    }

    fn is_on_edge(&self, at: usize) -> bool {
        self.map.is_exit(Position::new(at / self.map.width(), at % self.map.width()))
    }

    fn fire(&self) -> Vec<i32> {
        let (width, never) = (self.map.width(), self.never);
        let mut fire = vec![never; self.map.area()];
        let mut sources: Vec<usize> =
            (0..fire.len()).filter(|&at| self.cell(at) == Cell::Fire).collect();
        if !self.has(Slip::LeavesFiresUnmarked) {
            sources.iter().for_each(|&at| fire[at] = 0);
        }
        for slip in self.slips {
            match slip {
                Slip::NeverSpreads => sources.clear(),
                Slip::KeepsLastFire => sources = Vec::from_iter(sources.pop()),
                Slip::KeepsTwoFires => sources.truncate(2),
                Slip::KeepsFirstFireOfEachRow => sources.dedup_by_key(|at| *at / width),
                _ => {}
            }
        }
        let may_burn = |here: usize, next: usize| {
            (self.cell(next) != Cell::Wall || self.has(Slip::FireIgnoresWalls))
                && !self.has(Slip::FireStopsAtColumn(next % width))
                && !(self.has(Slip::FireNeverClimbs) && next + width == here)
                && !(self.has(Slip::FireStopsAtEdge)
                    && self.is_on_edge(here)
                    && self.cell(here) != Cell::Fire)
        };
        if self.has(Slip::SweepsInPlace) {
            for second in 1..fire.len().min(100) as i32 {
                for here in 0..fire.len() {
                    for next in self.around(here, 4) {
                        if fire[here] != never && fire[next] == never && may_burn(here, next) {
                            fire[next] = second;
                        }
                    }
                }
            }
        }
        for search in
            sources.chunks(if self.has(Slip::SpreadsFiresInTurn) { 1 } else { usize::MAX })
        {
            let mut queue = VecDeque::from(search.to_vec());
            while let Some(here) = queue.pop_front() {
                for next in self.around(here, if self.has(Slip::FireCutsCorners) { 8 } else { 4 }) {
                    if fire[next] == never && may_burn(here, next) {
                        fire[next] = if fire[here] == never { 1 } else { fire[here] + 1 };
                        queue.push_back(next);
                    }
                }
            }
        }
        for slip in self.slips {
            if let Slip::FireSpeed(times, over) = slip {
                fire.iter_mut()
                    .filter(|time| **time != never)
                    .for_each(|time| *time = *time * times / over);
            }
        }
        fire
    }

    fn escape(&self, fire: &[i32]) -> Option<u32> {
        let (width, height) = (self.map.width(), self.map.height());
        let lead = self
            .slips
            .iter()
            .find_map(|slip| if let Slip::Lead(lead) = slip { Some(*lead) } else { None });
        let last_fire = fire.iter().copied().filter(|&time| time != self.never).max().unwrap_or(-1);
        let start = self.map.start().row * width + self.map.start().column;
        let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), vec![false; fire.len()]);
        let (mut pops, mut pushes, mut answer) = (0, 0, None);
        seen[start] = true;
        while let Some((here, mut time)) =
            if self.has(Slip::UsesStack) { queue.pop_back() } else { queue.pop_front() }
        {
            if self.has(Slip::CountsPops) {
                time = pops;
            }
            pops += 1;
            if self.has(Slip::ForgetsTimeUnderFire) && fire[here] == time + 1 {
                time = -1;
            }
            if self.has(Slip::DiesUnderfoot) && fire[here] <= time + 1 {
                continue;
            } else if self.has(Slip::GivesUpAfter(time))
                || self.has(Slip::StopsWithFire) && time > last_fire
            {
                break;
            }
            let (row, column) = (here / width, here % width);
            let at_top_or_bottom =
                row == 0 || row + 1 == height && !self.has(Slip::MissesBottomEdge);
            let at_side = column == 0 || column + 1 == width;
            let is_exit = match (width, height) {
                _ if self.has(Slip::MissesEdgeAtStart) && here == start => false,
                (_, 1) if self.has(Slip::MissesThinEdges) => at_side,
                (1, _) if self.has(Slip::MissesThinEdges) => at_top_or_bottom,
                _ => at_top_or_bottom || at_side,
            };
            if is_exit {
                answer = Some((time + i32::from(!self.has(Slip::SkipsLastStep))).max(0) as u32);
                if !self.has(Slip::TakesLastExit) {
                    break;
                }
                continue;
            }
            for next in self.around(here, 4) {
                let arrival = if self.has(Slip::FireMovesAtEachPop) { pops } else { time + 1 };
                let is_safe = match self.cell(next) {
                    _ if seen[next] || self.has(Slip::NeverGoesLeft) && next + 1 == here => {
                        continue;
                    }
                    Cell::Fire => self.has(Slip::WalksOnFirstFires),
                    Cell::Floor if self.has(Slip::AnyExitIsSafe) && self.is_on_edge(next) => true,
                    Cell::Floor => arrival + lead.unwrap_or(1) <= fire[next],
                    _ => continue,
                };
                if is_safe {
                    (seen[next], pushes) = (true, pushes + 1);
                    queue.push_back((
                        next,
                        if self.has(Slip::CountsPushes) { pushes } else { time + 1 },
                    ));
                } else if self.has(Slip::TriesOnlyNearestExit) && self.is_on_edge(next) {
                    return None;
                }
            }
        }
        answer
    }
}
