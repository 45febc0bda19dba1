//! Looks into a run that was stopped. It is the program's fault only if that happens when it runs
//! alone, with the whole time limit.

use std::io::Result;
use std::time::Duration;

use super::Inquiry;
use crate::Map;
use crate::judge::complaint::Verdict;
use crate::judge::diagnosis::{Format, speed};
use crate::judge::growth::{self, Growth};
use crate::judge::judgement::{Finding, Step, Warning};
use crate::judge::plan::Recipe;
use crate::judge::run::Failure;
use crate::judge::shrink::{Aim, Shrunk};
use crate::judge::trial::{Trial, if_in_time};

impl<'a> Inquiry<'a> {
    pub(super) async fn explain_time_or_memory(
        &mut self,
        test: &str,
        failure: Failure,
        recipe: Option<Recipe>,
    ) -> Result<()> {
        if self.format.answers_at_all() && self.found_blind_spot(&failure).await? {
            return Ok(());
        }
        // Under less than a second, what is linear in a program would hide what is not.
        let (patience, second) = (self.patience, Duration::from_secs(1));
        let patient = self.trial.with_time(patience.max(second.min(self.trial.limits.time / 2)));
        let mut growth = None;
        if self.given.is_none() && self.format.answers_at_all() {
            let measuring = patient.with_deadline(self.budget_end);
            growth = if_in_time(growth::measure(&measuring, &failure, recipe, self.seed).await)?;
        }
        let (mut smaller, mut is_finished) = (None, true);
        if let Some(growth) = &mut growth {
            smaller = self.break_at_some_size(growth, &failure).await?;
        } else if recipe.is_none() && self.given.is_none() {
            // Not slow but stuck. A short limit finds where.
            let Shrunk { failure: stuck, is_finished: is_least } =
                self.shrink(&self.hurried(&failure), failure.clone(), &Aim::default()).await?;
            is_finished = is_least;
            if stuck.maps != failure.maps {
                smaller = self.under_real_limit(&patient, stuck).await?;
                is_finished &= smaller.is_some();
            }
        }
        let growth = growth.filter(|_| smaller.is_some());
        let confirmed = match smaller {
            Some(smaller) => Some(smaller),
            // It was only slower than was expected. The search will try again.
            None if self.patience > patience && self.is_only_suspected(&failure) => None,
            None => self.confirm(test, failure).await?,
        };
        let Some(failure) = confirmed else { return Ok(()) };

        self.tell(Step::Diagnosing, 0.0);
        self.judgement.usage = self.judgement.usage.max(failure.run.usage);
        let (symptom, mut finding) =
            (failure.run.symptom(), Finding::of_failure(patient.problem, failure.clone()));
        match &growth {
            Some(growth) => finding.mistake = if_in_time(speed::diagnose(&patient, growth).await)?,
            None if self.format.answers_at_all() => {
                let trial = self.trial.with_time(self.hurried(&failure).limits.time);
                self.add_checked_site(&trial, &mut finding).await?;
                self.add_experiments(&trial, &failure, &mut finding).await?;
            }
            None => {}
        }
        self.report_last_of_its_kind(
            Finding { growth, may_shrink_further: !is_finished, ..finding },
            symptom,
        )
    }

    /// Tries the size at which the program is expected to break, and larger ones if it does not.
    async fn break_at_some_size(
        &mut self,
        growth: &mut Growth,
        failure: &Failure,
    ) -> Result<Option<Failure>> {
        let (series, greatest) = (growth.series, growth.series.greatest(&self.trial));
        // A time-out that the growth foretells needs no second run.
        if self.has_timed_out(failure)
            && series.maps(self.problem(), greatest, self.seed) == failure.maps
        {
            let is_foretold = growth.exponent.is_some() && growth.breaks_at < greatest;
            if is_foretold || self.time_left().is_zero() {
                growth.breaks_at = greatest;
                return Ok(Some(failure.clone()));
            }
        }
        loop {
            let maps = series.maps(self.problem(), growth.breaks_at, self.seed);
            let broken = self.run_alone(&self.trial.clone(), maps).await?;
            if broken.is_some() || growth.breaks_at == greatest || self.time_left().is_zero() {
                return Ok(broken);
            }
            growth.breaks_at = greatest.min(growth.breaks_at * 3 / 2);
        }
    }

    /// Runs the test again, unless that could not change the verdict or there is no time.
    async fn confirm(&mut self, test: &str, failure: Failure) -> Result<Option<Failure>> {
        let has_timed_out = self.has_timed_out(&failure);
        if !self.is_only_suspected(&failure) && (!has_timed_out || self.time_left().is_zero()) {
            return Ok(Some(failure));
        }
        let again = self.run_alone(&self.trial.clone(), failure.maps).await?;
        if again.is_none() && has_timed_out {
            self.warn(Warning::TimedOutOnce { test: test.to_owned() });
        }
        Ok(again)
    }

    fn has_timed_out(&self, failure: &Failure) -> bool {
        failure.run.verdict() == Some(Verdict::TimeLimit) && !self.is_only_suspected(failure)
    }

    /// The failure, if `maps` are over a limit when they have the machine and the whole limit.
    /// If they are not, the search is more patient from now on.
    pub(super) async fn run_alone(
        &mut self,
        trial: &Trial<'_>,
        maps: Vec<Map>,
    ) -> Result<Option<Failure>> {
        self.tell(Step::ConfirmingTimeOut, 0.0);
        let run =
            trial.with_time(self.trial.limits.time).with_deadline(Duration::MAX).run(&maps).await?;
        if !run.is_over_a_limit() {
            self.patience = (self.patience * 2).max(run.usage.time * 4).min(self.trial.limits.time);
            self.format = Format::default();
        }
        Ok(run.is_over_a_limit().then_some(Failure { maps, run }))
    }
}
