//! A learner's two-pass solution, with one slip. It shares no code with the judge's models.

use std::collections::VecDeque;

use crate::{Cell, Map, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    None,
    AllowsTies,
    KeepsLastFire,
    LeavesFiresUnmarked,
    SpreadsFiresInTurn,
    NeverSpreads,
    /// The time that it keeps for a cell that never ignites.
    NeverIs(i32),
    DiesUnderfoot,
    DiesUnderfootOnceMoving,
    MissesEdgeAtStart,
    MissesThinEdges,
    MissesBottomEdge,
    SkipsLastStep,
    UsesStack,
    CountsPops,
    FireStopsAtColumn(usize),
    FireNeverClimbs,
}

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn solve(map: &Map, slip: Slip) -> Option<u32> {
    let (width, height) = (map.width(), map.height());
    let cell = |at: usize| map.cell(Position::new(at / width, at % width));
    let around = |at: usize| {
        STEPS.into_iter().filter_map(move |(down, across)| {
            let row = (at / width).checked_add_signed(down).filter(|&row| row < height)?;
            let column =
                (at % width).checked_add_signed(across).filter(|&column| column < width)?;
            Some(row * width + column).filter(|&next| cell(next) != Some(Cell::Wall))
        })
    };

    let never = if let Slip::NeverIs(never) = slip { never } else { i32::MAX };
    let mut fire = vec![never; width * height];
    let sources: Vec<usize> = (0..fire.len()).filter(|&at| cell(at) == Some(Cell::Fire)).collect();
    if slip != Slip::LeavesFiresUnmarked {
        sources.iter().for_each(|&at| fire[at] = 0);
    }
    let searches: Vec<&[usize]> = match slip {
        Slip::NeverSpreads => Vec::new(),
        Slip::KeepsLastFire => sources.rchunks(1).take(1).collect(),
        Slip::SpreadsFiresInTurn => sources.chunks(1).collect(),
        _ => vec![&sources],
    };
    for search in searches {
        let mut queue = VecDeque::from(search.to_vec());
        while let Some(here) = queue.pop_front() {
            for next in around(here) {
                let is_barred = slip == Slip::FireStopsAtColumn(next % width)
                    || slip == Slip::FireNeverClimbs && next + width == here;
                if fire[next] == never && !is_barred {
                    fire[next] = if fire[here] == never { 1 } else { fire[here] + 1 };
                    queue.push_back(next);
                }
            }
        }
    }

    let start = map.start().row * width + map.start().column;
    let (mut queue, mut seen, mut pops) =
        (VecDeque::from([(start, 0)]), vec![false; fire.len()], 0);
    seen[start] = true;
    while let Some((here, time)) =
        if slip == Slip::UsesStack { queue.pop_back() } else { queue.pop_front() }
    {
        let time = if slip == Slip::CountsPops { pops } else { time };
        pops += 1;
        let fears_own_cell =
            slip == Slip::DiesUnderfoot || slip == Slip::DiesUnderfootOnceMoving && time > 0;
        if fears_own_cell && fire[here] <= time + 1 {
            continue;
        }
        let (row, column) = (here / width, here % width);
        let at_top_or_bottom = row == 0 || row + 1 == height && slip != Slip::MissesBottomEdge;
        let at_side = column == 0 || column + 1 == width;
        let is_exit = match slip {
            Slip::MissesEdgeAtStart if time == 0 => false,
            Slip::MissesThinEdges if height == 1 => at_side,
            Slip::MissesThinEdges if width == 1 => at_top_or_bottom,
            _ => at_top_or_bottom || at_side,
        };
        if is_exit {
            return Some(time as u32 + u32::from(slip != Slip::SkipsLastStep));
        }
        for next in around(here).filter(|&next| cell(next) == Some(Cell::Floor)) {
            if !seen[next] && time + i32::from(slip != Slip::AllowsTies) < fire[next] {
                seen[next] = true;
                queue.push_back((next, time + 1));
            }
        }
    }
    None
}
