//! Naming mistakes. Each diagnoser knows one family of them, and all name by the one rule in
//! `hypothesis.rs`.

mod blind_spots;
mod cases;
pub(super) mod compile_errors;
mod crashes;
mod departures;
mod fit;
mod hypothesis;
mod input;
mod output;
pub(super) mod plain;
mod scale;
mod speed;
pub(super) mod symbols;
mod unanswered;

use hypothesis::Diagnoses;
pub(super) use hypothesis::Diagnosis;

use super::run::Run;
use super::runner::Pending;
use super::trial::{Stop, Trial};

/// Is given a shrunk failure, and gives the mistakes that it can confirm. Some may be others that it
/// met on the way.
type Diagnoser = for<'a, 'r> fn(&'r Trial<'a>, &'r Run) -> Pending<'r, Diagnoses<'a>>;

/// Reading and printing come first, since no answer means anything until they are right.
const DIAGNOSERS: &[Diagnoser] = &[
    |trial, failure| Box::pin(input::diagnose(trial, failure)),
    |trial, failure| Box::pin(output::diagnose(trial, failure)),
    |trial, failure| Box::pin(unanswered::diagnose(trial, failure)),
    |trial, failure| Box::pin(cases::diagnose(trial, failure)),
    |trial, failure| Box::pin(departures::diagnose(trial, failure)),
    |trial, failure| Box::pin(blind_spots::diagnose(trial, failure)),
    |trial, failure| Box::pin(crashes::deep_recursion(trial, failure)),
    |trial, failure| Box::pin(scale::small_array(trial, failure)),
    |trial, failure| Box::pin(crashes::out_of_bounds(trial, failure)),
    |trial, failure| Box::pin(scale::small_infinity(trial, failure)),
    |trial, failure| Box::pin(speed::diagnose(trial, failure)),
];

/// What the first diagnoser that can say anything says, or else a diagnosis with no name.
/// An input that `is_given` is all that the user asked about, so it must show each mistake.
pub(super) async fn diagnose<'a>(
    trial: &Trial<'a>,
    failure: &Run,
    is_given: bool,
) -> Diagnoses<'a> {
    let trial = &trial.with_limit_for(failure);
    let mut unnamed = Diagnosis::unnamed(trial, failure);
    for diagnoser in DIAGNOSERS {
        let mut diagnoses = match diagnoser(trial, failure).await {
            Err(Stop::BudgetSpent) => {
                unnamed.is_cut_short = true;
                break;
            }
            diagnoses => diagnoses?,
        };
        diagnoses.retain(|diagnosis| diagnosis.caused.is_some() || !is_given);
        if !diagnoses.is_empty() {
            return Ok(diagnoses);
        }
    }
    Ok(vec![unnamed])
}
