use super::*;
use crate::map::{Answer, Question, positions};
use crate::search::{RouteFault, check_route};
use crate::testing::{ONE_OF_EACH_GOAL, naive, random_maps, tiny_maps};
use crate::{Family, Generator, Method, Problem, Solver};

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
    let mut solver = Solver::default();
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

fn scenes() -> impl Iterator<Item = Scene> {
    ONE_OF_EACH_GOAL.into_iter().flat_map(|problem| {
        let maps = tiny_maps(problem, 5).chain(random_maps(problem, 11, 12).take(400));
        maps.map(move |map| Scene::new(problem, 1, map))
    })
}

#[test]
fn a_lost_race_is_cut_off_where_and_when_the_picture_shows_it() {
    let mut generator = Generator::new(Problem::Fire, 1);
    let close = (0..100).map(|_| generator.map(Family::LostByOne, 15, 11).unwrap());
    let mut lost = 0;
    for scene in scenes().chain(close.map(|map| Scene::new(Problem::Fire, 1, map))) {
        let (at, person, fire) = match scene.ending() {
            Ending::Tie { at, second } => (at, second, second),
            Ending::FireFirst { at, fire, person } => (at, person, fire),
            Ending::GoalBurnsFirst { ignites, person } => (scene.finish(), person, ignites),
            _ => continue,
        };
        let caught = |second| Frame::new(&scene, Moment::Second(second)).caught;
        assert!(fire <= person && person <= scene.duration, "{}", scene.map);
        assert_eq!((caught(person - 1), caught(person)), (None, Some(at)), "{}", scene.map);
        assert_eq!(
            (scene.why.walking_times().at(at), scene.ignites(at)),
            (Some(person), Some(fire))
        );
        lost += 1;
    }
    assert!(lost > 500);
}

#[test]
fn after_the_wait_an_exit_is_safe_only_if_the_person_is_first() {
    let mut changed = 0;
    let maps = random_maps(Problem::HeadStart, 11, 12).take(8000);
    for scene in maps
        .map(|map| Scene::new(Problem::HeadStart, 1, map))
        .filter(|scene| scene.wait > 0 && !scene.map.is_won_at_start())
    {
        let is_safe = |exit: &Exit| exit.verdict() == ExitVerdict::Safe;
        let safe: Vec<Exit> = scene.exits().filter(is_safe).collect();
        assert!(!safe.is_empty(), "{}", scene.map);
        for exit in &safe {
            assert!(exit.person() >= Some(scene.wait), "{}", scene.map);
            assert!(exit.fire().is_none() || exit.person() < exit.fire(), "{}", scene.map);
        }
        changed += scene.why.exits().iter().filter(|exit| is_safe(exit)).count() - safe.len();
    }
    assert!(changed > 0);
}

#[test]
fn a_method_at_work_shows_true_numbers_and_ends_with_the_answer() {
    let scenes: Vec<Scene> = scenes().collect();
    for (scene, &method) in
        scenes.iter().flat_map(|scene| std::iter::repeat(scene).zip(Method::CLASSIC))
    {
        let (map, working) = (&scene.map, Working::new(scene, method));
        let last = &working.steps[working.steps.len() - 1];
        if scene.wait == 0 && !map.is_won_at_start() {
            assert_eq!(
                Solver::new(method).cells_visited(map, usize::MAX),
                Ok(last.visited as usize)
            );
        }
        match (last.event, scene.why.seconds()) {
            (Event::FindsExit, Some(seconds)) => {
                assert_eq!(last.number + map.goal().last_step(), scene.wait + seconds, "{map}");
                let walk = scene.why.walking_times().at(last.exit.unwrap()).unwrap();
                assert!(map.is_exit(last.exit.unwrap()) && scene.wait + walk == last.number);
            }
            (Event::FindsExit, None) => assert!(matches!(map.goal(), Goal::Safehouse(_)), "{map}"),
            (Event::FindsNoExit, None) | (Event::AlreadyThere, Some(0)) => {}
            other => panic!("{other:?} on\n{map}"),
        }
        for (now, step) in (0..).zip(&working.steps) {
            let frame = Frame::new(scene, Moment::Step(&working, now));
            for at in positions(map.width(), map.height()) {
                let look = frame.look(at);
                assert_eq!(look.is_front, working.front(step).contains(&at), "{map}");
                assert!(look.fire.is_none() || look.fire == scene.ignites(at), "{map}");
                if let (Ground::Reach, Some(second)) = (look.ground, look.count) {
                    assert_eq!(
                        scene.why.walking_times().at(at),
                        Some(second - scene.wait),
                        "{map}"
                    );
                }
            }
        }
    }
}

#[test]
fn each_method_takes_its_own_steps() {
    use Event::*;
    let events = |text: &str, method| -> Vec<Event> {
        let scene = Scene::new(Problem::Fire, 1, text.parse().unwrap());
        Working::new(&scene, method).steps[1..].iter().map(|step| step.event).collect()
    };
    let hall = "######\n#*..##\n#.#.##\n#.#@..\n######";
    let (fire, person) = (FireSpreads, PersonWalks);
    assert_eq!(
        events(hall, Method::TwoPass),
        [&[fire; 6][..], &[person, person, FindsExit]].concat()
    );
    assert_eq!(events(hall, Method::Lockstep), [fire, person, fire, person, FindsExit]);
    assert_eq!(events(hall, Method::FromExits), [SearchBegins, SearchWidens, Usable, FindsExit]);
    for (text, verdict) in [
        ("#.*\n#@#\n###", Tie),
        ("#.#\n#*#\n#@#\n###", FireNearer),
        (".##\n#@#\n###", DeadEnd),
        ("##.####\n#..####\n#.#####\n#.@...#\n#####.#\n#####.#\n##....#\n##.####", TooFar),
    ] {
        assert!(events(text, Method::FromExits).contains(&verdict), "{verdict:?}");
    }
}

#[test]
fn a_method_that_would_never_end_is_stopped() {
    let mut rows = vec![".".repeat(200); 200];
    rows[100].replace_range(99..102, "#@#");
    for row in [99, 101] {
        rows[row].replace_range(100..101, "#");
    }
    let scene = Scene::new(Problem::Fire, 1, rows.join("\n").parse().unwrap());
    let working = Working::new(&scene, Method::FromExits);
    assert_eq!(working.steps.last().unwrap().event, Event::GivesUp);
    assert!(working.cells.len() < 1_200_000);
}
