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
        let source = changed(include_str!("solution.cpp"), changes);
        (format!("submissions/{path}.cpp"), format!("// {about}\n{source}"))
    })
}

fn validators(problem: Problem) -> impl Iterator<Item = (String, String)> {
    let input = ("input_validators/format/validate.cpp", include_str!("input_validator.cpp"));
    let output = (problem.spec().question == Question::Route)
        .then_some(("output_validators/route/validate.cpp", include_str!("output_validator.cpp")));
    [input].into_iter().chain(output).map(|(path, source)| (path.to_owned(), source.to_owned()))
}

/// The output validator, as `oj test` calls one.
pub(super) fn checker(problem: Problem, constants: &str) -> Option<String> {
    let changes = [
        ("@PROBLEM@", constants.trim_end()),
        (
            "validator INPUT ANSWER FEEDBACK_DIR < OUTPUT",
            "checker INPUT OUTPUT ANSWER, as `oj test --judge-command` calls it.",
        ),
        ("Status 42 accepts, and 43 rejects.", "Status 0 accepts, and 1 rejects."),
        ("static std::string feedback;\n", ""),
        ("std::ofstream(feedback + \"/judgemessage.txt\")", "std::cout"),
        (
            "answer(arguments[2]);\n    feedback = arguments[3];",
            "output(arguments[2]), answer(arguments[3]);",
        ),
        ("std::cin", "output"),
        ("exit(43)", "exit(1)"),
        ("return 42", "return 0"),
    ];
    let needs_one = problem.spec().question == Question::Route;
    needs_one.then(|| changed(include_str!("output_validator.cpp"), &changes))
}

fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    // A checkout on Windows may have CR LF.
    changes.iter().fold(source.replace('\r', ""), |source, (old, new)| source.replace(old, new))
}
