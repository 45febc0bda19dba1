//! From a diagnosis to a finding: the input that shows it, and what more can be said of that input.

use super::diagnosis::Diagnosis;
use super::judgement::{Finding, Flaky};
use super::mistake::Mistake;
use super::run::Run;
use super::shrink::Shrunk;
use super::trial::{Result, Stop, Trial, is_large};
use super::{growth, twin};

/// The finding, and the run that it shows. `given` is the user's own input and its number. It is shown
/// whole, in place of the shrunk one.
pub(super) async fn finding(
    diagnosis: &Diagnosis<'_>,
    failure: &Shrunk,
    given: Option<(usize, &Run)>,
) -> Result<(Finding, Run)> {
    let trial = &diagnosis.trial;
    let Shrunk { run, may_shrink_further } = diagnosis.example(failure, given.is_some()).await?;
    let mut finding = Finding {
        mistake: diagnosis.mistake.clone(),
        may_shrink_further,
        is_cut_short: diagnosis.is_cut_short,
        ..Finding::of_run(trial.problem, &run)
    };
    match add_details(diagnosis, &run, &mut finding).await {
        Err(Stop::BudgetSpent) => finding.is_cut_short = true,
        result => result?,
    }
    let Some((index, whole)) = given else { return Ok((finding, run)) };
    if whole.maps != run.maps {
        let Finding { mistake, location, stderr, flaky, is_cut_short, .. } = finding;
        let whole = Finding::of_run(trial.problem, whole);
        finding = Finding { mistake, location, stderr, flaky, is_cut_short, ..whole };
    }
    Ok((Finding { given: Some(index), may_shrink_further: false, ..finding }, whole.clone()))
}

async fn add_details(diagnosis: &Diagnosis<'_>, run: &Run, finding: &mut Finding) -> Result<()> {
    let trial = &diagnosis.trial.with_limit_for(run);
    if run.series.is_some() && run.is_over_a_limit() {
        let growth = growth::measure(trial, run).await?;
        finding.growth = growth.map(|growth| growth.ending_at(run, finding.mistake.as_ref()));
        return Ok(());
    }
    if !run.is_over_a_limit() {
        finding.flaky = flakiness(trial, run).await?;
    }
    if finding.flaky.is_some() {
        finding.mistake.take_if(|mistake| !mistake.may_come_and_go());
    }
    let is_unexplained = finding.mistake.is_none() || !run.ended_well() && !run.is_over_a_limit();
    if is_unexplained && let Some((location, message)) = trial.run_checked(&run.maps).await? {
        finding.take_message(location, &message);
    }
    // A program that answers no map has no twin, and one that varies proves nothing by experiment.
    let can_experiment = diagnosis.excusing.is_some() && finding.flaky.is_none();
    if can_experiment && matches!(finding.mistake, None | Some(Mistake::OutOfBounds)) {
        finding.twin = twin::find(trial, run).await?;
    }
    Ok(())
}

async fn flakiness(trial: &Trial<'_>, failure: &Run) -> Result<Option<Flaky>> {
    let again = if is_large(&failure.maps) { 2 } else { 2 + trial.program.scaled(2) };
    let runs = trial.afresh().run_each(vec![&failure.maps[..]; again]).await?;
    let failures = 1 + runs.iter().filter(|run| !run.passed()).count();
    Ok((failures <= again).then_some(Flaky { failures, runs: again + 1 }))
}
