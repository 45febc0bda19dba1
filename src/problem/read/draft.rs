//! A map while it is being read. Its planes grow only as cells arrive.

use std::ops::Range;

use super::error::ReadError;
use super::fault::{ReadFault, Role};
use super::source::{Input, Mark};
use crate::map::{Map, Position};
use crate::problem::{Problem, Symbols};

pub(super) struct Draft<'a> {
    pub map: &'a mut Map,
    pub problem: Problem,
    pub symbols: &'static Symbols,
    uniques: Uniques,
}

/// The bits of the two cells that a map has only one of, once they are found.
#[derive(Default)]
pub(super) struct Uniques {
    person: Option<usize>,
    door: Option<usize>,
}

impl Uniques {
    /// Notes the map's first person or first door, and says whether that cell is open to fire.
    #[inline(always)]
    pub fn place(&mut self, symbols: &Symbols, symbol: u8, bit: usize) -> Option<bool> {
        let is_person = symbol == symbols.person;
        let place = match symbol {
            _ if is_person => &mut self.person,
            _ if Some(symbol) == symbols.door => &mut self.door,
            _ => return None,
        };
        place.is_none().then(|| {
            *place = Some(bit);
            is_person
        })
    }
}

impl<'a> Draft<'a> {
    /// Starts a map of `width` in the memory of an earlier one, whose bits stay until they are
    /// written over or dropped by [`Draft::keep_words`].
    #[inline(always)]
    pub fn new(map: &'a mut Map, problem: Problem, width: usize) -> Self {
        map.width = width;
        Self { map, problem, symbols: &problem.spec().symbols, uniques: Uniques::default() }
    }

    /// Words of the open and the fire plane, to be written over, and where to note what is in them.
    #[inline(always)]
    pub fn words(&mut self, range: Range<usize>) -> (&mut [u64], &mut [u64], &mut Uniques) {
        let (open, fire) = (&mut self.map.open.words, &mut self.map.fire.words);
        if open.len() < range.end {
            open.resize(range.end, 0);
            fire.resize(range.end, 0);
        }
        (&mut open[range.clone()], &mut fire[range], &mut self.uniques)
    }

    #[inline(always)]
    pub fn keep_words(&mut self, count: usize) {
        self.map.open.words.truncate(count);
        self.map.fire.words.truncate(count);
    }

    #[inline(always)]
    pub fn set_words(&mut self, bit: usize, open: u64, fire: u64) {
        for (plane, word) in [(&mut self.map.open, open), (&mut self.map.fire, fire)] {
            plane.grow_to(bit);
            plane.set_word_at(bit, word);
        }
    }

    /// Sets one cell. The cursor stands on its symbol.
    #[inline(always)]
    pub fn set(&mut self, input: &mut Input, symbol: u8, bit: usize) -> Result<(), ReadError> {
        let Symbols { fire, wall, floor, .. } = *self.symbols;
        let is_open = if [fire, wall, floor].contains(&symbol) {
            symbol != wall
        } else {
            self.uniques
                .place(self.symbols, symbol, bit)
                .ok_or_else(|| self.repeated(symbol).here(input))?
        };
        self.set_words(bit, u64::from(is_open), u64::from(symbol == fire));
        Ok(())
    }

    fn repeated(&self, symbol: u8) -> ReadFault {
        let (role, first) = match symbol == self.symbols.person {
            true => (Role::Person, self.uniques.person),
            false => (Role::Goal, self.uniques.door),
        };
        let first = self.map.position(first.unwrap_or_default());
        ReadFault::Repeated { role, symbol: symbol.into(), first }
    }

    #[cold]
    fn missing(&self, role: Role, symbol: u8) -> ReadFault {
        ReadFault::Missing { role, symbol: symbol.into(), problem: self.problem }
    }

    /// Completes a map of rows whose last cell was just before `end`.
    #[inline(always)]
    pub fn finish_rows(self, input: &mut Input, end: Mark, height: usize) -> Result<(), ReadError> {
        let (start, door) = match (self.uniques.person, self.uniques.door, self.symbols.door) {
            (None, ..) => {
                return Err(self.missing(Role::Person, self.symbols.person).at(input, end));
            }
            (_, None, Some(door)) => return Err(self.missing(Role::Goal, door).at(input, end)),
            (Some(person), door, _) => {
                (self.map.position(person), door.map(|bit| self.map.position(bit)))
            }
        };
        self.finish(height, start, door.unwrap_or_default());
        Ok(())
    }

    #[inline(always)]
    pub fn finish(self, height: usize, start: Position, door: Position) {
        let map = self.map;
        (map.height, map.start, map.goal) =
            (height, start, self.problem.spec().goal.moved_to(door));
        let bits = map.stride() * height;
        map.open.grow_to(bits);
        map.fire.grow_to(bits);
    }
}
