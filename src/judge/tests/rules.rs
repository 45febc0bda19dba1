//! Programs that read and print rightly, and have the race wrong.

use std::collections::BTreeSet;

use super::fake::*;
use super::learner::{self, Slip, Slip::*};
use crate::generate::Dice;
use crate::judge::plan::{MapKind, random};
use crate::judge::simulator::{Departure, Rules};
use crate::judge::*;
use crate::{Map, Problem, solve};

fn learner(problem: Problem, slips: &[Slip]) -> Fake<'_> {
    Fake::solving(problem, |map| learner::solve(map, slips).map(i64::from))
}

const NAMED: &[(Slip, &str)] = &[
    (Lead(0), "tie"),
    (Lead(2), "burns-underfoot"),
    (DiesUnderfoot, "burns-underfoot"),
    (ForgetsTimeUnderFire, "erased-time"),
    (KeepsLastFire, "one-fire"),
    (LeavesFiresUnmarked, "unmarked-fire"),
    (SpreadsFiresInTurn, "search-per-fire"),
    (NeverSpreads, "still-fire"),
    (SweepsInPlace, "spreads-in-place"),
    (FireIgnoresWalls, "fire-through-walls"),
    (WalksOnFirstFires, "walks-into-fire"),
    (StopsWithFire, "stops-with-fire"),
    (NeverIs(-1), "unreached-burns"),
    (MissesEdgeAtStart, "edge-start"),
    (MissesThinEdges, "thin-map"),
    (MissesBottomEdge, "one-side"),
    (SkipsLastStep, "off-by-one"),
    (UsesStack, "depth-first"),
    (CountsPops, "pops-as-time"),
    (CountsPushes, "pops-as-time"),
];

const NOT_NAMED: &[Slip] = &[
    Lead(-1),
    Lead(3),
    FireStopsAtColumn(3),
    FireNeverClimbs,
    FireCutsCorners,
    FireStopsAtEdge,
    FireSpeed(2, 1),
    FireSpeed(1, 2),
    FireMovesAtEachPop,
    KeepsFirstFireOfEachRow,
    KeepsTwoFires,
    AnyExitIsSafe,
    NeverGoesLeft,
    TriesOnlyNearestExit,
    TakesLastExit,
    RowsWrapAround,
    GivesUpAfter(3),
];

#[test]
fn the_simulator_with_no_departures_is_right() {
    let mut dice = Dice::new(7);
    let habits = Departure::all().into_iter().filter(|departure| departure.mistake().is_none());
    let rules: Vec<Rules> =
        habits.filter_map(|habit| Rules::default().with(habit)).chain([Rules::default()]).collect();
    for problem in
        [Problem::Fire, Problem::Slikar, Problem::Monsters, Problem::HeadStart].repeat(500)
    {
        let map = random::map(problem, &mut dice, 7);
        for rules in &rules {
            assert_eq!(rules.answer(&map), check::right_number(problem, &map), "{rules:?}\n{map}");
        }
    }
}

/// Every `step`th slip gets its name and no other, or none if it has none.
fn slips_are_named_rightly(problem: Problem, step: usize) {
    let slips = NAMED.iter().copied().chain(NOT_NAMED.iter().map(|&slip| (slip, "unknown")));
    let judged = slips
        .step_by(step)
        .map(|(slip, id)| (slip, id, learner(problem, &[slip]).until(MapKind::Extreme).ids()));
    // With one map a run, a rare slip may take more runs to catch than are made here.
    let may_miss = |id: &str| id == "unknown" && problem != Problem::Fire;
    let is_misnamed =
        |(_, id, ids): &(_, &str, Vec<_>)| *ids != [*id] && !(ids.is_empty() && may_miss(id));
    let misnamed: Vec<_> = judged.filter(is_misnamed).collect();
    assert_eq!(misnamed, [], "{problem}");
}

#[test]
fn some_slips_get_their_own_name_or_none() {
    slips_are_named_rightly(Problem::FireSingle, 5);
}

#[test]
#[ignore = "it takes minutes"]
fn every_slip_gets_its_own_name_or_none() {
    slips_are_named_rightly(Problem::Fire, 1);
    slips_are_named_rightly(Problem::FireSingle, 1);
}

#[test]
#[ignore = "it takes several seconds"]
fn several_slips_each_get_an_input_that_shows_only_that_one() {
    for slips in [
        &[Lead(0), KeepsLastFire, MissesEdgeAtStart][..],
        &[NeverIs(-1), Lead(0), MissesBottomEdge],
        &[UsesStack, Lead(0)],
        &[FireIgnoresWalls, WalksOnFirstFires, MissesThinEdges],
    ] {
        let findings = learner(Problem::Fire, slips).on_targeted_maps().findings();
        assert_eq!(findings.len(), slips.len(), "{findings:?}");
        for &slip in slips {
            let id = NAMED.iter().find(|named| named.0 == slip).map(|named| named.1);
            let finding =
                findings.iter().find(|finding| finding.mistake.as_ref().map(Mistake::id) == id);
            let map = &finding.unwrap_or_else(|| panic!("{slip:?} in {findings:?}")).maps[0];
            let others: Vec<Slip> = slips.iter().copied().filter(|&other| other != slip).collect();
            assert!(
                learner::solve(map, slips) != solve(map)
                    && learner::solve(map, &others) == solve(map),
                "{slip:?}\n{map}"
            );
        }
    }
}

#[test]
fn a_departure_that_mostly_undoes_another_is_named_too() {
    let pair = Rules::default().with(Departure::UnmarkedFire).unwrap().with(Departure::Underfoot);
    let fake = Fake::solving(Problem::Fire, |map| pair.as_ref().unwrap().answer(map));
    assert_eq!(fake.on_targeted_maps().ids(), ["burns-underfoot", "unmarked-fire"]);
}

#[test]
fn a_person_who_never_moves_never_escapes_although_two_departures_would_give_the_same_answers() {
    let is_beside_the_den = |map: &Map| solve(map) == Some(1);
    let fake = Fake::solving(Problem::Slikar, |map| is_beside_the_den(map).then_some(1));
    assert_eq!(fake.on_targeted_maps().ids(), ["never-escapes"]);
}

/// Judges every pair of departures that can be told apart: that is, where no rules with other
/// mistakes, two at most, answer nearly alike on a sample that the judge does not use.
fn pairs_are_named_exactly(problem: Problem) {
    let mut dice = Dice::new(99);
    let mut sample: Vec<Map> = (0..4000).map(|_| random::map(problem, &mut dice, 7)).collect();
    sample.retain(|map| map.fire.count() > 0);
    let one_more = |rules: &Rules| {
        let mistakes = Departure::all().into_iter().filter(|one| one.mistake().is_some());
        Vec::from_iter(mistakes.filter_map(|one| rules.with(one)))
    };
    let singles = one_more(&Rules::default());
    let pairs: BTreeSet<Rules> = singles.iter().flat_map(one_more).collect();
    let all: Vec<_> = [Rules::default()]
        .into_iter()
        .chain(singles)
        .chain(pairs)
        .map(|rules| {
            let ids = BTreeSet::from_iter(rules.mistakes().map(|(_, mistake)| mistake.id()));
            (Vec::from_iter(sample.iter().map(|map| rules.answer(map))), ids, rules)
        })
        .collect();

    let (mut judged, mut misnamed) = (0, Vec::new());
    for (answers, ids, pair) in all.iter().filter(|(_, ids, _)| ids.len() == 2) {
        let differs = |others: &Vec<_>| {
            answers.iter().zip(others).filter(|(one, other)| one != other).nth(7).is_some()
        };
        // One that only ever undoes the other has no input to be shown on.
        let spoils = |(departure, _)| {
            let mut failing = sample.iter().filter(|map| pair.fail_on(map));
            failing.any(|map| pair.answer(map) != pair.without(departure).answer(map))
        };
        if pair.mistakes().all(spoils)
            && sample.iter().any(|map| pair.walk_out_of(map))
            && all.iter().all(|(others, other_ids, _)| other_ids == ids || differs(others))
        {
            let mut fake = Fake::solving(problem, |map| pair.answer(map)).until(MapKind::Extreme);
            fake.is_native = problem != Problem::Fire;
            let found = Vec::from_iter(fake.first_findings(2).iter().map(id));
            judged += 1;
            if found.len() != 2 || BTreeSet::from_iter(found.clone()) != *ids {
                misnamed.push(format!("{pair:?}: {found:?}"));
            }
        }
    }
    println!("{judged} pairs can be told apart in {problem}");
    assert!(judged > 0 && misnamed.is_empty(), "{}", misnamed.join("\n"));
}

#[test]
#[ignore = "it takes many minutes"]
fn every_pair_is_named_exactly_in_fire() {
    pairs_are_named_exactly(Problem::Fire);
}

#[test]
#[ignore = "it takes many minutes"]
fn every_pair_is_named_exactly_in_slikar() {
    pairs_are_named_exactly(Problem::Slikar);
}

#[test]
fn slips_that_need_a_large_map_get_their_names() {
    let mistake = |slip| learner(Problem::Fire, &[slip]).finding().mistake;
    assert!(matches!(mistake(NeverIs(999)), Some(Mistake::SmallInfinity { seconds: 999.. })));
    assert_eq!(mistake(FireStopsAtColumn(999)), Some(Mistake::SmallArray { side: 1000 }));
}

#[test]
fn what_one_case_leaves_to_the_next_does_not_hide_a_slip() {
    let fake = Fake::new(|job| {
        let maps = maps_in(job);
        let follows_wider =
            |index: usize| index > 0 && maps[index - 1].width() > maps[index].width();
        printing((0..maps.len()).map(|index| {
            learner::solve(&maps[index], &[KeepsLastFire]).filter(|_| !follows_wider(index))
        }))
    });
    let [stale, one_fire] = &fake.on_targeted_maps().findings()[..] else { panic!() };
    assert_eq!((stale.maps.len(), stale.complaint.wrong_case()), (2, Some(1)));
    assert_eq!(
        [&stale.mistake, &one_fire.mistake],
        [&Some(Mistake::StaleState), &Some(Mistake::OneFire)]
    );
}
