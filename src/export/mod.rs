//! The judge's tests as files for other tools: an ICPC/Kattis problem package, or plain pairs.

mod latex;
mod submissions;
mod templates;

use std::collections::HashSet;
use std::io;

use crate::Problem;
use crate::archive::File;
use crate::judge::plan::{Test, random, recipes, targeted, tiny_maps};

/// It has a folder, because `oj test` refuses any other file beside the tests.
pub(crate) const CHECKER: &str = "checker/checker.cpp";

/// Files taken of each kind that has too many to take them all.
const SAMPLED_FILES: usize = 12;

/// A package in the format's legacy version, which DOMjudge and Kattis both read.
pub(crate) fn package(problem: Problem, seed: u64) -> io::Result<impl Iterator<Item = File>> {
    let filled = templates::fill(problem, seed).map_err(io::Error::other)?;
    let settings = [
        ("problem.yaml", filled.settings),
        ("domjudge-problem.ini", "timelimit='5'\n".to_owned()),
        ("problem_statement/problem.en.tex", filled.statement),
        ("problem.html", filled.page),
    ];
    let texts = settings.map(|(path, text)| (path.to_owned(), text)).into_iter();
    let texts = texts.chain(submissions::programs(problem, filled.constants));
    let data = tests(problem, seed).flat_map(move |(is_sample, test)| {
        let stem = format!("data/{}/{}", if is_sample { "sample" } else { "secret" }, test.name);
        let about = (!is_sample)
            .then(|| (format!("{stem}.desc"), format!("{}\n", test.purpose).into_bytes()));
        pair(problem, &stem, "ans", &test).into_iter().chain(about)
    });
    Ok(texts.map(|(path, text)| (path, text.into_bytes())).chain(data))
}

/// Pairs of files, with a checker if any of several answers is right.
pub(crate) fn flat(problem: Problem, seed: u64) -> io::Result<impl Iterator<Item = File>> {
    let constants = templates::fill(problem, seed).map_err(io::Error::other)?.constants;
    let checker = submissions::checker(problem, &constants)
        .map(|source| (CHECKER.to_owned(), source.into_bytes()));
    Ok(tests(problem, seed)
        .flat_map(move |(_, test)| pair(problem, &test.name, "out", &test))
        .chain(checker))
}

fn pair(problem: Problem, stem: &str, extension: &str, test: &Test) -> [File; 2] {
    let answers = problem.answer_bytes(&test.maps);
    [
        (format!("{stem}.in"), problem.input_bytes(&test.maps)),
        (format!("{stem}.{extension}"), answers),
    ]
}

/// The samples, then the secret tests in the judge's order, numbered and with no input twice.
fn tests(problem: Problem, seed: u64) -> impl Iterator<Item = (bool, Test)> {
    let samples = targeted::samples(problem).into_iter().map(|test| (true, test));
    let secrets = targeted::tests(problem)
        .chain(tiny_maps(problem, seed).take(SAMPLED_FILES))
        .chain(random::orders(problem, seed).take(SAMPLED_FILES))
        .chain(random::near_ties(problem, seed).take(SAMPLED_FILES))
        .chain(recipes::smaller(problem, seed))
        .chain(recipes::largest(problem, seed));
    let mut seen = HashSet::new();
    let distinct = samples
        .chain(secrets.map(|test| (false, test)))
        .filter(move |(_, test)| seen.insert(test.maps.clone()));
    distinct.zip(1..).map(|((is_sample, mut test), number)| {
        test.name = format!("{number:03}-{}", test.name);
        (is_sample, test)
    })
}
