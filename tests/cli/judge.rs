use fire_escape::{Map, Reader};

use crate::solutions::{self, Solution, check_each};
use crate::support::{BINARY, Folder, has};

pub const TIE: &str = "tie.c";

/// A folder that holds these C solutions, if there is a compiler for them.
pub fn folder_with(names: &[&str]) -> Option<Folder> {
    let folder = Folder::new();
    names.iter().for_each(|name| folder.write(name, solutions::named(name).source));
    has("cc").then_some(folder)
}

/// Only the targeted maps, with time enough to explain a failure on a busy machine.
pub const BRIEFLY: [&str; 4] = ["--budget", "0.001", "--time-limit", "30"];

/// `flags` are for a fault that shows on small maps.
fn judged_as_declared(solution: &Solution, flags: &[&str]) -> Result<(), String> {
    let folder = Folder::new();
    folder.write(&solution.name, &solution.source);
    // Lower limits keep the test quick, and make it plain which limit comes first.
    let limits: &[&str] = match solution.expected[0].as_str() {
        "time-limit" => &["--time-limit", "1"],
        "memory-limit" => &["--memory-limit", "32", "--time-limit", "20"],
        _ if solution.expected.len() == 3 || solution.problem() == "head-start" => flags,
        _ => &[],
    };
    let output = folder.run(
        &[&["judge", "--json", &solution.name, "--problem", solution.problem()], limits].concat(),
        "",
    );
    let reports = output.json();
    let findings = reports.first().ok_or(format!("{output:?}"))?["findings"].as_array().unwrap();
    let ids: Vec<_> =
        findings.iter().map(|found| found["mistake"].as_str().unwrap_or("unknown")).collect();
    let (finding, ids) = (&reports[0]["findings"][0], ids.join("+"));
    let mut found = vec![finding["verdict"].as_str().unwrap_or("clean")];
    if !finding.is_null() {
        found.push(&ids);
    }
    if solution.expected.len() == 3 {
        let input = folder.read(finding["input"].as_str().ok_or("no input was saved")?);
        let maps: Vec<Map> = Reader::new(input.as_bytes(), None)
            .and_then(Iterator::collect)
            .map_err(|error| format!("the saved input is unreadable: {error}"))?;
        let largest = maps.iter().map(|map| map.width() * map.height()).max();
        found.push(if matches!(largest, Some(..=30)) { "small" } else { "large" });
    }
    let is_as_declared =
        found == solution.expected && output.status == i32::from(!solution.is_right());
    if is_as_declared {
        Ok(())
    } else {
        Err(format!("expected {:?}, got {found:?}: {output:?}", solution.expected))
    }
}

/// The judge's logic is tested on a fake runner. These show that each language builds and runs.
#[test]
#[ignore = "it builds six programs"]
fn a_solution_in_each_language_gets_its_verdict_and_mistake() {
    let names = [
        TIE,
        "kept_queue.cpp",
        "tie_by_order.java",
        "local_file.py",
        "tie_at_exit.js",
        "does_not_build.c",
    ];
    check_each(names.into_iter().map(solutions::named), |one| judged_as_declared(one, &BRIEFLY));
}

/// `FIRE_ESCAPE_ONLY` picks those whose names have that text in them.
#[test]
#[ignore = "it takes minutes"]
fn every_solution_gets_the_verdict_and_mistake_that_it_declares() {
    let flags = ["--budget", "2", "--time-limit", "30"];
    let wanted = std::env::var("FIRE_ESCAPE_ONLY").unwrap_or_default();
    let solutions =
        Vec::from_iter(solutions::all().into_iter().filter(|it| it.name.contains(&wanted)));
    assert!(!solutions.is_empty(), "no solution's name has {wanted:?} in it");
    check_each(solutions.into_iter(), |one| judged_as_declared(one, &flags));
}

#[test]
#[ignore = "it builds sixteen programs"]
fn every_other_problem_is_judged_too() {
    if !has("c++") {
        return;
    }
    for problem in ["fire-uva", "fire-single", "slikar", "monsters"] {
        let folder = Folder::new();
        assert_eq!(folder.run(&["export", "package", "--problem", problem], "").status, 0);
        let right = folder.run(
            &[
                "judge",
                "--problem",
                problem,
                "--budget",
                "1",
                "package/submissions/accepted/two_pass.cpp",
            ],
            "",
        );
        assert!(right.status == 0 && right.stdout.contains("no failure found"), "{right:?}");
        let wrong = ["tie", "one_fire", "unreached_burns"]
            .map(|name| format!("package/submissions/wrong_answer/{name}.cpp"));
        let reports = folder
            .judge_class(
                &[&["--json", "--problem", problem, &wrong[0], &wrong[1], &wrong[2]], &BRIEFLY[..]]
                    .concat(),
            )
            .json();
        let mistakes: Vec<_> =
            reports.iter().map(|report| report["findings"][0]["mistake"].as_str()).collect();
        assert_eq!(mistakes, ["tie", "one-fire", "unreached-burns"].map(Some), "{problem}");
    }
}

/// A test solution with one text replaced.
fn changed(name: &str, old: &str, new: &str, expected: &[&str]) -> Solution {
    let source = solutions::named(name).source;
    assert!(source.contains(old));
    Solution::new(name, &source.replace(old, new), expected)
}

/// They depend on a real library or system.
#[test]
#[ignore = "it builds three programs"]
fn what_only_a_real_toolchain_shows_is_judged_too() {
    let by_flag = r#"process.execArgv.includes("--stack-size=65536") ? 0 : "input.txt""#;
    let mixed = r#"if (answer) printf("%d\n", answer); else cout << "IMPOSSIBLE\n"; //"#;
    let mut out_of_order = changed(
        "lockstep.cpp",
        "cout << (answer",
        mixed,
        &["wrong-answer", "out-of-order", "small"],
    );
    out_of_order.source = out_of_order
        .source
        .replace("int cases;", "int cases; ios::sync_with_stdio(false); cin.tie(0);");
    let solutions = [
        out_of_order,
        changed("lockstep.cpp", "int cases;", "int cases; if (!cin) gets(board[0]);", &["clean"]),
        changed("only_at_exits.js", r#""/dev/stdin""#, by_flag, &["clean"]),
    ];
    check_each(solutions.into_iter(), |one| judged_as_declared(one, &BRIEFLY));
}

#[test]
#[ignore = "it waits for time limits"]
fn a_flood_of_debugging_output_is_named() {
    let flood = "cerr << y << ' ' << x << ' ' << second << endl, board[y][x] = '*',";
    let solution =
        changed("lockstep.cpp", "board[y][x] = '*',", flood, &["time-limit", "slow-stderr"]);
    // The name needs a time that grows in step with the input. Other work on the machine
    // can blur that, and then the judge rightly gives no name. Any other name fails at once.
    let has_no_name = |complaint: &String| complaint.contains(r#"got ["time-limit", "unknown"]"#);
    check_each([solution].into_iter(), |one| {
        let mut tries = (0..5).map(|_| judged_as_declared(one, &[]));
        let decisive = tries.find(|result| !result.as_ref().is_err_and(has_no_name));
        decisive.unwrap_or(Err("no try gave a name".into()))
    });
}

#[test]
fn a_siblings_solution_is_judged_as_its_own_problem_unless_another_is_named() {
    let Some(folder) = folder_with(&["solves_uva.c"]) else { return };
    let report = |flags: &[&str]| {
        let output =
            folder.run(&[&["judge", "solves_uva.c", "--json"], flags, &BRIEFLY].concat(), "");
        let report = &output.json()[0];
        serde_json::json!([report["problem"], report["findings"][0]["mistake"], output.status])
    };
    assert_eq!(report(&[]), serde_json::json!(["fire-uva", null, 0]));
    assert_eq!(report(&["--problem", "fire"]), serde_json::json!(["fire", "sibling-problem", 1]));
}

#[test]
fn a_program_for_none_of_the_six_is_told_so_first() {
    let folder = Folder::new();
    folder.write("sum.py", "a, b = map(int, input().split())\nprint(a + b)\n");
    if has("python3") {
        let report = folder.run(&["judge", "sum.py"], "").stdout;
        let (first, _) = report.split_once("\n\n").unwrap();
        assert!(
            first.starts_with("sum.py: seems to be for another problem") && first.contains("4179"),
            "{report}"
        );
    }
}

#[test]
fn a_pasted_example_is_run_clean_and_marked_by_our_answer() {
    let Some(folder) = folder_with(&[TIE, "two_pass.c"]) else { return };
    folder.write("blog.txt", "반례 1\n1\n3 3\n#.*\n#@#\n###\n답: 2\n\n반례 2\n1\n1 1\n@\n답: 1\n");
    for (source, status) in [(TIE, 1), ("two_pass.c", 0)] {
        let output = folder.run(&["judge", source, "--input", "blog.txt"], "");
        let note =
            "blog.txt: the pasted answer 2 on line 7 is wrong: the answer to case 1 is IMPOSSIBLE";
        assert!(output.status == status && output.stderr.contains(note), "{output:?}");
    }
}

#[test]
fn a_finding_is_saved_beside_older_ones_and_replays() {
    let Some(folder) = folder_with(&[TIE, "two_pass.c"]) else { return };
    folder.write("found/tie-1.in", "1\n1 1\n@\n");
    let report = folder.run(&["judge", TIE, "--out", "found", "--budget", "0.001"], "");
    let saved = std::path::Path::new("found").join("tie-2.in");
    assert!(
        report.stdout.contains(&format!(
            "Run it again: fire-escape judge tie.c --input {}\n",
            saved.display()
        )),
        "{report:?}"
    );
    assert_eq!(
        (folder.read("found/tie-1.in").as_str(), folder.read("found/tie-2.ans").as_str()),
        ("1\n1 1\n@\n", "IMPOSSIBLE\n")
    );

    let replay = |source, input| folder.run(&["judge", source, "--input", input], "").status;
    assert_eq!(
        [
            replay(TIE, "found/tie-1.in"),
            replay(TIE, "found/tie-2.in"),
            replay(TIE, "found"),
            replay("two_pass.c", "found")
        ],
        [0, 1, 1, 0]
    );
}

#[test]
fn a_command_is_judged_and_never_called_accepted() {
    let report = Folder::new().run(&["judge", "--budget", "1", "--", BINARY], "");
    assert!(
        report.status == 0
            && report.stdout.contains("no failure found")
            && report.stdout.contains(" targeted"),
        "{report:?}"
    );
    assert!(!report.stdout.to_lowercase().contains("accepted"));
}

#[test]
fn what_cannot_be_judged_is_named() {
    let folder = Folder::new();
    folder.write("a.java", "");
    let without_tools =
        crate::support::finish(folder.command(&["judge", "a.java"]).env("PATH", ""), b"");
    for (output, cause) in [
        (without_tools, "Java needs javac"),
        (folder.run(&["judge", "--", "no-such-command"], ""), "no-such-command was not found"),
        (folder.run(&["judge", "b.py"], ""), "cannot read b.py"),
        (folder.run(&["export", "p", "--problem", "2258"], ""), "solved by a function"),
        (folder.run(&["a.java"], ""), "run `fire-escape judge a.java`"),
    ] {
        assert!(output.status == 2 && output.stderr.contains(cause), "{output:?}");
    }
}

#[test]
#[cfg(unix)]
fn json_lists_what_was_tried_and_warns_of_a_search_cut_short() {
    use serde_json::json;

    let folder = Folder::new();
    let inputs = folder.path("inputs");
    std::fs::create_dir(&inputs).unwrap();
    let recorder =
        ["sh", "-c", r#"tee "$(mktemp "$1/XXXXXX")" | "$0""#, BINARY, inputs.to_str().unwrap()];
    let output = folder.run(&[&["judge", "--json"], &BRIEFLY[..], &["--"], &recorder].concat(), "");
    let files = std::fs::read_dir(inputs).unwrap().map(|file| file.unwrap().path());
    let texts = Vec::from_iter(files.map(|path| std::fs::read_to_string(path).unwrap()));
    let (maps, runs) = (texts.concat().matches('@').count(), texts.len());
    let report = &output.json()[0];
    assert_eq!(report["tried"], json!([{"kind": "targeted", "maps": maps, "runs": runs}]));
    assert_eq!(
        report["warnings"],
        json!(["The time budget ran out before all extreme maps were tried."])
    );
    assert_eq!((output.status, &report["findings"]), (0, &json!([])));
}
