//! The package's C++ programs: validators, the plain solution made to fit the problem, and wrong ones
//! that each change that a little.

use crate::learn::solutions::PlainSolution;
use crate::map::Question;
use crate::{Goal, Method, Problem};

/// Texts of a source, each with what takes its place.
type Changes<'a> = &'a [(&'a str, &'a str)];

/// A file's path below `submissions`, what it is, and how it differs from the right one.
const SUBMISSIONS: &[(&str, &str, Changes)] = &[
    ("accepted/two_pass", "Right.", &[]),
    (
        "wrong_answer/tie",
        "Wrong: enters a cell in the second that it catches fire.",
        &[("second >= fire[ny][nx]", "second > fire[ny][nx]")],
    ),
    (
        "wrong_answer/one_fire",
        "Wrong: only the last fire spreads.",
        &[("fire[y][x] = 0;", "fire[y][x] = 0;\n                cells = {};")],
    ),
    (
        "wrong_answer/unreached_burns",
        "Wrong: cells that never catch fire count as burning.",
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
            "int second = person[y][x] + 1;",
            "int second = person[y][x] + 1;
        volatile int burning = 0;
        for (auto& times : fire)
            for (int time : times) burning = burning + (time < second);",
        )],
    ),
];

/// Where the goal is a cell that only the person may enter.
const FOR_A_DEN: Changes = &[
    ("|| fire[ny][nx] != NEVER", "|| grid[ny][nx] == 'D' || fire[ny][nx] != NEVER"),
    ("y == 0 || y == height - 1 || x == 0 || x == width - 1", "grid[y][x] == 'D'"),
    ("return second;", "return person[y][x];"),
    ("second >= fire[ny][nx]", "(grid[ny][nx] != 'D' && second >= fire[ny][nx])"),
    (
        "if (grid[ny][nx] == '#' || person",
        "if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
            if (grid[ny][nx] == '#' || person",
    ),
];

/// Where the answer is the moves to the edge.
const FOR_A_ROUTE: Changes = &[
    (
        "int escape_time(",
        r#"string route;

int route_to(int y, int x, const vector<vector<int>>& person) {
    route.resize(person[y][x]);
    for (int d = 0; person[y][x] > 0; d = (d + 1) % 4) {
        int py = y - DY[d], px = x - DX[d];
        if (py < 0 || py >= height || px < 0 || px >= width || person[py][px] != person[y][x] - 1) continue;
        route[person[py][px]] = "UDLR"[d];
        y = py, x = px;
    }
    return route.size();
}

int escape_time("#,
    ),
    ("return second;", "return route_to(y, x, person);"),
    ("to_string(answer)", r#""YES\n" + to_string(answer) + '\n' + route"#),
];

/// Each program's path and source. The validators get the problem's `constants`.
pub(super) fn programs(
    problem: Problem,
    constants: String,
) -> impl Iterator<Item = (String, String)> {
    let filled = move |(path, source): (String, String)| {
        (path, source.replace("@PROBLEM@", constants.trim_end()))
    };
    validators(problem).map(filled).chain(submissions(problem))
}

fn submissions(problem: Problem) -> impl Iterator<Item = (String, String)> {
    // On the smallest maps even quadratic time passes.
    let fails = move |(path, ..): &&(&str, _, _)| {
        !path.starts_with("time_limit") || problem.spec().limits.max_side >= 1000
    };
    let right = right_solution(problem);
    SUBMISSIONS.iter().filter(fails).map(move |(path, about, changes)| {
        (format!("submissions/{path}.cpp"), format!("// {about}\n{}", changed(&right, changes)))
    })
}

fn right_solution(problem: Problem) -> String {
    let spec = problem.spec();
    let plain = PlainSolution::find(Method::TwoPass, "cpp").expect("there is one").source(None);
    let for_its_goal = match spec.goal {
        Goal::Shelter(_) => FOR_A_DEN,
        Goal::Edge => FOR_A_ROUTE,
        _ => &[],
    };
    let quoted = |symbol: u8| format!("'{}'", char::from(symbol));
    let for_its_format = [
        ("'@'", &*quoted(spec.symbols.person)),
        ("'*'", &quoted(spec.symbols.fire)),
        ("'#'", &quoted(spec.symbols.wall)),
        ("'D'", &quoted(spec.symbols.door.unwrap_or(b'D'))),
        ("IMPOSSIBLE", spec.impossible),
        ("cin >> cases;", if spec.is_counted() { "cin >> cases;" } else { "cases = 1;" }),
        ("width >> height", &spec.in_header_order(["width", "height"]).join(" >> ")),
    ];
    changed(&changed(&plain, for_its_goal), &for_its_format)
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

fn changed(source: &str, changes: Changes) -> String {
    changes.iter().fold(source.to_owned(), |source, (old, new)| source.replace(old, new))
}
