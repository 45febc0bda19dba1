//! Signs that a program asked for something which the system refused it.

use regex_lite::Regex;

use super::location::{SourceCode, shown};

/// How the C library and the runtimes word it. A filtered system call is "not implemented".
const REFUSALS: [&str; 7] = [
    "Permission denied",
    "permission denied",
    "AccessDenied",
    "EACCES",
    "Function not implemented",
    "function not implemented",
    "ENOSYS",
];

/// The line of a program's or a compiler's `output` that tells of a refusal. It is safe to print.
pub fn find(output: &str, source: SourceCode) -> Option<String> {
    // A program may print these words itself, and a compiler quotes the source.
    let is_told = |words: &&str| output.contains(words) && !source.text.contains(words);
    let words = REFUSALS.into_iter().find(is_told)?;
    output.lines().find(|line| line.contains(words)).map(shown)
}

/// Whether the traceback in `stderr` shows that the program was changing a file, and not reading it.
pub(super) fn is_of_a_change(stderr: &str) -> bool {
    let signs = r#"(?i)write|append|OutputStream|create|remove|unlink|["'][wax]b?\+?["']"#;
    Regex::new(signs).expect("the pattern is valid").is_match(stderr)
}
