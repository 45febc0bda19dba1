//! A map that can still be changed.

use super::Dice;
use crate::explain::Explanation;
use crate::map::{Cell, Goal, Grid, Map, Move, Position, positions};

/// One of a rectangle's eight rotations and reflections. The transposing comes last.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    swaps_left_and_right: bool,
    swaps_top_and_bottom: bool,
    transposes: bool,
}

impl Turn {
    pub const NONE: Self =
        Self { swaps_left_and_right: false, swaps_top_and_bottom: false, transposes: false };
    pub const MIRROR: Self = Self { swaps_left_and_right: true, ..Self::NONE };
    pub const FLIP: Self = Self { swaps_top_and_bottom: true, ..Self::NONE };
    pub const HALF: Self = Self { swaps_top_and_bottom: true, ..Self::MIRROR };
    pub const TRANSPOSE: Self = Self::NONE.transposed();
    pub const ALL: [Self; 8] = [
        Self::NONE,
        Self::MIRROR,
        Self::FLIP,
        Self::HALF,
        Self::TRANSPOSE,
        Self::MIRROR.transposed(),
        Self::FLIP.transposed(),
        Self::HALF.transposed(),
    ];

    pub const fn transposed(self) -> Self {
        Self { transposes: true, ..self }
    }

    pub fn any(dice: &mut Dice) -> Self {
        Self::ALL[dice.below(Self::ALL.len())]
    }
}

/// Floor, walls and fires, with the person and the goal kept apart from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub cells: Grid<Cell>,
    pub start: Position,
    pub goal: Goal,
}

impl Sketch {
    pub fn of(map: &Map) -> Self {
        let mut cells = map.cells();
        cells[map.start()] = Cell::Floor;
        Self { cells, start: map.start(), goal: map.goal() }
    }

    /// The map, if the person and the goal stand apart and inside it. Their cells become floor.
    pub fn to_map(&self) -> Option<Map> {
        let mut cells = self.cells.clone();
        cells.get(self.start)?;
        if let Some(door) = self.goal.door() {
            cells.get(door).filter(|_| door != self.start)?;
            cells[door] = Cell::Floor;
        }
        cells[self.start] = Cell::Person;
        Map::from_cells(cells.width(), cells.values(), self.goal).ok()
    }

    /// See [`Explanation::margin`].
    pub fn margin(&self) -> Option<i64> {
        Explanation::new(&self.to_map()?).margin()
    }

    pub fn width(&self) -> usize {
        self.cells.width()
    }

    pub fn height(&self) -> usize {
        self.cells.height()
    }

    pub fn places(&self) -> impl Iterator<Item = Position> + use<> {
        positions(self.width(), self.height())
    }

    pub fn is_reserved(&self, at: Position) -> bool {
        at == self.start || Some(at) == self.goal.door()
    }

    /// Sets a cell that is on the map and holds neither the person nor the goal.
    pub fn put(&mut self, at: Position, cell: Cell) {
        if self.cells.get(at).is_some() && !self.is_reserved(at) {
            self.cells[at] = cell;
        }
    }

    pub fn replace(&mut self, old: Cell, new: Cell) {
        self.cells = Grid::from_fn(self.width(), self.height(), |at| {
            if self.cells[at] == old { new } else { self.cells[at] }
        });
    }

    /// A free floor cell between two corners, if a few throws find one.
    pub fn spot(&self, dice: &mut Dice, from: Position, to: Position) -> Option<Position> {
        let mut throws = (0..64).map(|_| {
            Position::new(dice.between(from.row, to.row), dice.between(from.column, to.column))
        });
        throws.find(|&at| self.cells.get(at) == Some(&Cell::Floor) && !self.is_reserved(at))
    }

    /// Clears walls from `at` on, taking `steps` in turn, until the way meets floor.
    pub fn dig(&mut self, mut at: Position, steps: &[Move]) {
        for &step in steps.iter().cycle() {
            if self.cells.get(at) != Some(&Cell::Wall) {
                break;
            }
            self.cells[at] = Cell::Floor;
            at = at.after(step);
        }
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let (width, height) = (self.width(), self.height());
        let mirror = |at: Position| {
            let row = if turn.swaps_top_and_bottom { height - 1 - at.row } else { at.row };
            Position::new(
                row,
                if turn.swaps_left_and_right { width - 1 - at.column } else { at.column },
            )
        };
        let swap =
            |at: Position| if turn.transposes { Position::new(at.column, at.row) } else { at };
        let size = swap(Position::new(height, width));
        self.remapped(size.column, size.row, |at| mirror(swap(at)), |at| swap(mirror(at)))
    }

    /// A sketch of another size, given where each new cell comes from and where each old one goes.
    pub fn remapped(
        &self,
        width: usize,
        height: usize,
        from: impl Fn(Position) -> Position,
        to: impl Fn(Position) -> Position,
    ) -> Self {
        let cells = Grid::from_fn(width, height, |at| {
            self.cells.get(from(at)).copied().unwrap_or(Cell::Wall)
        });
        Self {
            cells,
            start: to(self.start),
            goal: self.goal.door().map_or(self.goal, |door| self.goal.moved_to(to(door))),
        }
    }
}
