//! Mistakes that show only when one case follows another. Their controls are the same maps, each alone.

use super::hypothesis::{Diagnoses, Hypothesis, each};
use super::plain;
use crate::judge::complaint::{AnswerFault, Complaint};
use crate::judge::mistake::Mistake;
use crate::judge::plan::{Test, targeted};
use crate::judge::run::{Run, Symptom};
use crate::judge::trial::Trial;
use crate::{Map, Problem};

pub(super) async fn diagnose<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    let [first, .., last] = &failure.maps[..] else { return Ok(Vec::new()) };
    if failure.is_over_a_limit() {
        return Ok(Vec::new());
    }
    let problem = trial.problem;
    let hypothesis = |mistake| Hypothesis {
        controls: each(&failure.maps),
        ..Hypothesis::new(mistake, trial, failure)
    };
    let pair = |one: &Map, other: &Map| Test::from(vec![one.clone(), other.clone()]);
    let others = [vec![targeted::walled_in(problem)], targeted::easy(problem)].concat();

    let hypothesis = if is_shuffled(problem, failure) {
        // Escapes and traps in turn, in one order and in the other.
        let mixed = [plain::maps(problem), targeted::easy(problem)].concat();
        let reversed = Vec::from_iter(mixed.iter().rev().cloned());
        Hypothesis {
            fails_on: vec![mixed.into(), reversed.into()],
            predicts: Box::new(move |run| is_shuffled(problem, run)),
            ..hypothesis(Mistake::OutOfOrder)
        }
    } else if failure.symptom() == Some(Symptom::Garbled) {
        // Whatever comes second, the first answer is there and no other.
        let stops = Complaint::WrongAnswer { case: Some(2), fault: AnswerFault::Missing };
        Hypothesis {
            fails_on: others.iter().map(|other| pair(first, other)).collect(),
            predicts: Box::new(move |run| run.complaint.as_ref() == Some(&stops)),
            ..hypothesis(Mistake::QuitsEarly)
        }
    } else {
        // It must be able to answer a second case at all.
        let pairs = others.iter().map(|other| pair(other, last)).chain([pair(last, first)]);
        if trial.find(pairs, Run::passed).await?.is_none() {
            return Ok(Vec::new());
        }
        // Nothing is left over for the first case.
        let wrong_case = |run: &Run| run.complaint.as_ref().and_then(Complaint::wrong_case);
        Hypothesis {
            predicts: Box::new(move |run| wrong_case(run) != Some(0)),
            ..hypothesis(Mistake::StaleState)
        }
    };
    hypothesis.test(failure).await
}

/// Whether it printed the right answers, in whatever order.
fn is_shuffled(problem: Problem, run: &Run) -> bool {
    let right = problem.answer_bytes(&run.maps);
    let [printed, right] = [run.stdout.as_bytes(), &right].map(|text| {
        let mut words =
            Vec::from_iter(text.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()));
        words.sort();
        words
    });
    run.ended_well() && printed == right
}
