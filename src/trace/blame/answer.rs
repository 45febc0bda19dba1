//! What goes wrong between the searches and the output.

use super::escape::{Escape, Finish};
use super::race::{Blamed, Race};
use crate::Position;
use crate::trace::actions::{Action, Number, Verb};
use crate::trace::calibration::Role;
use crate::trace::step::{Ending, StepFault, WrongStep};

impl Race<'_> {
    pub fn wrong_answer(
        &self,
        escape: Option<Escape>,
        finish: Finish,
        printed: Option<i64>,
    ) -> Option<Blamed> {
        let passed =
            self.last(|action| action.outcome().is_some_and(|it| Some(it) == finish.exit_test));
        let start = self.visit_to(Role::Person, self.map.start())?;
        let cause = match (escape, passed) {
            (None, _) if !self.visits[start].is_known() => return self.never_started(start),
            (_, Some(test)) if self.is_too_soon(printed) => self.false_exit(test),
            (Some(escape), _) if !self.is_too_soon(printed) => {
                self.missed_exit(escape, finish, printed)
            }
            _ => None,
        };
        cause.or_else(|| self.printed_wrongly(escape, printed, passed))
    }

    /// Whether the test for a way out was passed where there is none.
    fn false_exit(&self, test: usize) -> Option<Blamed> {
        let (from, tested) = self.actions[test].from.zip(self.actions[test].cell)?;
        let route = self.route_to(from);
        let cells = route.iter().map(|&visit| self.visits[visit].cell).chain([tested]);
        let fault = match self.visits[from].role {
            // If the search went on, the test may be one that both must pass at the edge.
            Role::Fire if self.last(|it| it.verb == Verb::Takes) > Some(test) => return None,
            Role::Fire => StepFault::FireEscapes,
            Role::Person if cells.into_iter().any(|cell| self.is_way_out(cell)) => return None,
            Role::Person => StepFault::NoWayOut,
        };
        let illegal = route.iter().find_map(|&visit| self.illegal_move(visit));
        let (step, _) = self.blame(Role::Person, fault, test);
        let cell = step.cell.or(Some(self.visits[from].cell).filter(|&it| self.map.contains(it)));
        illegal.or(Some((WrongStep { role: None, cell, ..step }, test)))
    }

    /// Whether the fire got into a border around the map, where the person then found it.
    fn fire_outside(&self, escape: Escape) -> Option<Blamed> {
        let is_outside = |at: &Position| !self.map.contains(*at);
        let mut reads = self.actions.iter().enumerate().filter(|(_, it)| it.verb == Verb::Reads);
        reads.find_map(|(now, read)| {
            let cell = read.cell.filter(is_outside).filter(|_| read.from == Some(escape.visit))?;
            self.early_fire(cell, escape.second + 1, now)
        })
    }

    /// Whether the person got to the exit, and the program did not count it.
    fn missed_exit(&self, escape: Escape, finish: Finish, printed: Option<i64>) -> Option<Blamed> {
        let is_at =
            |exit: Escape, it: &Action| it.from == Some(exit.visit) || it.cell == Some(exit.cell);
        let as_soon =
            Vec::from_iter(self.arrivals().filter(|it| it.second == escape.second).chain([escape]));
        let passes = |it: &Action| it.outcome().is_some() && it.outcome() == finish.exit_test;
        let is_counted = self.last(|it| passes(it) && as_soon.iter().any(|&exit| is_at(exit, it)));
        if is_counted.is_some() || finish.exit_test.is_none() && printed.is_some() {
            return None;
        }
        let is_exit_test =
            |it: &Action| it.outcome().map(|it| it.site) == finish.exit_test.map(|it| it.site);
        let is_outward = |it: &Action| {
            it.cell.is_some_and(|cell| cell == escape.cell || !self.map.contains(cell))
        };
        let tested = self.last(|it| {
            it.verb == Verb::Tests && is_exit_test(it) && is_at(escape, it) && is_outward(it)
        });
        let has_gone_on =
            self.last(|it| it.from == Some(escape.visit) && it.cell != Some(escape.cell));
        let is_left = finish.takes_exit && self.visits[escape.visit].taken.is_none();
        let was_due = self.is_queued(escape.visit) || self.visits[escape.visit].taken.is_some();
        let is_stopped = is_left || tested.or(has_gone_on).is_none() && was_due;
        let stopped = is_stopped.then(|| self.not_gone_on(escape.visit)).flatten();
        let early_fire = || self.early_fire(escape.cell, escape.second, tested?);
        stopped.or_else(early_fire).or_else(|| self.fire_outside(escape)).or_else(|| {
            // If it counts some exit, it may have counted this one too, out of the probes' sight.
            let line = finish.exit_test.filter(|_| tested.is_some() || printed.is_none())?.line;
            let reads = tested
                .map(|test| self.shown(&self.reads_of(test), test, |_| true))
                .unwrap_or_default();
            let fault = StepFault::ExitNotCounted { second: escape.second };
            let step =
                WrongStep { role: None, fault, cell: Some(escape.cell), line: Some(line), reads };
            Some((step, tested.or(self.visits[escape.visit].entered)?))
        })
    }

    /// Any other number that equals the printed one may do so by chance. These are worked out just
    /// after the test for a way out, or are the last before the action `end`.
    fn origin_of_answer(&self, printed: i64, passed: Option<usize>, end: usize) -> Option<&Number> {
        let numbers = || self.trace.numbers.iter().filter(|number| number.after <= end);
        let at_exit = numbers().find(|it| passed.is_some() && self.action_before(it) == passed);
        let last_look = self.last(|action| action.verb == Verb::Tests && action.from.is_some());
        let is_handed_on =
            |it: &&Number| it.value == printed && self.action_before(it) >= last_look;
        at_exit
            .filter(|it| it.value == printed)
            .or_else(|| numbers().rev().take_while(is_handed_on).last())
    }

    /// `passed` is the last action at which the test for a way out was passed.
    fn printed_wrongly(
        &self,
        escape: Option<Escape>,
        printed: Option<i64>,
        passed: Option<usize>,
    ) -> Option<Blamed> {
        let searched = self.last(|action| action.visit.is_some() || action.verb == Verb::Takes)?;
        let print =
            (searched..self.actions.len()).find(|&at| self.actions[at].verb == Verb::Prints);
        let line = print.map(|print| self.actions[print].line);
        let end = print.unwrap_or(self.actions.len());
        // Some programs look along the edge once both searches are over. A look for fires may come
        // last too, but only on a map that has none.
        let is_scan = |it: &&Action| {
            it.verb == Verb::Tests
                && it.from.is_none()
                && !self.habits.early_tests.contains(&it.site)
                && it.cell.is_some_and(|cell| self.is_way_out(cell))
        };
        let scan = self.actions[searched..end].iter().filter(is_scan);
        // There may be a test for each side. The one that saw this exit tells most, then one that held.
        let escape = escape.or_else(|| self.arrivals().min_by_key(|escape| escape.second));
        let scan = scan.max_by_key(|it| (it.cell == escape.map(|escape| escape.cell), it.held()));
        let tested_on = scan.or(passed.map(|test| &self.actions[test])).map(|test| test.line);
        let computed = printed.and_then(|printed| self.origin_of_answer(printed, passed, end));
        let source =
            computed.map(|number| (number.after, number.line)).or(line.map(|line| (end, line)));
        // A read of any other cell is from another turn of a loop along the edge.
        let reads_at_exits = |(now, line)| {
            let mut reads = self.reads_before(now, line);
            reads.retain(|read| read.cell.is_some_and(|cell| self.is_way_out(cell)));
            self.shown(&reads, now, |_| true)
        };
        let reads = source.map(reads_at_exits).unwrap_or_default();

        let ending = Ending {
            exit: escape.map(|escape| escape.second),
            burns: escape.and_then(|it| self.burns(it.cell).filter(|&burns| burns <= it.second)),
            tested_on: tested_on.filter(|&it| Some(it) != line),
            computed_on: computed
                .map(|it| it.line)
                .filter(|&it| ![line, tested_on].contains(&Some(it))),
        };
        let (fault, cell) = (StepFault::Answer(ending), escape.map(|escape| escape.cell));
        let step = WrongStep { role: None, fault, cell, line, reads };
        Some((step, print.unwrap_or(self.actions.len() - 1)))
    }
}
