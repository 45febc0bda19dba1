//! The problem's statement in LaTeX, and its settings.

use super::submissions::has_many_answers;
use crate::generate::Dice;
use crate::judge::plan::MOST_CELLS;
use crate::{Goal, Problem};

fn title(problem: Problem) -> &'static str {
    match problem.spec().goal {
        Goal::Shelter(_) => "Ahead of the Flood",
        Goal::Edge => "Ahead of the Monsters",
        _ => "Ahead of the Fire",
    }
}

/// A random identifier in the form that the format asks for, fixed by the problem and the seed.
fn uuid(problem: Problem, seed: u64) -> String {
    let mut dice = Dice::new(seed ^ (problem as u64) << 56);
    let digit =
        |place| if place == 'x' { char::from(b"0123456789abcdef"[dice.below(16)]) } else { place };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}

pub(super) fn settings(problem: Problem, seed: u64) -> String {
    let uuid = uuid(problem, seed);
    let validation = if has_many_answers(problem) {
        "validation: custom"
    } else {
        "validator_flags: case_sensitive"
    };
    let (name, memory) = (title(problem), problem.spec().megabytes.max(512));
    format!(
        "name: {name}\nuuid: {uuid}\nsource: fire-escape\nlicense: permission\nrights_owner: The fire-escape contributors (MIT licence)\n{validation}\nlimits:\n  memory: {memory}\n"
    )
}

pub(super) fn latex(problem: Problem) -> String {
    let spec = problem.spec();
    let code =
        |symbol: u8| format!("\\texttt{{{}}}", char::from(symbol).to_string().replace('#', "\\#"));
    let (place, danger, spreads) = match spec.goal {
        Goal::Shelter(_) => {
            ("a forest that is flooding", "water", "the water spreads from every flooded cell")
        }
        Goal::Edge => (
            "a labyrinth with monsters in it",
            "a monster",
            "the monsters spread from every cell that they hold",
        ),
        _ => ("a burning building", "fire", "the fire spreads from every burning cell"),
    };
    let (goal, output) = match spec.goal {
        Goal::Shelter(_) => (
            "You are safe once you enter the den. Water never enters the den or passes through it. You cannot leave the map.",
            "the fewest seconds in which you can enter the den".to_owned(),
        ),
        Goal::Edge => (
            "You are safe as soon as you stand on a cell at the edge of the map, which may be where you start.",
            "three lines: \\texttt{YES}, the number of moves in any safe route to the edge, and those moves as letters \\texttt{U}, \\texttt{D}, \\texttt{L} and \\texttt{R} (at most $h \\cdot w$ of them, and an empty line for none)".to_owned(),
        ),
        _ => (
            "You escape by stepping off the map from any cell at its edge. That step takes a second too.",
            "the fewest seconds in which you can escape".to_owned(),
        ),
    };
    let (opening, each) = match (spec.is_counted(), spec.limits.cases) {
        (false, _) => ("The input is one map.".to_owned(), "Print"),
        (true, usize::MAX) => (
            "The first line holds the number of maps, which is at least $1$.".to_owned(),
            "For each map, print a line with",
        ),
        (true, most) => (
            format!("The first line holds the number of maps, from $1$ to ${most}$."),
            "For each map, print a line with",
        ),
    };
    let [first, second] = spec.in_header_order(["its width $w$", "its height $h$"]);
    let [person, fire, wall, floor] =
        [spec.symbols.person, spec.symbols.fire, spec.symbols.wall, spec.symbols.floor].map(code);
    let door = spec
        .symbols
        .door
        .map(|door| format!("  \\item {} is the den, and appears exactly once.\n", code(door)))
        .unwrap_or_default();
    let total = if spec.is_counted() {
        format!("The maps hold at most ${MOST_CELLS}$ cells in all.\n\n")
    } else {
        String::new()
    };
    let (title, side, impossible) = (title(problem), spec.limits.max_side, spec.impossible);
    format!(
        r"\problemname{{{title}}}

You are in {place}, and you have a map of it: a grid of square cells.
Each second, {spreads} to the four cells that share a side with it,
and you move to one of the four cells that share a side with yours.
Walls stop both of you, and nothing spreads beyond the map.

You may not enter a cell that {danger} has reached, or reaches in that same second.
You may leave a cell in the second that {danger} reaches it.

{goal}

\section*{{Input}}

{opening}
A map starts with a line that holds {first} and then {second} ($1 \le w, h \le {side}$).
Then come $h$ lines of $w$ characters each:

\begin{{itemize}}
  \item {floor} is open ground.
  \item {wall} is a wall.
  \item {fire} holds {danger} from the start. There may be any number of these, or none.
  \item {person} is where you start, and appears exactly once.
{door}\end{{itemize}}

{total}\section*{{Output}}

{each} {output}.
If there is no safe way, print \texttt{{{impossible}}} instead.
"
    )
}
