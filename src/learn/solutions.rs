//! The plain solutions. Each of their comments has a line for each language, in the order of
//! `Language::ALL`, so that one file serves every reader.

use crate::Method;
use crate::text::Language;

pub struct PlainSolution {
    pub method: Method,
    /// What `learn --code` takes.
    pub code: &'static str,
    source: &'static str,
}

pub const SOLUTIONS: &[PlainSolution] = &[
    solution(Method::TwoPass, "python", include_str!("../../solutions/two_pass.py")),
    solution(Method::TwoPass, "cpp", include_str!("../../solutions/two_pass.cpp")),
    solution(Method::TwoPass, "java", include_str!("../../solutions/two_pass.java")),
    solution(Method::TwoPass, "javascript", include_str!("../../solutions/two_pass.js")),
    solution(Method::Lockstep, "python", include_str!("../../solutions/lockstep.py")),
    solution(Method::Lockstep, "cpp", include_str!("../../solutions/lockstep.cpp")),
    solution(Method::Lockstep, "java", include_str!("../../solutions/lockstep.java")),
    solution(Method::Lockstep, "javascript", include_str!("../../solutions/lockstep.js")),
    // It is too slow to submit, so only the lesson shows it.
    solution(Method::FromExits, "python", include_str!("from_exits.py")),
];

const fn solution(method: Method, code: &'static str, source: &'static str) -> PlainSolution {
    PlainSolution { method, code, source }
}

impl PlainSolution {
    pub fn find(method: Method, code: &str) -> Option<&'static Self> {
        SOLUTIONS.iter().find(|one| one.method == method && one.code == code)
    }

    /// With its comments in one language, or with none.
    pub fn source(&self, comments: Option<Language>) -> String {
        let mut languages = Language::ALL.iter().copied().cycle();
        let lines = self.source.lines();
        let kept = lines.filter(|line| !is_comment(line) || languages.next() == comments);
        kept.flat_map(|line| [line, "\n"]).collect()
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    ["# ", "// "].iter().any(|mark| line.trim_start().starts_with(mark))
}
