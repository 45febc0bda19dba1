//! The package's C++ programs: validators, a right solution, and wrong ones that each change it a little.

use crate::Problem;
use crate::judge::plan::MOST_CELLS;
use crate::map::Question;

/// A file's path below `submissions`, what it is, and the texts that it replaces in the solution.
type Submission = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const SUBMISSIONS: &[Submission] = &[
    ("accepted/two_pass", "Right.", &[]),
    (
        "wrong_answer/tie",
        "Wrong: enters a cell in the second it ignites.",
        &[("here.second + 1 >= ignites", "here.second + 1 > ignites")],
    ),
    (
        "wrong_answer/one_fire",
        "Wrong: only the last fire spreads.",
        &[("fire.push_back({row, column, 0})", "fire = {{row, column, 0}}")],
    ),
    (
        "wrong_answer/unreached_burns",
        "Wrong: cells that never ignite count as burning.",
        &[("NEVER = 1000000000", "NEVER = -1")],
    ),
    (
        "wrong_answer/small_infinity",
        "Wrong: \"never\" is sooner than the longest escape.",
        &[("NEVER = 1000000000", "NEVER = 999")],
    ),
    (
        "time_limit_exceeded/rework",
        "Too slow: goes over the whole map for each cell that the person leaves.",
        &[(
            "        person.pop_front();\n",
            "        person.pop_front();\n        volatile int burning = 0;\n        for (auto& times : ignites)\n            for (int time : times) burning = burning + (time <= here.second);\n",
        )],
    ),
];

pub(super) fn submissions(problem: Problem) -> impl Iterator<Item = (String, String)> {
    // On the smallest maps even quadratic time passes.
    let fails = move |(path, ..): &&Submission| {
        !path.starts_with("time_limit") || problem.spec().limits.max_side >= 1000
    };
    SUBMISSIONS.iter().filter(fails).map(move |(path, about, changes)| {
        let source =
            changes.iter().fold(include_str!("solution.cpp").to_owned(), |source, (old, new)| {
                source.replace(old, new)
            });
        (
            format!("submissions/{path}.cpp"),
            format!("// {about}\n{}", for_problem(&source, problem)),
        )
    })
}

pub(super) fn validators(problem: Problem) -> impl Iterator<Item = (String, String)> {
    let input = ("input_validators/format/validate.cpp", include_str!("input_validator.cpp"));
    let output = has_many_answers(problem)
        .then_some(("output_validators/route/validate.cpp", include_str!("output_validator.cpp")));
    [input]
        .into_iter()
        .chain(output)
        .map(move |(path, source)| (path.to_owned(), for_problem(source, problem)))
}

pub(super) fn has_many_answers(problem: Problem) -> bool {
    problem.spec().question == Question::Route
}

fn for_problem(source: &str, problem: Problem) -> String {
    let spec = problem.spec();
    let [person, fire, wall, floor] =
        [spec.symbols.person, spec.symbols.fire, spec.symbols.wall, spec.symbols.floor]
            .map(char::from);
    let door = spec.symbols.door.map_or("0".to_owned(), |door| format!("'{}'", char::from(door)));
    let (counted, width_first, route) =
        (spec.is_counted(), spec.in_header_order([true, false])[0], has_many_answers(problem));
    let (cases, side, impossible) =
        (spec.limits.cases.min(100_000_000), spec.limits.max_side, spec.impossible);
    let constants = format!(
        "const char PERSON = '{person}', FIRE = '{fire}', WALL = '{wall}', FLOOR = '{floor}', DOOR = {door};\n\
         const bool COUNTED = {counted}, WIDTH_FIRST = {width_first}, PRINTS_ROUTE = {route};\n\
         const int MOST_CASES = {cases}, MOST_SIDE = {side}, MOST_CELLS = {MOST_CELLS};\n\
         const char NO_ESCAPE[] = \"{impossible}\";"
    );
    source.replace("@PROBLEM@", &constants)
}
