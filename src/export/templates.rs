//! The files of a package that are templates, filled in for one problem.

use minijinja::{Error, context};

use super::latex::latex;
use crate::Problem;
use crate::generate::Dice;
use crate::judge::plan::{Test, targeted};
use crate::learn::statement::{Limits, Statement, facts, filled};
use crate::text::Language;

pub(super) struct Filled {
    pub statement: String,
    /// The statement in English and in Korean, for DOMjudge, which shows no LaTeX.
    pub page: String,
    pub settings: String,
    /// The problem's symbols and limits, in C++.
    pub constants: String,
}

pub(super) fn fill(problem: Problem, seed: u64) -> Result<Filled, Error> {
    let statement = |language| Statement::new(problem, language, Limits::OfAPackage);
    let version = |language: Language, headings: [&'static str; 2]| {
        let Statement { title, text } = statement(language);
        context! { code => language.code(), title, text => text.html(), headings => headings.to_vec() }
    };
    let versions = vec![
        version(Language::English, ["Sample input", "Sample output"]),
        version(Language::Korean, ["예제 입력", "예제 출력"]),
    ];
    let sample = |Test { maps, .. }| {
        vec![
            problem.input_text(&maps).unwrap_or_default(),
            problem.answer_text(&maps).unwrap_or_default(),
        ]
    };
    let samples = Vec::from_iter(targeted::samples(problem).into_iter().map(sample));
    let english = statement(Language::English);
    let settings =
        context! { title => &english.title, uuid => uuid(problem, seed), ..facts(problem) };
    Ok(Filled {
        statement: latex(&english),
        page: filled(include_str!("statement.html"), context! { versions, samples })?,
        settings: filled(include_str!("problem.yaml"), settings)?,
        constants: filled(include_str!("constants.cpp"), facts(problem))?,
    })
}

/// A random identifier in the form that the format asks for, fixed by the problem and the seed.
fn uuid(problem: Problem, seed: u64) -> String {
    let mut dice = Dice::new(seed ^ (problem as u64) << 56);
    let digit =
        |place| if place == 'x' { char::from(b"0123456789abcdef"[dice.below(16)]) } else { place };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}
