use std::cell::{Cell, RefCell};
use std::io;
use std::time::Duration;

use super::fake::*;
use super::learner::{self, Slip};
use crate::Problem;
use crate::judge::plan::MapKind::{self, *};
use crate::judge::*;

fn kinds(judgement: &Judgement) -> Vec<MapKind> {
    judgement.tried.iter().map(|tried| tried.kind).collect()
}

/// Its maps are the smallest, so a whole pass is quick.
fn on_slikar<'a>(program: impl Fn(Job) -> Outcome + 'a) -> Fake<'a> {
    let mut fake = Fake::new(program);
    fake.options.problem = Problem::Slikar;
    fake
}

#[test]
fn a_right_program_goes_through_every_stage_and_all_is_counted() {
    let (maps, steps) = (Cell::new(0), RefCell::new(Vec::new()));
    let fake = Fake::answering(|map| {
        maps.set(maps.get() + 1);
        learner::solve(map, Slip::None)
    });
    let judgement = fake.try_judge(&|_, share| steps.borrow_mut().push(share)).unwrap();
    assert!(judgement.finding.is_none() && judgement.warnings.is_empty(), "{judgement:?}");
    assert_eq!(kinds(&judgement), [Targeted, Tiny, Reordered, NearTie, Extreme]);
    assert_eq!(judgement.tried.iter().map(|tried| tried.maps).sum::<usize>(), maps.get());
    let runs: usize = judgement.tried.iter().map(|tried| tried.runs).sum();
    assert_eq!(fake.now(), START_UP * runs as u32);
    assert!(steps.borrow().is_sorted() && steps.borrow().last() <= Some(&1.0));
}

#[test]
fn a_short_budget_keeps_the_targeted_maps_and_says_what_it_cut() {
    let mut fake = Fake::new(right);
    fake.options.budget = Some(Duration::from_millis(1));
    let judgement = fake.judge();
    assert_eq!(judgement.tried[0], Tried { kind: Targeted, maps: 256, runs: 10 });
    assert!(matches!(judgement.warnings[..], [Warning::BudgetRanOut(Extreme)]));
}

#[test]
fn a_long_budget_is_spent_on_more_random_maps() {
    let mut fake = on_slikar(right);
    fake.options.budget = Some(Duration::from_secs(60));
    assert_eq!(kinds(&fake.judge()), [Targeted, Tiny, NearTie, Extreme, FurtherRandom]);
    assert_eq!(fake.now(), Duration::from_secs(60) + START_UP);
}

#[test]
fn given_inputs_replace_the_search_and_are_not_shrunk() {
    let tie = "##.##\n##.*#\n##@##\n#####".parse().unwrap();
    let mut fake = Fake::answering(|map| learner::solve(map, Slip::AllowsTies));
    fake.options.given = ["@".parse().unwrap(), tie].map(|map| (String::new(), vec![map])).into();
    let Judgement { finding: Some(finding), tried, .. } = fake.judge() else { panic!() };
    assert_eq!((finding.given, &finding.maps), (Some(1), &fake.options.given[1].1));
    assert_eq!(tried, [Tried { kind: Given, maps: 2, runs: 2 }]);
}

#[test]
fn one_time_out_and_a_pass_near_the_limits_are_only_warnings() {
    let runs = Cell::new(0);
    let judgement = on_slikar(|job| {
        let seconds = [9, 1].get(runs.replace(runs.get() + 1)).copied().unwrap_or(0);
        Outcome {
            usage: Usage { time: Duration::from_secs(seconds), memory: Some(250 * MEGABYTE) },
            ..right(job)
        }
    })
    .judge();
    assert!(judgement.finding.is_none());
    let [
        Warning::TimedOutOnce { test },
        Warning::NearTimeLimit { took, .. },
        Warning::NearMemoryLimit { megabytes: 250, limit: 256 },
    ] = &judgement.warnings[..]
    else {
        panic!("{judgement:?}")
    };
    assert_eq!((test.as_str(), *took), ("plain", Duration::from_secs(1) + START_UP));
}

#[test]
fn a_runner_that_fails_accuses_nobody() {
    struct Broken;
    impl Runner for Broken {
        fn run<'a>(&'a self, _: Job<'a>) -> Pending<'a, Outcome> {
            Box::pin(async { Err(io::ErrorKind::StorageFull.into()) })
        }

        fn now(&self) -> Duration {
            Duration::ZERO
        }
    }
    let program = Program { runner: &Broken, limits: LIMITS, is_native: true, source: "" };
    let result = pollster::block_on(judge(program, &Fake::new(right).options, &|_, _| {}));
    assert_eq!(result.unwrap_err().kind(), io::ErrorKind::StorageFull);
}
