//! Each strategy alone against the simulation, then every hand-over between them.

use super::*;
use crate::generate::{Dice, Sketch, Turn};
use crate::map::positions;
use crate::search::lockstep;
use crate::testing::{levels, naive, random_maps, straddling_side, tiny_maps};
use crate::{Cell, Family, Generator, Goal, Position, Problem};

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
fn hold_to_the_simulation(mut strategy: impl FnMut(&mut Engine, &Map) -> Progress) -> usize {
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

fn load(engine: &mut Engine, map: &Map) -> Progress {
    dispatch!(engine.level, simd => engine.board.load(simd, map))
}

/// Starts the race on the board, and repeats `turn` until it is decided.
fn in_turns(
    engine: &mut Engine,
    map: &Map,
    mut turn: impl FnMut(&mut Engine, &Map) -> Progress,
) -> Progress {
    load(engine, map)?;
    engine.corridor.straights.reset(&engine.board, map);
    engine.board.first_front(map, |cell, board| board.front.push(cell as u32));
    while !engine.board.front.is_empty() {
        turn(engine, map)?;
    }
    Break(None)
}

fn walk_turn(engine: &mut Engine, _: &Map) -> Progress {
    walk::run(&mut engine.board, 1)
}

fn corridor_turn(engine: &mut Engine, map: &Map) -> Progress {
    if engine.board.front.len() <= MOST_ABREAST {
        dispatch!(engine.level, simd => engine.corridor.run(simd, &mut engine.board, map))?;
    }
    walk_turn(engine, map)
}

/// With no patience, it gives the race back after a second.
fn queue_turn(engine: &mut Engine, map: &Map, patience: usize) -> Progress {
    let Engine { level, queue, board, .. } = engine;
    dispatch!(*level, simd => {
        queue.take_over(simd, board, map);
        if patience > 0 {
            queue.run(simd, board, map, patience)?;
        }
        queue.hand_back(simd, board)
    })
}

fn wave_turn(engine: &mut Engine, map: &Map) -> Progress {
    engine.wave.take_over(&mut engine.board, map);
    engine.run_wave(map, 0).map_continue(drop)
}

fn any_turn(engine: &mut Engine, map: &Map, dice: &mut Dice) -> Progress {
    match dice.below(8) {
        0 => wave_turn(engine, map),
        1 | 2 => queue_turn(engine, map, dice.below(3)),
        _ => corridor_turn(engine, map),
    }
}

fn decides_all_in_turns(mut turn: impl FnMut(&mut Engine, &Map) -> Progress) {
    assert_eq!(hold_to_the_simulation(|engine, map| in_turns(engine, map, &mut turn)), 100);
}

#[test]
fn pocket() {
    let decided = hold_to_the_simulation(|engine, map| match pocket::fits(map) {
        true => {
            engine.board.fit(map);
            Break(dispatch!(engine.level, simd => engine.pocket.run(simd, map, &engine.board)))
        }
        false => Continue(()),
    });
    assert!(decided > 50);
}

#[test]
fn window() {
    let decided = hold_to_the_simulation(
        |engine, map| dispatch!(engine.level, simd => engine.window.run(simd, map)),
    );
    assert!(decided > 80);
}

#[test]
fn beeline() {
    let decided = hold_to_the_simulation(|engine, map| {
        load(engine, map)?;
        engine.beeline.run(&engine.board, map, 1 << 30)
    });
    assert!(decided > 50);
}

/// Each of these fires is the first to win an exit of its own, across a quarter of the hall.
#[test]
fn beelines_flood_a_bounded_number_of_cells() {
    const SIDE: usize = 1024;
    let cell = |Position { row, column }| match (row, column) {
        _ if (row, column) == (SIDE / 2, 1) => Cell::Person,
        _ if column == SIDE - 2 && row % 2 == 1 && row < SIDE / 2 => Cell::Fire,
        _ if row == SIDE - 1 && (SIDE / 2..3 * SIDE / 4).contains(&column) => Cell::Floor,
        _ if row % (SIDE - 1) == 0 || column % (SIDE - 1) == 0 => Cell::Wall,
        _ => Cell::Floor,
    };
    let cells = Vec::from_iter(positions(SIDE, SIDE).map(cell));
    let (map, mut engine) =
        (Map::from_cells(SIDE, &cells, Goal::Outside).unwrap(), Engine::default());
    assert_eq!(engine.first_exit(&map, &mut StageFilter(None)), None);
    assert!((map.area()..=17 * map.area()).contains(&engine.beeline.swept));
}

#[test]
fn the_race_ends_with_every_stage_refused() {
    let refused = |engine: &mut Engine, map: &Map| {
        Break(engine.first_exit(map, &mut StageFilter(Some(&mut |_| false))))
    };
    assert_eq!(hold_to_the_simulation(refused), 100);
}

#[test]
fn walk() {
    decides_all_in_turns(walk_turn);
}

#[test]
fn corridor() {
    let decided = hold_to_the_simulation(|engine, map| {
        load(engine, map)?;
        engine.corridor.straights.reset(&engine.board, map);
        let is_walled_in = engine.corridor.is_walled_in(&engine.board, map);
        if is_walled_in { Break(None) } else { Continue(()) }
    });
    assert!(decided > hold_to_the_simulation(load));
    decides_all_in_turns(corridor_turn);
}

#[test]
fn queue() {
    for patience in [0, 1, 1 << 30] {
        decides_all_in_turns(|engine, map| queue_turn(engine, map, patience));
    }
}

#[test]
fn the_queues_bytes_are_those_found_plainly() {
    for mut engine in levels().map(Engine::new) {
        for map in random_maps(Problem::Fire, 9, 128).take(60) {
            let _ = load(&mut engine, &map);
            let (board, mut ways) = (&engine.board, queue::ways::Ways::default());
            dispatch!(engine.level, simd => ways.load(simd, board, &map));
            let cells = positions(map.width(), map.height()).map(|at| board.cell(at));
            for cell in cells.filter(|&cell| board.is_persons(cell)) {
                assert_eq!(ways.bytes[cell / 2], queue::ways::of_cell(board, cell), "{map}");
            }
        }
    }
}

#[test]
fn the_turned_map_has_each_cell_in_its_place_and_nothing_open_around_it() {
    use wave::layout::{Layout, SIDE, Tile};
    let (mut engine, mut generator) = (Engine::default(), Generator::new(Problem::Fire, 2));
    let sides = [1, 2, 15, 31, 32, 33, 63, 64, 65, 96, 129, 300];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        let map = generator.map(Family::Scatter, width, height).unwrap();
        let _ = load(&mut engine, &map);
        let (board, layout) = (&engine.board, Layout::of(&map));
        let mut planes = [(); 2].map(|()| vec![Tile::default(); layout.tiles]);
        layout.turn_all(board, &mut planes, &mut Vec::new());
        let is_open = |colour: usize, row, column| {
            planes[colour][layout.index(row, column)].0[row % SIDE] >> (column % SIDE) & 1 != 0
        };
        for at in positions(width, height) {
            let (colour, row, column) = layout.turn(at);
            let tile = layout.index(row, column);
            assert_eq!(layout.position(colour, tile, row % SIDE, column % SIDE), at);
            let (top, left) = (row + colour - 1, column + colour - 1);
            let square = [(top + 1, left + 1), (top, left), (top + 1, left), (top, left + 1)];
            assert_eq!(
                square.map(|(row, column)| is_open(1 - colour, row, column)),
                board.neighbours(board.cell(at)).map(|next| board.free.get(next)),
                "{at:?} of {width} × {height}"
            );
        }
    }
}

#[test]
fn wave() {
    let from_the_fires = |engine: &mut Engine, map: &Map| {
        load(engine, map)?;
        engine.wave.start(&mut engine.board, map);
        engine.run_wave(map, 0)?;
        loop {
            wave_turn(engine, map)?;
        }
    };
    assert_eq!(hold_to_the_simulation(from_the_fires), 100);
}

#[test]
fn hand_overs() {
    let mut dice = Dice::new(3);
    decides_all_in_turns(|engine, map| any_turn(engine, map, &mut dice));
}

/// Long straight corridors, one to four cells wide, that cross and end at random, with fires in them.
fn tunnels(seed: u64) -> Map {
    let dice = &mut Dice::new(seed);
    let (width, height) = (straddling_side(dice, 128) + 130 * dice.below(2), dice.between(9, 270));
    let mut cells = vec![Cell::Wall; width * height];
    let (mut at, mut dug) = (Position::new(1, 1), Vec::new());
    let widest = dice.between(1, 4);
    for leg in 0..dice.between(2, 30) {
        let (breadth, mut to) = (dice.between(1, widest), at);
        let (side, along) =
            if leg % 2 == 0 { (width, &mut to.column) } else { (height, &mut to.row) };
        *along =
            if dice.percent(4) { side - 1 } else { 1 + dice.below(side.saturating_sub(6).max(1)) };
        for row in at.row.min(to.row)..height.min(at.row.max(to.row) + breadth) {
            let columns = at.column.min(to.column)..width.min(at.column.max(to.column) + breadth);
            dug.extend(columns.map(|column| row * width + column));
        }
        at = if to.row + 1 == height || to.column + 1 == width { at } else { to };
    }
    dug.iter().for_each(|&cell| cells[cell] = Cell::Floor);
    for _ in 0..dice.below(3) {
        cells[dice.pick(&dug).unwrap()] = Cell::Fire;
    }
    cells[dice.pick(&dug).unwrap()] = Cell::Person;
    let door = dice.pick(&dug).map(|cell| Position::new(cell / width, cell % width)).unwrap();
    let goal = if dice.percent(50) { Goal::Shelter(door) } else { Goal::Outside };
    Map::from_cells(width, &cells, goal)
        .or_else(|_| Map::from_cells(width, &cells, Goal::Outside))
        .unwrap()
}

#[test]
fn no_runner_jumps_into_what_the_wave_has_sealed_off() {
    // The fire has passed the only exit by the time that the person is halfway down.
    let corridor = ["###", "#@#"].into_iter().chain(["#.#"; 200]);
    let rows = Vec::from_iter(corridor.chain(["#..", "#.#", "#*#", "###"]));
    let (map, mut engine): (Map, _) = (rows.join("\n").parse().unwrap(), Engine::default());
    let decided = in_turns(&mut engine, &map, |engine, map| {
        dispatch!(engine.level, simd => engine.corridor.straights.turn(simd, &engine.board, map));
        wave_turn(engine, map)?;
        corridor_turn(engine, map)
    });
    assert_eq!(decided, Break(None));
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
fn on_large_maps_any_order_of_hand_overs_agrees_with_lockstep() {
    let (mut engines, mut dice) = (Vec::from_iter(levels().map(Engine::new)), Dice::new(7));
    let maps = (0..240).map(patchwork).chain((0..3000).map(tunnels));
    for (index, map) in maps.filter(|map| !map.is_exit(map.start())).enumerate() {
        let engine = &mut engines[index % levels().len()];
        let expected = lockstep::first_exit(&map, &mut ());
        assert_eq!(engine.first_exit(&map, &mut StageFilter(None)), expected, "{map}");
        assert_eq!(in_turns(engine, &map, corridor_turn), Break(expected), "{map}");

        let mut at_random = |_| dice.percent(60);
        assert_eq!(
            engine.first_exit(&map, &mut StageFilter(Some(&mut at_random))),
            expected,
            "{map}"
        );
        let shuffled = in_turns(engine, &map, |engine, map| any_turn(engine, map, &mut dice));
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
            assert_eq!(
                engine.first_exit(&map, &mut StageFilter(None)),
                lockstep::first_exit(&map, &mut ()),
                "{map}"
            );
        }
    }
}
