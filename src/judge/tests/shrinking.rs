use std::time::Duration;

use super::fake::*;
use super::learner::{self, Slip};
use crate::judge::*;
use crate::{Map, solve};

/// The input that is reported for a program that crashes on the maps that `breaks` picks.
fn shrunk(breaks: impl Fn(&Map) -> bool) -> Vec<Map> {
    let program = |job: Job| {
        if maps_in(job).iter().any(&breaks) { crashing(Crash::BadAccess, "") } else { right(job) }
    };
    Fake::new(program).finding().maps
}

#[test]
fn a_failure_keeps_only_what_it_needs() {
    let [wide] = &shrunk(|map| map.width() > 17)[..] else { panic!() };
    assert_eq!((wide.width(), wide.height(), wide.open.count()), (18, 1, 1), "{wide}");

    let [burning] = &shrunk(|map| map.fire.count() >= 3)[..] else { panic!() };
    assert_eq!((burning.area(), burning.fire.count()), (4, 3), "{burning}");
}

#[test]
fn what_is_reported_really_fails() {
    for slip in [Slip::AllowsTies, Slip::SpreadsFiresInTurn, Slip::UsesStack, Slip::FireNeverClimbs]
    {
        let finding = Fake::answering(|map| learner::solve(map, slip)).finding();
        let [map] = &finding.maps[..] else { panic!("{finding:?}") };
        assert!(map.area() <= 30 && learner::solve(map, slip) != solve(map), "{slip:?}\n{map}");
        assert_eq!(finding.stdout.as_bytes(), printing([learner::solve(map, slip)]).stdout);
    }
}

#[test]
fn a_wrong_answer_does_not_slide_into_a_crash() {
    let finding = Fake::new(|job| match maps_in(job) {
        maps if maps.iter().any(|map| map.area() < 6) => crashing(Crash::Abort, ""),
        maps => printing(maps.iter().map(|_| Some(99))),
    })
    .finding();
    assert_eq!((finding.complaint.verdict(), finding.maps[0].area()), (Verdict::WrongAnswer, 6));
}

#[test]
fn a_slow_program_is_shrunk_only_for_a_while() {
    let usage = Usage { time: Duration::from_secs(1), memory: None };
    let fake = Fake::new(|job| match maps_in(job).iter().any(|map| map.area() > 300) {
        true => Outcome { usage, ..crashing(Crash::Abort, "") },
        false => right(job),
    });
    let (shrinking, diagnosing) = (std::cell::Cell::default(), std::cell::Cell::default());
    let progress = |step, _| match step {
        Step::Shrinking => shrinking.set(fake.now()),
        Step::Diagnosing => diagnosing.set(fake.now()),
        _ => {}
    };
    assert!(fake.try_judge(&progress).unwrap().finding.is_some());
    assert!((6.0..7.1).contains(&(diagnosing.get() - shrinking.get()).as_secs_f64()));
}
