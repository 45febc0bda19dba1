//! Steps to the right cells at the wrong time.

use super::race::{Blamed, Race};
use crate::Position;
use crate::trace::actions::{Verb, Visit};
use crate::trace::calibration::Role;
use crate::trace::step::StepFault;

impl Race<'_> {
    /// The first time that the program stores wrongly, on the way to this visit or over it.
    pub fn wrong_time(&self, visit: usize) -> Option<Blamed> {
        let Visit { role, cell, second, .. } = self.visits[visit];
        let check = |action: usize, second: u32| {
            let (value, right) = self.habits.time_stored(&self.actions[action], second)?;
            (value != right)
                .then(|| self.blame(role, StepFault::WrongTime { value, right }, action))
        };
        let route = self.route_to(visit);
        let on_the_way = self.actions.iter().enumerate().find_map(|(index, action)| {
            check(index, self.visits[action.visit.filter(|it| route.contains(it))?].second)
        });
        let last_write = self.last(|action| {
            let is_own = action.visit.is_some_and(|it| self.visits[it].role == role);
            action.verb == Verb::Writes && action.cell == Some(cell) && is_own
        });
        on_the_way.or_else(|| check(last_write?, second))
    }

    /// The first visit that is taken while one of an earlier second waits.
    pub fn out_of_order(&self, role: Role) -> Option<Blamed> {
        // A search for each fire leaves the other starts waiting, and is no less right for that.
        let is_due_a_turn = |&visit: &usize| {
            let Visit { cell, parent, .. } = self.visits[visit];
            parent.is_some() && self.visit_to(role, cell) == Some(visit) && self.is_queued(visit)
        };
        let queued = Vec::from_iter(self.visits_of(role).filter(is_due_a_turn));
        let overtaking = |visit: usize| {
            let Visit { second, taken, .. } = self.visits[visit];
            let is_waiting =
                |it: &&Visit| it.entered < taken && it.taken.is_none_or(|it| Some(it) > taken);
            let others = queued.iter().map(|&other| &self.visits[other]);
            let waiting = others.filter(is_waiting).map(|other| other.second).min()?;
            (waiting < second).then_some((taken?, StepFault::OutOfOrder { second, waiting }))
        };
        let (taken, fault) = self.visits_of(role).filter_map(overtaking).min_by_key(|it| it.0)?;
        Some(self.blame(role, fault, taken))
    }

    /// A fire that keeps no times burns a cell as soon as it marks it. So it must not get ahead of the
    /// person, who is at the second `person` when `test` is made.
    pub fn fire_ahead(&self, cell: Position, person: u32, test: usize) -> Option<Blamed> {
        let Visit { second: fire, entered, .. } = self.visits[self.visit_to(Role::Fire, cell)?];
        let entered = entered.filter(|&entered| entered < test)?;
        let is_ahead = fire > person + 1 && (self.habits.takes_turns || !self.habits.times_fire);
        is_ahead.then(|| self.blame(Role::Fire, StepFault::FireAhead { fire, person }, entered))
    }
}
