//! Wrong programs that are on no list: each is a right one with one small change.
//!
//! A name is checked on maps that the judge does not use, and without its simulator. Each name says
//! on which maps a program can go wrong, and how. So all the wrong answers of a program whose
//! findings all have names must be ones that those names allow.

use super::fake::*;
use super::mutable::{Halt, Mutation, Mutator, STYLES, Style};
use crate::generate::{Dice, Sketch};
use crate::judge::plan::MapKind;
use crate::judge::*;
use crate::map::{Grid, positions};
use crate::{Cell, Goal, Map, Position, ignition_times, solve, walking_times};

/// Plain noise, unlike the judge's own close races.
fn fresh_maps() -> Vec<Map> {
    let mut dice = Dice::new(2025);
    let mut map = |_| {
        let (width, height) = (dice.between(1, 9), dice.between(1, 9));
        let (walls, fires) = (dice.below(50), dice.below(12));
        let mut throws = Vec::from_iter((0..width * height).map(|_| dice.below(100))).into_iter();
        let cells = Grid::from_fn(width, height, |_| match throws.next().unwrap() {
            throw if throw < fires => Cell::Fire,
            throw if throw < fires + walls => Cell::Wall,
            _ => Cell::Floor,
        });
        let start = Position::new(
            dice.between(height / 4, height * 3 / 4),
            dice.between(width / 4, width * 3 / 4),
        );
        Sketch { cells, start, goal: Goal::Outside }.to_map()
    };
    (0..3000).filter_map(&mut map).collect()
}

/// Whether a program with this mistake may give that wrong result. `None` is a crash or a hang.
fn allows(mistake: &Mistake, map: &Map, result: Option<Option<i32>>) -> bool {
    let (walk, fire) = (walking_times(map), ignition_times(map));
    let any_cell = |test: &dyn Fn(u32, Option<u32>) -> bool| {
        let mut places = positions(map.width(), map.height());
        places.any(|at| walk.at(at).is_some_and(|second| test(second, fire.at(at))))
    };
    let right = solve(map).map(|seconds| seconds as i32);
    let order = result.map(|said| said.unwrap_or(i32::MAX).cmp(&right.unwrap_or(i32::MAX)));
    let (is_early, is_late) =
        (order.is_some_and(|it| it.is_lt()), order.is_some_and(|it| it.is_gt()));
    let (number, fires) = (result.flatten(), map.fire.count());
    use Mistake::*;
    match mistake {
        Tie => is_early && any_cell(&|walk, fire| fire == Some(walk)),
        BurnsUnderfoot => is_late && any_cell(&|walk, fire| fire == Some(walk + 1)),
        ErasedTime => number.is_some() && any_cell(&|walk, fire| fire == Some(walk + 1)),
        UnreachedBurns => is_late && any_cell(&|_, fire| fire.is_none()),
        OneFire | FiresInTurn | UnmarkedFire => is_early && fires > 1,
        StillFire | WalksIntoFire => is_early && fires > 0,
        FireThroughWalls | SpreadsInPlace => is_late && fires > 0,
        StopsWithFire => result == Some(None),
        OffByOne => number.zip(right).is_some_and(|(said, right)| said.abs_diff(right) == 1),
        OneSide => result.is_some(),
        NeverEscapes => result == Some(None),
        EdgeStart => map.is_exit(map.start()),
        ThinMap => map.width().min(map.height()) == 1,
        NeedsAFire => fires == 0,
        // Either may also lose a race that the shortest way wins.
        PopsAsTime | DepthFirst => is_late,
        WrongWord { said, .. } => number.is_some_and(|number| number.to_string() == *said),
        NoMarks | MarkOnPop | OutOfBounds => result.is_none(),
        _ => false,
    }
}

/// What is amiss in the judging of one mutant, and whether that mutant is wrong. If it has no
/// findings, there is no name to allow its wrong answers.
fn judged(style: Style, mutation: Mutation, maps: &[Map]) -> (Option<String>, bool) {
    let mutator = Mutator::making(mutation);
    let fake = Fake::new(|job| {
        let answers: Result<Vec<_>, _> =
            maps_in(job).iter().map(|map| mutator.run(style, map)).collect();
        let line =
            |answer: &Option<i32>| answer.map_or("IMPOSSIBLE".into(), |it| it.to_string()) + "\n";
        match answers {
            Ok(answers) => saying(answers.iter().map(line).collect::<String>()),
            Err(Halt::BadIndex) => {
                crashing(Crash::Status(1), "IndexError: list index out of range")
            }
            Err(Halt::Endless) => Outcome { end: End::OutOfTime, ..saying("") },
        }
    });
    let findings = fake.until(MapKind::Extreme).findings();
    let results = maps.iter().map(|map| (map, mutator.run(style, map).ok()));
    let wrong = Vec::from_iter(
        results.filter(|(map, result)| *result != Some(solve(map).map(|it| it as i32))),
    );

    let names: Option<Vec<&Mistake>> = findings.iter().map(|it| it.mistake.as_ref()).collect();
    let is_allowed = |name: &Mistake, (map, result): &(&Map, _)| allows(name, map, *result);
    let is_true = |names: &Vec<&Mistake>| match names[..] {
        // The search ends at this name, so it need only be nearly all that the program does.
        [Mistake::NeverEscapes] => {
            let walks_out = |map: &&Map| {
                !map.is_exit(map.start()) && matches!(mutator.run(style, map), Ok(Some(_)))
            };
            maps.iter().filter(walks_out).count() * 200 < maps.len()
        }
        // A crash says nothing of the answers.
        [Mistake::OutOfBounds] => wrong.iter().any(|one| is_allowed(names[0], one)),
        _ => wrong.iter().all(|one| names.iter().any(|name| is_allowed(name, one))),
    };
    let amiss =
        names.filter(|names| !is_true(names)).map(|names| format!("{mutation:?}: {names:?}"));
    (amiss, !wrong.is_empty())
}

/// Returns how many of them are wrong.
fn every_nth_is_judged_truly(step: usize) -> usize {
    let (maps, mut complaints, mut wrong) = (fresh_maps(), Vec::new(), 0);
    for style in STYLES {
        let right = Mutator::default();
        for map in &maps[..300] {
            assert!(right.run(style, map).ok() == Some(solve(map).map(|it| it as i32)), "{map}");
        }
        for mutation in right.possible.take().into_iter().step_by(step) {
            let (amiss, is_wrong) = judged(style, mutation, &maps);
            complaints.extend(amiss);
            wrong += usize::from(is_wrong);
        }
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
    wrong
}

#[test]
fn some_mutants_are_caught_and_get_no_untrue_name() {
    assert!(every_nth_is_judged_truly(31) >= 8);
}

#[test]
#[ignore = "it takes minutes"]
fn every_mutant_is_caught_and_gets_no_untrue_name() {
    let wrong = every_nth_is_judged_truly(1);
    assert!(wrong >= 200, "{wrong}");
}
