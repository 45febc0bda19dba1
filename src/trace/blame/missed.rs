//! Steps that the rules call for, and that a search does not take.

use super::race::{Blamed, Race};
use crate::Position;
use crate::trace::actions::{Action, Verb, Visit};
use crate::trace::calibration::Role;
use crate::trace::step::{StepFault, WrongStep};

impl Race<'_> {
    /// What kept the person from the soonest way out.
    pub fn missed_escape(&self) -> Option<Blamed> {
        let ways_out =
            self.map.exits().chain(self.map.goal().door()).filter(|&at| self.is_way_out(at));
        let due = Vec::from_iter(ways_out.filter_map(|at| Some((self.due(Role::Person, at)?, at))));
        let soonest = due.iter().min()?.0;
        let blame = |&(second, exit): &(u32, Position)| match self.timely_visit(Role::Person, exit)
        {
            Some(_) => self.early_fire(exit, second, self.actions.len()),
            None => self.first_miss(Role::Person, exit),
        };
        let blamed = due.iter().filter(|exit| exit.0 == soonest).filter_map(blame);
        blamed.min_by_key(|&(_, action)| action)
    }

    /// The first step that a search fails to take, on its shortest way to `target`.
    pub fn first_miss(&self, role: Role, target: Position) -> Option<Blamed> {
        let mut to = target;
        loop {
            let second = self.due(role, to)?.checked_sub(1)?;
            let earlier = self.map.neighbours(to).filter(|&at| self.due(role, at) == Some(second));
            let earlier = Vec::from_iter(earlier);
            let froms = earlier.iter().filter_map(|&at| self.timely_visit(role, at));
            match froms.max_by_key(|&from| self.visits[from].taken.is_some()) {
                Some(from) => return self.out_of_order(role).or_else(|| self.why_not(from, to)),
                None => to = *earlier.first()?,
            }
        }
    }

    /// Why a search did not go from that visit to its neighbour `to`.
    fn why_not(&self, from: usize, to: Position) -> Option<Blamed> {
        let Visit { role, cell, second, .. } = self.visits[from];
        let is_look = |action: &Action| action.from == Some(from) && action.cell != Some(cell);
        let Some(last_look) = self.last(is_look) else { return self.not_gone_on(from) };
        if let Some(look) = self.last(|action| is_look(action) && action.cell == Some(to)) {
            let person = self.visit_to(Role::Person, to).map(|visit| &self.visits[visit]);
            let is_taken = role == Role::Fire
                && self.habits.takes_turns
                && person.is_some_and(|it| it.second > second && it.entered < Some(look));
            let second = second + 1;
            let fault = if is_taken {
                StepFault::PersonFirst { second }
            } else {
                StepFault::TurnedAway { second }
            };
            // A test of the wrong cell may be the one that turns it away.
            let is_own_test = |&at: &usize| {
                self.actions[at].from == Some(from) && self.actions[at].cell == Some(cell)
            };
            let turn = (look + 1..self.actions.len()).take_while(is_own_test);
            let test = [look].into_iter().chain(turn).find(|&test| self.refuses(test));
            return self.refusal(from, to, test.unwrap_or(look), fault);
        }
        let looks =
            self.actions.iter().filter(|it| it.from == Some(from) && it.verb == Verb::Looks);
        let (first_look, last_cell) =
            (looks.clone().next(), looks.clone().next_back().and_then(|it| it.cell));
        let count = looks.filter(|look| Some(look.line) == first_look.map(|it| it.line)).count();
        let is_cut_off = (1..self.habits.looks[role as usize]).contains(&count)
            && last_cell == self.actions[last_look].cell
            && self.refuses(last_look);
        let (fault, line) = match is_cut_off {
            true => (StepFault::StopsLooking { from: cell }, Some(self.actions[last_look].line)),
            false => (StepFault::NeverLooks { from: cell }, first_look.map(|look| look.line)),
        };
        let step = WrongStep { role: Some(role), fault, cell: Some(to), line, reads: Vec::new() };
        Some((step, last_look))
    }

    /// Why a search looked at no neighbour of that visit.
    pub fn not_gone_on(&self, visit: usize) -> Option<Blamed> {
        let Visit { role, cell, second, parent, entered, taken, .. } = self.visits[visit];
        if taken.is_some() {
            let last = self.last(|action| action.from == Some(visit))?;
            return self.refusal(visit, cell, last, StepFault::Dropped { second });
        } else if parent.is_none() && !self.is_queued(visit) {
            return self.never_started(visit);
        }
        let (step, _) = self.blame(role, StepFault::NeverTaken { second }, entered?);
        Some((step, self.end_of_searches()))
    }

    pub fn never_started(&self, start: usize) -> Option<Blamed> {
        let Visit { role, cell, .. } = self.visits[start];
        let line = self.habits.start_lines[role as usize];
        // Unless its starts are seen being queued, this one may only have been waiting for its turn.
        let has_moved = self.visits_of(role).any(|visit| self.visits[visit].second > 1);
        let (fault, reads) = (StepFault::NeverStarts, Vec::new());
        let step = WrongStep { role: Some(role), fault, cell: Some(cell), line, reads };
        (line.is_some() || has_moved || !self.habits.takes_turns)
            .then_some((step, self.end_of_searches()))
    }

    /// Blames the `test` that stopped a search at `cell`, unless what it was given was wrong already.
    fn refusal(
        &self,
        from: usize,
        cell: Position,
        test: usize,
        fault: StepFault,
    ) -> Option<Blamed> {
        let Visit { role, cell: own, second, .. } = self.visits[from];
        let early_fire = || {
            let arrival = second + u32::from(cell != own);
            self.early_fire(cell, arrival, test).or_else(|| self.fire_ahead(cell, second, test))
        };
        let blame = || self.blame_at(cell, role, fault, test);
        (role == Role::Person)
            .then(early_fire)
            .flatten()
            .or_else(|| self.wrapped_write(test))
            .or_else(|| self.wrong_time(from))
            .or_else(|| self.refuses(test).then(blame))
    }

    fn refuses(&self, test: usize) -> bool {
        self.actions[test].outcome().is_some_and(|outcome| self.habits.refuses(outcome))
    }

    /// What a search leaves undone shows best once all searching is over.
    fn end_of_searches(&self) -> usize {
        self.last(|action| action.from.is_some()).unwrap_or(self.actions.len() - 1)
    }
}
