//! Where a program's searches have the person get out, whatever it prints.

use super::race::Race;
use crate::Position;
use crate::trace::actions::{Action, Outcome};
use crate::trace::calibration::Role;

/// How a program decides that the person is out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finish {
    /// It lets the person walk into fire, and compares the two times at the exit.
    pub compares_at_exit: bool,
    /// It ends on seeing an exit, and does not enter it.
    ends_at_sight: bool,
    /// It takes an exit from its queue before it knows that the person is out.
    pub takes_exit: bool,
    /// What shows it that the person is out.
    pub exit_test: Option<Outcome>,
}

/// The person at an exit, or in the goal if there is one.
#[derive(Clone, Copy)]
pub(super) struct Escape {
    pub cell: Position,
    pub second: u32,
    /// The visit to that cell, or to the one that it was seen from.
    pub visit: usize,
}

impl Finish {
    /// The plainest by which the searches lead to the right answer wherever the program is `right`.
    /// If there is none, the program has been misread, and nothing may be blamed.
    pub fn of(right: &[Race], wrong: &[Race]) -> Option<Self> {
        let exit_test = exit_test(right, wrong);
        let is_taken = |race: &Race, exit: Escape| race.visits[exit.visit].taken.is_some();
        let mut escapes = right.iter().filter(|race| race.truth.seconds().is_some()).peekable();
        let takes_exit = escapes.peek().is_some()
            && escapes.all(|race| race.arrivals().any(|exit| is_taken(race, exit)));
        let is_borne_out = |&finish: &Self| {
            right.iter().all(|race| {
                let right = race.truth.seconds();
                race.escape(finish, right.is_some()).map(|escape| race.answer(escape)) == right
            })
        };
        [(false, false), (true, false), (false, true), (true, true)]
            .map(|(compares_at_exit, ends_at_sight)| Self {
                compares_at_exit,
                ends_at_sight,
                takes_exit,
                exit_test,
            })
            .into_iter()
            .find(is_borne_out)
    }
}

impl Race<'_> {
    /// The soonest that the program would count. `says_so` is whether it printed an escape.
    pub fn escape(&self, finish: Finish, says_so: bool) -> Option<Escape> {
        let seen = self.sighting().filter(|_| says_so && finish.ends_at_sight);
        let is_before_fire = |escape: &Escape| {
            let fire = self.visit_to(Role::Fire, escape.cell).map(|fire| &self.visits[fire]);
            fire.filter(|fire| fire.is_known()).is_none_or(|fire| fire.second > escape.second)
        };
        let escapes = self.arrivals().chain(seen);
        let counted = escapes.filter(|escape| !finish.compares_at_exit || is_before_fire(escape));
        counted.min_by_key(|escape| escape.second)
    }

    /// Safe or not.
    pub fn arrivals(&self) -> impl Iterator<Item = Escape> {
        let escape = |visit: usize| Escape {
            cell: self.visits[visit].cell,
            second: self.visits[visit].second,
            visit,
        };
        self.visits_of(Role::Person).map(escape).filter(|escape| self.is_way_out(escape.cell))
    }

    pub fn answer(&self, escape: Escape) -> u32 {
        let goal = self.map.goal();
        escape.second + if goal.door().is_some() { 0 } else { goal.last_step() }
    }

    pub fn is_way_out(&self, cell: Position) -> bool {
        match self.map.goal().door() {
            Some(door) => cell == door,
            None => self.map.contains(cell) && self.map.is_exit(cell),
        }
    }

    /// An edge cell may be a wall or on fire, so to see one counts only if the search ends there.
    fn sighting(&self) -> Option<Escape> {
        let mut looks = self.actions.iter().filter_map(|action| {
            let (cell, visit) = action.cell.zip(action.from)?;
            let from = &self.visits[visit];
            let is_look = from.role == Role::Person && from.cell != cell;
            is_look.then_some(Escape { cell, second: from.second + 1, visit })
        });
        match self.map.goal().door() {
            Some(door) => looks.find(|look| look.cell == door),
            None => looks.next_back().filter(|look| self.is_way_out(look.cell)),
        }
    }

    /// Whether the search ends once it has this outcome, or notes the time. Any search that goes on to
    /// the edge fails a test of its bounds there, and that may mean nothing to it.
    fn is_heeded(&self, outcome: Outcome) -> bool {
        let persons_second = |it: &Action| {
            it.from
                .map(|from| &self.visits[from])
                .filter(|from| from.role == Role::Person)
                .map(|from| from.second)
        };
        let first = self
            .actions
            .iter()
            .position(|it| it.outcome() == Some(outcome) && persons_second(it).is_some());
        let Some(test) = first else { return true };
        let goes_on = self.actions[test..]
            .iter()
            .any(|it| persons_second(it) > persons_second(&self.actions[test]));
        let notes_time = self.trace.numbers.iter().any(|number| {
            let is_near =
                self.truth.seconds().is_some_and(|right| number.value.abs_diff(right.into()) <= 1);
            is_near && self.action_before(number) == Some(test)
        });
        !goes_on || notes_time
    }

    /// Those of its tests that are not the fire's.
    fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        let is_fires =
            |it: &Action| it.from.is_some_and(|from| self.visits[from].role == Role::Fire);
        self.actions.iter().filter(move |it| !is_fires(it)).filter_map(Action::outcome)
    }
}

/// The first outcome that most escapes give, and no map without one. No one gets out of the
/// calibration maps.
fn exit_test(right: &[Race], wrong: &[Race]) -> Option<Outcome> {
    let (mut escapes, traps): (Vec<&Race>, Vec<&Race>) =
        right.iter().partition(|race| race.truth.seconds().is_some());
    if escapes.is_empty() {
        let has_escape =
            |race: &&Race| race.truth.seconds().is_some() && race.arrivals().next().is_some();
        escapes.extend(wrong.iter().filter(has_escape));
    }
    let is_exit_test = |race: &Race, outcome: Outcome| {
        let gives_it = |race: &&&Race| race.outcomes().any(|it| it == outcome);
        !race.habits.outcomes.contains(&outcome)
            && escapes.iter().all(|race| race.is_heeded(outcome))
            && traps.iter().find(gives_it).is_none()
            && 3 * escapes.iter().filter(gives_it).count() >= 2 * escapes.len()
    };
    escapes.iter().find_map(|race| race.outcomes().find(|&outcome| is_exit_test(race, outcome)))
}
