//! Which strategies hold a race and for how long, and what it costs to switch each one off.
//!
//! Name families to run only those.

#[allow(dead_code, reason = "this benchmark needs no text")]
mod support;

use std::hint::black_box;
use std::time::Instant;

use fire_escape::Stage::{self, *};
use fire_escape::{Cell, Family, Map, Position, Solver};

const STAGES: [Stage; 8] = [Pocket, Window, Board, Beeline, Corridor, Walk, Queue, Wave];
const ROUNDS: usize = 15;

/// The seconds that each stage has the race, over all `maps`. Reading the clock counts too.
fn seconds_held(solver: &mut Solver, maps: &[Map]) -> [f64; STAGES.len()] {
    let mut held = [0.0; _];
    for map in maps {
        let mut running: Option<(Stage, Instant)> = None;
        let mut switch_to = |stage: Option<Stage>| {
            let now = Instant::now();
            if let Some((last, since)) = running {
                held[last as usize] += (now - since).as_secs_f64();
            }
            running = stage.map(|stage| (stage, now));
        };
        solver.first_exit_asking(map, |stage| {
            switch_to(Some(stage));
            true
        });
        switch_to(None);
    }
    held
}

fn seconds_without(solver: &mut Solver, maps: &[Map], off: Option<Stage>) -> f64 {
    let started = Instant::now();
    for map in maps {
        black_box(solver.first_exit_asking(map, |stage| Some(stage) != off));
    }
    started.elapsed().as_secs_f64()
}

fn print_row(name: &str, maps: &[Map]) {
    let solver = &mut Solver::default();
    let (mut with_all, mut without) = (f64::MAX, [f64::MAX; STAGES.len()]);
    for _ in 0..ROUNDS {
        with_all = with_all.min(seconds_without(solver, maps, None));
        for (least, stage) in without.iter_mut().zip(STAGES) {
            *least = least.min(seconds_without(solver, maps, Some(stage)));
        }
    }
    let held = seconds_held(solver, maps);
    print!("| {name} | {:.2} |", with_all * 1e6 / maps.len() as f64);
    for stage in STAGES {
        let share = 100.0 * held[stage as usize] / held.iter().sum::<f64>();
        match stage {
            _ if share == 0.0 => print!(" |"),
            Board => print!(" {share:.0}% |"),
            _ => print!(" {share:.0}% ×{:.1} |", without[stage as usize] / with_all),
        }
    }
    println!();
}

/// `map` with each cell blown up to a square of `scale`, and no fire to cut the race short.
fn widened(map: &Map, scale: usize) -> Map {
    let width = map.width() * scale;
    let cell = |index: usize| {
        let (row, column) = (index / width, index % width);
        match map.cell(Position::new(row / scale, column / scale)).expect("it is on the map") {
            Cell::Fire => Cell::Floor,
            Cell::Person if row % scale + column % scale > 0 => Cell::Floor,
            cell => cell,
        }
    };
    let cells: Vec<Cell> = (0..width * map.height() * scale).map(cell).collect();
    Map::from_cells(width, &cells, map.goal()).expect("it has one person")
}

fn main() {
    let wanted = support::wanted();
    println!(
        "Each cell is a stage's share of the time, and the time without it over the time with it.\n"
    );
    println!(
        "| Maps | µs a map | {} |",
        STAGES.map(|stage| format!("{stage:?}")).join(" | ").to_lowercase()
    );
    println!("|---|--:|{}", "--:|".repeat(STAGES.len()));
    for (family, width, height, cases) in support::rows().filter(|row| wanted(row.0.name())) {
        let maps = support::maps(family, width, height, cases / 2);
        print_row(&format!("{} {width} × {height}", family.name()), &maps);
    }
    for family in [Family::Maze, Family::Snake].into_iter().filter(|family| wanted(family.name())) {
        let maps =
            Vec::from_iter(support::maps(family, 333, 333, 10).iter().map(|map| widened(map, 3)));
        print_row(&format!("{} 999 × 999, three cells wide", family.name()), &maps);
    }
}
