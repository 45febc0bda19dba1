//! Looks into a wrong answer or a crash.

use std::io::Result;

use super::Inquiry;
use crate::Map;
use crate::judge::check::Reply;
use crate::judge::complaint::Complaint;
use crate::judge::diagnosis::{Lead, blind_spots, cases, scale};
use crate::judge::edits::SMALL;
use crate::judge::judgement::{Finding, Flaky, Warning};
use crate::judge::mistake::Mistake;
use crate::judge::run::{Failure, Symptom};
use crate::judge::runner::Crash;
use crate::judge::shrink::{Aim, Shrunk};
use crate::judge::trial::{Trial, if_in_time};
use crate::judge::{clues, twin};

/// A stack that ends on a map with fewer open cells than this is endless, and not just deep.
const DEEP: usize = 200;

impl<'a> Inquiry<'a> {
    pub(super) async fn explain_answer_or_crash(&mut self, failure: Failure) -> Result<()> {
        // Rules come before shrinking, which could slide from one mistake to another.
        let is_steady = if_in_time(self.flakiness(&failure).await)?.is_none();
        let was_small = failure.only_map().is_some_and(|map| map.area() <= SMALL);
        if is_steady && self.found_departures(&failure).await? {
            return Ok(());
        }
        let Shrunk { failure, is_finished } =
            self.shrink(&self.hurried(&failure), failure, &Aim::default()).await?;
        let flaky = if is_steady { None } else { if_in_time(self.flakiness(&failure).await)? };
        if flaky.is_none()
            && (!was_small && self.found_departures(&failure).await?
                || self.found_blind_spot(&failure).await?)
        {
            return Ok(());
        }

        let trial = self.hurried(&failure);
        let mut finding = Finding {
            flaky,
            may_shrink_further: !is_finished,
            ..Finding::of_failure(trial.problem, failure.clone())
        };
        if flaky.is_none() {
            finding.mistake = if_in_time(cases::diagnose(&trial, &failure).await)?;
        }
        if finding.mistake.is_none() || !failure.run.ended_well() {
            self.add_checked_site(&trial, &mut finding).await?;
        }
        if finding.mistake.is_none() {
            let by_site = if_in_time(self.name_by_site_or_size(&failure, &finding).await)?;
            finding.mistake = by_site.or(self.format.silence(&trial));
        }
        if matches!(finding.mistake, None | Some(Mistake::OutOfBounds)) && flaky.is_none() {
            self.add_experiments(&trial, &failure, &mut finding).await?;
        }
        if finding.mistake.is_none() && trial.is_late() {
            self.warn(Warning::NoTimeToExplain);
        }
        self.report_last_of_its_kind(finding, failure.run.symptom())
    }

    async fn flakiness(&self, failure: &Failure) -> Result<Option<Flaky>> {
        let again = match failure.run.usage.time.as_millis() {
            ..10 => 15,
            10..50 => 6,
            _ => 2,
        };
        let runs = self.hurried(failure).run_all(&vec![&failure.maps[..]; again]).await?;
        let failures = 1 + runs.iter().filter(|run| !run.passed()).count();
        Ok((failures <= again).then_some(Flaky { failures, runs: again + 1 }))
    }

    async fn found_departures(&mut self, failure: &Failure) -> Result<bool> {
        let is_wrong_answer = failure.run.symptom() == Some(Symptom::WrongAnswer);
        let Some(map) = failure.only_map().filter(|map| map.area() <= SMALL && is_wrong_answer)
        else {
            return Ok(false);
        };
        let mut trial = self.hurried(failure);
        let Some(leads) = if_in_time(self.survey.diagnose(&mut trial, map, failure).await)? else {
            return Ok(false);
        };
        self.follow(leads, trial).await.map(|()| true)
    }

    /// It may be one that only kept the departures from being seen.
    pub(super) async fn found_blind_spot(&mut self, failure: &Failure) -> Result<bool> {
        if failure.maps.len() > 1 && !failure.run.is_over_a_limit() {
            return Ok(false);
        }
        let mut trial = self.hurried(failure);
        let answers = self.survey.unexcused(&trial.leeway);
        let is_relevant = failure.run.symptom() == Some(Symptom::WrongAnswer);
        let wrong = answers.into_iter().filter(|(_, reply)| is_relevant && **reply != Reply::Right);
        let wrong: Vec<&Map> = wrong.map(|(map, _)| map).collect();
        let lead = if_in_time(blind_spots::diagnose(&mut trial, failure, &wrong).await)?;
        let is_new = |Lead { mistake, .. }: &Lead| {
            self.judgement.findings.iter().all(|finding| finding.mistake.as_ref() != Some(mistake))
        };
        let Some(lead) = lead.filter(is_new) else { return Ok(false) };
        let before = self.judgement.findings.len();
        self.follow(vec![lead], trial).await?;
        Ok(self.judgement.findings.len() > before || is_relevant)
    }

    async fn name_by_site_or_size(
        &self,
        failure: &Failure,
        finding: &Finding,
    ) -> Result<Option<Mistake>> {
        let (location, is_steady) = (&finding.location, finding.flaky.is_none());
        if location.is_stack_overflow()
            || finding.complaint == Complaint::Crash(Crash::StackOverflow)
        {
            let is_deep = failure.maps.iter().any(|map| map.open.count() >= DEEP);
            return Ok(is_deep.then_some(Mistake::DeepRecursion));
        }
        if is_steady && let Some(mistake) = scale::small_array(&self.trial, failure).await? {
            return Ok(Some(mistake));
        }
        // In a program that never works, a bad index is only where some other trouble ends.
        if location.is_bad_access() && self.format.finds_escapes() {
            return Ok(Some(Mistake::OutOfBounds));
        }
        if is_steady { scale::small_infinity(&self.trial, failure).await } else { Ok(None) }
    }

    pub(super) async fn add_experiments(
        &self,
        trial: &Trial<'_>,
        failure: &Failure,
        finding: &mut Finding,
    ) -> Result<()> {
        let Some(map) = failure.only_map() else {
            finding.clues = if_in_time(clues::of_maps(trial, &failure.maps).await)?;
            return Ok(());
        };
        if !self.format.answers_at_all() {
            return Ok(());
        }
        // One map that ends a run would hide the answers to the others.
        let mut alone = trial.clone();
        alone.leeway.one_map_a_run |= failure.run.symptom() != Some(Symptom::WrongAnswer);
        finding.twin = if_in_time(twin::find(&alone, map).await)?;
        finding.clues = if_in_time(clues::of_map(trial, map).await)?;
        if failure.run.symptom() == Some(Symptom::WrongAnswer) {
            let mut answers = self.survey.unexcused(&trial.leeway);
            answers.retain(|&(other, _)| other != map);
            answers.push((map, &failure.run.reply));
            finding.clues.extend(clues::of_sample(&answers));
        }
        Ok(())
    }
}
