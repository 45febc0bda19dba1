//! Small maps, each aimed at one way to go wrong, in every rotation and reflection.

use std::collections::HashSet;

use super::{Test, Tests, in_files, safehouse, with_goal_of};
use crate::generate::{Sketch, Turn};
use crate::{Explanation, Goal, Map, Position, Problem};

/// A name, what it catches, and its maps as row/row/row.
const TARGETS: &[(&str, &str, &[&str])] = &[
    (
        "plain",
        "Plain escapes and plain failures: reading, printing and counting seconds.",
        &["#####/#*.@./#####", "###/#@#/#.#/#*#", "####/#@../####", "###/#@#/###"],
    ),
    (
        "ties",
        "Entering a cell in the second it ignites.",
        &[
            "#.*/#@#/###",
            "##.##/#@.*#/#####",
            "#####/#@.*#/##.##/##.##",
            "#.###/#..*#/#.###/#@###/#####",
            "##.*#/#.@##/#.###/#.###",
        ],
    ),
    (
        "narrow-wins",
        "Treating a cell as burning a second early, or as deadly in the second it is left.",
        &[
            "@*",
            "###/*@./###",
            "##*./#.@./####",
            "#.###/#...*/#.###/#@###/#####",
            "#*###/#@.../#####",
        ],
    ),
    (
        "edge-starts",
        "A person who starts on the edge.",
        &["@", "#@#/###", "@#/##", "*@*/***", ".@./.../..."],
    ),
    (
        "thin",
        "Maps of one row or one column, where every cell is on the edge.",
        &["#@#", "#.@.#", "*.@.*", "..@"],
    ),
    (
        "several-fires",
        "Keeping one fire, or letting each spread on its own.",
        &[
            "#.*/#@#/*##",
            "*#*/#@./##*",
            "*...*/###@#/#####",
            "*....*/####@#/######",
            "#####/**.@#/##.##/##.##",
            "#*###/#*###/#.@##/#.###",
        ],
    ),
    (
        "unreached",
        "Cells that no fire ever reaches, and maps with no fire.",
        &["###/#@./###", "*####/##@../#####", "*#.#/##@#/####", "..#/#@#/###"],
    ),
    (
        "detours",
        "Finding a way out that is not the shortest.",
        &[
            "#####/#...#/#.@.#/#...#/##.##",
            "######/...@../######",
            "#####/#.@.#/#.#.#/#...#/#.###",
            "#####/#...#/#.#@#/#.###/#.###",
        ],
    ),
    (
        "blocked",
        "Giving up at the nearest exit, or passing walls and corners.",
        &[
            "######/*.@.../######",
            "#.*###/#@..../######",
            ".##/#@#/##.",
            "*#.#/#.@#/####",
            "#*#.#/#.#.#/#.@.#/#####",
            "*.#../###@#/#####",
        ],
    ),
    (
        "surrounded",
        "A person with fire on every side, and fire on the exit itself.",
        &["***/*@*/***", "#*#/#@#/###", "...../..*../.*@*./..*../....."],
    ),
];

/// Maps that are won only if nothing lies beyond their edge, where an earlier map's cells may be.
pub(super) fn after_larger_maps(problem: Problem) -> Vec<Map> {
    let maps = variants(
        problem,
        &[
            "#######/#@...##/####.#*",
            "#######/#@....#/#####.#/###*#.#",
            "####/#@.#/##.#/##.#/##.#/*#.#",
        ],
    );
    [&maps[..]; 3].concat()
}

pub fn tests(problem: Problem) -> Tests {
    if problem.spec().is_corner_to_corner() {
        return in_files(problem, "corners", "", safehouse::targeted().into_iter());
    }
    Box::new(TARGETS.iter().flat_map(move |&(name, purpose, drawings)| {
        in_files(problem, name, purpose, variants(problem, drawings).into_iter())
    }))
}

/// The examples for a statement.
pub fn samples(problem: Problem) -> Vec<Test> {
    in_files(problem, "sample", "", easy(problem).into_iter()).collect()
}

/// A few maps that any solution should get right, half of them with no escape.
pub(in crate::judge) fn easy(problem: Problem) -> Vec<Map> {
    if problem.spec().is_corner_to_corner() {
        return safehouse::plain();
    }
    let drawings = [
        "######/#*..@./######",
        "###/#@#/#.#/#*#",
        "####/#..#/#@.#/##.#/##../*###",
        "#*##/#.@#/####",
    ];
    drawn(problem, &drawings)
}

/// About the simplest map there is: the person cannot move.
pub(in crate::judge) fn walled_in(problem: Problem) -> Map {
    let between_corners = || "[[0,2],[2,0]]".parse().expect("it is a map");
    drawn(problem, &["###/#@#/###"]).pop().unwrap_or_else(between_corners)
}

/// Whether the person has reached the edge before taking a step, where that is the goal.
pub(in crate::judge) fn starts_on_edge(map: &Map) -> bool {
    map.goal().door().is_none() && map.is_exit(map.start())
}

/// Those of the drawings that can be given the problem's goal. Each is written as row/row/row.
pub(in crate::judge) fn drawn(problem: Problem, drawings: &[&str]) -> Vec<Map> {
    drawings.iter().filter_map(|drawing| with_goal_of(problem, &sketch(drawing)?)).collect()
}

pub(in crate::judge) fn all(problem: Problem) -> Vec<Map> {
    tests(problem).flat_map(|test| test.maps).collect()
}

/// Each drawing in every rotation and reflection.
fn variants(problem: Problem, drawings: &[&str]) -> Vec<Map> {
    let sketches: Vec<Sketch> = drawings.iter().filter_map(|drawing| sketch(drawing)).collect();
    let mut maps = drawn(problem, drawings);
    if problem.spec().goal.door().is_some() {
        maps.extend(sketches.iter().filter_map(with_shelter_outside));
    }
    turned_every_way(&maps)
}

pub(in crate::judge) fn turned_every_way(maps: &[Map]) -> Vec<Map> {
    let turned = Turn::ALL
        .into_iter()
        .flat_map(|turn| maps.iter().filter_map(move |map| Sketch::of(map).turned(turn).to_map()));
    let mut seen = HashSet::new();
    turned.filter(|map| seen.insert(map.clone())).collect()
}

/// The same race, in a ring of wall with a shelter just beyond the best exit.
fn with_shelter_outside(sketch: &Sketch) -> Option<Map> {
    let exit = Explanation::new(&sketch.to_map()?).exits().first()?.position();
    let inward = |at: Position| Position::new(at.row + 1, at.column + 1);
    let outward = |at: Position| Position::new(at.row.wrapping_sub(1), at.column.wrapping_sub(1));
    let ringed = sketch.remapped(sketch.width() + 2, sketch.height() + 2, outward, inward);
    let door = ringed
        .places()
        .find(|&at| at.distance(inward(exit)) == 1 && sketch.cells.get(outward(at)).is_none())?;
    Sketch { goal: Goal::Shelter(door), ..ringed }.to_map()
}

fn sketch(drawing: &str) -> Option<Sketch> {
    drawing.replace('/', "\n").parse().ok().as_ref().map(Sketch::of)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drawings_are_what_their_names_say() {
        let margins = |name| {
            let (.., drawings) = TARGETS.iter().find(|target| target.0 == name).unwrap();
            drawings.iter().map(|drawing| {
                Explanation::new(&sketch(drawing).unwrap().to_map().unwrap()).exits().to_vec()
            })
        };
        assert!(
            TARGETS.iter().flat_map(|target| target.2).all(|drawing| sketch(drawing).is_some())
        );
        assert!(
            margins("ties")
                .all(|exits| exits.iter().any(|exit| exit.verdict() == crate::ExitVerdict::Tie))
        );
        assert!(
            margins("narrow-wins")
                .all(|exits| exits[0].person().map(|second| second + 1) == exits[0].fire())
        );
        let escapes: Vec<bool> =
            easy(Problem::Fire).iter().map(|map| crate::solve(map).is_some()).collect();
        assert_eq!(escapes, [true, false, true, false]);
    }
}
