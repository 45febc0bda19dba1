//! What went wrong and on which line, read from the message of a compiler, a runtime or a sanitizer.

use std::sync::LazyLock;

use regex_lite::{Regex, escape};

use crate::characters::escape_controls;

/// A program's text, and the name that messages call it by. A command has neither.
#[derive(Clone, Copy, Default)]
pub struct SourceCode<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

/// Its texts are safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ErrorLocation {
    /// The error's name, and what else its first line says.
    pub error: Option<String>,
    /// The line's number, counted from 1, and its text.
    pub line: Option<(usize, String)>,
}

/// How an error is announced. One may be followed by a vaguer one, so the first to match counts.
static ERRORS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let patterns = [
        // C and C++, as they run.
        r"runtime error: (.+)",
        r"([Aa]ssertion .+ failed)",
        r"(?:throwing an instance of '|uncaught exception of type )([\w:]+)",
        // The cause, up to the first address or detail.
        r"(?m)AddressSanitizer: (.+?)(?: on (?:unknown )?(?:address )?0x| 0x|: | \(|$)",
        // Rust.
        r"panicked at .*\n(.+)",
        r"(overflowed its stack)",
        // Go and C#.
        r"(?m)^(?:panic|fatal error): (.+)",
        r"(?m)^(Stack overflow)",
        // Python, JavaScript, C# and the JVM. The last one is what ended the program.
        r#"(?s:.*)(?m:^)(?:Exception in thread ".*?" |Unhandled exception\. )?(?:\w+\.)*(\w*(?:Error|Exception|Iteration)\b.*)"#,
        // Linkers and compilers.
        r"(undefined reference to .+)",
        r"error(?:\[\w+\]| CS\d+)?: (.+)",
        r"\.go:\d+:\d+: (.+)",
    ];
    patterns.into_iter().map(|pattern| Regex::new(pattern).expect("the pattern is valid")).collect()
});

const BAD_ACCESSES: [&str; 9] = [
    "IndexOutOfRange",
    "out of bounds",
    "index out of range",
    "OutOfBounds",
    "out_of_range",
    "buffer-overflow",
    "buffer-underflow",
    "__n < this->size()",
    "__pos <= size()",
];
const STACK_OVERFLOWS: [&str; 7] = [
    "stack overflow",
    "Stack overflow",
    "RecursionError",
    "StackOverflow",
    "call stack size",
    "stack-overflow",
    "overflowed its stack",
];

impl ErrorLocation {
    pub fn find(message: &str, source: SourceCode) -> Self {
        let error = ERRORS.iter().find_map(|pattern| pattern.captures(message));
        let with_text =
            |number: usize| Some((number, shown(source.text.lines().nth(number.checked_sub(1)?)?)));
        let error = error.map(|found| shown(&found[1]));
        let number =
            line_number(message, source.name).or_else(|| first_call(error.as_ref()?, source));
        Self { error, line: number.and_then(with_text) }
    }

    pub fn line_number(&self) -> Option<usize> {
        self.line.as_ref().map(|line| line.0)
    }

    pub(super) fn is_bad_access(&self) -> bool {
        self.says(&BAD_ACCESSES)
    }

    pub(super) fn is_stack_overflow(&self) -> bool {
        self.says(&STACK_OVERFLOWS)
    }

    fn says(&self, phrases: &[&str]) -> bool {
        self.error.iter().any(|error| phrases.iter().any(|phrase| error.contains(phrase)))
    }
}

/// The innermost place in the user's own file. Python lists it last, and all others first.
fn line_number(message: &str, name: &str) -> Option<usize> {
    let name = escape(name);
    let patterns = [
        format!(r#"(?s:.*)File "{name}", line (\d+)"#),
        format!(r"(?m)^{name}[:(](\d+)[:,].*error"),
        // Not "included from", which is the line of an `#include`.
        format!(r"(?m)(?:^|[(/\t]|[^m] |[^o]m ){name}:(?:line )?(\d+)"),
    ];
    patterns.iter().find_map(|pattern| Regex::new(pattern).ok()?.captures(message)?[1].parse().ok())
}

/// A linker names no line, but it names the function that is missing.
fn first_call(error: &str, source: SourceCode) -> Option<usize> {
    let name = captured(r"undefined (?:reference to|symbol:) ['`]?(\w+)", error)?;
    let call = Regex::new(&format!(r"\b{name}\s*\(")).ok()?;
    let is_code = |line: &str| !line.trim_start().starts_with(['/', '*']);
    Some(1 + source.text.lines().position(|line| is_code(line) && call.is_match(line))?)
}

/// What the first group that takes part in the match has matched.
pub(super) fn captured<'a>(pattern: &str, text: &'a str) -> Option<&'a str> {
    let groups = Regex::new(pattern).expect("the pattern is valid").captures(text)?;
    Some(groups.iter().skip(1).flatten().next()?.as_str())
}

pub(super) fn shown(line: &str) -> String {
    escape_controls(&line.trim().replace('\t', " ").chars().take(160).collect::<String>())
}
