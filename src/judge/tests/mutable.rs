//! Right solutions in three styles, each with many places at which one small change can be made.

use std::cell::{Cell as Counter, RefCell};
use std::collections::{BTreeSet, VecDeque};
use std::panic::Location;

use crate::Cell::{self, *};
use crate::{Map, Position};

/// A place in this file, and which of its changes to make there.
pub type Mutation = (&'static Location<'static>, usize);

/// Why a solution gave no answer.
pub enum Halt {
    BadIndex,
    Endless,
}

pub type Style = fn(&Mutator, &Map) -> Result<Option<i32>, Halt>;
pub const STYLES: [Style; 3] = [two_pass, lockstep, one_queue];

/// With no mutation it changes nothing, and lists those that it could have made.
#[derive(Default)]
pub struct Mutator {
    pub mutation: Option<Mutation>,
    pub possible: RefCell<BTreeSet<Mutation>>,
    steps: Counter<usize>,
}

impl Mutator {
    pub fn making(mutation: Mutation) -> Self {
        Self { mutation: Some(mutation), ..Self::default() }
    }

    /// The first choice is the right one.
    #[track_caller]
    fn pick<T: Copy, const N: usize>(&self, choices: [T; N]) -> T {
        let here = Location::caller();
        match self.mutation {
            Some((place, choice)) if std::ptr::eq(place, here) => return choices[choice],
            Some(_) => {}
            None => self.possible.borrow_mut().extend((1..N).map(|choice| (here, choice))),
        }
        choices[0]
    }

    #[track_caller]
    fn number(&self, value: i32) -> i32 {
        self.pick([value, value + 1, value - 1])
    }

    #[track_caller]
    fn less(&self, one: i32, other: i32) -> bool {
        self.pick([one < other, one <= other, one + 1 < other, one > other, one != other, true])
    }

    #[track_caller]
    fn test(&self, holds: bool) -> bool {
        self.pick([holds, !holds, true, false])
    }

    #[track_caller]
    fn does(&self) -> bool {
        self.pick([true, false])
    }

    #[track_caller]
    fn cell(&self, cell: Cell) -> Cell {
        let others: Vec<Cell> =
            [Floor, Wall, Fire, Person].into_iter().filter(|&it| it != cell).collect();
        self.pick([cell, others[0], others[1], others[2]])
    }

    #[track_caller]
    fn take<T>(&self, queue: &mut VecDeque<T>) -> Option<T> {
        if self.pick([true, false]) { queue.pop_front() } else { queue.pop_back() }
    }

    #[track_caller]
    fn around(&self, (y, x): Place) -> Vec<Place> {
        let all = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)];
        let (index, place) = self.pick([
            (0, all[0]),
            (0, (y, x)),
            (3, (y, x)),
            (1, (y + 1, x + 1)),
            (2, (y, x - 2)),
        ]);
        (0..4).map(|side| if side == index { place } else { all[side] }).collect()
    }

    fn step(&self, map: &Map) -> Result<(), Halt> {
        self.steps.set(self.steps.get() + 1);
        if self.steps.get() > 20 * map.area() + 100 { Err(Halt::Endless) } else { Ok(()) }
    }

    pub fn run(&self, style: Style, map: &Map) -> Result<Option<i32>, Halt> {
        self.steps.set(0);
        style(self, map)
    }
}

type Place = (i32, i32);

struct Table<T>(Vec<Vec<T>>);

impl<T: Copy> Table<T> {
    fn new(map: &Map, value: impl Fn(Cell) -> T) -> Self {
        let cell = |row, column| value(map.cell(Position::new(row, column)).unwrap());
        Self((0..map.height()).map(|y| (0..map.width()).map(|x| cell(y, x)).collect()).collect())
    }

    fn at(&mut self, (y, x): Place) -> Result<&mut T, Halt> {
        let row = self.0.get_mut(y as usize).ok_or(Halt::BadIndex)?;
        row.get_mut(x as usize).ok_or(Halt::BadIndex)
    }
}

fn sides(map: &Map) -> (i32, i32) {
    (map.height() as i32, map.width() as i32)
}

fn all_of(map: &Map, wanted: Cell) -> VecDeque<Place> {
    let places = crate::map::positions(map.width(), map.height());
    let found = places.filter(|&at| map.cell(at) == Some(wanted));
    found.map(|at| (at.row as i32, at.column as i32)).collect()
}

fn two_pass(m: &Mutator, map: &Map) -> Result<Option<i32>, Halt> {
    let ((h, w), mut cells, never) =
        (sides(map), Table::new(map, |cell| cell), m.pick([9999, 0, -1, 3]));
    let (mut fire, mut walk) = (Table::new(map, |_| never), Table::new(map, |_| -1));
    let mut queue = all_of(map, m.cell(Fire));
    queue.truncate(m.pick([usize::MAX, 0, 1, 2]));
    for &source in queue.iter().filter(|_| m.does()) {
        *fire.at(source)? = m.number(0);
    }
    while let Some(here) = m.take(&mut queue) {
        m.step(map)?;
        for next @ (y, x) in m.around(here) {
            let is_inside = m.less(-1, y)
                && m.less(-1, x)
                && m.less(y, m.pick([h, w]))
                && m.less(x, m.pick([w, h]));
            if is_inside
                && m.test(*cells.at(next)? != m.cell(Wall))
                && m.test(*fire.at(next)? == never)
            {
                *fire.at(next)? = *fire.at(m.pick([here, next]))? + m.number(1);
                queue.extend(m.does().then_some(next));
            }
        }
    }
    queue = all_of(map, Person);
    *walk.at(queue[0])? = m.number(0);
    while let Some(here @ (y, x)) = m.take(&mut queue) {
        m.step(map)?;
        let second = *walk.at(here)?;
        let at_top_or_left = m.test(y == m.number(0)) || m.test(x == m.number(0));
        if at_top_or_left
            || m.test(y == m.pick([h, w]) - m.number(1))
            || m.test(x == m.pick([w, h]) - m.number(1))
        {
            return Ok(Some(second + m.number(1)));
        }
        for next in m.around(here) {
            let is_new = m.test(*cells.at(next)? != m.cell(Wall)) && m.test(*walk.at(next)? < 0);
            if is_new && m.less(second + m.number(1), *fire.at(m.pick([next, here]))?) {
                *walk.at(next)? = second + m.number(1);
                queue.extend(m.does().then_some(next));
            }
        }
    }
    Ok(m.pick([None, Some(0), Some(-1)]))
}

fn lockstep(m: &Mutator, map: &Map) -> Result<Option<i32>, Halt> {
    let ((h, w), mut cells) = (sides(map), Table::new(map, |cell| cell));
    let (mut flames, mut person) = (all_of(map, Fire), all_of(map, Person));
    let (mut second, mut answer) = (m.number(0), None);
    while !m.pick([&person, &flames]).is_empty() && m.test(answer.is_none()) {
        m.step(map)?;
        second += m.number(1);
        for _ in 0..m.pick([flames.len(), 1, person.len(), flames.len() / 2]) {
            let Some(here) = m.take(&mut flames) else { break };
            for next @ (y, x) in m.around(here) {
                let is_inside = m.test(y >= 0) && m.test(x >= 0) && m.less(y, h) && m.less(x, w);
                if is_inside
                    && (*cells.at(next)? == m.cell(Floor) || *cells.at(next)? == m.cell(Person))
                {
                    m.step(map)?;
                    *cells.at(m.pick([next, here]))? = m.cell(Fire);
                    flames.extend(m.does().then_some(next));
                }
            }
        }
        for _ in 0..m.pick([person.len(), 1, flames.len(), person.len() + 1]) {
            let Some(here) = m.take(&mut person) else { break };
            if m.pick([false, *cells.at(here)? == Fire]) {
                continue;
            }
            for next @ (y, x) in m.around(here) {
                if m.less(y, 0)
                    || m.less(x, 0)
                    || !m.less(y, m.pick([h, w]))
                    || !m.less(x, m.pick([w, h]))
                {
                    answer = Some(m.number(second));
                } else if m.test(*cells.at(next)? == m.cell(Floor)) {
                    m.step(map)?;
                    *cells.at(m.pick([next, here]))? = m.cell(Person);
                    person.extend(m.does().then_some(next));
                }
            }
        }
    }
    Ok(answer)
}

/// A fire's time is 0, and it goes into the queue before the person.
fn one_queue(m: &Mutator, map: &Map) -> Result<Option<i32>, Halt> {
    let ((h, w), mut times) =
        (sides(map), Table::new(map, |cell| (cell != m.cell(Floor)).then_some(0)));
    let (fires, start) = (all_of(map, m.cell(Fire)), all_of(map, Person));
    let mut queue = VecDeque::from_iter(
        m.pick([[&fires, &start], [&start, &fires]]).into_iter().flatten().copied(),
    );
    *times.at(start[0])? = Some(m.number(1));
    let mut pops = 0;
    while let Some(here) = m.take(&mut queue) {
        m.step(map)?;
        let time = times.at(here)?.unwrap_or(0);
        pops += i32::from(time > 0);
        for next @ (y, x) in m.around(here) {
            if m.test(y < 0)
                || m.test(x < 0)
                || m.test(y >= m.number(h))
                || m.test(x >= m.number(w))
            {
                if m.less(0, time) {
                    return Ok(Some(m.pick([time, time + 1, pops, queue.len() as i32])));
                }
            } else if m.test(times.at(next)?.is_none()) {
                *times.at(m.pick([next, here]))? =
                    Some(if m.less(0, time) { time + m.number(1) } else { m.number(0) });
                queue.extend(m.does().then_some(next));
            }
        }
    }
    Ok(None)
}
