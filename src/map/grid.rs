//! A value for every cell.

use std::ops::{Index, IndexMut};

use super::{Map, Position};

/// A rectangle of values, indexed by [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    width: usize,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(width: usize, height: usize, value: T) -> Self {
        Self { width, values: vec![value; width * height] }
    }

    /// One `value` for each cell of `map`.
    pub fn over(map: &Map, value: T) -> Self {
        Self::new(map.width(), map.height(), value)
    }
}

impl<T> Grid<T> {
    pub fn from_fn(width: usize, height: usize, value: impl FnMut(Position) -> T) -> Self {
        Self { width, values: positions(width, height).map(value).collect() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn get(&self, at: Position) -> Option<&T> {
        let index = at.row.checked_mul(self.width)?.checked_add(at.column)?;
        self.values.get(index).filter(|_| at.column < self.width)
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.values[at.row * self.width + at.column]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        &mut self.values[at.row * self.width + at.column]
    }
}

/// Every place of a rectangle, in reading order.
pub(crate) fn positions(width: usize, height: usize) -> impl Iterator<Item = Position> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Position::new(row, column)))
}
