use super::*;
use crate::map::HeadStart;
use crate::testing::{ONE_OF_EACH_GOAL, levels, naive, random_maps, tiny_maps};
use crate::{Family, Generator, Problem};

fn solvers() -> Vec<Solver> {
    let classic = Method::CLASSIC.iter().map(|&method| Solver::new(method));
    classic
        .chain(
            levels().map(|level| Solver { engine: fast::Engine::new(level), ..Solver::default() }),
        )
        .collect()
}

fn agree_with_the_simulation(problem: Problem, maps: impl Iterator<Item = Map>) -> usize {
    let mut solvers = solvers();
    let check = |map: Map| {
        let seconds = naive::seconds(&map, 0);
        let wait = (problem == Problem::HeadStart)
            .then(|| naive::head_start(&map).map_or(Answer::Impossible, Answer::Wait));
        for solver in &mut solvers {
            assert_eq!(solver.solve(&map), seconds, "{solver:?} on\n{map}");
            if let Some(wait) = &wait {
                assert_eq!(&solver.answer(&map, Question::Wait), wait, "{solver:?} on\n{map}");
            }
        }
    };
    maps.map(check).count()
}

#[test]
fn every_method_is_right_on_every_tiny_map() {
    assert_eq!(agree_with_the_simulation(Problem::Fire, tiny_maps(Problem::Fire, 9)), 264_370);
    for (problem, cells) in [(Problem::Monsters, 9), (Problem::Slikar, 8), (Problem::HeadStart, 10)]
    {
        assert!(agree_with_the_simulation(problem, tiny_maps(problem, cells)) > 30_000);
    }
}

#[test]
fn every_method_is_right_on_random_maps() {
    for problem in ONE_OF_EACH_GOAL {
        agree_with_the_simulation(problem, random_maps(problem, 1, 8).take(2000));
    }
    agree_with_the_simulation(Problem::HeadStart, random_maps(Problem::HeadStart, 2, 16).take(150));
    for problem in [Problem::Fire, Problem::Monsters, Problem::Slikar] {
        agree_with_the_simulation(problem, random_maps(problem, 3, 128).take(60));
    }
}

#[test]
fn a_tie_at_the_safehouse_is_safe_only_from_another_side() {
    let wait = |text: &str| Solver::default().answer(&text.parse().unwrap(), Question::Wait);
    assert_eq!(wait("[[0,2,1,0],[0,2,2,0],[0,0,0,0]]"), Answer::Impossible);
    let different_sides = "[[0,2,0,0,0],[0,2,0,2,0],[0,2,1,2,0],[0,2,2,2,0],[0,0,0,0,0]]";
    assert_eq!(wait(different_sides), Answer::Wait(HeadStart::Seconds(0)));
    let same_side = "[[0,2,0,0,1],[0,2,0,2,2],[0,2,0,2,2],[0,2,0,2,2],[0,0,0,0,0]]";
    assert_eq!(wait(same_side), Answer::Impossible);
    assert_eq!(wait("[[0]]"), Answer::Wait(HeadStart::Unlimited));
}

#[test]
fn a_full_size_snake_is_half_a_million_seconds_long() {
    let mut generator = Generator::new(Problem::Fire, 1);
    for _ in 0..3 {
        let snake = generator.map(Family::Snake, 1000, 1000).unwrap();
        for solver in &mut solvers() {
            assert_eq!(solver.solve(&snake), Some(498_501), "{solver:?}");
        }
    }
}

#[test]
fn visits_are_counted_and_stay_within_the_map() {
    let corridor: Map = "######\n#@....\n######".parse().unwrap();
    for solver in &mut solvers() {
        assert_eq!(solver.cells_visited(&corridor, 4), Ok(4), "{solver:?}");
    }
    let mut fast = Solver::default();
    for map in random_maps(Problem::Fire, 4, 128).take(300) {
        assert!(fast.cells_visited(&map, usize::MAX).unwrap() <= 6 * map.area(), "{map}");
    }
}
