//! What a program does on the calibration maps, and so what is usual for it.

use std::collections::{BTreeMap, BTreeSet};

use super::actions::{Action, Outcome, Trace, Verb};
use super::calibration::Role;
use super::layout::gaps;

#[derive(Clone, Default)]
pub(super) struct Habits {
    /// See [`Trace::takes_turns`].
    pub takes_turns: bool,
    /// Whether the fire's search may keep a time for each cell, and not only a mark.
    pub times_fire: bool,
    /// Whether the person is seen to take a cell. A search inward from the exits has none to begin at.
    pub shows_person: bool,
    /// Whether the fire is seen to spread.
    pub shows_fire: bool,
    /// The arrays that have a number such as -1 or 1000000, and not 0, for a cell that has no time.
    pub arrays_with_infinity: BTreeSet<String>,
    /// For each role, the line that queues its starts.
    pub start_lines: [Option<usize>; 2],
    /// For each role, the neighbours that it looks at from one cell.
    pub looks: [usize; 2],
    pub outcomes: BTreeSet<Outcome>,
    /// The sites of the tests that are made before the searches are over.
    pub early_tests: BTreeSet<usize>,
    /// The outcomes that a cell can have on its way into a search. So they do not turn it away.
    pub admissions: BTreeSet<Outcome>,
    /// For each site that stores a time: which of its numbers that is, and what it is at a start.
    pub clocks: BTreeMap<usize, (usize, i64)>,
}

impl Habits {
    pub fn of(traces: &[Trace]) -> Self {
        let mut habits = Self::default();
        for trace in traces {
            let moves = trace.visits.iter().filter(|visit| visit.parent.is_some());
            let roles = Vec::from_iter(moves.map(|visit| visit.role));
            habits.shows_fire |= roles.contains(&Role::Fire);
            habits.takes_turns |= roles.chunk_by(PartialEq::eq).count() > 2;
            habits.shows_person |=
                trace.visits.iter().any(|it| it.role == Role::Person && it.taken.is_some());
            habits.learn_tests(trace);
            habits.learn_entries(trace);
        }
        let hides = |role| traces.iter().any(|trace| hides_its_entries(trace, role));
        habits.shows_fire &= !hides(Role::Fire);
        habits.shows_person &= !hides(Role::Person);
        habits
    }

    pub fn learn_admissions(&mut self, Trace { actions, visits, .. }: &Trace) {
        let mut passed = Vec::new();
        let mut turn = (None, None);
        for action in actions.iter().filter(|action| action.cell.is_some()) {
            let own = action.from.map(|from| visits[from].cell);
            let is_neighbour = action.cell != own;
            if action.from != turn.0 || is_neighbour && action.cell != turn.1 {
                // The tests between a take and the first neighbour have let the search go on.
                let has_gone_on = action.from == turn.0 && turn.1.is_none();
                self.admissions.extend(passed.drain(..).filter(|_| has_gone_on));
                turn = (action.from, action.cell.filter(|_| is_neighbour));
            }
            passed.extend(action.outcome().filter(|_| action.from.is_some()));
            if action.visit.is_some() && is_neighbour {
                self.admissions.extend(passed.drain(..));
            }
        }
    }

    fn learn_tests(&mut self, trace @ Trace { actions, visits, .. }: &Trace) {
        self.outcomes.extend(actions.iter().filter_map(Action::outcome));
        self.learn_admissions(trace);
        let last_take = actions.iter().rposition(|action| action.verb == Verb::Takes);
        let early = actions[..last_take.unwrap_or(0)].iter().filter_map(Action::outcome);
        self.early_tests.extend(early.map(|outcome| outcome.site));

        let mut looks = BTreeMap::<(usize, usize), usize>::new();
        for action in actions {
            if let (Verb::Looks, Some(from)) = (action.verb, action.from) {
                let count = looks.entry((from, action.line)).or_default();
                *count += 1;
                let most = &mut self.looks[visits[from].role as usize];
                *most = (*most).max(*count).min(4);
            } else if action.value.as_ref().is_some_and(|value| is_infinity(value)) {
                self.arrays_with_infinity.insert(action.array().into());
            }
        }
    }

    fn learn_entries(&mut self, Trace { actions, visits, .. }: &Trace) {
        let mut entries = BTreeMap::<usize, Vec<Entry>>::new();
        let mut stored = BTreeMap::new();
        for action in actions {
            let Some(visit) = action.visit.map(|visit| &visits[visit]) else { continue };
            let (site, numbers) = (action.site, action.stored.clone());
            let earlier =
                visit.parent.and_then(|parent| stored.get(&(site, Some(parent))).cloned());
            stored.insert((site, action.visit), numbers.clone());
            entries.entry(site).or_default().push(Entry { second: visit.second, numbers, earlier });
            if action.from.is_none() && action.verb == Verb::Adds {
                self.start_lines[visit.role as usize].get_or_insert(action.line);
            } else if action.from.is_some() && visit.role == Role::Fire {
                let is_number = |value: &String| value.parse::<i64>().is_ok_and(|it| it > 1);
                self.times_fire |= match action.verb {
                    Verb::Writes => action.value.as_ref().is_some_and(is_number),
                    _ => self.clocks.contains_key(&action.site),
                };
            }
        }
        for (site, entries) in entries {
            if let Some(clock) = clock(&entries) {
                self.clocks.entry(site).or_insert(clock);
            }
        }
    }

    /// Whether a cell with this outcome is turned away. If the other outcome lets none in either, it
    /// is not this test that decides.
    pub fn refuses(&self, outcome: Outcome) -> bool {
        let other = Outcome { held: !outcome.held, ..outcome };
        let decides = self.admissions.contains(&other) || !self.outcomes.contains(&other);
        decides && !self.admissions.contains(&outcome)
    }

    /// The time that this action stores, and the one that the program would store for `second`.
    pub fn time_stored(&self, action: &Action, second: u32) -> Option<(i64, i64)> {
        let &(number, at_start) = self.clocks.get(&action.site)?;
        Some((*action.stored.get(number)?, at_start + i64::from(second)))
    }
}

/// Whether the search keeps taking cells beside its own that it was not seen to enter.
fn hides_its_entries(Trace { visits, .. }: &Trace, role: Role) -> bool {
    let own = Vec::from_iter(visits.iter().filter(|visit| visit.role == role));
    let is_unexplained = |&at: &usize| {
        own[at].parent.is_none()
            && own[..at].iter().any(|it| gaps(it.cell, own[at].cell).iter().sum::<usize>() == 1)
    };
    (0..own.len()).filter(is_unexplained).count() > 2
}

fn is_infinity(value: &str) -> bool {
    value.parse::<f64>().is_ok_and(|number| !(0.0..1000.0).contains(&number))
}

/// What one site stores for a visit, and what it stored for the visit before, if it did.
struct Entry {
    second: u32,
    numbers: Vec<i64>,
    earlier: Option<Vec<i64>>,
}

/// A number is a time if it grows with every move: mostly by one, or always by two.
fn clock(entries: &[Entry]) -> Option<(usize, i64)> {
    const LEAST_MOVES: usize = 4;
    (0..entries.first()?.numbers.len()).rev().find_map(|at| {
        let growth =
            |entry: &Entry| Some(entry.numbers.get(at)? - entry.earlier.as_ref()?.get(at)?);
        let growths = Vec::from_iter(entries.iter().filter_map(growth));
        let least = *growths
            .iter()
            .min()
            .filter(|&&least| (1..=2).contains(&least) && growths.len() >= LEAST_MOVES)?;
        let by_least = growths.iter().filter(|&&growth| growth == least).count();
        let is_steady = by_least == growths.len() || least == 1 && 2 * by_least >= growths.len();
        let first_moves = entries.iter().filter(|entry| entry.second == 1);
        let first = first_moves.filter_map(|entry| entry.numbers.get(at)).min()?;
        is_steady.then_some((at, first - least))
    })
}
