//! Solutions come as real judges take them, and a machine's faults are never theirs.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::solutions::{Solution, check_each, named};
use crate::support::{BINARY, Folder, Output, eventually, finish, has};

const MAPS: &str = "2\n3 3\n#.*\n#@#\n###\n4 3\n####\n*@..\n####\n";

fn judge(folder: &Folder, name: &str) -> Command {
    folder.write("maps.in", MAPS);
    let mut command = folder.command(&["judge", "--json", "--input", "maps.in", name]);
    let path = format!("{}:{}", folder.path("bin").display(), env::var("PATH").unwrap());
    command.env("PATH", path);
    command
}

fn judged(folder: &Folder, name: &str) -> Output {
    finish(&mut judge(folder, name), b"")
}

/// Puts a shell script first on the path.
pub fn stand_in(folder: &Folder, tool: &str, script: &str) {
    let path = format!("bin/{tool}");
    folder.write(&path, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(folder.path(&path), fs::Permissions::from_mode(0o755)).unwrap();
}

fn changed(name: &str, base: &str, old: &str, new: &str) -> Solution {
    let Solution { source, expected, .. } = named(base);
    assert!(source.contains(old), "{name}");
    Solution { name: name.into(), source: source.replacen(old, new, 1), expected }
}

#[test]
#[ignore = "it builds eleven programs"]
fn what_a_real_judge_takes_passes() {
    let (c, cpp, js, first) =
        ("two_pass.c", "lockstep.cpp", "only_at_exits.js", "// expect: clean");
    let solutions = [
        changed("implicit.c", c, first, "old(text) { int *p = text; return strlen(p); }"),
        changed("really_cpp.c", cpp, first, ""),
        changed("bits.cpp", cpp, first, "#include <bits/stdc++.h>\nstd::bitset<8> bits;"),
        changed(
            "cpp23.cpp",
            cpp,
            first,
            "#include <string>\nbool has = std::string().contains('x');",
        ),
        changed("names.cpp", cpp, "int width,", "int y1, index, width,"),
        changed("narrow.cpp", cpp, first, "long wide; int narrow[] = {wide};"),
        changed("relative.js", js, "/dev/stdin", "./dev/stdin"),
        changed(
            "platform.js",
            js,
            "\"/dev/stdin\"",
            "process.platform === 'linux' ? 0 : 'input.txt'",
        ),
        changed(
            "property.java",
            "any_name.java",
            "{'*', '@'}",
            "{System.getProperty(\"BOJ\") == null ? '#' : '*', '@'}",
        ),
        changed("cp949.py", "person_first.py", "# expect: clean", "# 불이 먼저 번진다"),
        changed(
            "declared.py",
            "person_first.py",
            "# expect: clean",
            "# coding: cp949\n불 = '불이 번진다'",
        ),
    ];
    check_each(solutions.into_iter(), |Solution { name, source, .. }| {
        let folder = Folder::new();
        folder.write(name, encoding_rs::EUC_KR.encode(source).0);
        folder.write("mac.cjs", "Object.defineProperty(process, 'platform', { value: 'darwin' })");
        let elsewhere = format!("--require {}", folder.path("mac.cjs").display());
        let mut command = judge(&folder, name);
        // Other systems have no sandbox, and the variable would not get into one.
        command.args((name == "platform.js").then_some("--unconfined"));
        let output = finish(command.env("NODE_OPTIONS", elsewhere), b"");
        if output.status == 0 { Ok(()) } else { Err(format!("{output:?}")) }
    });
}

#[test]
#[ignore = "it builds three programs"]
fn what_fails_with_gccs_library_fails_with_any() {
    let cpp = "lockstep.cpp";
    let print = r#"cout << (answer ? to_string(answer) : "IMPOSSIBLE") << '\n';"#;
    let mixed = r#"if (answer) cout << answer << '\n'; else puts("IMPOSSIBLE");"#;
    let mut mixed = changed("mixed.cpp", cpp, print, mixed);
    mixed.source = mixed.source.replace("int cases;", "int cases; ios::sync_with_stdio(false);");
    let solutions = [
        mixed,
        changed("no_return.cpp", cpp, "    return 0;\n", ""),
        changed("no_cstring.cpp", cpp, "int cases;", "int cases; memset(board, 0, 1);"),
    ];
    check_each(solutions.into_iter(), |Solution { name, source, .. }| {
        let folder = Folder::new();
        folder.write(name, source);
        let output = judged(&folder, name);
        if output.status == 1 { Ok(()) } else { Err(format!("{output:?}")) }
    });
}

#[test]
#[ignore = "it builds twelve programs"]
fn a_puzzling_compile_error_gets_its_cause_and_no_other_does() {
    let programs = [
        ("a.py", "no-break-space", "if 1:\n\u{A0}   print(1)"),
        ("a.java", "no-break-space", "class A {\n\u{3000}int a; }"),
        ("a.py", "", "x = 1\nx = = 2 # \u{A0}"),
        ("a.js", "", "let x;\n\u{A0}x = = 2;"),
        ("a.cpp", "name-clash", "#include <cmath>\nint x1, y1;"),
        ("a.c", "name-clash", "#include <time.h>\nint time[9][9];"),
        ("a.cpp", "name-clash", "#include <map>\nusing namespace std; int map[9]; int a = map[0];"),
        ("a.cpp", "", "int twice();\nint twice;"),
        ("a.cpp", "", "namespace a { int b; } using namespace a;\nint b, c = b;"),
        // The dialect that was meant is the one whose error is shown.
        ("a.c", "", "#include <vector>\nint main() { return 1 +; }"),
        ("a.cpp", "", "#include <span>\nstd::span<int> s; int a = b;"),
        (
            "a.cpp",
            "",
            "class Solution { public: int maximumMinutes(vector<vector<int>>&) {\nreturn a; } };",
        ),
    ];
    let solutions = programs.map(|(name, id, source)| Solution::new(name, source, &[id]));
    check_each(solutions.into_iter(), |Solution { name, source, expected }| {
        let folder = Folder::new();
        folder.write(name, source);
        let finding = &judged(&folder, name).json()[0]["findings"][0];
        let is_right = finding["verdict"] == "compile-error"
            && finding["line"] == 2
            && finding["mistake"].as_str().unwrap_or_default() == expected[0];
        if is_right { Ok(()) } else { Err(format!("{source}: {finding}")) }
    });
}

#[test]
#[ignore = "it builds four programs"]
fn leetcodes_files_keep_their_own_line_numbers() {
    let programs = [
        (
            "a.py",
            "class Solution:\n    def maximumMinutes(self, grid: List[List[int]]): return grid[9]",
        ),
        (
            "a.cpp",
            "class Solution { public: int maximumMinutes(vector<vector<int>>& grid) {\nreturn grid.at(9)[0]; } };",
        ),
        (
            "a.java",
            "class Solution { int maximumMinutes(int[][] grid) {\nreturn new ArrayList<Integer>().get(0); } }",
        ),
        ("a.js", "class Solution { maximumMinutes(grid) {\nreturn grid[9][0]; } }"),
    ];
    let solutions = programs.map(|(name, source)| Solution::new(name, source, &[]));
    check_each(solutions.into_iter(), |Solution { name, source, .. }| {
        let folder = Folder::new();
        folder.write(name, source);
        let findings = &folder.run(&["judge", "--json", name], "").json()[0]["findings"];
        let is_right = findings[0]["problem"] == "head-start" && findings[0]["line"] == 2;
        if is_right { Ok(()) } else { Err(findings.to_string()) }
    });
}

#[test]
fn a_broken_tool_is_the_machines_fault() {
    let builds_nothing = "exit 0";
    for (name, tool, script, said) in [
        (
            "a.java",
            "javac",
            "echo Unable to locate a Java Runtime. >&2; exit 1",
            "Unable to locate",
        ),
        ("a.py", "python3", "echo Python was not found; exit 49", "Python was not found"),
        ("a.py", "python3", builds_nothing, "python.org"),
        ("a.rs", "rustc", "echo error: no default toolchain >&2; exit 1", "rustup default stable"),
        ("a.c", "gcc", builds_nothing, "cannot build and run C"),
        ("a.cpp", "g++", "kill -ABRT $$", "cannot build and run C++"),
        ("a.js", "node", "[ $1 = --check ] || exit 9", "nodejs.org"),
    ] {
        let folder = Folder::new();
        folder.write(name, "");
        stand_in(&folder, tool, script);
        stand_in(&folder, "java", "exit 1");
        let output = finish(judge(&folder, name).env("PATH", folder.path("bin")), b"");
        assert!(output.status == 2 && output.stderr.contains(said), "{name}: {output:?}");
    }
}

#[test]
fn the_next_tool_stands_in_for_a_broken_one_and_pypy_is_used_where_asked_for() {
    if !has("python3") {
        return;
    }
    let (folder, source) = (Folder::new(), named("person_first.py").source);
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = String::from_utf8(python.unwrap().stdout).unwrap();
    folder.write("plain.py", &source);
    folder.write("asks.py", format!("#!/usr/bin/env pypy3\n{source}"));
    let result = |name| {
        let report = &finish(judge(&folder, name).env("PATH", folder.path("bin")), b"").json()[0];
        assert_eq!(report["findings"], Value::Array(Vec::new()));
        (
            report["language"].as_str().unwrap().to_owned(),
            report["warnings"].as_array().unwrap().len(),
        )
    };
    stand_in(&folder, "python3", "exit 49");
    symlink(python.trim(), folder.path("bin/python")).unwrap();
    assert_eq!(["plain.py", "asks.py"].map(result), [("Python".into(), 0), ("Python".into(), 1)]);
    symlink(python.trim(), folder.path("bin/pypy3")).unwrap();
    assert_eq!(["plain.py", "asks.py"].map(result), [("Python".into(), 0), ("PyPy".into(), 0)]);
    fs::remove_file(folder.path("bin/python")).unwrap();
    assert_eq!(result("plain.py"), ("PyPy".into(), 0));
}

#[test]
fn java_runs_on_its_compilers_runtime_and_a_class_runs_from_its_folder() {
    if !has("javac") {
        return;
    }
    let folder = Folder::new();
    folder.write("a.java", named("any_name.java").source);
    stand_in(&folder, "java", "echo UnsupportedClassVersionError >&2; exit 1");
    assert_eq!(judged(&folder, "a.java").status, 0);

    let main = "class Main { public static void main(String[] a) { System.out.println(\"IMPOSSIBLE 3\"); } }";
    folder.write("Main.java", main);
    assert!(Command::new("javac").arg(folder.path("Main.java")).status().unwrap().success());
    let output = folder.run(&["judge", "--input", "maps.in", "--", "java", "Main"], "");
    assert_eq!(output.status, 0, "{output:?}");
}

#[test]
fn what_one_call_leaves_to_the_next_is_found_and_replays() {
    if !has("python3") {
        return;
    }
    let (folder, right) = (Folder::new(), named("leetcode_search.py").source);
    let stale = "calls = count()\n".to_owned()
        + &right.replace("10**9 if", "(0 if next(calls) else 10**9) if");
    folder.write("stale.py", stale);
    folder.write("right.py", right);
    folder.write("two.in", "[[0,0],[0,0]]\n[[0,0],[0,0]]\n");
    let replay = |words: &[&str]| {
        folder.run(&[&["judge", "--json", "--input", "two.in"], words].concat(), "")
    };
    assert_eq!(replay(&["stale.py"]).json()[0]["findings"][0]["mistake"], "stale-state");
    assert_eq!([replay(&["right.py"]).status, replay(&["--", BINARY]).status], [0, 0]);
}

#[test]
fn what_only_leetcode_has_is_not_the_solutions_fault() {
    if !has("node") {
        return;
    }
    let folder = Folder::new();
    folder.write("a.js", "var maximumMinutes = () => new MinPriorityQueue()");
    folder.write("a.rs", "impl Solution { pub fn maximum_minutes() {} }");
    for (name, cause) in [("a.js", "uses MinPriorityQueue"), ("a.rs", "in Rust cannot be run")] {
        let output = folder.run(&["judge", name, "--problem", "2258"], "");
        assert!(output.status == 2 && output.stderr.contains(cause), "{output:?}");
    }
}

#[test]
fn a_build_that_is_interrupted_leaves_nothing() {
    let folder = Folder::new();
    folder.write("a.c", "");
    stand_in(&folder, "gcc", "[ $# = 1 ] && exit; : >\"$TMPDIR/half.o\"; sleep 600");
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut child = judge(&folder, "a.c").env("TMPDIR", folder.path("tmp")).spawn().unwrap();
    let runs = || fs::read_dir(folder.path("tmp")).unwrap().flatten();
    eventually(|| runs().any(|run| run.path().join("scratch/half.o").exists()));
    folder.succeed("sh", &["-c", &format!("kill -INT {}", child.id())]);
    assert_eq!(
        (child.wait().unwrap().code(), fs::read_dir(folder.path("tmp")).unwrap().count()),
        (Some(130), 0)
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems keep a lower cap on the stack")]
fn builds_and_runs_fit_in_two_gigabytes() {
    if !has("node") {
        return;
    }
    let folder = Folder::new();
    folder.write("maps.in", MAPS);
    for name in ["only_at_exits.js", "submission.rs"] {
        folder.write(name, named(name).source);
        let capped = format!("ulimit -d 2000000; exec \"$0\" judge {name} --input maps.in");
        let output = folder.execute("sh", &["-c", &capped, BINARY], "");
        assert_eq!(output.status, 0, "{output:?}");
    }
}
