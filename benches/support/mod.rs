//! What both benchmarks need.

use std::fmt::Write;

use fire_escape::{Cell, Family, Generator, Position, Problem};

/// A `fire` input of `cases` maps. Large maps are slow to make, so a few are repeated.
pub fn input(family: Family, width: usize, height: usize, cases: usize) -> String {
    let mut generator = Generator::new(Problem::Fire, 1);
    let distinct = cases.min((20_000_000 / (width * height)).max(1));
    let texts: Vec<String> = (0..distinct)
        .map(|_| {
            let map = generator.map(family, width, height).expect("the size suits the family");
            let mut text = String::new();
            writeln!(text, "{} {}", map.width(), map.height()).expect("strings take any text");
            for row in 0..map.height() {
                text.extend((0..map.width()).map(
                    |column| match map.cell(Position::new(row, column)) {
                        Some(Cell::Person) => '@',
                        Some(Cell::Fire) => '*',
                        Some(Cell::Floor) => '.',
                        _ => '#',
                    },
                ));
                text.push('\n');
            }
            text
        })
        .collect();
    texts.iter().cycle().take(cases).fold(format!("{cases}\n"), |input, text| input + text)
}
