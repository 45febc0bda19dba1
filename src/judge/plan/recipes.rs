//! Extremes of side, answer, front size and fire count. Each can be made at any size.

use super::{Test, Tests, in_files, random, safehouse, with_goal_of};
use crate::generate::{Dice, Sketch, Turn};
use crate::map::Grid;
use crate::{Cell, Family, Generator, Goal, Map, Position, Problem};

/// Draws a square map of a side from 8 up, from a seed.
type Draw = fn(usize, u64) -> Option<Sketch>;

/// Declares [`Recipe`] from one table, in the order in which the maps are tried.
macro_rules! recipes {
    ($($variant:ident, $name:literal, $draw:expr, $purpose:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Recipe {
            $($variant,)*
        }

        const TABLE: &[(Recipe, &str, Draw, &str)] = &[$((Recipe::$variant, $name, $draw, $purpose)),*];
    };
}

recipes! {
    EmptyRoom, "empty-room", room,
        "An empty room, corner to corner: cells queued more than once, work redone each second.";
    FarCorner, "far-corner", far_corner,
        "A race in the last rows and columns: arrays that are one too short.";
    FarCornerTie, "far-corner-tie", far_corner_tie,
        "Ties in the last row and column: a fire that stops one cell short of the limit.";
    SnakeWithoutFire, "snake-without-fire", calm_snake,
        "The longest answer with no fire: a \"never\" that is too small.";
    Snake, "snake", |side, seed| family(Family::Snake, side, seed),
        "The longest answer, with the fire one step behind: small number types, work redone \
         each second.";
    LongTie, "long-tie", long_tie,
        "A tie after a very long race: times that overflow or are capped.";
    LongLead, "long-lead", long_lead,
        "A fire that is very far behind: times that wrap around.";
    OpenField, "open-field", field,
        "Every edge cell is an exit: one search for each exit.";
    LineOfFires, "line-of-fires", fire_line,
        "A whole row of fires in an open room: one search for each fire.";
    WonByOne, "won-by-one", |side, seed| family(Family::WonByOne, side, seed),
        "A large race won by one second: any time that is off.";
    Forks, "forks", |side, seed| family(Family::Forks, side, seed),
        "The widest front: queues of a fixed size.";
    ForksMirrored, "forks-mirrored", mirrored_forks,
        "The widest front, with the exit elsewhere in it: queues that drop or overwrite cells.";
    OneFireAmongMany, "one-fire-among-many", one_fire_among_many,
        "One fire in the midst of very many decides a tie: lists of fires that drop or \
         overwrite some.";
    SeaOfFire, "sea-of-fire", sea_of_fire,
        "Nearly every cell on fire beside a long corridor: queues of a fixed size, fires \
         rescanned.";
}

impl Recipe {
    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(in crate::judge) fn draw(self, side: usize, seed: u64) -> Option<Sketch> {
        TABLE[self as usize].2(side, seed)
    }

    pub(in crate::judge) fn map(self, problem: Problem, side: usize, seed: u64) -> Option<Map> {
        if !problem.spec().is_corner_to_corner() {
            return with_goal_of(problem, &self.draw(side, seed)?);
        }
        match self {
            Self::EmptyRoom => safehouse::drawn(side, side, |_| Cell::Floor).to_map(),
            Self::Snake => safehouse::snake(side).to_map(),
            Self::LongLead => safehouse::long_wait(side).to_map(),
            Self::SeaOfFire => safehouse::sea_of_fire(side).to_map(),
            Self::WonByOne => Generator::new(problem, seed).map(Family::WonByOne, side, side).ok(),
            _ => None,
        }
    }
}

fn at_side(problem: Problem, seed: u64, side: usize) -> impl DoubleEndedIterator<Item = Test> {
    TABLE.iter().filter_map(move |&(recipe, name, _, purpose)| {
        let (name, maps) = (format!("{name}-{side}"), vec![recipe.map(problem, side, seed)?]);
        Some(Test { name, purpose, maps, recipe: Some(recipe) })
    })
}

pub fn largest(problem: Problem, seed: u64) -> impl DoubleEndedIterator<Item = Test> {
    at_side(problem, seed, problem.spec().limits.max_square())
}

pub(in crate::judge) fn smaller_sides(problem: Problem) -> impl Iterator<Item = usize> {
    [22, 66, 260].into_iter().filter(move |&side| side < problem.spec().limits.max_square())
}

pub fn smaller(problem: Problem, seed: u64) -> Tests {
    let limits = problem.spec().limits;
    let strips = in_files(
        problem,
        "strips",
        "Thin maps of the greatest length: arrays that are one too short.",
        strips(problem, limits.max_side).into_iter(),
    );
    let purpose =
        "Large and small maps in turn: state left over, and buffers sized by an earlier case.";
    let mixed = problem.spec().is_counted().then_some(seed).into_iter();
    let mixed = mixed.flat_map(move |seed| {
        in_files(problem, "mixed-sizes", purpose, mixed_sizes(problem, seed).into_iter())
    });
    let sides = smaller_sides(problem);
    Box::new(sides.flat_map(move |side| at_side(problem, seed, side)).chain(strips).chain(mixed))
}

/// A corridor from end to end, and a single row with the person last, each turned every way.
pub(in crate::judge) fn strips(problem: Problem, length: usize) -> Vec<Map> {
    if problem.spec().is_corner_to_corner() {
        return safehouse::strips(length);
    }
    let mut corridor = solid(length, 3, Cell::Wall, Position::new(1, 1));
    (0..length).for_each(|column| {
        corridor.put(Position::new(1, column), if column == 0 { Cell::Fire } else { Cell::Floor })
    });
    let row = solid(length, 1, Cell::Floor, Position::new(0, length - 1));
    let turns = [Turn::NONE, Turn::MIRROR, Turn::TRANSPOSE, Turn::MIRROR.transposed()];
    [corridor, row]
        .iter()
        .flat_map(|sketch| turns.map(|turn| sketch.turned(turn)))
        .filter_map(|sketch| with_goal_of(problem, &sketch))
        .collect()
}

fn mixed_sizes(problem: Problem, seed: u64) -> Vec<Map> {
    let (mut generator, mut dice) = (Generator::new(problem, seed), Dice::new(seed));
    let sizes = [
        (520, 130),
        (130, 520),
        (100, 100),
        (257, 65),
        (33, 300),
        (100, 100),
        (400, 400),
        (129, 127),
    ];
    let families = [Family::LostByOne, Family::WonByOne, Family::Rubble].into_iter().cycle();
    let most_side = problem.spec().limits.max_side;
    let mut maps = Vec::new();
    for ((width, height), family) in sizes.into_iter().zip(families) {
        maps.extend(generator.map(family, most_side.min(width), most_side.min(height)));
        maps.extend([6, 12, 30].map(|most| random::map(problem, &mut dice, most)));
    }
    maps
}

fn solid(width: usize, height: usize, cell: Cell, start: Position) -> Sketch {
    Sketch { cells: Grid::new(width, height, cell), start, goal: Goal::Outside }
}

fn family(family: Family, side: usize, seed: u64) -> Option<Sketch> {
    Generator::new(Problem::Fire, seed).map(family, side, side).ok().as_ref().map(Sketch::of)
}

fn room(side: usize, _: u64) -> Option<Sketch> {
    let mut room = solid(side, side, Cell::Wall, Position::new(1, 2));
    for at in room
        .places()
        .filter(|at| (1..side - 1).contains(&at.row) && (1..side - 1).contains(&at.column))
    {
        room.put(at, Cell::Floor);
    }
    room.put(Position::new(1, 1), Cell::Fire);
    room.put(Position::new(side - 1, side - 2), Cell::Floor);
    Some(room)
}

fn field(side: usize, _: u64) -> Option<Sketch> {
    Some(solid(side, side, Cell::Floor, Position::new(side / 2, side / 2)))
}

fn fire_line(side: usize, seed: u64) -> Option<Sketch> {
    let mut room = Sketch { start: Position::new(2, side - 2), ..room(side, seed)? };
    (1..side - 1).for_each(|column| room.put(Position::new(1, column), Cell::Fire));
    Some(room)
}

fn far_corner(side: usize, _: u64) -> Option<Sketch> {
    let from_end = |up: usize, left: usize| Position::new(side - 1 - up, side - 1 - left);
    let mut corner = solid(side, side, Cell::Wall, from_end(1, 2));
    for (up, left, cell) in [
        (1, 3, Cell::Fire),
        (1, 1, Cell::Floor),
        (1, 0, Cell::Floor),
        (0, 1, Cell::Floor),
        (0, 0, Cell::Floor),
    ] {
        corner.put(from_end(up, left), cell);
    }
    Some(corner)
}

fn far_corner_tie(side: usize, _: u64) -> Option<Sketch> {
    let mut corner = solid(side, side, Cell::Wall, Position::new(side - 2, side - 2));
    corner.put(Position::new(side - 2, side - 1), Cell::Floor);
    corner.put(Position::new(side - 1, side - 2), Cell::Floor);
    corner.put(Position::new(side - 1, side - 1), Cell::Fire);
    Some(corner)
}

fn mirrored_forks(side: usize, seed: u64) -> Option<Sketch> {
    Some(family(Family::Forks, side, seed)?.turned(Turn::MIRROR))
}

fn sea_of_fire(side: usize, _: u64) -> Option<Sketch> {
    let row = side / 2;
    let mut sea = solid(side, side, Cell::Fire, Position::new(row, 1));
    for column in 0..side {
        [row - 1, row + 1]
            .into_iter()
            .for_each(|row| sea.put(Position::new(row, column), Cell::Wall));
        sea.put(Position::new(row, column), if column == 0 { Cell::Fire } else { Cell::Floor });
    }
    Some(sea)
}

fn one_fire_among_many(side: usize, seed: u64) -> Option<Sketch> {
    let mut sea = sea_of_fire(side, seed)?;
    let row = sea.start.row;
    sea.start.column = side - 4;
    sea.put(Position::new(row - 1, side - 3), Cell::Fire);
    // Stripes are fires enough, and quicker for a slow language than a solid sea.
    for at in sea.places().filter(|at| at.row.abs_diff(row) > 1 && at.row % 4 != 0) {
        sea.put(at, Cell::Wall);
    }
    Some(sea)
}

fn calm_snake(side: usize, seed: u64) -> Option<Sketch> {
    let mut snake = family(Family::Snake, side, seed)?;
    snake.replace(Cell::Fire, Cell::Floor);
    Some(snake)
}

/// A snake with no fire, and its cells from the person to the exit.
fn snake_and_trail(side: usize) -> Option<(Sketch, Vec<Position>)> {
    let snake = calm_snake(side, 0)?;
    let route = crate::search::shortest_route(&snake.to_map()?)?;
    let trail = route.cells_from(snake.start).take(route.moves().len()).collect();
    Some((snake, trail))
}

/// The person and the fire start at the snake's two ends, and the only exit is between them.
fn long_tie(side: usize, _: u64) -> Option<Sketch> {
    let (mut snake, trail) = snake_and_trail(side)?;
    let middle =
        (trail.len() / 3..).find(|&step| trail.get(step).is_none_or(|at| at.column == 1))?;
    let reach = middle.min(trail.len().checked_sub(middle + 2)?);
    snake.start = trail[middle - reach];
    snake.put(trail[trail.len() - 1], Cell::Wall);
    snake.put(trail[middle + reach], Cell::Fire);
    snake.put(Position::new(trail[middle].row, 0), Cell::Floor);
    Some(snake)
}

fn long_lead(side: usize, _: u64) -> Option<Sketch> {
    let (mut snake, trail) = snake_and_trail(side)?;
    snake.start = trail[trail.len() * 3 / 5];
    snake.put(trail[0], Cell::Fire);
    Some(snake)
}
