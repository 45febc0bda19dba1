//! Programs that find answers, and print them wrongly.

use std::cmp::Reverse;
use std::io::Result;

use super::lead::Lead;
use super::plain::Sample;
use crate::judge::check::{Reply, shown};
use crate::judge::mistake::Mistake;
use crate::judge::reading::{Pick, Reading, is_part_of_answer};
use crate::judge::run::{Failure, Run};
use crate::judge::shrink::Aim;
use crate::judge::trial::Trial;
use crate::{Map, Problem, solve};

/// The escapes that are found, whatever slips there are in printing them.
pub(super) fn escapes_at_best(sample: &Sample, so_far: &Reading) -> usize {
    sample.escapes_found(&best_reading(sample, so_far))
}

/// Whether more than `least` escapes are found, and by no luck: asked again, in the other order, the
/// program gives the same replies.
pub(super) async fn beats(trial: &Trial<'_>, sample: &Sample, least: usize) -> Result<bool> {
    let reading = best_reading(sample, &trial.leeway.reading);
    if sample.escapes_found(&reading) <= least {
        return Ok(false);
    }
    let (maps, runs): (Vec<Map>, Vec<Run>) = sample.runs.iter().rev().cloned().unzip();
    let again = trial.run_each(&maps).await?;
    Ok(maps.iter().zip(runs).zip(again).all(|((map, first), second)| {
        sample.reply(&reading, map, &first) == sample.reply(&reading, map, &second)
    }))
}

/// The reading that makes the most answers of the output. Of equals, the one that forgives least.
fn best_reading(sample: &Sample, so_far: &Reading) -> Reading {
    let mut readings = vec![so_far.clone()];
    let mut also = |change: &dyn Fn(Reading) -> Vec<Reading>| {
        readings.extend(readings.clone().into_iter().flat_map(change));
    };
    also(&|reading| vec![Reading { ignores_case: true, ..reading }]);
    also(&|reading| {
        Vec::from_iter(own_word(sample).map(|word| Reading { own_word: Some(word), ..reading }))
    });
    also(&|reading| vec![Reading { skips_chatter: true, ..reading }]);
    also(&|reading| {
        [Pick::First, Pick::Last].map(|pick| Reading { pick: Some(pick), ..reading.clone() }).into()
    });

    // Any output can be made to look like an answer, so it must then be a right one.
    let only_case = Reading { ignores_case: true, ..so_far.clone() };
    readings.retain(|reading| {
        [so_far, &only_case].contains(&reading) || sample.escapes_found(reading) >= 2
    });
    let merit = |reading: &Reading| {
        sample.runs.iter().map(|(map, run)| merit(sample, reading, map, run)).sum::<usize>()
    };
    readings.into_iter().min_by_key(|reading| Reverse(merit(reading))).unwrap_or_default()
}

fn merit(sample: &Sample, reading: &Reading, map: &Map, run: &Run) -> usize {
    match sample.reply(reading, map, run) {
        Reply::Garbled => 0,
        Reply::Wrong { .. } => 1,
        Reply::Right => 2,
    }
}

/// The last line on the maps with no escape, if it is the same on all and could be no time.
fn own_word(sample: &Sample) -> Option<String> {
    let lost = sample.runs.iter().filter(|(map, _)| solve(map).is_none()).take(2);
    let lines: Vec<&str> = lost.filter_map(|(_, run)| run.stdout.trim().lines().last()).collect();
    let [word, same] = lines[..] else { return None };
    let times = if sample.problem == Problem::HeadStart { 0..i64::MAX } else { 1..1000 };
    let is_time = word.trim().parse::<i64>().is_ok_and(|seconds| times.contains(&seconds));
    let has_right_word =
        word.to_uppercase().split([' ', ':']).any(|part| part == sample.problem.spec().impossible);
    (word == same && !is_time && !has_right_word).then(|| word.trim().to_owned())
}

/// A lead for each thing that `best` forgives and `trial` does not. Then `trial` forgives them too.
pub(super) async fn diagnose<'a>(
    trial: &mut Trial<'a>,
    sample: &Sample,
    failure: &Failure,
) -> Result<Vec<Lead<'a>>> {
    let (problem, so_far) = (trial.problem, trial.leeway.reading.clone());
    let mut sample = sample.clone();
    sample.runs.extend(failure.only_map().map(|map| (map.clone(), failure.run.clone())));
    let best = best_reading(&sample, &so_far);

    let extra =
        if answers_twice(&sample, &best) { Mistake::AnswersTwice } else { Mistake::DebugOutput };
    let said = shown(best.own_word.as_deref().unwrap_or_default());
    let stricter = [
        (extra, Reading { skips_chatter: so_far.skips_chatter, pick: so_far.pick, ..best.clone() }),
        (Mistake::LetterCase, Reading { ignores_case: so_far.ignores_case, ..best.clone() }),
        (
            Mistake::WrongWord { said, right: problem.spec().impossible },
            Reading { own_word: so_far.own_word.clone(), ..best.clone() },
        ),
    ];
    let mut leads = Vec::new();
    for (mistake, reading) in stricter.into_iter().filter(|(_, reading)| *reading != best) {
        let gain = |(map, run): &&(Map, Run)| {
            merit(&sample, &best, map, run).saturating_sub(merit(&sample, &reading, map, run))
        };
        let Some((map, _)) = sample.runs.iter().max_by_key(gain) else { continue };
        let mut trial = trial.clone();
        trial.leeway.reading = reading.clone();
        let example = Failure { maps: vec![map.clone()], run: trial.run_one(map).await? };
        let best = best.clone();
        let shows = move |Failure { run, .. }: &Failure| {
            let [mended, strict] =
                [&best, &reading].map(|reading| reading.mend(problem, &run.stdout));
            mended.split_whitespace().ne(strict.split_whitespace())
        };
        let is_cause = shows(failure);
        if !example.run.passed() {
            let aim = Aim { shows: Box::new(shows), ..Aim::default() };
            leads.push(Lead { mistake, trial, example, aim, is_cause });
        }
    }
    trial.leeway.one_map_a_run |= best.pick.is_some();
    trial.leeway.reading = best;
    Ok(leads)
}

/// All that it prints are answers, and it prints no number where there is no way out.
fn answers_twice(sample: &Sample, best: &Reading) -> bool {
    let (problem, whole) =
        (sample.problem, Reading { skips_chatter: false, pick: None, ..best.clone() });
    let has_only_answers = |(map, run): &(Map, Run)| {
        let is_answer = |line: &str| match solve(map) {
            Some(_) => is_part_of_answer(problem, line),
            None => line == problem.spec().impossible,
        };
        whole.mend(problem, &run.stdout).lines().filter(|line| !line.is_empty()).all(is_answer)
    };
    sample.runs.iter().all(has_only_answers)
}
