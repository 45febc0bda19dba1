//! The judge's loop: run, shrink, diagnose, report, trace, excuse, and run again.

use super::diagnosis::{self, Diagnosis, plain};
use super::excused::Excused;
use super::judgement::{Finding, GivenRun, Judgement, Step, Warning};
use super::mistake::Mistake;
use super::plan::MapKind;
use super::record::Record;
use super::run::Run;
use super::schedule::{self, Stage};
use super::shrink::{self, Shrunk};
use super::tracing::{self, Tracing, Untraced};
use super::trial::{Result, Stop, Trial};
use super::{Options, evidence, limit_warnings, time_outs};
use crate::error::CommandError;

/// Each failure is excused before the next, so only a very odd program comes near this.
const MOST_FAILURES_A_STAGE: usize = 24;

pub(super) struct Search<'a, 'w> {
    /// With all that is excused so far.
    pub trial: Trial<'a>,
    pub options: &'a Options,
    pub record: Record<'w>,
}

impl Search<'_, '_> {
    /// After each failure the stage starts again. That is cheap, as the cache has its runs so far.
    async fn run_stage(&mut self, stage: &Stage<'_>) -> Result<()> {
        for _ in 0..MOST_FAILURES_A_STAGE {
            let Some(failed_test) = stage.first_failure(&self.trial, &mut self.record).await?
            else {
                return Ok(());
            };
            let Some(failure) = self.shrink(stage, &failed_test).await? else { continue };
            let given = stage.given.map(|index| (index, &failed_test));
            self.record.tell(Step::Diagnosing);
            for diagnosis in diagnosis::diagnose(&self.trial, &failure.run, given.is_some()).await?
            {
                if self.is_news(&diagnosis, &failure.run).await? {
                    let (finding, run) = evidence::finding(&diagnosis, &failure, given).await?;
                    self.report(finding, &diagnosis.trial, &run).await?;
                }
                self.excuse(diagnosis)?;
            }
        }
        if self.record.judgement.findings.is_empty() { Ok(()) } else { Err(Stop::Blocked) }
    }

    /// `None` if it is a time-out that does not happen again with the whole limit.
    async fn shrink(&mut self, stage: &Stage<'_>, failure: &Run) -> Result<Option<Shrunk>> {
        let is_given = stage.given.is_some();
        if !failure.is_over_a_limit() {
            self.record.tell(Step::Shrinking);
            let trial = self.trial.with_limit_for(failure);
            return Ok(Some(match is_given {
                true => shrink::to_fewest_maps(&trial, failure).await?,
                false => shrink::to_smallest(&trial, failure).await?,
            }));
        }
        self.record.tell(Step::ConfirmingTimeOut);
        let shrunk = time_outs::confirm(&self.trial, failure, is_given).await?;
        self.record.count_usage(&shrunk.run);
        if shrunk.run.is_over_a_limit() {
            return Ok(Some(shrunk));
        }
        let ample = (self.trial.short_limit * 2).max(shrunk.run.usage.time * 4);
        self.trial.short_limit = ample.min(self.trial.program.limits.time);
        if failure.timed_out_at(self.trial.program.limits) {
            let test = match stage.given {
                Some(index) => self.options.given[index].0.clone(),
                None => format!("{} x {}", failure.maps[0].width(), failure.maps[0].height()),
            };
            self.record.warn(Warning::TimedOutOnce { test });
        }
        Ok(None)
    }

    /// If no problem was named, the first is only our guess. A wrong guess is no fault of the program's.
    async fn is_news(&self, diagnosis: &Diagnosis<'_>, failure: &Run) -> Result<bool> {
        let is_guess = self.options.problem.is_none();
        match &diagnosis.mistake {
            Some(Mistake::SiblingProblem(_)) if is_guess => Ok(false),
            None if is_guess && diagnosis.is_cut_short && !failure.is_over_a_limit() => {
                plain::finds_escapes(&diagnosis.trial)
                    .await?
                    .then_some(true)
                    .ok_or(Stop::BudgetSpent)
            }
            None => Ok(true),
            named => Ok(self.record.judgement.findings.iter().all(|found| found.mistake != *named)),
        }
    }

    async fn report(&mut self, finding: Finding, trial: &Trial<'_>, run: &Run) -> Result<()> {
        let next = match finding.mistake {
            Some(Mistake::OtherProblem) => Err(Stop::Finished),
            // No experiment on it would prove anything.
            None if finding.flaky.is_some() => Err(Stop::Blocked),
            _ => Ok(()),
        };
        let is_worth_tracing = finding.is_worth_tracing();
        self.record.report(finding)?;
        let mut tracing = Tracing::default();
        if is_worth_tracing {
            self.record.tell(Step::Tracing);
            tracing = match tracing::trace(trial, run).await {
                Err(Stop::BudgetSpent) => Untraced::BudgetSpent.into(),
                traced => traced?,
            };
        }
        self.record.add_tracing(tracing).and(next)
    }

    /// The program as it is, with nothing excused.
    async fn show_given_run(&mut self) -> Result<()> {
        let Some((_, maps)) = self.options.given.first() else { return Ok(()) };
        let trial = self.trial.excusing(|excused| *excused = Excused::default()).with_whole_limit();
        let run = trial.run(&maps[..]).await?;
        let tracing = tracing::trace(&trial, &run).await?;
        let Run { stdout, stderr, .. } = run;
        self.record.judgement.given_run = Some(GivenRun { stdout, stderr, tracing });
        Ok(())
    }

    fn excuse(&mut self, diagnosis: Diagnosis) -> Result<()> {
        let Trial { problem, excused, .. } = diagnosis.excusing.ok_or(Stop::Blocked)?;
        if problem != self.trial.problem {
            self.record.forget_tests();
        }
        (self.trial.problem, self.trial.excused) = (problem, excused);
        Ok(())
    }

    pub async fn run(mut self) -> std::result::Result<Judgement, CommandError> {
        match self.run_stages().await {
            Err(Stop::Error(error)) => return Err(error),
            Err(Stop::Blocked) => self.record.warn(Warning::MayHideMore),
            Ok(()) | Err(Stop::BudgetSpent | Stop::Finished) => {}
        }
        if self.options.shows_run
            && let Err(Stop::Error(error)) = self.show_given_run().await
        {
            return Err(error);
        }
        let (Trial { program, problem, .. }, mut judgement) = (self.trial, self.record.judgement);
        (judgement.problem, judgement.limits) = (problem, Some(program.limits_for(problem)));
        if judgement.findings.is_empty() {
            judgement.warnings.extend(limit_warnings::of(program, problem, judgement.usage));
        }
        Ok(judgement)
    }

    async fn run_stages(&mut self) -> Result<()> {
        let stages = schedule::stages(self.options);
        for (index, stage) in stages.iter().enumerate() {
            self.record.begin_stage(index, stages.len());
            match self.run_stage(stage).await {
                Err(Stop::BudgetSpent) => {
                    self.warn_of_untried(&stages[index..]);
                    break;
                }
                result => result?,
            }
            if stage.given.is_some() && !self.record.judgement.findings.is_empty() {
                break;
            }
        }
        self.warn_of_undefined_behaviour().await
    }

    /// Of the kinds of map that are left, the extreme ones matter most, and the last are only extras.
    fn warn_of_untried(&mut self, stages: &[Stage]) {
        let has_extremes = stages.iter().any(|stage| stage.kind == MapKind::Extreme);
        let kind = if has_extremes { MapKind::Extreme } else { stages[0].kind };
        if kind != MapKind::FurtherRandom {
            self.record.warn(Warning::BudgetRanOut(kind));
        }
    }

    /// A bad access often gives the right answer here, and the wrong one at a real judge.
    async fn warn_of_undefined_behaviour(&mut self) -> Result<()> {
        for maps in schedule::for_checked_build(&self.trial, self.options) {
            if let Some((location, _)) = self.trial.run_checked(&maps).await? {
                let mut earlier = self.record.judgement.findings.iter();
                if earlier.all(|finding| finding.location.line != location.line) {
                    self.record.warn(Warning::Undefined(location));
                }
                break;
            }
        }
        Ok(())
    }
}
