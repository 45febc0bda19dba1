//! Which problem a program solves, what that problem's judge allows, and the race for a head start.

use std::time::Duration;

use super::fake::*;
use crate::generate::Dice;
use crate::judge::check::right_number;
use crate::judge::plan::{MapKind, random};
use crate::judge::simulator::{Departure, Rules};
use crate::judge::*;
use crate::{Problem, Reader};

/// Right for `problem`, and silent on any other input.
fn only_for<'a>(problem: Problem) -> Fake<'a> {
    Fake::new(move |job| {
        let is_its_own =
            Reader::new(job.input, None).is_ok_and(|reader| reader.problem() == problem);
        if is_its_own { right(job) } else { saying("") }
    })
}

#[test]
fn every_problem_is_recognised_by_its_answers() {
    for &problem in &Problem::ALL[1..] {
        let mut fake = only_for(problem);
        (fake.options.budget, fake.is_native) = (Some(Duration::from_millis(1)), true);
        assert_eq!(fake.finding().mistake, Some(Mistake::SiblingProblem(problem)));
        (fake.options.problem, fake.source) = (None, "'@' '*'");
        let judgement = fake.judge();
        assert_eq!((judgement.problem, judgement.findings.len()), (problem, 0));
        // Only with a named problem is a failure reported that the budget leaves unexplained.
        fake.options.problem = Some(problem);
        assert!(fake.findings().is_empty(), "{problem}");
    }
}

#[test]
fn a_program_with_no_right_answer_is_recognised_by_its_symbols() {
    let sibling = |source, hangs_on: Problem| {
        let mut fake = Fake::new(move |job| match Reader::new(job.input, None) {
            Ok(reader) if reader.problem() == hangs_on => {
                Outcome { end: End::OutOfTime, ..saying("") }
            }
            _ => crashing(Crash::Status(1), ""),
        });
        fake.source = source;
        let Some(Mistake::SiblingProblem(problem)) = fake.finding().mistake else { return None };
        Some(problem)
    };
    for problem in [Problem::FireUva, Problem::FireSingle] {
        assert_eq!(sibling("'J' 'F'", problem), Some(problem));
    }
    assert_eq!(sibling("\"S\" KAKTUS", Problem::Fire), Some(Problem::Slikar));
    assert_eq!(sibling("'J' 'F' '@'", Problem::Fire), None);
    assert_eq!(sibling("'F' IMPOSSIBLE", Problem::Fire), None);
}

#[test]
fn what_its_own_judge_would_not_allow_is_a_warning() {
    let warnings = |problem, extra_limits| {
        let usage = Usage { time: Duration::from_secs(4), memory: Some(540 * MEGABYTE) };
        let mut fake = Fake::new(|job| Outcome { usage, ..right(job) });
        (fake.limits, fake.extra_limits) =
            (Limits { time: 3 * usage.time, memory: 1024 * MEGABYTE }, extra_limits);
        fake.options.problem = Some(problem);
        fake.options.given =
            vec![(String::new(), vec![random::map(problem, &mut Dice::new(1), 4)])];
        let limit = |warning: &Warning| match *warning {
            Warning::OverRealTime { limit, .. } => limit.as_secs(),
            Warning::OverRealMemory { limit, .. } => limit,
            _ => panic!("{warning:?}"),
        };
        Vec::from_iter(fake.judge().warnings.iter().map(limit))
    };
    let python = Some(ExtraLimits { seconds: [3, 2], megabytes: [2, 32] });
    let java = Some(ExtraLimits { seconds: [2, 1], megabytes: [2, 16] });
    assert_eq!(warnings(Problem::Fire, java), [3, 528]);
    assert_eq!(warnings(Problem::Slikar, python), [288]);
    assert_eq!(warnings(Problem::Monsters, python), [1, 512]);
    for (problem, extra_limits) in
        [(Problem::Fire, python), (Problem::Fire, None), (Problem::FireUva, java)]
    {
        assert!(warnings(problem, extra_limits).is_empty());
    }
}

#[test]
#[ignore = "it takes several seconds"]
fn departures_in_the_race_for_a_head_start_are_named() {
    use Departure::*;
    for departures in [
        &[StrictAtGoal][..],
        &[Tie],
        &[OffByOne(1)],
        &[UnreachedBurns],
        &[KeepsLastFire, StrictAtGoal],
    ] {
        let rules =
            departures.iter().fold(Rules::default(), |rules, &one| rules.with(one).unwrap());
        let mut ids = Fake::solving(Problem::HeadStart, |map| rules.answer(map))
            .until(MapKind::Extreme)
            .ids();
        let mut expected = Vec::from_iter(rules.mistakes().map(|(_, mistake)| mistake.id()));
        [&mut ids, &mut expected].into_iter().for_each(|ids| ids.sort());
        assert_eq!(ids, expected);
    }
}

#[test]
fn a_cap_on_the_wait_is_caught_and_every_map_keeps_its_corners() {
    for cap in [3, 5000] {
        let capped = |map: &_| {
            right_number(Problem::HeadStart, map)
                .map(|wait| if wait > cap { 1_000_000_000 } else { wait })
        };
        let finding = Fake::solving(Problem::HeadStart, capped).finding();
        assert_eq!(finding.mistake, None);
        let twin = finding.twin.iter().map(|twin| &twin.map);
        assert!(finding.maps.iter().chain(twin).all(|map| Problem::HeadStart.allows(map)));
    }
}

/// It goes by the most time to spare, breaks ties by place and not by time, and marks a cell when it
/// first sees it. So it may settle on a detour.
fn wait_by_greedy_search(map: &crate::Map) -> Option<i64> {
    use std::cmp::Reverse;
    let (fire, door) = (crate::ignition_times(map), map.goal().door()?);
    let spare = |at, second: i64| {
        fire.at(at)
            .map_or(1_000_000_000, |ignites| i64::from(ignites) - second - i64::from(at != door))
    };
    let mut heap =
        std::collections::BinaryHeap::from([(spare(map.start(), 0), Reverse(map.start()), 0)]);
    let mut seen = std::collections::HashSet::from([map.start()]);
    while let Some((wait, Reverse(here), second)) = heap.pop() {
        if here == door {
            return Some(wait);
        }
        for next in map.neighbours(here) {
            let wait = wait.min(spare(next, second + 1));
            if wait >= 0 && seen.insert(next) {
                heap.push((wait, Reverse(next), second + 1));
            }
        }
    }
    None
}

#[test]
fn a_detour_among_ties_shows_on_many_random_maps() {
    for seed in 0..3 {
        let maps = random::near_ties(Problem::HeadStart, seed).take(50).flat_map(|test| test.maps);
        let is_wrong =
            |map: &crate::Map| wait_by_greedy_search(map) != right_number(Problem::HeadStart, map);
        let wrong = maps.filter(is_wrong).count();
        assert!((10..250).contains(&wrong), "{wrong}");
    }
}

#[test]
fn a_program_is_for_another_problem_only_if_it_reads_and_has_none_of_our_words() {
    let first_id = |source, reads: bool| {
        let mut fake = Fake::new(move |job| {
            let length = if reads { job.input.len() } else { 0 };
            crashing(Crash::Status(1), &format!("ValueError: {length}"))
        });
        (fake.options.problem, fake.source) = (None, source);
        id(&fake.finding())
    };
    assert_eq!(first_id("print(a + b)", true), "other-problem");
    for (source, reads) in [("1 // 0", false), ("print('Impossible')", true), ("'@' '*'", true)] {
        assert_eq!(first_id(source, reads), "unknown", "{source}");
    }
}

#[test]
fn our_race_with_a_count_that_we_lack_is_another_problem() {
    let mut fake = Fake::new(|job| match job.input.strip_prefix(b"1\n") {
        Some(input) if input.contains(&b'A') => {
            saying([b"#1 ", &right(Job { input, ..job }).stdout[..]].concat())
        }
        _ => crashing(Crash::Status(1), ""),
    });
    (fake.options.problem, fake.source) = (None, "'A' 'M' 'no way'");
    let Judgement { findings, warnings, .. } = fake.judge();
    assert_eq!(
        (Vec::from_iter(findings.iter().map(id)), warnings.len()),
        (vec!["other-problem"], 0)
    );
}

#[test]
fn a_guess_at_the_problem_that_the_budget_leaves_untested_accuses_nobody() {
    let mut fake = only_for(Problem::FireUva);
    (fake.options.problem, fake.options.budget, fake.load) = (None, Some(Duration::ZERO), 20);
    let judgement = fake.judge();
    assert!(judgement.findings.is_empty() && judgement.is_cut_short(), "{judgement:?}");
}
