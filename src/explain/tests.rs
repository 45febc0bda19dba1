use super::*;
use crate::Problem;
use crate::map::{Answer, Question};
use crate::search::{RouteFault, check_route};
use crate::testing::{ONE_OF_EACH_GOAL, naive, random_maps, tiny_maps};

fn maps() -> impl Iterator<Item = Map> {
    ONE_OF_EACH_GOAL
        .into_iter()
        .flat_map(|problem| tiny_maps(problem, 6).chain(random_maps(problem, 9, 16).take(800)))
}

#[test]
fn every_route_is_legal_and_shortest() {
    for map in maps() {
        let why = Explanation::new(&map);
        assert_eq!(why.seconds(), naive::seconds(&map, 0), "{map}");
        assert_eq!(why.reason().is_some(), why.route().is_none());
        if let Some(route) = why.route() {
            assert_eq!(check_route(&map, route, 0), Ok(()), "{map}");
            assert_eq!(
                why.exits()[0].person().map(|second| second + map.goal().last_step()),
                why.seconds()
            );
        }
    }
}

#[test]
fn the_head_start_works_and_one_second_more_does_not() {
    for map in maps() {
        let why = Explanation::new(&map);
        let works = |wait| naive::seconds(&map, wait).is_some();
        match why.head_start() {
            None => assert!(!works(0), "{map}"),
            Some(HeadStart::Unlimited) => assert!(works(map.area() as u32), "{map}"),
            Some(HeadStart::Seconds(wait)) => {
                assert!(works(wait) && !works(wait + 1), "{map}");
                assert!(check_route(&map, why.route().unwrap(), wait + 1).is_err());
                if matches!(map.goal(), Goal::Safehouse(_)) {
                    assert_eq!(check_route(&map, why.route().unwrap(), wait), Ok(()), "{map}");
                }
            }
        }
    }
}

#[test]
fn the_solver_and_the_explanation_give_one_answer() {
    let mut solver = crate::Solver::default();
    for &problem in Problem::ALL {
        for map in random_maps(problem, 10, 32).take(300) {
            let why = Explanation::new(&map);
            let explained = match problem.spec().question {
                Question::Seconds => why.seconds().map(Answer::Seconds),
                Question::Route => why.route().cloned().map(Answer::Route),
                Question::Wait => why.head_start().map(Answer::Wait),
            };
            let solved = solver.answer(&map, problem.spec().question);
            assert_eq!(solved, explained.unwrap_or(Answer::Impossible), "{map}");
        }
    }
}

#[test]
fn an_impossible_map_has_its_reason() {
    let reason = |text: &str| Explanation::new(&text.parse().unwrap()).reason().unwrap();
    assert_eq!(reason("###\n#@#\n###"), Reason::NoExit);
    assert_eq!(reason(".##\n#@#\n###"), Reason::WalledIn);
    let closest = |text| match reason(text) {
        Reason::FireWins(exit) => (exit.position(), exit.verdict()),
        other => panic!("{other:?}"),
    };
    assert_eq!(closest("*.#\n#@#\n#*#"), (Position::new(0, 1), ExitVerdict::Tie));
    assert_eq!(closest("#*#\n#@#\n###"), (Position::new(0, 1), ExitVerdict::FireFirst));
    assert_eq!(closest("[[0,1],[0,0]]"), (Position::new(1, 0), ExitVerdict::GoalBurnsFirst));
}

#[test]
fn the_checker_names_the_first_illegal_move() {
    let fault = |map: &str, route: &str, wait| {
        let error = check_route(&map.parse().unwrap(), &route.parse().unwrap(), wait).unwrap_err();
        (error.fault(), error.move_number())
    };
    let room = "#*###\n#..@.\n#####";
    assert_eq!(fault(room, "U", 0), (RouteFault::Wall, 1));
    assert_eq!(fault(room, "LL", 0), (RouteFault::Burning, 2));
    assert_eq!(fault(room, "L", 1), (RouteFault::Tie, 1));
    assert_eq!(fault(room, "R", 0), (RouteFault::StopsShort, 1));
    assert_eq!(fault(room, "RRR", 0), (RouteFault::PastTheGoal, 3));
    assert_eq!(fault(room, "RR", 3), (RouteFault::BurnsWaiting, 0));
    assert_eq!(fault("S.D", "U", 0), (RouteFault::OffTheMap, 1));
    assert_eq!(fault("A.", "L", 0), (RouteFault::OffTheMap, 1));
}
