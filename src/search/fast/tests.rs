//! Each strategy alone against the simulation, then every hand-over between them.

use super::*;
use crate::generate::{Dice, Sketch, Turn};
use crate::search::lockstep;
use crate::testing::{levels, naive, random_maps, tiny_maps};
use crate::{Cell, Family, Generator, Position, Problem};

/// Maps with the second of their first safe exit, by simulation.
fn cases() -> &'static [(Map, Option<u32>)] {
    static CASES: std::sync::LazyLock<Vec<(Map, Option<u32>)>> = std::sync::LazyLock::new(|| {
        let maps = [Problem::Fire, Problem::Slikar].into_iter().flat_map(|problem| {
            random_maps(problem, 5, 16).take(1000).chain(random_maps(problem, 6, 128).take(120))
        });
        let maps = maps.chain(tiny_maps(Problem::Fire, 9).filter(|map| map.width() == 3));
        let maps = maps.filter(|map| !map.is_exit(map.start()));
        maps.map(|map| (map.clone(), naive::seconds(&map, 0).map(|seconds| seconds - 1))).collect()
    });
    &CASES
}

/// Runs `strategy` on every case at every level, and returns the share that it decided, in percent.
fn hold_to_the_simulation(strategy: impl Fn(&mut Engine, &Map) -> Progress) -> usize {
    let mut decided = 0;
    for level in levels() {
        let mut engine = Engine::new(level);
        for (map, expected) in cases() {
            if let Break(found) = strategy(&mut engine, map) {
                assert_eq!(found, *expected, "{level:?} on\n{map}");
                decided += 1;
            }
        }
    }
    100 * decided / (levels().len() * cases().len())
}

/// Starts the race on the board, and repeats `turn` until it is decided.
fn in_turns(
    engine: &mut Engine,
    map: &Map,
    mut turn: impl FnMut(&mut Engine) -> Progress,
) -> Progress {
    engine.corridor.reset();
    engine.board.load(map)?;
    engine.board.start(map);
    while engine.board.person_is_alive() {
        turn(engine)?;
    }
    Break(None)
}

fn wave_turn(engine: &mut Engine, map: &Map) -> Progress {
    engine.wave.take_over(&engine.board, map);
    engine.run_wave(map)
}

fn corridor_turn(engine: &mut Engine, map: &Map) -> Progress {
    if engine.board.front.len() == 1 {
        engine.corridor.run(&mut engine.board, map)?;
    }
    walk::run(&mut engine.board, map).map_continue(drop)
}

#[test]
fn pocket() {
    assert!(
        hold_to_the_simulation(
            |engine, map| dispatch!(engine.level, simd => engine.pocket.run(simd, map))
        ) > 50
    );
}

#[test]
fn window() {
    assert!(
        hold_to_the_simulation(
            |engine, map| dispatch!(engine.level, simd => engine.window.run(simd, map))
        ) > 80
    );
}

#[test]
fn beeline() {
    let decided = hold_to_the_simulation(|engine, map| {
        engine.board.load(map)?;
        engine.beeline.run(&engine.board, map)
    });
    assert!(decided > 50);
}

#[test]
fn walk() {
    let turn =
        |engine: &mut Engine, map: &Map| walk::run(&mut engine.board, map).map_continue(drop);
    assert_eq!(
        hold_to_the_simulation(|engine, map| in_turns(engine, map, |engine| turn(engine, map))),
        100
    );
}

#[test]
fn corridor() {
    assert_eq!(
        hold_to_the_simulation(|engine, map| in_turns(engine, map, |engine| corridor_turn(
            engine, map
        ))),
        100
    );
}

#[test]
fn queue() {
    for patience in [0, usize::MAX] {
        let strategy = |engine: &mut Engine, map: &Map| {
            in_turns(engine, map, |engine| engine.run_queue(map, patience))
        };
        assert_eq!(hold_to_the_simulation(strategy), 100);
    }
}

#[test]
fn wave() {
    let from_the_fires = |engine: &mut Engine, map: &Map| {
        engine.board.load(map)?;
        engine.wave.start(&mut engine.board, map);
        loop {
            engine.run_wave(map)?;
            engine.wave.take_over(&engine.board, map);
        }
    };
    assert_eq!(hold_to_the_simulation(from_the_fires), 100);
}

/// Large maps whose quarters come from different families, so that the front changes shape.
fn patchwork(seed: u64) -> Map {
    let mut generator = Generator::new(Problem::Fire, seed);
    let (width, height) = (generator.dice.between(40, 200), generator.dice.between(40, 200));
    let quarters = [(); 4].map(|()| {
        let family = generator.dice.pick(&Family::ALL[..9]).unwrap();
        Sketch::of(&generator.map(family, width, height).unwrap())
            .turned(Turn::ALL[generator.dice.below(4)])
    });
    let mut whole = quarters[0].remapped(2 * width - 2, 2 * height - 2, |at| at, |at| at);
    let dice = &mut generator.dice;
    for at in whole.places() {
        let is_edge =
            at.row == 0 || at.column == 0 || at.row == 2 * height - 3 || at.column == 2 * width - 3;
        let quarter = &quarters[at.row / (height - 1) * 2 + at.column / (width - 1)];
        let is_seam = at.row == height - 1 || at.column == width - 1;
        let cell =
            match quarter.cells[Position::new(at.row % (height - 1), at.column % (width - 1))] {
                _ if is_edge => {
                    if dice.below(300) == 0 {
                        Cell::Floor
                    } else {
                        Cell::Wall
                    }
                }
                _ if is_seam && dice.percent(3) => Cell::Floor,
                Cell::Fire if dice.percent(70) => Cell::Floor,
                cell => cell,
            };
        whole.put(at, cell);
    }
    whole.to_map().unwrap()
}

#[test]
fn any_order_of_hand_overs_gives_the_same_answer() {
    let (mut engine, mut dice) = (Engine::default(), Dice::new(7));
    for map in (0..250).map(patchwork).filter(|map| !map.is_exit(map.start())) {
        let expected = lockstep::first_exit(&map, &mut ());
        assert_eq!(engine.first_exit(&map), expected, "{map}");
        let shuffled = in_turns(&mut engine, &map, |engine| match dice.below(4) {
            0 => wave_turn(engine, &map),
            1 => engine.run_queue(&map, 0),
            _ => corridor_turn(engine, &map),
        });
        assert_eq!(shuffled, Break(expected), "{map}");
    }
}

#[test]
fn large_maps_of_every_family_agree_with_lockstep() {
    let mut engine = Engine::default();
    for problem in [Problem::Fire, Problem::Slikar] {
        let mut generator = Generator::new(problem, 8);
        for (&family, turn) in
            Family::ALL.iter().flat_map(|family| Turn::ALL.map(|turn| (family, turn)))
        {
            let (width, height) =
                (generator.dice.between(100, 400), generator.dice.between(5, 300));
            let map = Sketch::of(&generator.map(family, width, height).unwrap())
                .turned(turn)
                .to_map()
                .unwrap();
            assert_eq!(engine.first_exit(&map), lockstep::first_exit(&map, &mut ()), "{map}");
        }
    }
}
