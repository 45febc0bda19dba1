//! The package's C++ programs: validators, a right solution, and wrong ones that each change it a little.

use crate::Problem;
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

/// Each program's path and source, with the problem's `constants` in place.
pub(super) fn programs(
    problem: Problem,
    constants: String,
) -> impl Iterator<Item = (String, String)> {
    let sources = validators(problem).chain(submissions(problem));
    sources.map(move |(path, source)| (path, source.replace("@PROBLEM@", constants.trim_end())))
}

fn submissions(problem: Problem) -> impl Iterator<Item = (String, String)> {
    // On the smallest maps even quadratic time passes.
    let fails = move |(path, ..): &&Submission| {
        !path.starts_with("time_limit") || problem.spec().limits.max_side >= 1000
    };
    SUBMISSIONS.iter().filter(fails).map(move |(path, about, changes)| {
        let source =
            changes.iter().fold(include_str!("solution.cpp").to_owned(), |source, (old, new)| {
                source.replace(old, new)
            });
        (format!("submissions/{path}.cpp"), format!("// {about}\n{source}"))
    })
}

fn validators(problem: Problem) -> impl Iterator<Item = (String, String)> {
    let input = ("input_validators/format/validate.cpp", include_str!("input_validator.cpp"));
    let output = (problem.spec().question == Question::Route)
        .then_some(("output_validators/route/validate.cpp", include_str!("output_validator.cpp")));
    [input].into_iter().chain(output).map(|(path, source)| (path.to_owned(), source.to_owned()))
}
