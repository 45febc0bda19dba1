//! Programs that fail even the plainest maps, for reasons that are not about the race.

use std::path::{Component, Path, PathBuf};

use anyhow::Result;

use super::{Case, Diagnosis, named_if};
use crate::judge::check::check;
use crate::judge::plan::targeted::plain;
use crate::judge::trial::{Run, Trial};
use crate::problem::Layout;
use crate::words::escape_controls;
use crate::{Map, Problem, solve};

type Probes<'a> = &'a [(Map, Run)];

pub(super) fn not_ready_to_submit(case: Case) -> Diagnosis {
    if case.growth.is_some() {
        return Ok(None);
    }
    let run = |map: Map| case.quick.run_one(&map).map(|run| (map, run));
    let probes: Vec<(Map, Run)> =
        plain(case.trial.problem).into_iter().map(run).collect::<Result<_>>()?;
    if probes.iter().all(|(_, run)| run.passed()) {
        return Ok(None);
    }
    let diagnoses =
        [letter_case, wrong_word, debug_output, local_file, swapped_sides, sibling_problem];
    diagnoses.iter().find_map(|diagnosis| diagnosis(case, &probes).transpose()).transpose()
}

/// Whether every probe's output would be right after `mend`.
fn mended_by(case: Case, probes: Probes, mend: impl Fn(&Map, &str) -> String) -> bool {
    probes.iter().all(|(map, run)| is_right(case.trial.problem, map, &mend(map, &run.stdout)))
}

fn is_right(problem: Problem, map: &Map, output: &str) -> bool {
    check(problem, std::slice::from_ref(map), output.as_bytes()).complaint.is_none()
}

fn ended_well(probes: Probes) -> bool {
    probes.iter().all(|(_, run)| {
        run.verdict.is_none_or(|verdict| verdict == crate::judge::Verdict::WrongAnswer)
    })
}

fn letter_case(case: Case, probes: Probes) -> Diagnosis {
    let is_mended =
        ended_well(probes) && mended_by(case, probes, |_, output| output.to_uppercase());
    named_if(
        is_mended,
        "letter-case",
        "Its answers are right but for their case. The judge wants capital letters.",
    )
}

fn wrong_word(case: Case, probes: Probes) -> Diagnosis {
    let right = case.trial.problem.spec().impossible;
    let said = probes
        .iter()
        .find(|(map, _)| solve(map).is_none())
        .map_or("", |(_, run)| run.stdout.trim());
    let is_word =
        said.split_whitespace().count() == 1 && (said == "-1" || said.parse::<i64>().is_err());
    let mend =
        |_: &Map, output: &str| if output.trim() == said { right } else { output }.to_owned();
    let hint = format!(
        "Where there is no escape it prints \"{}\", but the judge wants \"{right}\".",
        escape_controls(said)
    );
    named_if(ended_well(probes) && is_word && mended_by(case, probes, mend), "wrong-word", hint)
}

fn debug_output(case: Case, probes: Probes) -> Diagnosis {
    let problem = case.trial.problem;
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
    let hint = "The right answers are there, among other text. A judge reads all of standard output: remove the extra prints, or send them to standard error.";
    named_if(
        ended_well(probes)
            && (noisy == probes.len() || noisy > 0 && is_chatter)
            && probes.iter().all(hides_answer),
        "debug-output",
        hint,
    )
}

fn local_file(case: Case, probes: Probes) -> Diagnosis {
    if probes.iter().any(|(_, run)| run.stdout != probes[0].1.stdout) {
        return Ok(None);
    }
    let (source, stderr) = (&case.trial.program.text, &probes[0].1.stderr);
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

    let with_files = Trial { local_files: &inside, ..case.quick };
    let is_mended = with_files.passes_each(probes.iter().map(|(map, _)| map))?;
    let says_so = ["FileNotFound", "NoSuchFile", "ENOENT", "No such file"]
        .iter()
        .any(|words| stderr.contains(words))
        && !source.is_empty();
    let is_elsewhere = |name: &PathBuf| !stays_inside(&name) && name != Path::new("/dev/stdin");
    let reopens = source
        .lines()
        .any(|line| line.trim_start().starts_with("freopen") && line.contains("stdin"))
        && names.iter().any(is_elsewhere);
    let hint = "It reads a file from your computer, which a judge does not have. Read standard input instead.";
    named_if(is_mended || says_so || reopens && probes[0].1.stdout.is_empty(), "local-file", hint)
}

fn swapped_sides(case: Case, probes: Probes) -> Diagnosis {
    let problem = case.trial.problem;
    let [first, second] = problem.spec().in_header_order(["width", "height"]);
    for (map, _) in probes {
        let [one, other] = problem.spec().in_header_order([map.width(), map.height()]);
        let input = String::from_utf8(problem.input_bytes(std::slice::from_ref(map)))?;
        let swapped = input.replacen(&format!("{one} {other}\n"), &format!("{other} {one}\n"), 1);
        if !case.quick.run_on(std::slice::from_ref(map), swapped.as_bytes())?.passed() {
            return Ok(None);
        }
    }
    named_if(
        true,
        "swapped-sides",
        format!(
            "It is right once the header's two numbers are swapped. This problem gives the {first} first, then the {second}."
        ),
    )
}

fn sibling_problem(case: Case, _: Probes) -> Diagnosis {
    for &problem in Problem::ALL
        .iter()
        .filter(|&&other| other != case.trial.problem && other.spec().layout != Layout::Json)
    {
        if (Trial { problem, ..case.quick }).passes_each(&plain(problem))? {
            let hint = format!(
                "It solves {problem} ({}), which has another format. Judge it with --problem {problem}.",
                problem.spec().judge
            );
            return named_if(true, "sibling-problem", hint);
        }
    }
    Ok(None)
}
