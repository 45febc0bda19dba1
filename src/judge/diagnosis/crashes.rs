//! Mistakes that the program's runtime, or its checked build, tells of.

use super::hypothesis::{Diagnoses, Hypothesis, each};
use super::plain;
use crate::judge::complaint::Complaint;
use crate::judge::judgement::MESSAGE_KEPT;
use crate::judge::mistake::Mistake;
use crate::judge::run::Run;
use crate::judge::runner::Crash;
use crate::judge::trial::{Result, Trial};

/// A stack that ends on a map with fewer open cells than this is endless, and not just deep.
const DEEP: usize = 200;

pub(super) async fn deep_recursion<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    by_message(Mistake::DeepRecursion, trial, failure, |run| {
        let overflows = run.complaint == Some(Complaint::Crash(Crash::StackOverflow));
        (overflows || run.location.is_stack_overflow())
            && run.maps.iter().any(|map| map.open.count() >= DEEP)
    })
    .await
}

pub(super) async fn out_of_bounds<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    by_message(Mistake::OutOfBounds, trial, failure, |run| run.location.is_bad_access()).await
}

async fn by_message<'a>(
    mistake: Mistake,
    trial: &Trial<'a>,
    failure: &Run,
    predicts: fn(&Run) -> bool,
) -> Diagnoses<'a> {
    if failure.is_over_a_limit() {
        return Ok(Vec::new());
    }
    // In a program that never works, such an error is only where some other mistake ends.
    let escapes = plain::escapes_found(trial, 1).await?;
    if escapes.maps.is_empty() {
        return Ok(Vec::new());
    }
    let hypothesis = Hypothesis {
        predicts: Box::new(predicts),
        controls: each(&escapes.maps),
        control_trial: escapes.trial,
        ..Hypothesis::new(mistake, trial, failure)
    };
    hypothesis.test(&located(trial, failure).await?).await
}

/// `failure`, with the checked build's message if that stops on the same input.
pub(super) async fn located(trial: &Trial<'_>, failure: &Run) -> Result<Run> {
    let mut run = failure.clone();
    if let Some((location, message)) = trial.run_checked(&failure.maps).await? {
        (run.location, run.stderr) = (location, message.chars().take(MESSAGE_KEPT).collect());
    }
    Ok(run)
}
