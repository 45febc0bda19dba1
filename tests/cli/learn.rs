//! `learn`, and the code that it teaches with.

use std::fs;
use std::path::Path;

use crate::solutions::{Solution, check_each};
use crate::support::{Folder, run};

const EXAMPLES: &str = include_str!("../../src/learn/examples.md");
const SLOW: [&str; 8] = [
    "no-marks",
    "mark-on-pop",
    "search-per-exit",
    "rework",
    "slow-queue",
    "copies-route",
    "reset-cost",
    "slow-stderr",
];

fn read(path: &str) -> std::io::Result<String> {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
}

fn without_comments(source: &str) -> String {
    let is_code = |line: &&str| !["# ", "// "].iter().any(|mark| line.trim().starts_with(mark));
    source.lines().filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

/// Each file of `solutions/`, with the options that print it.
fn plain_solutions() -> Vec<(Solution, String)> {
    let languages = [("py", "python"), ("cpp", "cpp"), ("java", "java"), ("js", "javascript")];
    let of_method = |method: &'static str| {
        languages.map(|(extension, code)| {
            let name = format!("{}.{extension}", method.replace('-', "_"));
            let source = read(&format!("solutions/{name}")).unwrap();
            (Solution::new(&name, &source, &[]), format!("--code {code} --method {method}"))
        })
    };
    ["two-pass", "lockstep"].into_iter().flat_map(of_method).collect()
}

#[test]
fn code_prints_a_short_solution_and_nothing_else() {
    for (Solution { name, source, .. }, options) in plain_solutions() {
        assert!(source.lines().count() < 90, "{name}");
        for language in ["en", "ko"] {
            let printed = run(&format!("learn {options} --lang {language}"), "");
            assert_eq!(without_comments(&printed.stdout), without_comments(&source), "{name}");
            assert_eq!((printed.stdout.is_ascii(), &*printed.stderr), (language == "en", ""));
        }
    }
}

#[test]
fn the_statement_and_the_lesson_give_no_code_away() {
    let printed = run("learn --problem 3055", "").stdout;
    assert!(printed.starts_with("Ahead of the Flood (BOJ 3055)") && printed.contains("KAKTUS"));
    assert!(printed.contains("12. Five problems") && !printed.contains("popleft"));
}

#[test]
#[ignore = "it judges eight programs in full"]
fn every_plain_solution_passes() {
    check_each(plain_solutions().into_iter().map(|(solution, _)| solution), |solution| {
        let folder = Folder::new();
        folder.write(&solution.name, &solution.source);
        let output = folder.run(&["judge", "--problem", "fire", &solution.name], "");
        if output.status == 0 { Ok(()) } else { Err(format!("{output:?}")) }
    });
}

fn block<'a>(example: &'a str, kind: &str) -> Option<&'a str> {
    example.split_once(&format!("```{kind}\n"))?.1.split("```").next()
}

/// The program that `diff` turns into `right`.
fn before(diff: &str, right: &str) -> String {
    diff.split("@@\n").fold(format!("\n{right}"), |source, hunk| {
        let without = |mark| {
            let lines = hunk.lines().filter(|line| !line.starts_with(mark));
            lines.fold("\n".to_owned(), |text, line| text + &line[1..] + "\n")
        };
        assert_eq!(source.matches(&without('-')).count(), 1, "{hunk}");
        source.replace(&without('-'), &without('+'))
    })
}

#[test]
#[ignore = "it takes minutes"]
fn each_mistakes_input_breaks_its_code_and_the_cure_mends_it() {
    let faulty = EXAMPLES.split("\n## ").skip(1).map(|example| {
        let (id, base) = example.lines().next().unwrap().split_once(": ").unwrap();
        let right = read(&format!("solutions/{base}"))
            .or_else(|_| read(&format!("tests/solutions/siblings/{base}")));
        Solution::new(&format!("{id}-{base}"), &without_comments(&right.unwrap()), &[id, example])
    });
    check_each(faulty, |Solution { name, source: right, expected }| {
        let (folder, [id, example]) = (Folder::new(), &expected[..]) else { unreachable!() };
        let input = match block(example, "generate") {
            Some(arguments) => run(&format!("generate {}", arguments.trim()), "").stdout,
            None => block(example, "input").unwrap().to_owned(),
        };
        folder.write("example.in", input);
        let judge = |source: &str, options: &[&str]| {
            folder.write(name, source);
            folder.run(&[&["judge", name, "--input", "example.in"], options].concat(), "")
        };
        let cured = judge(right, &[]);
        let faulty = before(block(example, "diff").unwrap(), right);
        // To name a slow program takes the judge minutes, so for those the verdict must do.
        let (broken, wanted) = match SLOW.contains(&id.as_str()) {
            true => {
                (judge(&faulty, &["--time-limit", "2", "--budget", "0.001"]), " limit\n".into())
            }
            false => (judge(&faulty, &[]), format!("fire-escape learn {id}\n")),
        };
        let output = block(example, "prints").map(|text| textwrap::indent(text, "  "));
        let output = output.map(|text| format!("Its output\n{text}\n")).unwrap_or_default();
        let is_broken = [wanted, output].iter().all(|text| broken.stdout.contains(text));
        if cured.status == 0 && is_broken { Ok(()) } else { Err(cured.stdout + &broken.stdout) }
    });
}
