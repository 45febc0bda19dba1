//! Races decided by exactly one second, in which any wrong time changes the answer.

use super::request::Request;
use super::{Dice, Sketch, terrain};
use crate::explain::Explanation;
use crate::map::{Cell, Goal, Position};
use crate::search::walking_times;

/// A building with one way out, where the person leads the fire by `margin` seconds. A lead of 0 is
/// a tie, and so a loss. Some sizes are too small to hold such a race.
pub(super) fn build(request: &mut Request, margin: i64) -> Option<Sketch> {
    let (width, height) = (request.width, request.height);
    (0..400).find_map(|_| {
        let cells = match request.dice.below(4) {
            0 => terrain::hall(width, height),
            1 => terrain::rooms(request.dice, width, height),
            2 => terrain::rubble(request.dice, width, height, 25),
            _ => terrain::maze(request.dice, width, height, 3),
        };
        let (cells, way_out) = match request.goal {
            // Only a detour can put a fire as far from the safehouse as the opposite corner is.
            Goal::Safehouse(_) if width.min(height) < 8 => {
                (terrain::rubble(request.dice, width + 2, height + 2, 25), Position::default())
            }
            _ => request.dig_exit(cells),
        };
        let mut draft = Sketch { cells, start: way_out, goal: Goal::Outside };
        if draft.width() > width {
            draft = draft.remapped(
                width,
                height,
                |at| Position::new(at.row + 1, at.column + 1),
                |at| at,
            );
        }
        let start = draft.spot(
            request.dice,
            Position::default(),
            Position::new(height * 2 / 3, width * 2 / 3),
        )?;
        with_margin(&request.settle(draft.cells, start, way_out), request.dice, margin)
    })
}

/// `sketch` with one fire in place of its own, set where it gives the person a lead of `margin`.
pub(crate) fn with_margin(sketch: &Sketch, dice: &mut Dice, margin: i64) -> Option<Sketch> {
    let mut calm = sketch.clone();
    calm.replace(Cell::Fire, Cell::Floor);
    let without_fire = Explanation::new(&calm.to_map()?);
    let exit = without_fire.exits().first()?;
    let wanted = u32::try_from(i64::from(exit.person()?) + margin).ok()?;

    let from_exit = walking_times(&Sketch { start: exit.position(), ..calm.clone() }.to_map()?);
    let mut places: Vec<Position> = calm
        .places()
        .filter(|&at| from_exit.at(at) == Some(wanted) && !calm.is_reserved(at))
        .collect();
    dice.shuffle(&mut places);
    // Another exit may give the person a better lead, so the result is checked.
    places.into_iter().take(4).find_map(|place| {
        let mut lit = calm.clone();
        lit.put(place, Cell::Fire);
        (lit.margin() == Some(margin)).then_some(lit)
    })
}
