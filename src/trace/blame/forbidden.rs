//! Steps that the rules forbid.

use super::escape::{Escape, Finish};
use super::race::{Blamed, Race};
use crate::trace::actions::{Action, Verb, Visit};
use crate::trace::calibration::Role;
use crate::trace::layout::gaps;
use crate::trace::step::StepFault;
use crate::{Cell, Position};

impl Race<'_> {
    /// The first wrong step on the way to an escape that is too soon.
    pub fn false_escape(&self, escape: Escape, finish: Finish) -> Option<Blamed> {
        for visit in self.route_to(escape.visit) {
            let Visit { cell, second, entered, .. } = self.visits[visit];
            let is_judged = !finish.compares_at_exit || cell == escape.cell;
            if let Some(blamed) = self.illegal_move(visit) {
                return Some(blamed);
            } else if is_judged && self.burns(cell).is_some_and(|burns| burns <= second) {
                return self.entering_fire(cell, second, entered?, finish);
            }
        }
        // Then the exit was only seen, and it is the exit that is wrong.
        let test = self.last(|it| it.verb == Verb::Tests && it.cell == Some(escape.cell))?;
        match self.map.cell(escape.cell)? {
            Cell::Wall => Some(self.blame(Role::Person, StepFault::EntersWall, test)),
            _ => self.entering_fire(escape.cell, escape.second, test, finish),
        }
    }

    /// The person enters a burning cell at the action `now`. Either the fire is late, or it is ignored.
    fn entering_fire(
        &self,
        cell: Position,
        second: u32,
        now: usize,
        finish: Finish,
    ) -> Option<Blamed> {
        let burns = self.burns(cell).filter(|&burns| burns <= second)?;
        let fire = self.visit_to(Role::Fire, cell).filter(|&it| self.visits[it].second <= second);
        let fault = match fire {
            Some(fire) if self.visits[fire].is_known() => self.wrong_time(fire),
            Some(start) => self.never_started(start),
            None => self.first_miss(Role::Fire, cell),
        };
        // If the two take turns, the run may just have ended before the fire's turn.
        let is_unfinished = |(step, _): &Blamed| {
            self.habits.takes_turns && matches!(step.fault, StepFault::NeverTaken { .. })
        };
        if fault.as_ref().is_some_and(|fault| !is_unfinished(fault)) {
            return fault;
        }
        // One function may know the fire's table by two names, so the value tells more than the name.
        let is_fires = |it: &&Action| {
            it.verb == Verb::Writes && it.visit.is_some_and(|it| self.visits[it].role == Role::Fire)
        };
        let writes = || self.actions[..now].iter().filter(is_fires);
        let reads_fire = |read: &Action| match writes().rfind(|write| write.cell == Some(cell)) {
            Some(write) => (write.cell, &write.value) == (read.cell, &read.value),
            None => writes().any(|write| write.array() == read.array()),
        };
        let last = self.test_that_let_in(now, reads_fire);
        // If that test knows nothing of the fire, a later one may have asked of the wrong cell.
        let has_fires_value =
            |read: &Action| writes().any(|it| (it.cell, &it.value) == (read.cell, &read.value));
        let later = (last + 1..now).find(|&test| self.has_read(test, has_fires_value));
        let test = later.filter(|_| !self.has_read(last, reads_fire)).unwrap_or(last);
        if fire.is_some_and(|fire| self.visits[fire].entered < Some(now)) {
            let blamed =
                self.blame_at(cell, Role::Person, StepFault::EntersFire { second, burns }, test);
            return (!finish.compares_at_exit).then_some(blamed);
        }
        let fire = self.second_of_waiting_fire(now).filter(|&fire| fire < burns)?;
        let has_stalled = self.visits_of(Role::Fire).any(|visit| self.visits[visit].second > burns);
        let behind = self.blame_at(cell, Role::Fire, StepFault::FireBehind { second, fire }, test);
        fault.filter(|_| has_stalled).or(Some(behind))
    }

    /// The earliest second of a cell that the fire has yet to go on from, at the action `now`.
    fn second_of_waiting_fire(&self, now: usize) -> Option<u32> {
        let is_taken = |visit: usize| self.visits[visit].taken.is_some_and(|taken| taken <= now);
        let has_begun = self.visits_of(Role::Fire).any(is_taken);
        let is_waiting = |&visit: &usize| {
            let Visit { parent, entered, taken, .. } = self.visits[visit];
            // A start that the search passes over, and that was never seen in a queue, may be lost.
            let may_be_lost =
                has_begun && parent.is_none() && taken.is_none() && !self.is_queued(visit);
            entered < Some(now) && !is_taken(visit) && !may_be_lost
        };
        self.visits_of(Role::Fire).filter(is_waiting).map(|visit| self.visits[visit].second).min()
    }

    /// What brought the fire too early to a cell that is safe at `second`, by the action `now`.
    pub fn early_fire(&self, cell: Position, second: u32, now: usize) -> Option<Blamed> {
        let fire =
            self.visit_to(Role::Fire, cell).filter(|&it| self.visits[it].entered <= Some(now))?;
        let is_untrue = self.visits[fire].second <= second || self.burns(cell).is_none();
        let illegal = self.route_to(fire).into_iter().find_map(|visit| self.illegal_move(visit));
        illegal.filter(|_| is_untrue).or_else(|| self.wrong_time(fire))
    }

    /// In Python the index -1 is the last. Whether a step off the map wrote what this test read.
    pub fn wrapped_write(&self, test: usize) -> Option<Blamed> {
        let wrapped =
            |index: usize, side: usize| if index == usize::MAX { side - 1 } else { index };
        let lands_on = |at: Position| {
            Position::new(wrapped(at.row, self.map.height()), wrapped(at.column, self.map.width()))
        };
        let is_read = |write: &&Action| {
            let mut reads = self.reads_of(test).into_iter();
            write.cell.is_some_and(|cell| !self.map.contains(cell))
                && reads.any(|read| {
                    (read.array(), &read.value, read.cell)
                        == (write.array(), &write.value, write.cell.map(lands_on))
                })
        };
        let write =
            self.actions[..test].iter().filter(|it| it.verb == Verb::Writes).rfind(is_read)?;
        self.route_to(write.visit?).into_iter().find_map(|visit| self.illegal_move(visit))
    }

    /// Whether the move to this visit is one that no search may make.
    pub fn illegal_move(&self, visit: usize) -> Option<Blamed> {
        let Visit { role, cell, parent, entered, taken, .. } = self.visits[visit];
        let now = entered.or(taken)?;
        let Some(from) = parent.map(|parent| self.visits[parent].cell) else {
            let is_start = role.starts(self.map).contains(&cell);
            return (!is_start).then(|| self.blame(role, StepFault::StartsElsewhere, now));
        };
        if gaps(from, cell).iter().sum::<usize>() != 1 {
            let look =
                self.actions.iter().position(|it| it.from == parent && it.cell == Some(cell));
            return Some(self.blame(role, StepFault::Jumps { from }, look.unwrap_or(now)));
        }
        let fault = match self.map.cell(cell) {
            _ if role == Role::Fire && self.map.goal().door() == Some(cell) => {
                StepFault::EntersGoal
            }
            None => StepFault::LeavesMap { from },
            Some(Cell::Wall) => StepFault::EntersWall,
            _ => return None,
        };
        Some(self.blame(role, fault, self.test_that_let_in(now, Action::is_of_symbol)))
    }

    /// Of the tests that the cell passed just before the action `now`, the one that made a telling
    /// read. Failing that it is the last of them, or else `now` itself.
    fn test_that_let_in(&self, now: usize, tells: impl Fn(&Action) -> bool) -> usize {
        let Action { cell, from, .. } = self.actions[now];
        let is_test = |&at: &usize| {
            let action = &self.actions[at];
            action.verb == Verb::Tests && (action.cell, action.from) == (cell, from)
        };
        let tests = Vec::from_iter((0..=now).rev().filter(is_test));
        let telling = tests.iter().find(|&&test| self.has_read(test, &tells));
        *telling.or(tests.first()).unwrap_or(&now)
    }

    /// Whether that action is a test, and made such a read.
    fn has_read(&self, test: usize, is_wanted: impl Fn(&Action) -> bool) -> bool {
        let Action { verb, line, .. } = self.actions[test];
        verb == Verb::Tests && self.reads_before(test, line).into_iter().any(is_wanted)
    }
}
