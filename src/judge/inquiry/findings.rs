//! Reporting what an inquiry has found.

use std::io::Result;

use super::Inquiry;
use crate::judge::complaint::Complaint;
use crate::judge::diagnosis::Lead;
use crate::judge::judgement::{Finding, Step};
use crate::judge::run::{Failure, Symptom};
use crate::judge::shrink::{self, Aim, Shrunk};
use crate::judge::trial::{Trial, if_in_time};

impl<'a> Inquiry<'a> {
    /// Reports each lead, and takes on the allowances that `onward` makes for them.
    pub(super) async fn follow(&mut self, leads: Vec<Lead<'a>>, onward: Trial<'a>) -> Result<()> {
        for Lead { mistake, trial, example, aim, is_cause } in leads {
            let example = match &self.given {
                Some((_, given)) if is_cause => given.clone(),
                Some(_) => continue,
                None => example,
            };
            let Shrunk { failure, is_finished } = self.shrink(&trial, example, &aim).await?;
            let Some(failure) = self.under_real_limit(&trial, failure).await? else { continue };
            let mut finding = Finding::of_failure(trial.problem, failure.clone());
            if !failure.run.ended_well() && !failure.run.is_over_a_limit() {
                self.add_checked_site(&trial, &mut finding).await?;
            }
            self.report(Finding {
                mistake: Some(mistake),
                may_shrink_further: !is_finished,
                ..finding
            })?;
            self.judgement.usage = self.judgement.usage.max(failure.run.usage);
            // An answer can be excused. A run that gives none can only be passed over.
            let is_mended = onward.problem != trial.problem
                || onward.leeway.swaps_sides != trial.leeway.swaps_sides
                || onward.leeway.local_files != trial.leeway.local_files;
            self.seen
                .extend(failure.run.symptom().filter(|_| !failure.run.ended_well() && !is_mended));
        }
        self.trial = Trial { leeway: onward.leeway, ..self.trial.with_problem(onward.problem) };
        Ok(())
    }

    pub(super) async fn shrink(
        &mut self,
        trial: &Trial<'_>,
        failure: Failure,
        aim: &Aim,
    ) -> Result<Shrunk> {
        if self.given.is_some() {
            return Ok(Shrunk { failure, is_finished: true });
        }
        self.tell(Step::Shrinking, 0.0);
        let shrunk = shrink::shrink(trial, failure, aim).await;
        self.tell(Step::Diagnosing, 0.0);
        shrunk
    }

    /// `failure`, unless it is a time-out under a short limit that the real limit does not repeat.
    pub(super) async fn under_real_limit(
        &mut self,
        trial: &Trial<'_>,
        failure: Failure,
    ) -> Result<Option<Failure>> {
        if !self.is_only_suspected(&failure) {
            return Ok(Some(failure));
        }
        self.run_alone(trial, failure.maps).await
    }

    pub(super) fn is_only_suspected(&self, failure: &Failure) -> bool {
        let limits = self.trial.limits;
        match failure.run.complaint {
            Some(Complaint::OutOfTime(time)) => time < limits.time,
            Some(Complaint::Asleep(time)) => time < limits.sleep_time(),
            _ => false,
        }
    }

    /// Has the checked build say where the finding's input goes wrong, if it can.
    pub(super) async fn add_checked_site(
        &self,
        trial: &Trial<'_>,
        finding: &mut Finding,
    ) -> Result<()> {
        if let Some((location, message)) = if_in_time(trial.checked_site(&[&finding.maps]).await)? {
            finding.take_message(location, &message);
        }
        Ok(())
    }

    /// For a failure that cannot be excused. The search passes over its like from now on.
    pub(super) fn report_last_of_its_kind(
        &mut self,
        finding: Finding,
        symptom: Option<Symptom>,
    ) -> Result<()> {
        match symptom {
            _ if finding.flaky.is_some() || !self.format.answers_at_all() => {
                self.inquiries_left = 0
            }
            _ if finding.maps.len() > 1 && symptom != Some(Symptom::OverALimit) => {
                self.trial.leeway.one_map_a_run = true;
            }
            _ => self.seen.extend(symptom),
        }
        self.report(finding)
    }

    /// A program that was seen to fail never passes, whatever was excused or cut short.
    pub fn report_if_unexplained(&mut self) -> Result<()> {
        match self.first_failure.take() {
            Some(finding) if self.judgement.findings.is_empty() => self.report(finding),
            _ => Ok(()),
        }
    }

    fn report(&mut self, mut finding: Finding) -> Result<()> {
        let is_told =
            |earlier: &Finding| earlier.mistake.is_some() && earlier.mistake == finding.mistake;
        if self.judgement.findings.iter().any(is_told) {
            return Ok(());
        }
        if let Some((index, given)) = &self.given {
            let Finding { mistake, location, flaky, stderr, .. } = finding;
            let (twin, clues) = if finding.maps == given.maps {
                (finding.twin, finding.clues)
            } else {
                Default::default()
            };
            let whole = Finding::of_failure(finding.problem, given.clone());
            finding = Finding {
                given: Some(*index),
                mistake,
                location,
                flaky,
                stderr,
                twin,
                clues,
                ..whole
            };
        }
        self.watcher.found(&finding)?;
        self.judgement.findings.push(finding);
        Ok(())
    }
}
