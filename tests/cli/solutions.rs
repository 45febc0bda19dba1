//! The project's set of solutions, each with the result that it declares.

use std::fs;
use std::path::Path;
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
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap().replace('\r', "");
    let words = |text: &str| text.split_whitespace().map(str::to_owned).collect();
    let mut solutions = vec![Solution {
        name: "submission.rs".into(),
        source: read("examples/submission.rs"),
        expected: words("clean"),
    }];
    for entry in fs::read_dir(root.join("tests/solutions/right")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let source = read(&format!("tests/solutions/right/{name}"));
        let expected = words(source.lines().next().unwrap().split_once("expect:").unwrap().1);
        solutions.push(Solution { name, source, expected });
    }
    for variant in read("tests/solutions/variants.txt").split("\n== ").skip(1) {
        let mut lines = variant.lines().take_while(|line| !line.is_empty());
        let (name, rest) = lines.next().unwrap().split_once(" from ").unwrap();
        let (base, expected) = rest.split_once(": ").unwrap();
        let mut source = read(&format!("tests/solutions/right/{base}"));
        while let (Some(old), Some(new)) = (lines.next(), lines.next()) {
            assert_eq!(source.matches(&old[2..]).count(), 1, "{name}: {old}");
            source = source.replace(&old[2..], new.get(2..).unwrap_or(""));
        }
        solutions.push(Solution { name: name.to_owned(), source, expected: words(expected) });
    }
    solutions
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
