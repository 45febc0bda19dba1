//! A program written against the first release. It must go on building and passing as it is.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use fire_escape::*;

fn is_value<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn is_key<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn is_error<T: Error + Send + Sync + 'static>() {}
fn is_shared<T: Debug + Send + Sync + Unpin + std::panic::UnwindSafe>() {}

fn message<T: Debug, E: Display>(result: Result<T, E>) -> String {
    result.map_err(|error| error.to_string()).unwrap_err()
}

#[test]
fn types_keep_their_traits() {
    let _ =
        [is_key::<Cell>, is_key::<Goal>, is_key::<HeadStart>, is_key::<Move>, is_key::<Position>];
    let _ = [is_key::<Problem>, is_key::<Method>, is_key::<Family>, is_key::<ReadErrorKind>];
    let _ = [is_key::<ExitVerdict>, is_key::<RouteFault>];
    let _ = [is_value::<Map>, is_value::<Route>, is_value::<Times>, is_value::<Exit>];
    let _ = [is_value::<Reason>, is_value::<MapError>, is_value::<RouteError>];
    let _ = [is_value::<SizeError>, is_value::<ParseRouteError>];
    let _ = [is_error::<MapError>, is_error::<ReadError>, is_error::<RouteError>];
    let _ = [is_error::<SizeError>, is_error::<ParseRouteError>];
    let _ = [is_shared::<Solver>, is_shared::<Generator>, is_shared::<Explanation>];
    assert!(HeadStart::Seconds(9) < HeadStart::Unlimited);
    assert!(Position::default() < Position { row: 0, column: 1 });
    assert_eq!((Problem::default(), Method::default()), (Problem::Fire, Method::Fast));
}

#[test]
fn names_stay() {
    let problems: Vec<&str> = Problem::ALL.iter().map(|problem| problem.name()).collect();
    assert_eq!(problems[..6].join(" "), "fire fire-uva fire-single slikar monsters head-start");
    let methods: Vec<&str> = Method::ALL.iter().map(|method| method.name()).collect();
    assert_eq!(methods.join(" "), "fast two-pass lockstep from-exits");
    let families: Vec<&str> = Family::ALL.iter().map(|family| family.name()).collect();
    assert!(families.join(" ").starts_with(
        "field hall rooms rubble maze braid snake spiral forks thin scatter blaze all-fire \
         won-by-one lost-by-one"
    ));
    assert_eq!(
        format!("{:>7}|{}", Problem::Slikar, Position::new(0, 2)),
        " slikar|row 1, column 3"
    );
}

#[test]
fn a_map_is_read_solved_and_explained() -> Result<(), Box<dyn Error>> {
    let mut reader = Reader::new("Sample Input\n1\n5 3\n#####\n*.@..\n#####\n".as_bytes(), None)?;
    let notes: &[String] = reader.notes();
    assert_eq!(notes, ["passed over line 1: Sample Input"]);
    assert_eq!(reader.problem(), Problem::Fire);
    let map: Map = reader.next().unwrap()?;
    assert_eq!((map.width(), map.height(), map.goal()), (5, 3, Goal::Outside));
    assert_eq!(map.cell(map.start()), Some(Cell::Person));
    assert_eq!((solve(&map), Solver::new(Method::FromExits).solve(&map)), (Some(3), Some(3)));

    let why = Explanation::new(&map);
    let route = Route::from_iter([Move::Right; 3]);
    assert_eq!((why.seconds(), why.route(), why.reason()), (Some(3), Some(&route), None));
    assert_eq!(why.head_start(), Some(HeadStart::Seconds(1)));
    assert_eq!(
        (why.ignition_times(), why.walking_times()),
        (&ignition_times(&map), &walking_times(&map))
    );
    let exit = why.exits()[0];
    assert_eq!((exit.person(), exit.fire(), exit.verdict()), (Some(2), Some(4), ExitVerdict::Safe));
    assert_eq!(why.walking_times().at(exit.position()), Some(2));
    assert_eq!((check_route(&map, &route, 1), route.moves().len()), (Ok(()), 3));
    Ok(())
}

#[test]
fn errors_keep_their_words() {
    let error = "#@#\n#?#".parse::<Map>().unwrap_err();
    assert_eq!(
        (error.kind(), error.case(), error.line(), error.column()),
        (ReadErrorKind::UnknownSymbol, Some(1), Some(2), Some(2))
    );
    assert_eq!(
        format!("{error:#}"),
        "case 1, line 2, column 2: unknown symbol '?'\n 2 | #?#\n   |  ^\n\
         help: a fire map is made of @ * # ."
    );
    let corridor: Map = "*.@..".parse().unwrap();
    let tie = check_route(&corridor, &"L".parse().unwrap(), 0).unwrap_err();
    assert_eq!((tie.fault(), tie.move_number()), (RouteFault::Tie, 1));

    let cells = |cells: &[Cell], goal| message(Map::from_cells(2, cells, goal));
    let mut generator = Generator::new(Problem::Fire, 1);
    let messages = [
        tie.to_string(),
        message("0".parse::<Map>()),
        message("1 1 @ 1 1 @".parse::<Map>()),
        message("UX".parse::<Route>()),
        cells(&[Cell::Floor], Goal::Edge),
        cells(&[Cell::Floor; 2], Goal::Edge),
        cells(&[Cell::Person; 2], Goal::Edge),
        cells(&[Cell::Person, Cell::Wall], Goal::Safehouse(Position::new(0, 1))),
        MapError::TooLarge.to_string(),
        message(generator.map(Family::Hall, 0, 2)),
        message(generator.map(Family::Hall, Map::MAX_CELLS, 2)),
    ];
    // The wording may change. What it must say is here.
    let facts: [&[&str]; _] = [
        &["move 1", "row 1, column 2", "tie"],
        &["no map"],
        &["more than one map"],
        &["move 2", "'X'"],
        &["1 cell", "rows of 2"],
        &["no person"],
        &["second person", "row 1, column 2"],
        &["goal", "row 1, column 2"],
        &["1073741824"],
        &["hall", "0x2", "small"],
        &["hall", "1073741824x2", "large"],
    ];
    assert_eq!(messages.len(), facts.len());
    for (message, facts) in messages.iter().zip(facts) {
        assert!(facts.iter().all(|fact| message.contains(fact)), "{message}");
    }
}
