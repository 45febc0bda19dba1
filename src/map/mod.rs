//! The building: cells, positions and goals.

mod error;
mod goal;
mod grid;
mod plane;
mod position;

pub use error::MapError;
pub use goal::{Answer, Goal, HeadStart, Question};
pub(crate) use grid::{Grid, positions};
pub(crate) use plane::{LANES, Plane, column_bits, low_bits, ones};
pub use position::{Move, ParseRouteError, Position, Route};

/// What a cell holds at second 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Open to the person and the fire.
    Floor,
    /// Stops both.
    Wall,
    /// Burning from the start.
    Fire,
    /// Floor on which the person starts.
    Person,
}

/// A building with one person, any number of fires, and a goal. It takes two bits a cell.
///
/// Parse one from text in any form that [`Reader`](crate::Reader) accepts, or use
/// [`Map::from_cells`]. It prints as rows with no header, or as an array if its goal is a safehouse.
/// That text parses back to the same map, provided that a safehouse and its person are in the
/// corners where `head-start` puts them.
///
/// ```
/// use fire_escape::{Cell, Map, Position};
/// let map: Map = "####\n#*@.\n####".parse()?;
/// assert_eq!((map.width(), map.height()), (4, 3));
/// assert_eq!(map.start(), Position::new(1, 2));
/// assert_eq!(map.cell(Position::new(1, 1)), Some(Cell::Fire));
/// assert_eq!(map.to_string(), "####\n#*@.\n####");
/// # Ok::<(), fire_escape::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The cells that fire can burn: all but walls and a shelter. Each row ends in one unset bit,
    /// where its text has the line end, so a cell's bit is its byte's offset in clean text.
    pub(crate) open: Plane,
    pub(crate) fire: Plane,
    pub(crate) start: Position,
    pub(crate) goal: Goal,
}

impl Map {
    /// The most cells that a map may have, 2³⁰.
    pub const MAX_CELLS: usize = 1 << 30;

    /// Builds a map from its cells, given in reading order.
    ///
    /// ```
    /// use fire_escape::{Cell::*, Goal, Map, Position};
    /// let goal = Goal::Shelter(Position::new(0, 3));
    /// let map = Map::from_cells(4, &[Fire, Person, Floor, Floor], goal)?;
    /// assert_eq!(fire_escape::solve(&map), Some(2));
    /// # Ok::<(), fire_escape::MapError>(())
    /// ```
    pub fn from_cells(width: usize, cells: &[Cell], goal: Goal) -> Result<Self, MapError> {
        if cells.is_empty() || !cells.len().is_multiple_of(width) {
            return Err(MapError::NotRectangular { width, cells: cells.len() });
        }
        if cells.len() > Self::MAX_CELLS {
            return Err(MapError::TooLarge);
        }
        let height = cells.len() / width;
        let plane = Plane::zeros((width + 1) * height);
        let mut map =
            Self { width, height, open: plane.clone(), fire: plane, goal, ..Self::blank() };
        let mut start = None;
        for (at, &cell) in positions(width, height).zip(cells) {
            let bit = map.bit(at);
            if cell != Cell::Wall {
                map.open.set(bit);
            }
            if cell == Cell::Fire {
                map.fire.set(bit);
            }
            if cell == Cell::Person && start.replace(at).is_some() {
                return Err(MapError::SecondPerson(at));
            }
        }
        map.start = start.ok_or(MapError::NoPerson)?;
        if let Some(door) = goal.door() {
            let is_shelter = goal == Goal::Shelter(door);
            if !map.is_open(door)
                || map.fire.get(map.bit(door))
                || (is_shelter && door == map.start)
            {
                return Err(MapError::GoalNotOnFloor(door));
            }
            if is_shelter {
                map.open.take(map.bit(door));
            }
        }
        Ok(map)
    }

    /// A map with no cells, for a reader to fill.
    pub(crate) fn blank() -> Self {
        let (open, fire, start) = Default::default();
        Self { width: 0, height: 0, open, fire, start, goal: Goal::Outside }
    }

    /// Makes this a map of walls, in the memory that it has, for a reader to fill.
    pub(crate) fn clear(&mut self, width: usize, height: usize, goal: Goal) {
        (self.width, self.height, self.goal) = (width, height, goal);
        for plane in [&mut self.open, &mut self.fire] {
            plane.words.clear();
            plane.grow_to((width + 1) * height);
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Where the person starts.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where the person is trying to go.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// What lies at a place, or `None` off the map. A shelter or safehouse is floor.
    #[inline]
    pub fn cell(&self, at: Position) -> Option<Cell> {
        self.contains(at).then(|| match self.bit(at) {
            _ if at == self.start => Cell::Person,
            bit if self.fire.get(bit) => Cell::Fire,
            bit if self.open.get(bit) || self.goal == Goal::Shelter(at) => Cell::Floor,
            _ => Cell::Wall,
        })
    }

    pub(crate) fn cells(&self) -> Grid<Cell> {
        Grid::from_fn(self.width, self.height, |at| self.cell(at).unwrap_or(Cell::Wall))
    }

    pub(crate) fn area(&self) -> usize {
        self.width * self.height
    }

    /// Whether the person starts in the safehouse, and so has won without passing any exit.
    pub(crate) fn is_won_at_start(&self) -> bool {
        self.goal == Goal::Safehouse(self.start)
    }

    /// The bits from a cell to the one below it.
    pub(crate) fn stride(&self) -> usize {
        self.width + 1
    }

    pub(crate) fn bit(&self, at: Position) -> usize {
        at.row * self.stride() + at.column
    }

    pub(crate) fn position(&self, bit: usize) -> Position {
        Position::new(bit / self.stride(), bit % self.stride())
    }

    pub(crate) fn contains(&self, at: Position) -> bool {
        at.row < self.height && at.column < self.width
    }

    pub(crate) fn is_open(&self, at: Position) -> bool {
        self.contains(at) && self.open.get(self.bit(at))
    }

    /// The open cells next to `at`.
    pub(crate) fn neighbours(&self, at: Position) -> impl Iterator<Item = Position> {
        Move::ALL.into_iter().map(move |step| at.after(step)).filter(|&next| self.is_open(next))
    }

    pub(crate) fn fires(&self) -> impl Iterator<Item = Position> {
        self.fire.ones().map(|bit| self.position(bit))
    }

    /// Whether the open cell `at` is an exit; see [`Goal`].
    pub(crate) fn is_exit(&self, at: Position) -> bool {
        match self.goal.door() {
            Some(door) => at.distance(door) == 1,
            None => {
                (at.row == 0)
                    | (at.column == 0)
                    | (at.row + 1 == self.height)
                    | (at.column + 1 == self.width)
            }
        }
    }

    /// Those at the edge come in reading order.
    pub(crate) fn exits(&self) -> impl Iterator<Item = Position> {
        let door = self.goal.door();
        let edge = (0..self.height).take_while(move |_| door.is_none()).flat_map(|row| {
            let is_inner = 0 < row && row + 1 < self.height;
            let step = if is_inner { (self.width - 1).max(1) } else { 1 };
            (0..self.width).step_by(step).map(move |column| Position::new(row, column))
        });
        let beside_door = door.into_iter().flat_map(|door| self.neighbours(door));
        edge.filter(|&at| self.is_open(at)).chain(beside_door)
    }
}
