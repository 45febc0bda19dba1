//! What a program does on the calibration maps, and so what is usual for it.

use std::collections::{BTreeMap, BTreeSet};

use super::calibration::Role;
use super::follow::{Action, Outcome, Trace, Verb};

#[derive(Default)]
pub(super) struct Habits {
    /// See [`Trace::takes_turns`].
    pub takes_turns: bool,
    /// Whether the fire's search may keep a time for each cell, and not only a mark.
    pub times_fire: bool,
    /// Whether the person is seen to take a cell. A search inward from the exits has none to begin at.
    pub shows_person: bool,
    /// For each role, the line that queues its starts.
    pub start_lines: [Option<usize>; 2],
    /// For each role, the neighbours that it looks at from one cell.
    pub looks: [usize; 2],
    pub outcomes: BTreeSet<Outcome>,
    /// The outcomes after which a search enters the cell at once.
    pub admissions: BTreeSet<Outcome>,
    /// For each site that stores a time: which of its numbers that is, and what it is at a start.
    clocks: BTreeMap<usize, (usize, i64)>,
}

impl Habits {
    pub fn of(traces: &[Trace]) -> Self {
        let mut habits = Self::default();
        for trace in traces {
            let moves = trace.visits.iter().filter(|visit| visit.parent.is_some());
            let roles = Vec::from_iter(moves.map(|visit| visit.role));
            habits.takes_turns |= roles.chunk_by(PartialEq::eq).count() > 2;
            habits.shows_person |=
                trace.visits.iter().any(|it| it.role == Role::Person && it.taken.is_some());
            habits.learn_tests(trace);
            habits.learn_entries(trace);
        }
        habits
    }

    fn learn_tests(&mut self, Trace { actions, visits, .. }: &Trace) {
        self.outcomes.extend(actions.iter().filter_map(Action::outcome));
        let enters = |pair: &&[Action]| pair[1].visit.is_some() && pair[1].cell == pair[0].cell;
        self.admissions
            .extend(actions.windows(2).filter(enters).filter_map(|pair| pair[0].outcome()));

        let mut looks = BTreeMap::<(usize, usize), usize>::new();
        for action in actions {
            if let (Verb::Looks, Some(from)) = (action.verb, action.from) {
                let count = looks.entry((from, action.line)).or_default();
                *count += 1;
                let most = &mut self.looks[visits[from].role as usize];
                *most = (*most).max(*count).min(4);
            }
        }
    }

    fn learn_entries(&mut self, Trace { actions, visits, .. }: &Trace) {
        let mut entries = BTreeMap::<usize, Vec<(i64, Vec<i64>)>>::new();
        for action in actions {
            let Some(visit) = action.visit.map(|visit| &visits[visit]) else { continue };
            let entry = (visit.second.into(), stored_numbers(action));
            entries.entry(action.event.site).or_default().push(entry);
            if action.from.is_none() && action.verb == Verb::Adds {
                self.start_lines[visit.role as usize].get_or_insert(action.line);
            } else if action.from.is_some() && visit.role == Role::Fire {
                let is_number = |value: &String| value.parse::<i64>().is_ok_and(|it| it > 1);
                self.times_fire |= match action.verb {
                    Verb::Writes => action.value.as_ref().is_some_and(is_number),
                    _ => self.clocks.contains_key(&action.event.site),
                };
            }
        }
        for (site, entries) in entries {
            self.clocks.extend(clock(&entries).map(|clock| (site, clock)));
        }
    }

    /// The time that this action stores, and the one that the program would store for `second`.
    pub fn time_stored(&self, action: &Action, second: u32) -> Option<(i64, i64)> {
        let &(number, at_start) = self.clocks.get(&action.event.site)?;
        Some((*stored_numbers(action).get(number)?, at_start + i64::from(second)))
    }
}

fn stored_numbers(action: &Action) -> Vec<i64> {
    let value = action.value.as_ref().and_then(|value| value.parse().ok());
    action.event.numbers.iter().copied().chain(value).collect()
}

/// A number is a time if it keeps step with the seconds on nearly every entry.
fn clock(entries: &[(i64, Vec<i64>)]) -> Option<(usize, i64)> {
    let (second, numbers) = entries.first()?;
    let candidates = numbers.iter().map(|number| number - second).enumerate();
    candidates.rev().find(|&(at, at_start)| {
        let keeps_step =
            |(second, numbers): &&(i64, Vec<i64>)| numbers.get(at) == Some(&(at_start + second));
        let seconds = Vec::from_iter(entries.iter().filter(keeps_step).map(|entry| entry.0));
        4 * seconds.len() > 3 * entries.len() && BTreeSet::from_iter(seconds).len() >= 4
    })
}
