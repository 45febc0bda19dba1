//! Works back from a wrong answer to the step that caused it.
//!
//! Right programs do many odd things: they let the person walk through fire, or stop a search early.
//! So nothing is blamed for looking odd. A step is blamed only if it lies on the way to the answer:
//!
//! ```text
//! it escapes too soon    forbidden.rs   the first step of its route that breaks a rule
//! it escapes too late    missed.rs      the first step of a right route that it fails to take
//! neither                answer.rs      the answer is read off wrongly
//! ```
//!
//! If the person's step is wrong because the fire is, the same is asked of the fire's way to that cell.

mod answer;
mod escape;
mod forbidden;
mod missed;
mod race;
mod timing;

use std::collections::HashSet;

use super::actions::{Trace, Verb};
use super::calibration::Role;
use super::habits::Habits;
use super::step::WrongStep;
use crate::{Map, Reason};
use escape::Finish;
use race::{Blamed, Race};

/// A run on a small map, which shows how the program usually ends.
pub struct Sample {
    pub map: Map,
    pub trace: Trace,
    pub is_right: bool,
}

/// The step that led the program to print `printed`, and the action at which it shows. `printed` is
/// `None` if it says that there is no escape, or gives no number.
pub(super) fn wrong_step(
    (map, trace): (&Map, &Trace),
    printed: Option<i64>,
    habits: &Habits,
    samples: &[Sample],
) -> Option<(WrongStep, usize)> {
    let races = |is_right: bool| -> Vec<Race> {
        let samples = samples.iter().filter(|sample| sample.is_right == is_right);
        samples.map(|sample| Race::new(&sample.map, &sample.trace, habits)).collect()
    };
    if trace.is_cut_short || trace.actions.is_empty() || !habits.shows_person {
        return None;
    }
    if starts_person_as_fire_too(trace, samples) {
        return None;
    }
    let right = races(true);
    let finish = Finish::of(&right, &races(false))?;
    let mut habits = with_samples(habits, samples, &right, finish);
    habits.learn_admissions(trace);
    let blamed = first_wrong_step(&Race::new(map, trace, &habits), finish, printed)?;

    // A fire that is never seen to spread may be broken, or may only be hidden from the probes.
    let loses_to_fire = |race: &Race| matches!(race.truth.reason(), Some(Reason::FireWins(exit)) if exit.fire() > Some(0));
    let may_be_hidden = right.iter().any(loses_to_fire) || blamed.0.role == Some(Role::Person);
    let has_hidden_fire = !habits.shows_fire && map.fires().next().is_some() && may_be_hidden;
    (!has_hidden_fire || !blamed.0.may_come_of_fire()).then_some(blamed)
}

/// Whether the person's start is queued in every way that a fire is, and in a way of its own. The
/// fire's search would then be taken for the person's.
fn starts_person_as_fire_too(trace: &Trace, samples: &[Sample]) -> bool {
    let of_fires = HashSet::<usize>::from_iter(
        samples.iter().flat_map(|sample| sites_queueing_starts(&sample.trace, Role::Fire)),
    );
    let of_person = HashSet::from_iter(sites_queueing_starts(trace, Role::Person));
    !of_fires.is_empty() && of_fires.is_subset(&of_person) && of_fires != of_person
}

fn sites_queueing_starts(trace: &Trace, role: Role) -> impl Iterator<Item = usize> {
    let is_start =
        move |visit: usize| trace.visits[visit].role == role && trace.visits[visit].second == 0;
    let adds = trace.actions.iter().filter(|action| action.verb == Verb::Adds);
    adds.filter(move |action| action.visit.is_some_and(is_start)).map(|action| action.site)
}

fn with_samples(habits: &Habits, samples: &[Sample], right: &[Race], finish: Finish) -> Habits {
    let mut habits = habits.clone();
    samples.iter().for_each(|sample| habits.learn_admissions(&sample.trace));
    // A number that is no time may grow like one, as the index of the cell before does.
    for race in right {
        let wrong = race.escape(finish, true).and_then(|escape| race.wrong_time(escape.visit));
        if let Some((_, action)) = wrong {
            habits.clocks.remove(&race.actions[action].site);
        }
    }
    habits
}

fn first_wrong_step(race: &Race, finish: Finish, printed: Option<i64>) -> Option<Blamed> {
    let escape = race.escape(finish, printed.is_some());

    let or_never = |seconds: Option<u32>| seconds.map_or(i64::MAX, i64::from);
    let right = or_never(race.truth.seconds());
    let found = or_never(escape.map(|escape| race.answer(escape)));
    let is_too_soon = race.is_too_soon(printed);
    match escape {
        Some(escape) if found < right => race.false_escape(escape, finish).filter(|_| is_too_soon),
        _ if found > right && !is_too_soon => race.missed_escape(),
        _ => (escape.and_then(|escape| race.wrong_time(escape.visit)))
            .or_else(|| race.out_of_order(Role::Person).filter(|_| !is_too_soon))
            .or_else(|| race.wrong_answer(escape, finish, printed)),
    }
}
