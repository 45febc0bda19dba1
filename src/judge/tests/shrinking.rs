use std::time::Duration;

use super::fake::*;
use super::learner::{self, Slip};
use crate::generate::Sketch;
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
    assert_eq!((wide.width(), wide.height(), wide.open.count()), (18, 3, 1), "{wide}");

    let [burning] = &shrunk(|map| map.fire.count() >= 3)[..] else { panic!() };
    assert_eq!((burning.area(), burning.fire.count()), (4, 3), "{burning}");
}

#[test]
fn what_is_reported_fails_and_no_single_step_from_it_does() {
    use Slip::*;
    for slip in [Lead(0), SpreadsFiresInTurn, FireNeverClimbs, TakesLastExit, GivesUpAfter(9)] {
        let mut fake = Fake::answering(|map| learner::solve(map, &[slip]));
        (fake.start_up, fake.limits.time) = (Duration::from_millis(900), Duration::from_secs(20));
        let finding = fake.finding();
        let [map] = &finding.maps[..] else { panic!("{finding:?}") };
        let fails = |map: &Map| learner::solve(map, &[slip]) != solve(map);
        assert!(fails(map) && !finding.may_shrink_further, "{slip:?}\n{map}");
        assert_eq!(finding.stdout.as_bytes(), printing([learner::solve(map, &[slip])]).stdout);

        let steps =
            [edits::cuts(&Sketch::of(map), 1), edits::cell_changes(&Sketch::of(map))].concat();
        let mut smaller = steps
            .iter()
            .filter_map(Sketch::to_map)
            .filter(|step| shrink::size(step) < shrink::size(map));
        assert_eq!(smaller.find(fails), None, "{slip:?}\n{map}");
    }
}

#[test]
fn a_wrong_answer_does_not_slide_into_a_crash() {
    let finding = Fake::new(|job| match maps_in(job) {
        maps if maps.len() == 1 && maps[0].area() < 12 => crashing(Crash::Abort, ""),
        maps => printing(maps.iter().map(|_| Some(99))),
    })
    .finding();
    assert_eq!((finding.complaint.verdict(), finding.maps[0].area()), (Verdict::WrongAnswer, 12));
}

#[test]
fn a_large_input_is_shrunk_only_for_a_while_and_the_finding_says_so() {
    let usage = Usage { time: Duration::from_secs(1), memory: None };
    let fake = Fake::new(|job| match maps_in(job).iter().any(|map| map.area() > 200_000) {
        true => Outcome { usage, ..crashing(Crash::Abort, "") },
        false => right(job),
    });
    let (_, log) = fake.watched(1);
    let shrinking = log.steps.iter().position(|step| step.0 == Step::Shrinking).unwrap();
    assert!(log.steps[shrinking + 1].2 - log.steps[shrinking].2 < Duration::from_secs(10));
    assert!(log.findings[0].0.may_shrink_further);
}
