//! The judge's tests as files for other tools: an ICPC/Kattis problem package, or plain pairs.

mod statement;
mod submissions;

use std::collections::HashSet;

use crate::judge::plan::{STAGES, Test, targeted};
use crate::{Problem, Solver};

/// A path within the export, and its bytes.
pub(crate) type File = (String, Vec<u8>);

/// Files taken from each of the judge's sampled stages.
const SAMPLED_FILES: usize = 12;

/// A package in the format's legacy version, which DOMjudge and Kattis both read.
pub(crate) fn package(problem: Problem, seed: u64) -> impl Iterator<Item = File> {
    let settings = [
        ("problem.yaml", statement::settings(problem, seed)),
        ("domjudge-problem.ini", "timelimit='5'\n".to_owned()),
        ("problem_statement/problem.en.tex", statement::latex(problem)),
    ];
    let texts = settings.map(|(path, text)| (path.to_owned(), text)).into_iter();
    let texts =
        texts.chain(submissions::validators(problem)).chain(submissions::submissions(problem));
    let data = tests(problem, seed).flat_map(move |(is_sample, test)| {
        let stem = format!("data/{}/{}", if is_sample { "sample" } else { "secret" }, test.name);
        let about = (!is_sample)
            .then(|| (format!("{stem}.desc"), format!("{}\n", test.purpose).into_bytes()));
        pair(problem, &stem, "ans", &test).into_iter().chain(about)
    });
    texts.map(|(path, text)| (path, text.into_bytes())).chain(data)
}

pub(crate) fn flat(problem: Problem, seed: u64) -> impl Iterator<Item = File> {
    tests(problem, seed).flat_map(move |(_, test)| pair(problem, &test.name, "out", &test))
}

fn pair(problem: Problem, stem: &str, extension: &str, test: &Test) -> [File; 2] {
    let answers = problem.answer_bytes(&test.maps, &mut Solver::default());
    [
        (format!("{stem}.in"), problem.input_bytes(&test.maps)),
        (format!("{stem}.{extension}"), answers),
    ]
}

/// The samples, then the secret tests in the judge's order, numbered and with no input twice.
fn tests(problem: Problem, seed: u64) -> impl Iterator<Item = (bool, Test)> {
    let samples = targeted::samples(problem).into_iter().map(|test| (true, test));
    let secrets = STAGES.iter().flat_map(move |stage| {
        (stage.tests)(problem, seed).take(stage.usual_length.map_or(usize::MAX, |_| SAMPLED_FILES))
    });
    let mut seen = HashSet::new();
    let distinct = samples
        .chain(secrets.map(|test| (false, test)))
        .filter(move |(_, test)| seen.insert(test.maps.clone()));
    distinct.zip(1..).map(|((is_sample, mut test), number)| {
        test.name = format!("{number:03}-{}", test.name);
        (is_sample, test)
    })
}
