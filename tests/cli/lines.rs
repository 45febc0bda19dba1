//! A crash or a compile error is traced to its line, in every language.

use crate::judge::{BRIEFLY, folder_with};
use crate::solutions::{Solution, check_each};
use crate::support::Folder;

/// Each goes wrong on its second line, with this verdict and this in the error's name.
const PROGRAMS: &[(&str, &str, &str, &str)] = &[
    (
        "a.c",
        "runtime error",
        "null pointer",
        "int *volatile nowhere;\nint main() { return *nowhere; }",
    ),
    ("a.c", "compile error", "undeclared", "int main() {\nreturn x; }"),
    (
        "a.cpp",
        "runtime error",
        "out_of_range",
        "#include <array>\nint main(int n, char**) { return std::array<int, 1>{}.at(n); }",
    ),
    (
        "a.cpp",
        "wrong answer",
        "size()",
        "#include <vector>\nint main(int n, char**) { std::vector<int> v(1); volatile int x = v[n]; }",
    ),
    ("a.cpp", "compile error", "expected", "int main() {\nreturn 1 +; }"),
    ("a.rs", "runtime error", "out of bounds", "fn main() {\nvec![0][std::env::args().count()]; }"),
    ("a.rs", "compile error", "mismatched types", "fn main() {\nlet _: u8 = \"\"; }"),
    (
        "불 1.java",
        "runtime error",
        "NumberFormatException",
        "public class Fire { public static void main(String[] a) {\nInteger.parseInt(\"#\"); } }",
    ),
    (
        "b.java",
        "runtime error",
        "StackOverflowError",
        "class Main {\npublic static void main(String[] a) { main(a); } }",
    ),
    ("b.java", "compile error", "cannot find symbol", "class Main {\nint a = b; }"),
    ("a.py", "runtime error", "ZeroDivisionError", "def f():\n    return 1 // 0\nf()"),
    ("a.py", "compile error", "SyntaxError", "x = 1\nx = = 2"),
    ("a.js", "runtime error", "TypeError", "const f = () =>\n[][0][0];\n[1].map(f);"),
    ("a.mjs", "compile error", "SyntaxError", "let x;\nx = = 2;"),
];

#[test]
#[ignore = "it builds fourteen programs"]
fn each_shows_its_error_and_its_line() {
    let solution = |&(name, verdict, error, source)| Solution::new(name, source, &[verdict, error]);
    check_each(PROGRAMS.iter().map(solution), |Solution { name, source, expected }| {
        let folder = Folder::new();
        folder.write(name, source);
        let report = folder.run(&["judge", name], "").stdout;
        let place = format!("At line 2\n  2 | {}\n", source.lines().nth(1).unwrap().trim());
        let error = report.split_once(&place).and_then(|(_, rest)| rest.lines().next());
        let is_right = report.starts_with(&format!("{name}: {}", expected[0]))
            && error.is_some_and(|error| error.contains(&expected[1]));
        if is_right { Ok(()) } else { Err(report) }
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the compiler may have no sanitizers")]
fn a_bad_access_with_right_answers_is_a_warning() {
    let Some(folder) = folder_with(&["reads_first.c"]) else { return };
    let source = folder.read("reads_first.c");
    let output = folder.run(&[&["judge", "reads_first.c", "--json"], &BRIEFLY[..]].concat(), "");
    let line = 1 + source.lines().position(|line| line.contains("volatile")).unwrap();
    assert!(
        output.status == 0 && output.stdout.contains(&format!("stopped at line {line},")),
        "{output:?}"
    );
}
