//! Programs that fail even the plainest maps, for reasons that are not about the race.

use std::io::Result;
use std::path::{Component, Path, PathBuf};
use std::slice;

use super::evidence::{Diagnosis, Evidence};
use super::mistake::Mistake;
use crate::judge::check::{check, shown};
use crate::judge::complaint::Verdict;
use crate::judge::plan::targeted::plain;
use crate::judge::trial::{Run, Trial};
use crate::{Map, Problem, solve};

type Probes<'a> = &'a [(Map, Run)];

pub(super) async fn not_ready_to_submit(Evidence { quick, growth, .. }: Evidence<'_>) -> Diagnosis {
    if growth.is_some() {
        return Ok(None);
    }
    let (problem, mut probes) = (quick.problem, Vec::new());
    for map in plain(problem) {
        let run = quick.run_one(&map).await?;
        probes.push((map, run));
    }
    if probes.iter().all(|(_, run)| run.passed()) {
        Ok(None)
    } else if let Some(mistake) = misprint(problem, &probes) {
        Ok(Some(mistake))
    } else if reads_local_file(quick, &probes).await? {
        Ok(Some(Mistake::LocalFile))
    } else if swaps_sides(quick, &probes).await? {
        Ok(Some(Mistake::SwappedSides(problem)))
    } else {
        sibling_problem(quick).await
    }
}

/// The program finds the right answers, and prints them wrongly.
fn misprint(problem: Problem, probes: Probes) -> Option<Mistake> {
    let ended_well = |run: &Run| matches!(run.verdict(), None | Some(Verdict::WrongAnswer));
    if !probes.iter().all(|(_, run)| ended_well(run)) {
        None
    } else if is_mended_by(problem, probes, str::to_uppercase) {
        Some(Mistake::LetterCase)
    } else {
        wrong_word(problem, probes).or_else(|| debug_output(problem, probes))
    }
}

/// Whether every probe's output would be right after `mend`.
fn is_mended_by(problem: Problem, probes: Probes, mend: impl Fn(&str) -> String) -> bool {
    probes.iter().all(|(map, run)| is_right(problem, map, &mend(&run.stdout)))
}

fn is_right(problem: Problem, map: &Map, output: &str) -> bool {
    check(problem, slice::from_ref(map), output).complaint.is_none()
}

fn wrong_word(problem: Problem, probes: Probes) -> Option<Mistake> {
    let right = problem.spec().impossible;
    let said = probes.iter().find(|(map, _)| solve(map).is_none())?.1.stdout.trim();
    let is_word =
        said.split_whitespace().count() == 1 && (said == "-1" || said.parse::<i64>().is_err());
    let mend = |output: &str| if output.trim() == said { right } else { output }.to_owned();
    (is_word && is_mended_by(problem, probes, mend))
        .then(|| Mistake::WrongWord { said: shown(said), right })
}

fn debug_output(problem: Problem, probes: Probes) -> Option<Mistake> {
    let hides_answer = |(map, run): &(Map, Run)| {
        let tokens: Vec<&str> = run.stdout.split_whitespace().take(20_000).collect();
        (1..=3).any(|length| {
            tokens.windows(length).any(|answer| is_right(problem, map, &answer.join(" ")))
        })
    };
    let noisy = probes.iter().filter(|(_, run)| run.replies.is_none()).count();
    // Extra tokens that all look like answers point to a missing `break` instead.
    let is_answer =
        |token: &str| token == problem.spec().impossible || token.parse::<u32>().is_ok();
    let is_chatter = probes
        .iter()
        .any(|(_, run)| !run.passed() && !run.stdout.split_whitespace().all(is_answer));
    let is_noisy = noisy == probes.len() || noisy > 0 && is_chatter;
    (is_noisy && probes.iter().all(hides_answer)).then_some(Mistake::DebugOutput)
}

async fn reads_local_file(trial: Trial<'_>, probes: Probes<'_>) -> Result<bool> {
    if probes.iter().any(|(_, run)| run.stdout != probes[0].1.stdout) {
        return Ok(false);
    }
    let (source, stderr) = (trial.program.source, &probes[0].1.stderr);
    let quoted =
        source.lines().chain(stderr.lines()).flat_map(|line| line.split(['"', '\'', '`']).skip(1));
    let is_data = |name: &&str| {
        name.len() < 200
            && ([".txt", ".in", ".inp", ".dat", "stdin", "input"]
                .iter()
                .any(|end| name.ends_with(end)))
    };
    let names: Vec<PathBuf> = quoted
        .filter(is_data)
        .chain(["input.txt", "in.txt"])
        .map(|name| name.replace("\\\\", "\\").into())
        .collect();
    // Only names that stay inside the scratch folder are ever written.
    let stays_inside = |name: &&PathBuf| {
        name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
    };
    let inside: Vec<PathBuf> = names.iter().filter(stays_inside).cloned().collect();

    let with_files = Trial { local_files: &inside, ..trial };
    let is_mended = with_files.passes_each(probes.iter().map(|(map, _)| map)).await?;
    let says_so = ["FileNotFound", "NoSuchFile", "ENOENT", "No such file"]
        .iter()
        .any(|words| stderr.contains(words))
        && !source.is_empty();
    let is_elsewhere = |name: &PathBuf| !stays_inside(&name) && name != Path::new("/dev/stdin");
    let reopens = source
        .lines()
        .any(|line| line.trim_start().starts_with("freopen") && line.contains("stdin"))
        && names.iter().any(is_elsewhere);
    Ok(is_mended || says_so || reopens && probes[0].1.stdout.is_empty())
}

async fn swaps_sides(trial: Trial<'_>, probes: Probes<'_>) -> Result<bool> {
    for (map, _) in probes {
        let [one, other] = trial.problem.spec().in_header_order([map.width(), map.height()]);
        let input = trial.problem.input_bytes(slice::from_ref(map));
        let swapped = String::from_utf8_lossy(&input).replacen(
            &format!("{one} {other}\n"),
            &format!("{other} {one}\n"),
            1,
        );
        if !trial.run_on(slice::from_ref(map), swapped.as_bytes()).await?.passed() {
            return Ok(false);
        }
    }
    Ok(true)
}

async fn sibling_problem(trial: Trial<'_>) -> Diagnosis {
    for problem in Problem::in_rows().filter(|&other| other != trial.problem) {
        if (Trial { problem, ..trial }).passes_each(&plain(problem)).await? {
            return Ok(Some(Mistake::SiblingProblem(problem)));
        }
    }
    Ok(None)
}
