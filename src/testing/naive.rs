//! The rules, simulated second by second on the whole grid. Every search is held to this.

use crate::{Cell, Goal, HeadStart, Map, Position};

type Cells = Vec<Vec<bool>>;

fn grid(map: &Map, holds: impl Fn(Position) -> bool) -> Cells {
    (0..map.height())
        .map(|row| (0..map.width()).map(|column| holds(Position::new(row, column))).collect())
        .collect()
}

fn beside(cells: &Cells, Position { row, column }: Position) -> bool {
    let around = [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ];
    around
        .iter()
        .any(|&(row, column)| cells.get(row).and_then(|cells| cells.get(column)) == Some(&true))
}

/// The seconds of walking to the goal, after standing still for `wait`.
pub fn seconds(map: &Map, wait: u32) -> Option<u32> {
    let is = |cells: &Cells, at: Position| cells[at.row][at.column];
    let wall = grid(map, |at| map.cell(at) == Some(Cell::Wall));
    let mut fire = grid(map, |at| map.cell(at) == Some(Cell::Fire));
    let mut person = grid(map, |at| at == map.start());
    for second in 0.. {
        let on_edge = person.iter().enumerate().any(|(row, cells)| {
            cells[0]
                || cells[map.width() - 1]
                || (row == 0 || row + 1 == map.height()) && cells.contains(&true)
        });
        match map.goal() {
            Goal::Outside if second >= wait && on_edge => return Some(second - wait + 1),
            Goal::Edge if second >= wait && on_edge => return Some(second - wait),
            Goal::Shelter(door) | Goal::Safehouse(door) if second >= wait && is(&person, door) => {
                return Some(second - wait);
            }
            _ => {}
        }
        let next_fire = grid(map, |at| {
            is(&fire, at) || !is(&wall, at) && map.goal() != Goal::Shelter(at) && beside(&fire, at)
        });
        let next_person = grid(map, |at| {
            let burns =
                if map.goal() == Goal::Safehouse(at) { is(&fire, at) } else { is(&next_fire, at) };
            !is(&wall, at) && !burns && (is(&person, at) || second >= wait && beside(&person, at))
        });
        let is_caught = !next_person.iter().flatten().any(|&here| here);
        if is_caught || second >= wait && next_fire == fire && next_person == person {
            break;
        }
        (fire, person) = (next_fire, next_person);
    }
    None
}

/// Tries every wait, up to one after which the fire must have stopped.
pub fn head_start(map: &Map) -> Option<HeadStart> {
    let for_ever = (map.width() * map.height()) as u32;
    if seconds(map, for_ever).is_some() {
        return Some(HeadStart::Unlimited);
    }
    (0..for_ever).take_while(|&wait| seconds(map, wait).is_some()).last().map(HeadStart::Seconds)
}
