//! What the benchmarks share.

use fire_escape::{Family, Generator, Map, Problem};

/// Families with a width, a height and a number of cases: all at full size, then some small or narrow.
pub fn rows() -> impl Iterator<Item = (Family, usize, usize, usize)> {
    let large = |&family| (family, 1000, 1000, if family == Family::Thin { 10_000 } else { 50 });
    Family::ALL.iter().map(large).chain([
        (Family::Rooms, 100, 100, 2000),
        (Family::Maze, 100, 100, 2000),
        (Family::Maze, 40, 40, 10_000),
        (Family::Snake, 20, 20, 40_000),
        (Family::Scatter, 10, 10, 200_000),
        (Family::Scatter, 3, 3, 500_000),
        (Family::Hall, 7, 1000, 3000),
        (Family::Snake, 5, 170, 20_000),
    ])
}

/// Whether the command line names this part, or names none.
pub fn wanted() -> impl Fn(&str) -> bool {
    let names = Vec::from_iter(std::env::args().skip(1).filter(|name| !name.starts_with('-')));
    move |part| names.is_empty() || names.iter().any(|name| name == part)
}

pub fn maps(family: Family, width: usize, height: usize, cases: usize) -> Vec<Map> {
    let mut generator = Generator::new(Problem::Fire, 1);
    let map = |_| generator.map(family, width, height).expect("the size suits the family");
    (0..cases).map(map).collect()
}

/// A `fire` input of `cases` maps. Large maps are slow to make, so a few are repeated.
pub fn input(family: Family, width: usize, height: usize, cases: usize) -> String {
    let distinct = cases.min((20_000_000 / (width * height)).max(1));
    let text = |map: &Map| format!("{} {}\n{map}\n", map.width(), map.height());
    let texts = Vec::from_iter(maps(family, width, height, distinct).iter().map(text));
    texts.iter().cycle().take(cases).fold(format!("{cases}\n"), |input, text| input + text)
}
