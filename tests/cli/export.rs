use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use walkdir::WalkDir;

use crate::solutions::{self, Solution, check_each};
use crate::support::{Folder, has};

fn contents(root: PathBuf) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: PathBuf| (path.strip_prefix(&root).unwrap().into(), fs::read(&path).unwrap());
    paths.filter(|path| path.is_file()).map(read).collect()
}

#[test]
#[ignore = "it takes minutes"]
fn the_exported_data_alone_fails_every_wrong_solution() {
    let package = Folder::new();
    assert_eq!(package.run(&["export", "fire"], "").status, 0);
    let data = package.path("fire/data/secret");
    let wrong =
        solutions::all().into_iter().filter(|one| !one.is_right() && one.problem() == "fire");
    check_each(wrong, |solution| {
        let folder = Folder::new();
        folder.write(&solution.name, &solution.source);
        let limit = if solution.expected[0].ends_with("limit") { "0.2" } else { "20" };
        let output = folder.run(
            &["judge", &solution.name, "--input", data.to_str().unwrap(), "--time-limit", limit],
            "",
        );
        if output.status == 1 { Ok(()) } else { Err(format!("{output:?}")) }
    });
}

#[test]
fn a_seed_gives_the_same_bytes_and_nothing_is_written_over() {
    let folder = Folder::new();
    let export = |name: &str, seed: &str| {
        let status =
            folder.run(&["export", name, "--problem", "slikar", "--seed", seed], "").status;
        (status, contents(folder.path(name)))
    };
    fs::create_dir(folder.path("empty")).unwrap();
    let first = export("a", "5");
    assert!(first.0 == 0 && first == export("empty", "5") && first != export("b", "6"));
    assert!(export("a", "6") == (2, first.1));
}

/// A stored seed must keep its tests, their validators and its settings. If this fails, undo the change; do
/// not update a hash.
#[test]
fn packages_keep_their_bytes() {
    let hash = |problem: &str| {
        let folder = Folder::new();
        assert_eq!(folder.run(&["export", "p", "--problem", problem], "").status, 0);
        let mut files = contents(folder.path("p"));
        // A release may teach better, as long as every verdict stays.
        let teaching = ["problem.html", "problem_statement", "submissions"];
        files.retain(|path, _| !teaching.iter().any(|part| path.starts_with(part)));
        // The first packages had another word for their licence.
        let settings =
            folder.read("p/problem.yaml").replace("license: cc by", "license: permission");
        files.insert("problem.yaml".into(), settings.into());
        let bytes = files.iter().flat_map(|(path, bytes)| {
            path.file_name().unwrap().as_encoded_bytes().iter().chain(bytes)
        });
        bytes
            .fold(0x811C_9DC5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    assert_eq!(
        ["fire", "fire-uva", "fire-single", "slikar", "monsters"].map(hash),
        [2580942696, 2482843316, 3354874092, 3185154448, 2569347598]
    );
}

#[test]
#[ignore = "it builds ten programs"]
fn each_submission_gets_the_verdict_of_its_folder() {
    for problem in ["fire", "fire-uva", "fire-single", "slikar", "monsters"] {
        let package = Folder::new();
        assert_eq!(package.run(&["export", "p", "--problem", problem], "").status, 0);
        let data = package.path("p/data/secret");
        let submissions =
            contents(package.path("p/submissions")).into_iter().map(|(path, source)| {
                let (verdict, name) = path.to_str().unwrap().split_once(['/', '\\']).unwrap();
                Solution::new(name, str::from_utf8(&source).unwrap(), &[verdict])
            });
        // The wrong ones are the same changes in every problem.
        let tried = submissions.filter(|one| problem == "fire" || one.expected[0] == "accepted");
        check_each(tried, |Solution { name, source, expected }| {
            let folder = Folder::new();
            folder.write(name, source);
            let data = data.to_str().unwrap();
            let words = ["judge", "--json", name, "--problem", problem, "--input", data];
            let result = &folder.run(&words, "").json()[0];
            let verdict = match result["findings"][0]["verdict"].as_str() {
                None if result["error"].is_null() => "accepted",
                Some("wrong-answer") => "wrong_answer",
                Some("time-limit") => "time_limit_exceeded",
                _ => "another",
            };
            if verdict == expected[0] { Ok(()) } else { Err(format!("{problem}: {result}")) }
        });
    }
}

#[test]
fn a_flat_export_is_pairs_that_the_solver_passes() {
    let folder = Folder::new();
    assert_eq!(folder.run(&["export", "--flat", "--problem", "slikar", "test"], "").status, 0);
    let files = contents(folder.path("test"));
    let inputs: Vec<_> =
        files.iter().filter(|(path, _)| path.extension().unwrap() == "in").collect();
    assert!(inputs.len() > 50 && inputs.len() * 2 == files.len());
    for (path, input) in inputs.into_iter().step_by(7) {
        assert_eq!(folder.run(&[], input).stdout.as_bytes(), files[&path.with_extension("out")]);
    }
}

#[test]
fn the_validators_accept_and_reject() {
    if !has("c++") {
        return;
    }
    let folder = Folder::new();
    folder.run(&["export", "--problem", "monsters", "p"], "");
    for (source, name) in
        [("input_validators/format", "input"), ("output_validators/route", "output")]
    {
        let source = format!("p/{source}/validate.cpp");
        folder.succeed("c++", &[&source, "-o", name]);
    }
    let status =
        |name, text| folder.execute(folder.path(name), &["map", "answer", "."], text).status;
    folder.write("map", "3 4\nM.##\n#A..\n####\n");
    folder.write("answer", "YES\n2\nRR\n");
    assert_eq!(
        ["1 2\nA.\n", "1 2\nA.", "1 2\nAA\n", "2 1\nA.\n", "1 02\nA.\n"]
            .map(|text| status("input", text)),
        [42, 43, 43, 43, 43]
    );
    assert_eq!(
        ["YES 2 RR", "YES 1 U", "YES 1 R", "YES 3 RR", "NO", "YES 2 RR x"]
            .map(|text| status("output", text)),
        [42, 43, 43, 43, 43, 43]
    );
}

#[test]
fn a_zip_holds_the_package_at_its_root_with_a_statement_in_both_languages() {
    let folder = Folder::new();
    let export = |name| folder.run(&["export", name, "--problem", "3055"], "").status;
    assert_eq!(["a", "a.zip", "b.zip", "a.zip"].map(export), [0, 0, 0, 2]);
    let [archive, again] = ["a.zip", "b.zip"].map(|name| fs::read(folder.path(name)).unwrap());
    assert!(archive == again);
    zip::ZipArchive::new(std::io::Cursor::new(archive)).unwrap().extract(folder.path("b")).unwrap();
    assert!(contents(folder.path("a")) == contents(folder.path("b")));
    let page = folder.read("b/problem.html");
    assert!(
        page.contains("<h2>Input</h2>")
            && page.contains("<h2>입력</h2>")
            && !page.contains(['\\', '$'])
    );
}

#[test]
fn the_flat_export_of_monsters_brings_a_checker() {
    if !has("c++") {
        return;
    }
    let folder = Folder::new();
    let notes = folder.run(&["export", "--flat", "--problem", "monsters", "test"], "").stderr;
    assert!(notes.contains("--judge-command ./check"));
    folder.succeed("c++", &["test/checker/checker.cpp", "-o", "checker"]);
    folder.write("map", "3 3\n#.#\n#A.\n###\n");
    folder.write("answer", "YES\n1\nU\n");
    let check = |output| {
        folder.write("output", output);
        folder.execute(folder.path("checker"), &["map", "output", "answer"], "").status
    };
    assert_eq!(["YES 1 U", "YES 1 R", "YES 1 D", "NO"].map(check), [0, 0, 1, 1]);
}
