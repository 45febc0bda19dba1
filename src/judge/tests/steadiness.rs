//! What the clock may change, and what it may not.

use std::time::Duration;

use super::fake::*;
use super::learner::{self, Slip::*};
use crate::Problem;
use crate::judge::plan::MapKind;
use crate::judge::*;
use crate::report::{Block, Report};

#[test]
fn the_findings_do_not_depend_on_the_load_or_the_cores() {
    for (problem, slips) in [
        (Problem::FireSingle, &[DiesUnderfoot, KeepsLastFire][..]),
        (Problem::FireSingle, &[FireNeverClimbs]),
        (Problem::Fire, &[TakesLastExit]),
    ] {
        let findings = |load, lanes| {
            let mut fake = Fake::solving(problem, |map| learner::solve(map, slips).map(i64::from));
            (fake.load, fake.lanes) = (load, lanes);
            fake.until(MapKind::Extreme).findings()
        };
        let idle = findings(1, 4);
        assert_eq!(idle.len(), slips.len(), "{idle:?}");
        assert_eq!(format!("{idle:?}"), format!("{:?}", findings(1000, 1)));
    }
}

#[test]
fn a_busy_machine_tries_every_map_that_an_idle_one_does() {
    let tried = |load| {
        let mut fake = Fake::new(right);
        (fake.options.problem, fake.load) = (Some(Problem::Slikar), load);
        fake.judge().tried
    };
    assert_eq!(tried(1), tried(1000));
}

#[test]
fn a_finding_says_so_if_the_budget_cut_its_explanation_short() {
    let finding = |load| {
        let mut fake = Fake::answering(|map| learner::solve(map, &[Lead(0)]));
        (fake.options.budget, fake.load) = (Some(Duration::from_secs(1)), load);
        fake.finding()
    };
    let (whole, cut) = (finding(1), finding(25));
    assert_eq!((&whole.mistake, whole.is_cut_short), (&Some(Mistake::Tie), false));
    assert_eq!((&cut.mistake, cut.is_cut_short), (&None, true));

    let mut report = Report::new(Default::default(), 100);
    report.cause(&cut);
    let [Block::Heading(_), Block::Paragraph(only)] = &report.blocks[..] else { panic!() };
    assert!(only.text.starts_with("The judge ran out of time"));
}

#[test]
#[ignore = "it takes several seconds"]
fn a_stage_ends_early_if_its_runs_keep_failing_in_a_way_that_is_reported() {
    let near_ties = |slips: &[learner::Slip]| {
        let mut fake = Fake::answering(|map| learner::solve(map, slips));
        fake.is_native = true;
        let mut tried = fake.judge().tried.into_iter();
        tried.find(|tried| tried.kind == MapKind::NearTie).unwrap().runs
    };
    assert_eq!(near_ties(&[]), 252);
    // Nearly every file has a map that it gets wrong.
    assert!((41..50).contains(&near_ties(&[FireNeverClimbs])));
}

#[test]
fn a_program_that_is_slow_on_every_input_gets_fewer_small_maps() {
    let mut fake = Fake::new(right);
    (fake.options.problem, fake.limits.time) = (Some(Problem::Slikar), Duration::from_secs(60));
    fake.start_up = Duration::from_secs(5);
    let Judgement { findings, tried, .. } = fake.judge();
    let near_ties = tried.iter().find(|tried| tried.kind == MapKind::NearTie).unwrap();
    assert_eq!((findings.len(), near_ties.runs), (0, 9));
}
