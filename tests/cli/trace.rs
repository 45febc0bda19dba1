//! Watching a solution run: its wrong step, where its time goes, and `trace`.

use serde_json::Value;

use crate::solutions::{self, Solution, check_each};
use crate::support::{Folder, has};

const TWO_PASS: &str = include_str!("../solutions/traced/two_pass.py");
const KEYED: &str = include_str!("../solutions/traced/keyed.js");
const TIE: &str = "3 3\n#.F\n#J#\n###\n";

fn first_finding(name: &str, source: &str, input: &str, more: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write(name, source);
    folder.write("input", input);
    let arguments = [&["judge", name, "--json", "--input", "input"], more].concat();
    folder.run(&arguments, "").json()[0]["findings"][0].clone()
}

fn has_its_step(Solution { name, source, expected }: &Solution) -> Result<(), String> {
    let input = expected[0].replace('/', "\n").replace('_', " ");
    let finding = first_finding(name, source, &input, &[]);
    let told = match [&finding["step"]["part"], &finding["step"]["summary"]].map(Value::as_str) {
        _ if finding.is_null() => "no finding".into(),
        [Some(part), Some(summary)] => format!("{part}: {summary}"),
        _ => "none".into(),
    };
    if told == expected[1..].join(" ") { Ok(()) } else { Err(told) }
}

#[test]
#[ignore = "it takes a minute"]
fn each_faulty_solution_is_told_its_step() {
    check_each(solutions::variants("steps.txt").into_iter(), has_its_step);
}

#[test]
#[ignore = "it takes half a minute"]
fn every_right_solution_is_followed_and_blamed_for_nothing() {
    let can_be_traced = |solution: &Solution| {
        solution.is_right() && solution.problem() == "fire" && !solution.name.ends_with(".rs")
    };
    check_each(solutions::all().into_iter().filter(can_be_traced), |solution| {
        let folder = Folder::new();
        folder.write(&solution.name, &solution.source);
        let output = folder.run(&["trace", &solution.name], "1\n5 3\n#####\n*.@..\n#####\n");
        let has_row = |words: [&str; 3]| {
            output.stdout.lines().any(|row| row.split_whitespace().skip(1).take(3).eq(words))
        };
        let is_followed = has_row(["fire", "0", "takes"]) && has_row(["person", "1", "takes"]);
        let is_clean = output.status == 0 && !output.stdout.contains("wrong");
        if is_followed && is_clean { Ok(()) } else { Err(output.stdout) }
    });
}

#[test]
fn a_step_names_its_part_its_cell_and_its_line() {
    if has("python3") {
        let tie = TWO_PASS.replace("+ 1 < fire", "+ 1 <= fire");
        let step = &first_finding("tie.py", &tie, TIE, &[])["step"];
        let place = ["row", "column", "line"].map(|field| step[field].as_u64());
        assert_eq!((step["part"].as_str(), place), (Some("person"), [1, 2, 28].map(Some)));
    }
}

#[test]
#[ignore = "it takes several seconds"]
fn a_line_in_a_loop_shows_only_what_it_read_last() {
    if has("python3") {
        let deepest = "print(max([walk[y][x] for y in range(h) for x in range(w)]))";
        let folder = Folder::new();
        folder.write("deepest.py", TWO_PASS.replace(r#"print("IMPOSSIBLE")"#, deepest));
        folder.write("input", "3 3\n###\n#J#\n###\n");
        let report = folder.run(&["judge", "deepest.py", "--input", "input"], "").stdout;
        assert_eq!(report.matches("Here walk[y][x] is").count(), 1, "{report}");
    }
}

#[test]
fn an_index_that_is_skipped_leaves_the_later_values_with_their_cells() {
    if has("node") {
        let folder = Folder::new();
        folder.write("keyed.js", KEYED);
        let steps = folder.run(&["trace", "keyed.js"], "1\n3 3\n#*#\n#.#\n#@#\n").stdout;
        assert!(steps.contains("row 2, column 2: false (board[y]?.[x] is '.')"), "{steps}");
        assert!(!steps.contains("is undefined"), "{steps}");
    }
}

#[test]
fn a_read_of_an_unknown_cell_is_not_said_to_be_off_the_map() {
    if has("node") {
        let folder = Folder::new();
        folder.write("summed.js", KEYED.replace("`${y},${x}`", "`${y + x}`"));
        let steps = folder.run(&["trace", "summed.js"], "1\n3 3\n###\n#@.\n###\n").stdout;
        assert!(steps.contains("takes row 2, column 3") && !steps.contains("seen.has"), "{steps}");
    }
}

#[test]
#[ignore = "it waits for time limits"]
fn a_slow_run_has_a_busiest_line_and_a_stuck_one_has_its_cell() {
    if !has("python3") {
        return;
    }
    // The line that is slow runs no more often than the others.
    let searches =
        TWO_PASS.replace("r, c = steps.popleft()", "r, c = steps.popleft(); sum(range(10**6))");
    let room = format!("41 41\n{}", ["#".repeat(41), format!("#J{}#", ".".repeat(38))].join("\n"))
        + &format!("\n#{}#", ".".repeat(39)).repeat(38)
        + &format!("\n{}\n", "#".repeat(41));
    let finding = first_finding("slow.py", &searches, &room, &["--time-limit", "1"]);
    assert_eq!((finding["busiest_line"].as_u64(), &finding["step"]), (Some(23), &Value::Null));

    // No line is blamed for a time that was not measured.
    let never_returns = TWO_PASS.replace("while steps:", "sum(range(10**14))\nwhile steps:");
    let finding = first_finding("hangs.py", &never_returns, TIE, &["--time-limit", "1"]);
    assert_eq!(
        (&finding["verdict"], &finding["busiest_line"]),
        (&"time-limit".into(), &Value::Null)
    );

    let folder = Folder::new();
    folder.write("my.py", TWO_PASS.replace(" and fire[y][x] == 10**9", ""));
    let report =
        folder.run(&["trace", "my.py", "--time-limit", "1"], TIE).stdout.replace('\n', " ");
    assert!(
        report.contains("for the fire, line 21 queues the cell at row 1, column 2"),
        "{report}"
    );
}

#[test]
fn trace_shows_all_that_was_printed_and_each_step() {
    if !has("python3") {
        return;
    }
    let folder = Folder::new();
    let chatty = "import sys\nfor n in range(50):\n    print(f'<b>{n}\\x1b', file=sys.stderr)\n";
    folder.write("my.py", TWO_PASS.to_owned() + chatty);
    let output = folder.run(&["trace", "my.py"], TIE);
    let lines = Vec::from_iter(
        output.stdout.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")),
    );
    assert_eq!((output.status, &lines[0][..]), (0, "my.py: right on this input"));
    assert_eq!(lines.iter().filter(|line| line.starts_with("<b>")).count(), 50);
    assert!(!output.stdout.contains('\x1b'));
    assert!(
        lines.contains(&"20 fire 0 sets fire[y][x] to 2 at row 1, column 2".into()),
        "{lines:?}"
    );

    let output = folder.run(&["trace", "my.py", "-o", "replay.html"], TIE);
    assert!(output.status == 0 && !output.stdout.contains("Each step"));
    assert!(
        folder.read("replay.html").contains("<run-replay>")
            && !folder.read("replay.html").contains("<b>")
    );
}

#[test]
fn a_trace_is_dropped_if_the_probes_change_the_output() {
    if has("python3") {
        let reads_itself = TWO_PASS.to_owned() + "print(len(open(__file__).read()))\n";
        let folder = Folder::new();
        folder.write("my.py", reads_itself);
        let output = folder.run(&["trace", "my.py", "-o", "replay.html"], TIE);
        assert!(output.stdout.contains("could not follow"), "{output:?}");
        assert!(output.status == 2 && !folder.path("replay.html").exists());
    }
}

#[test]
fn a_value_from_an_earlier_case_is_not_traced_to_another_cell() {
    if has("node") {
        let stale = KEYED
            .replace("let answer;", "let answer, marks = [...Array(20)].map(() => []);")
            .replace("seen.has(key)", "marks[y][x] === 7")
            .replace("seen.add(key)", "marks[y][x] = 7");
        let folder = Folder::new();
        folder.write("stale.js", stale);
        let input = "2\n4 3\n####\n##@.\n####\n4 3\n####\n#@..\n####\n";
        let report = folder.run(&["trace", "stale.js"], input).stdout;
        assert!(report.contains("Here marks[y][x] is 7.\n"), "{report}");
    }
}

#[test]
fn a_wrong_answer_with_no_step_says_so() {
    if has("node") {
        let folder = Folder::new();
        folder.write("joined.js", KEYED.replace(r#"join("\n")"#, r#"join("")"#));
        let output = folder.run(&["trace", "joined.js"], "2\n1 1\n@\n1 1\n@\n");
        assert!(output.stdout.contains("well enough to say which step is wrong"), "{output:?}");
    }
}

#[test]
fn a_source_that_is_too_long_is_told_the_limit() {
    if has("python3") {
        let folder = Folder::new();
        folder.write("my.py", TWO_PASS.to_owned() + &"# padding\n".repeat(7000));
        let output = folder.run(&["trace", "my.py"], TIE);
        assert!(output.stdout.contains("more than 64 KB") && output.status == 0, "{output:?}");
    }
}

#[test]
fn trace_writes_over_no_source_and_no_input() {
    let folder = Folder::new();
    folder.write("my.py", TWO_PASS);
    folder.write("map.html", TIE);
    for output in ["my.py", "map.html"] {
        assert_eq!(folder.run(&["trace", "my.py", "map.html", "-o", output], "").status, 2);
    }
    assert_eq!([folder.read("my.py"), folder.read("map.html")], [TWO_PASS, TIE]);
}
