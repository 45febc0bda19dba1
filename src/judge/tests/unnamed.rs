//! What is said of a failure that has no name.

use std::cell::Cell;

use super::fake::*;
use super::learner::{self, Slip};
use crate::judge::*;
use crate::map::positions;
use crate::{Map, Move, solve};

#[test]
fn the_twin_is_near_and_right() {
    for slip in
        [Slip::FireNeverClimbs, Slip::FireCutsCorners, Slip::NeverGoesLeft, Slip::KeepsTwoFires]
    {
        let Finding { maps, twin, .. } =
            Fake::answering(|map| learner::solve(map, &[slip])).finding();
        let Some(Twin { map: twin, difference: Difference::Cells(cells) }) = twin else {
            panic!("{slip:?}")
        };
        let differing =
            positions(twin.width(), twin.height()).filter(|&at| twin.cell(at) != maps[0].cell(at));
        assert!(differing.eq(cells.clone()) && cells.len() <= 2 && twin.area() == maps[0].area());
        assert_eq!(learner::solve(&twin, &[slip]), solve(&twin));
    }
}

#[test]
fn a_map_too_small_to_change_has_a_larger_twin() {
    let has_floor = |map: &Map| {
        positions(map.width(), map.height()).any(|at| map.cell(at) == Some(crate::Cell::Floor))
    };
    let Finding { maps, twin, .. } =
        Fake::answering(|map| solve(map).filter(|_| has_floor(map))).finding();
    let Some(Twin { map: twin, difference: Difference::With(_) }) = twin else {
        panic!("{twin:?}")
    };
    assert_eq!((maps[0].area(), twin.area(), has_floor(&twin)), (1, 2, true));
}

#[test]
fn a_twin_may_lack_a_column() {
    let never_if_wide = |map: &Map| if map.width() > 3 { Some(99) } else { solve(map) };
    assert!(matches!(
        Fake::answering(never_if_wide).finding().twin,
        Some(Twin { difference: Difference::Without(Band { is_rows: false, .. }), .. })
    ));
}

#[test]
fn a_step_into_the_fire_is_not_taken_for_an_erased_time() {
    let leaves_through_fire = |map: &Map| {
        let mut neighbours = Move::ALL.into_iter().map(|step| map.start().after(step));
        neighbours.any(|at| map.cell(at) == Some(crate::Cell::Fire) && map.is_exit(at))
    };
    let answer = |map: &Map| match solve(map) {
        Some(1) => Some(1),
        _ if leaves_through_fire(map) => Some(2),
        seconds => seconds,
    };
    assert_ne!(Fake::answering(answer).finding().mistake, Some(Mistake::ErasedTime));
}

#[test]
fn a_program_that_fails_only_sometimes_gets_no_name() {
    let runs = Cell::new(0);
    let findings = Fake::new(|job| {
        let slips = [Slip::Lead(i32::from(runs.replace(runs.get() + 1) % 3 == 0))];
        printing(maps_in(job).iter().map(|map| learner::solve(map, &slips)))
    })
    .findings();
    let [Finding { flaky: Some(Flaky { failures, runs }), mistake: None, .. }] = findings[..]
    else {
        panic!("{findings:?}")
    };
    assert!((runs / 2..runs).contains(&failures));
}

#[test]
fn lucky_guesses_are_not_taken_for_another_way_of_reading() {
    for seed in 0..20 {
        let dice = std::cell::RefCell::new(crate::generate::Dice::new(seed));
        let finding =
            Fake::new(|_| saying(format!("{}\n", 1 + dice.borrow_mut().below(3)))).finding();
        assert!(
            !matches!(finding.mistake, Some(Mistake::SiblingProblem(_) | Mistake::SwappedSides(_))),
            "{seed}: {finding:?}"
        );
    }
}

#[test]
fn a_failure_inside_the_map_is_not_shrunk_onto_its_edge() {
    let finding = Fake::answering(|map| solve(map).map(|seconds| seconds * 3)).finding();
    assert!(
        !finding.maps[0].is_exit(finding.maps[0].start()) && finding.twin.is_some(),
        "{finding:?}"
    );
}

#[test]
fn a_failure_on_one_cell_does_not_hide_the_next() {
    let answer = |map: &Map| match map.area() {
        1 => None,
        _ => learner::solve(map, &[Slip::KeepsTwoFires]),
    };
    let findings = Fake::answering(answer).until(plan::MapKind::Extreme).findings();
    let fires = Vec::from_iter(findings.iter().map(|finding| finding.maps[0].fire.count()));
    assert_eq!(fires, [0, 3]);
}

#[test]
fn extra_output_on_the_edge_is_reported_once() {
    let fake = Fake::new(|job| {
        let line = |map: &Map| match solve(map) {
            Some(1) => "5 5\n".to_owned(),
            seconds => format!("{}\n", 40 + seconds.unwrap_or(0)),
        };
        saying(maps_in(job).iter().map(line).collect::<String>())
    });
    assert_eq!(fake.on_targeted_maps().ids(), ["unknown", "unknown"]);
}
