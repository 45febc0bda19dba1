//! All that the Learn tab shows. The build asks for it once, so none of this code is in the app.

use serde::Serialize;
use tsify::Tsify;

use crate::Problem;
use crate::learn::lesson::{self, LessonStep};
use crate::learn::markdown::Markdown;
use crate::learn::mistakes::{self, MistakePage};
use crate::learn::solutions::SOLUTIONS;
use crate::learn::statement::{Limits, Statement, sample};
use crate::text::Language;

#[derive(Serialize, Tsify)]
struct Teaching {
    statements: Vec<StatementPage>,
    steps: Vec<LessonStep>,
    mistakes: Vec<MistakePage>,
    solutions: Vec<SolutionText>,
}

#[derive(Serialize, Tsify)]
struct StatementPage {
    problem: &'static str,
    title: String,
    text: Markdown,
    sample: String,
}

#[derive(Serialize, Tsify)]
struct SolutionText {
    method: &'static str,
    /// As `learn --code` names its language.
    code: &'static str,
    source: String,
}

/// As JSON. `language` is a tag such as `ko`.
pub fn teaching(language: &str) -> serde_json::Result<String> {
    let language = Language::of_tag(language).unwrap_or_default();
    let statement = |&problem: &Problem| {
        let Statement { title, text } = Statement::new(problem, language, Limits::OfItsJudge);
        let sample = problem.input_text(&[sample(problem)]).unwrap_or_default();
        StatementPage { problem: problem.name(), title, text, sample }
    };
    let solutions = SOLUTIONS.iter().map(|solution| SolutionText {
        method: solution.method.name(),
        code: solution.code,
        source: solution.source(Some(language)),
    });
    serde_json::to_string(&Teaching {
        statements: Problem::ALL.iter().map(statement).collect(),
        steps: lesson::steps(language),
        mistakes: mistakes::ids().filter_map(|id| MistakePage::new(id, language)).collect(),
        solutions: solutions.collect(),
    })
}
