//! Programs that find answers, and print them wrongly.

use std::cmp::Reverse;

use super::hypothesis::{Diagnoses, Hypothesis, each};
use super::plain::{self, ENOUGH_ESCAPES, escapes_among, has_escape};
use crate::judge::check::{Reply, shown};
use crate::judge::lenience::{Lenience, Pick, is_part_of_answer};
use crate::judge::mistake::Mistake;
use crate::judge::run::Run;
use crate::judge::trial::Trial;
use crate::map::Question;
use crate::{Problem, solve};

/// Finds the lenience that makes the most of the output, and names each thing that it forgives.
pub(super) async fn diagnose<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    let (problem, so_far) = (trial.problem, &trial.excused.lenience);
    if !failure.ended_well() || failure.maps.len() > 1 {
        return Ok(Vec::new());
    }
    // The only misprint that looks like an answer is a number for "no escape". Two traps show that.
    let traps = Vec::from_iter(plain::maps(problem).into_iter().filter(|map| solve(map).is_none()));
    if failure.is_wrong_answer() && trial.find(&traps[..2], |run| !run.passed()).await?.is_none() {
        return Ok(Vec::new());
    }
    let plain_runs = plain::runs(trial).await?;
    let best = best_lenience(trial, &plain_runs, failure);
    let excusing = with_lenience(trial, &best);

    let extra_text = match has_only_answers(problem, &best, &plain_runs, failure) {
        true => Mistake::AnswersTwice,
        false => Mistake::DebugOutput,
    };
    let wrong_word = match best.own_word.as_deref().unwrap_or_default() {
        "" => Mistake::SilentWhenTrapped,
        word => Mistake::WrongWord { said: shown(word), right: problem.spec().impossible },
    };
    let Lenience { own_word, ignores_case, skips_other_lines, pick } = so_far.clone();
    let stricter = [
        (extra_text, Lenience { skips_other_lines, pick, ..best.clone() }),
        (Mistake::LetterCase, Lenience { ignores_case, ..best.clone() }),
        (wrong_word, Lenience { own_word, ..best.clone() }),
    ];

    let mut diagnoses = Vec::new();
    for (mistake, strict) in stricter.into_iter().filter(|(_, strict)| *strict != best) {
        let (strict_trial, lenient) = (with_lenience(trial, &strict), best.clone());
        let needs_a_trap = strict.own_word != best.own_word;
        let predicts = move |run: &Run| {
            lenient.tokens(problem, &run.stdout) != strict.tokens(problem, &run.stdout)
                && !(needs_a_trap && has_escape(run))
        };
        let spoiled = plain_runs.iter().filter(|run| run.ended_well() && predicts(run));
        let escapes = escapes_among(&excusing, &plain_runs);
        let hypothesis = Hypothesis {
            fails_on: each(spoiled.flat_map(|run| &run.maps)),
            // An answer that is already excused passes either way.
            may_pass: plain_runs.len(),
            predicts: Box::new(predicts),
            controls: each(&escapes.maps),
            control_trial: escapes.trial,
            excusing: Some(excusing.clone()),
            ..Hypothesis::new(mistake, &strict_trial, failure)
        };
        diagnoses.extend(hypothesis.test(failure).await?);
    }
    Ok(diagnoses)
}

fn with_lenience<'a>(trial: &Trial<'a>, lenience: &Lenience) -> Trial<'a> {
    trial.excusing(|excused| {
        // With an answer too many or too few, there is no telling which map each is for.
        excused.one_map_a_run |=
            lenience.pick.is_some() || lenience.own_word.as_deref() == Some("");
        excused.lenience = lenience.clone();
    })
}

/// Of equals, the one that forgives least.
fn best_lenience(trial: &Trial, runs: &[Run], failure: &Run) -> Lenience {
    let (so_far, own_word) = (&trial.excused.lenience, own_word(trial.problem, runs));
    let mut all = vec![so_far.clone()];
    let mut also = |change: &dyn Fn(Lenience) -> Lenience| {
        all.extend(all.clone().into_iter().map(change));
    };
    also(&|it| Lenience { ignores_case: true, ..it });
    also(&|it| Lenience { own_word: own_word.clone().or(it.own_word), ..it });
    also(&|it| Lenience { skips_other_lines: true, ..it });
    let picking = |pick| all.iter().map(move |it| Lenience { pick: Some(pick), ..it.clone() });
    let all = all
        .iter()
        .cloned()
        .chain([Pick::Quickest, Pick::First, Pick::Last].into_iter().flat_map(picking));

    // Any output can be made to look like an answer, so it must then be a right one.
    let only_case = Lenience { ignores_case: true, ..so_far.clone() };
    let is_credible = |lenience: &Lenience| {
        [so_far, &only_case].contains(&lenience)
            || escapes_among(&with_lenience(trial, lenience), runs).maps.len() >= ENOUGH_ESCAPES
    };
    let merit = |lenience: &Lenience| {
        let trial = with_lenience(trial, lenience);
        let of_run = |run: &Run| match trial.mark_again(run).reply {
            Reply::Garbled => 0,
            Reply::Wrong { .. } => 1,
            Reply::Right => 2,
        };
        Reverse(runs.iter().chain([failure]).map(of_run).sum::<usize>())
    };
    all.filter(is_credible).min_by_key(merit).unwrap_or_default()
}

/// The last line on the maps with no escape, if it is the same on all and could be no time.
fn own_word(problem: Problem, runs: &[Run]) -> Option<String> {
    let traps = runs.iter().filter(|run| !has_escape(run) && run.ended_well());
    let last_line = |run: &Run| run.stdout.trim().lines().last().unwrap_or("").trim().to_owned();
    let lines = Vec::from_iter(traps.map(last_line));
    let [word, _, ..] = &lines[..] else { return None };
    let times = if problem.spec().question == Question::Wait { 0..i64::MAX } else { 1..1000 };
    let is_time = word.parse::<i64>().is_ok_and(|seconds| times.contains(&seconds));
    let has_right_word =
        word.to_uppercase().split([' ', ':']).any(|part| part == problem.spec().impossible);
    (lines.iter().all(|line| line == word) && !is_time && !has_right_word).then(|| word.clone())
}

/// All that it prints are answers, and it prints no number where there is plainly no way out.
fn has_only_answers(problem: Problem, best: &Lenience, plain_runs: &[Run], failure: &Run) -> bool {
    let whole = Lenience { skips_other_lines: false, pick: None, ..best.clone() };
    let all_are = |run: &Run, test: &dyn Fn(&str) -> bool| {
        whole.tokens(problem, &run.stdout).iter().all(|token| test(&token.meant))
    };
    let mut traps = plain_runs.iter().filter(|run| !has_escape(run));
    let has_one_a_line =
        |run: &Run| run.stdout.lines().count() >= whole.tokens(problem, &run.stdout).len();
    traps.all(|run| all_are(run, &|token| token == problem.spec().impossible))
        && plain_runs.iter().chain([failure]).all(|run| {
            (run.stdout.is_empty() || has_one_a_line(run))
                && all_are(run, &|token| is_part_of_answer(problem, token))
        })
}
