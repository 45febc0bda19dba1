//! The race, run by rules that may be wrong. A faulty program is described by its departures from
//! the true rules, and any of them can be combined.
//!
//! The fire goes first, and leaves a table of times. Then the person walks against that table.

mod departure;
mod fire;
mod person;

pub(super) use departure::{Departure, Rules};

use super::check::Reply;
use super::plan::{random, targeted};
use crate::generate::Dice;
use crate::problem::UNLIMITED_WAIT;
use crate::{Goal, Map, Problem, Route};
use person::Person;

const NEVER: u32 = u32::MAX;

impl Rules {
    /// The seconds or the wait that a program with these rules would print, or `None` for no escape.
    pub fn answer(&self, map: &Map) -> Option<i64> {
        self.answer_along(map, None)
    }

    fn answer_along(&self, map: &Map, route: Option<&Route>) -> Option<i64> {
        let fire = fire::times(self, map);
        let escape_after = |wait: u32| Person { rules: self, map, fire: &fire, wait }.escape(route);
        let seconds = escape_after(0)?;
        if !matches!(map.goal(), Goal::Safehouse(_)) {
            return Some(i64::from(seconds) + self.miscount());
        }
        // No fire spreads for more seconds than there are cells.
        let waits = Vec::from_iter(1..=map.area() as u32);
        match waits.partition_point(|&wait| escape_after(wait).is_some()) {
            longest if longest == waits.len() => Some(UNLIMITED_WAIT.into()),
            longest => Some(longest as i64 + self.miscount()).filter(|&wait| wait >= 0),
        }
    }

    /// Whether a program with these rules may give `reply`.
    pub fn explain(&self, map: &Map, reply: &Reply) -> bool {
        match reply {
            Reply::Right => !self.fail_on(map),
            Reply::Wrong { seconds, route } => self.answer_along(map, route.as_ref()) == *seconds,
            Reply::Garbled => false,
        }
    }

    pub fn fail_on(&self, map: &Map) -> bool {
        self.verdict(map) != Self::default().verdict(map)
    }

    /// Whether they give an escape that needs a search. A person who starts on an exit needs none.
    pub fn walk_out_of(&self, map: &Map) -> bool {
        !map.is_exit(map.start()) && self.answer(map).is_some()
    }

    /// What a judge can hold them to. Where a route is asked for, any safe one will do, so all that
    /// shows is whether there is one, and whether its length is counted rightly.
    pub fn verdict(&self, map: &Map) -> Option<i64> {
        self.answer(map)
            .map(|seconds| if map.goal() == Goal::Edge { self.miscount() } else { seconds })
    }
}

/// A few small maps, among which each departure gives a wrong answer if it can.
pub(super) fn maps_for_each_departure(problem: Problem) -> Vec<Map> {
    let (mut pool, mut dice) = (targeted::all(problem), Dice::new(3));
    pool.extend((0..600).map(|_| random::map(problem, &mut dice, 6)));
    let mut chosen: Vec<Map> = Vec::new();
    for rules in Departure::all().into_iter().filter_map(|one| Rules::default().with(one)) {
        if rules.complexity().0 > 0 && !chosen.iter().any(|map| rules.fail_on(map)) {
            chosen.extend(pool.iter().find(|map| rules.fail_on(map)).cloned());
        }
    }
    chosen
}
