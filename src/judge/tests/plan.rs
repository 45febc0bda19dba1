use std::cell::Cell;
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
    fake.options.problem = Some(Problem::Slikar);
    fake
}

#[test]
fn a_right_program_goes_through_every_stage_and_all_is_counted() {
    let maps = Cell::new(0);
    let fake = Fake::answering(|map| {
        maps.set(maps.get() + 1);
        learner::solve(map, &[])
    });
    let (Ok(judgement), log) = fake.watched(usize::MAX) else { panic!() };
    assert!(judgement.findings.is_empty() && judgement.warnings.is_empty(), "{judgement:?}");
    assert_eq!(kinds(&judgement), [Targeted, Tiny, Reordered, NearTie, Extreme]);
    assert_eq!(judgement.tried.iter().map(|tried| tried.maps).sum::<usize>(), maps.get());
    assert!(
        log.steps.is_sorted_by_key(|step| step.1) && log.steps.iter().all(|step| step.1 <= 1.0)
    );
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
    assert_eq!(fake.now().as_secs(), 60);
}

#[test]
fn a_budget_bounds_the_whole_run_give_or_take_a_time_limit() {
    let costs: [fn(&crate::Map) -> u64; 4] = [
        |_| u64::MAX,
        |_| 1_500_000_000,
        |map| if crate::solve(map).is_none() { u64::MAX } else { 0 },
        |map| (map.area() * map.area()) as u64 * 20,
    ];
    for (cost, budget) in
        costs.into_iter().flat_map(|cost| [1, 4].map(|budget| (cost, Duration::from_secs(budget))))
    {
        let mut fake = Fake::costing(cost);
        fake.options.budget = Some(budget);
        let judgement = fake.judge();
        assert!(
            fake.now() <= budget + LIMITS.time * 9 / 8,
            "{budget:?} {:?} {judgement:?}",
            fake.now()
        );
        assert!(judgement.findings.len() + judgement.warnings.len() > 0);
    }
}

#[test]
fn given_inputs_replace_the_search_and_are_not_shrunk() {
    let tie = "##.##\n##.*#\n##@##\n#####".parse().unwrap();
    let mut fake = Fake::new(|job| {
        let answers = printing(
            maps_in(job)
                .iter()
                .map(|map| learner::solve(map, &[Slip::Lead(0), Slip::KeepsLastFire])),
        );
        saying([&answers.stdout[..], if job.input.len() > 9 { b"debug" } else { b"" }].concat())
    });
    fake.options.given = ["@".parse().unwrap(), tie].map(|map| (String::new(), vec![map])).into();
    let Judgement { findings, tried, .. } = fake.judge();
    assert!(
        findings
            .iter()
            .all(|finding| (finding.given, &finding.maps) == (Some(1), &fake.options.given[1].1))
    );
    assert_eq!(
        Vec::from_iter(findings.into_iter().map(|finding| finding.mistake)),
        [Mistake::DebugOutput, Mistake::Tie].map(Some)
    );
    assert_eq!(tried, [Tried { kind: Given, maps: 2, runs: 2 }]);
}

#[test]
fn a_given_input_fails_even_if_all_that_is_found_only_excuses_it() {
    // Its stack loses a race here, which is not the sign that names that mistake.
    let slips = [Slip::UsesStack];
    let mut dice = crate::generate::Dice::new(1);
    let mut maps = std::iter::repeat_with(|| plan::random::map(Problem::Fire, &mut dice, 7));
    let map = maps.find(|map| learner::solve(map, &slips).is_none() && crate::solve(map).is_some());
    let mut fake = Fake::answering(|map| learner::solve(map, &slips));
    fake.options.given = vec![(String::new(), Vec::from_iter(map))];
    assert!(matches!(fake.judge().findings[..], [Finding { given: Some(0), .. }]));
}

#[test]
fn a_program_that_is_slow_to_start_is_not_accused() {
    let mut fake = on_slikar(right);
    fake.start_up = LIMITS.time * 4 / 5;
    let Judgement { findings, warnings, .. } = fake.judge();
    assert!(
        findings.is_empty() && matches!(warnings[..], [Warning::NearTimeLimit { .. }]),
        "{findings:?} {warnings:?}"
    );
}

#[test]
fn one_time_out_and_a_pass_near_the_memory_limit_are_only_warnings() {
    let runs = Cell::new(0);
    let mut fake = Fake::new(|job| {
        let time = Duration::from_secs(if runs.replace(runs.get() + 1) == 0 { 9 } else { 0 });
        Outcome { usage: Usage { time, memory: Some(250 * MEGABYTE) }, ..right(job) }
    });
    fake.options.given =
        ["one", "two"].map(|name| (name.into(), vec!["@".parse().unwrap()])).into();
    let judgement = fake.judge();
    let (
        [],
        [Warning::TimedOutOnce { test }, Warning::NearMemoryLimit { megabytes: 250, limit: 256 }],
    ) = (&judgement.findings[..], &judgement.warnings[..])
    else {
        panic!("{judgement:?}")
    };
    assert_eq!(test, "one");
}

#[test]
fn a_runner_that_fails_accuses_nobody() {
    let fake = Fake::new(right).on_targeted_maps();
    let (result, log) = fake.watched(usize::MAX);
    assert!(result.is_err() && log.findings.is_empty());
}

#[test]
fn every_test_is_a_valid_input_within_a_contests_size() {
    use plan::{MOST_CELLS, random, recipes, targeted};
    for &problem in Problem::ALL {
        // These have the extremes of `fire`, which are slow to check.
        let is_repeat =
            [Problem::FireUva, Problem::FireSingle, Problem::Monsters].contains(&problem);
        let extremes = if is_repeat { 2 } else { usize::MAX };
        let tests = targeted::tests(problem)
            .chain(plan::tiny_maps(problem, 1).take(150))
            .chain(random::orders(problem, 1).take(150))
            .chain(random::near_ties(problem, 1).take(150))
            .chain(recipes::smaller(problem, 1).take(extremes))
            .chain(recipes::largest(problem, 1).take(extremes));
        for test in tests {
            for maps in test.maps.chunks(problem.spec().limits.cases) {
                let checked = problem.validate(problem.input_bytes(maps));
                assert_eq!(checked, Ok(maps.len()), "{problem} {}", test.name);
            }
            assert!(
                test.maps.iter().map(|map| map.area()).sum::<usize>() <= MOST_CELLS,
                "{}",
                test.name
            );
        }
    }
}
