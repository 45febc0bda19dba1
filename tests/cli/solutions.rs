//! The project's set of solutions, each with the result that it declares.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::support::has;

pub struct Solution {
    pub name: String,
    pub source: String,
    /// "clean", or a verdict, the mistakes and perhaps "small".
    pub expected: Vec<String>,
}

impl Solution {
    pub fn new(name: &str, source: &str, expected: &[&str]) -> Self {
        let expected = expected.iter().map(|&word| word.into()).collect();
        Self { name: name.into(), source: source.into(), expected }
    }

    pub fn is_right(&self) -> bool {
        self.expected[0] == "clean"
    }

    pub fn problem(&self) -> &str {
        if self.name.starts_with("leetcode") { "head-start" } else { "fire" }
    }

    fn is_installed(&self) -> bool {
        has(match self.name.rsplit('.').next().unwrap() {
            "c" => "cc",
            "cpp" => "c++",
            "java" => "javac",
            "py" => "python3",
            "js" | "mjs" => "node",
            "rs" => "rustc",
            other => panic!("no tool builds .{other}"),
        })
    }
}

/// The solution of this name, which must be in the set.
pub fn named(name: &str) -> Solution {
    let found = all().into_iter().find(|solution| solution.name == name);
    found.unwrap_or_else(|| panic!("no test solution is named {name}"))
}

pub fn all() -> Vec<Solution> {
    let mut solutions =
        vec![Solution::new("submission.rs", &read("../../examples/submission.rs"), &["clean"])];
    for entry in fs::read_dir(folder().join("right")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let source = read(&format!("right/{name}"));
        let expected = words(source.lines().next().unwrap().split_once("expect:").unwrap().1);
        solutions.push(Solution { name, source, expected });
    }
    solutions.extend(variants("variants.txt"));
    solutions
}

/// The file says how it is written.
pub fn variants(file: &str) -> Vec<Solution> {
    let variant = |text: &str| {
        let mut lines = text.lines().take_while(|line| !line.is_empty());
        let (name, rest) = lines.next().unwrap().split_once(" from ").unwrap();
        let (base, expected) = rest.split_once(": ").unwrap();
        let folder = if folder().join("right").join(base).exists() { "right" } else { "traced" };
        let (mut source, mut expected) = (read(&format!("{folder}/{base}")), words(expected));
        while let Some(line) = lines.next() {
            let text = line[2..].replace('⏎', "\n");
            if line.starts_with('>') {
                expected.extend(words(&text));
                continue;
            }
            assert_eq!(source.matches(&text).count(), 1, "{name}: {line}");
            source = source
                .replace(&text, &lines.next().unwrap().get(2..).unwrap_or("").replace('⏎', "\n"));
        }
        Solution { name: name.to_owned(), source, expected }
    };
    read(file).split("\n== ").skip(1).map(variant).collect()
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions")
}

fn read(path: &str) -> String {
    fs::read_to_string(folder().join(path)).unwrap().replace('\r', "")
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

/// Checks the solutions whose language is installed, two at a time, and fails with every complaint.
pub fn check_each(
    solutions: impl Iterator<Item = Solution> + Send,
    check: impl Fn(&Solution) -> Result<(), String> + Sync,
) {
    let queue = Mutex::new(solutions.filter(Solution::is_installed));
    let complaints = Mutex::new(Vec::new());
    let next = || queue.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                while let Some(solution) = next() {
                    let complaint = check(&solution)
                        .err()
                        .map(|complaint| format!("{}: {complaint}", solution.name));
                    complaints.lock().unwrap().extend(complaint);
                }
            });
        }
    });
    let complaints = complaints.into_inner().unwrap();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}
