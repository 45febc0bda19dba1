use crate::solutions::{self, Solution, check_each};
use crate::support::{BINARY, Desk, has};

const TIE: &str = "tie.c";

fn desk_with(names: &[&str]) -> Option<Desk> {
    let (desk, all) = (Desk::new(), solutions::all());
    for name in names {
        desk.write(name, &all.iter().find(|solution| solution.name == *name)?.source);
    }
    Some(desk)
}

fn judged_as_declared(solution: &Solution) -> Result<(), String> {
    let desk = Desk::new();
    desk.write(&solution.name, &solution.source);
    // Lower limits keep the test quick, and make it plain which limit comes first.
    let limits: &[&str] = match solution.expected[0].as_str() {
        "time-limit" => &["--time-limit", "1"],
        "memory-limit" => &["--memory-limit", "32", "--time-limit", "20"],
        _ => &[],
    };
    let output = desk.run(&[&["judge", "--json", &solution.name], limits].concat(), "");
    let reports = output.json();
    let finding = &reports.first().ok_or(format!("{output:?}"))?["findings"][0];
    let mut found = vec![finding["verdict"].as_str().unwrap_or("clean")];
    if !finding.is_null() {
        found.push(finding["mistake"].as_str().unwrap_or("unknown"));
    }
    if solution.expected.len() == 3 {
        let input = finding["input"].as_str().map(|path| desk.read(path)).unwrap_or_default();
        let mut maps =
            fire_escape::Reader::new(input.as_bytes(), None).into_iter().flatten().flatten();
        found.push(if maps.all(|map| map.width() * map.height() <= 30) {
            "small"
        } else {
            "large"
        });
    }
    let is_as_declared =
        found == solution.expected && output.status == i32::from(!solution.is_right());
    if is_as_declared {
        Ok(())
    } else {
        Err(format!("expected {:?}, got {found:?}: {output:?}", solution.expected))
    }
}

#[test]
fn every_solution_gets_the_verdict_and_mistake_that_it_declares() {
    check_each(solutions::all().into_iter(), judged_as_declared);
}

#[test]
fn the_other_problems_are_judged_too() {
    if !has("c++") {
        return;
    }
    for problem in ["fire-uva", "fire-single", "slikar", "monsters"] {
        let desk = Desk::new();
        assert_eq!(desk.run(&["export", "package", "--problem", problem], "").status, 0);
        let right = desk.run(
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
        let reports = desk
            .run(&["judge", "--json", "--problem", problem, &wrong[0], &wrong[1], &wrong[2]], "")
            .json();
        let mistakes: Vec<_> =
            reports.iter().map(|report| report["findings"][0]["mistake"].as_str()).collect();
        assert_eq!(mistakes, ["tie", "one-fire", "unreached-burns"].map(Some), "{problem}");
    }
}

#[test]
fn a_finding_is_saved_beside_older_ones_and_replays() {
    let Some(desk) = desk_with(&[TIE, "two_pass.c"]) else { return };
    desk.write("found/tie-1.in", "1\n1 1\n@\n");
    let report = desk.run(&["judge", TIE, "--out", "found"], "");
    let saved = std::path::Path::new("found").join("tie-2.in");
    assert!(
        report
            .stdout
            .ends_with(&format!("Replay: fire-escape judge tie.c --input {}\n", saved.display())),
        "{report:?}"
    );
    assert_eq!(
        (desk.read("found/tie-1.in").as_str(), desk.read("found/tie-2.ans").as_str()),
        ("1\n1 1\n@\n", "IMPOSSIBLE\n")
    );

    let replay = |source, input| desk.run(&["judge", source, "--input", input], "").status;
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
    let report = Desk::new().run(&["judge", "--budget", "1", "--", BINARY], "");
    assert!(
        report.status == 0
            && report.stdout.contains("no failure found")
            && report.stdout.contains("256 targeted"),
        "{report:?}"
    );
    assert!(!report.stdout.to_lowercase().contains("accepted"));
}

#[test]
fn a_class_is_graded_whatever_is_in_it() {
    let Some(desk) = desk_with(&[TIE, "two_pass.c", "does_not_build.c"]) else { return };
    desk.write("=1+1,김.c", desk.read(TIE));
    desk.write("notes.txt", "");
    let report = desk.run(
        &[
            "judge",
            "=1+1,김.c",
            "does_not_build.c",
            "missing.c",
            "notes.txt",
            "two_pass.c",
            "--budget",
            "1",
            "--csv",
            "grades.csv",
        ],
        "",
    );
    assert_eq!(report.status, 1, "{report:?}");
    assert!(report.stdout.contains("No failure found in 1 of 5 solutions"), "{report:?}");
    let sheet = desk.read("grades.csv");
    let starts = [
        "\u{FEFF}\"solution\",\"verdict\",\"mistake\"",
        "\"'=1+1,김.c\",\"wrong-answer\",\"tie\",",
        "\"does_not_build.c\",\"compile-error\",",
        "\"missing.c\",\"not judged\",",
        "\"notes.txt\",\"not judged\",",
        "\"two_pass.c\",\"no failure found\",",
    ];
    assert!(
        sheet.lines().count() == 6
            && sheet.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{sheet}"
    );

    let source = desk.read(TIE);
    assert!(desk.run(&["judge", "--csv", TIE], "").stdout.contains("\"tie.c\",\"wrong-answer\""));
    assert_eq!(desk.read(TIE), source);
}

#[test]
fn a_sheet_replaces_only_a_csv_file_or_an_earlier_sheet() {
    let desk = Desk::new();
    desk.write("one.in", "1\n1 1\n@\n");
    let write_sheet =
        |name| desk.run(&["judge", "--input", "one.in", "--csv", name, "--", BINARY], "").status;
    for name in ["s.go", "Makefile", "one.in"] {
        desk.write(name, "1\n1 1\n@\n");
        assert_eq!((write_sheet(name), desk.read(name).as_str()), (2, "1\n1 1\n@\n"));
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("s.go", desk.path("link.csv")).unwrap();
        assert_eq!((write_sheet("link.csv"), desk.read("s.go").as_str()), (2, "1\n1 1\n@\n"));
    }
    desk.write("old.CSV", "name,mark\n");
    desk.write("empty", "");
    for name in ["old.CSV", "empty", "new.txt", "new.txt"] {
        assert_eq!(write_sheet(name), 0, "{name}");
        assert!(desk.read(name).contains("no failure found"));
    }
}

#[test]
fn what_cannot_be_judged_is_named() {
    let desk = Desk::new();
    desk.write("a.java", "");
    let without_tools =
        crate::support::finish(desk.command(&["judge", "a.java"]).env("PATH", ""), b"");
    for (output, cause) in [
        (without_tools, "Java needs javac"),
        (desk.run(&["judge", "--", "no-such-command"], ""), "no-such-command was not found"),
        (desk.run(&["judge", "b.py"], ""), "cannot read b.py"),
        (desk.run(&["judge", "a.java", "--problem", "head-start"], ""), "solved by a function"),
    ] {
        assert!(output.status == 2 && output.stderr.contains(cause), "{output:?}");
    }
}
