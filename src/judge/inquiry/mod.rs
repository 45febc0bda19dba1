//! From a failure to findings, and to the allowances that let the search go on past it.

mod findings;
mod over_a_limit;
mod within_limits;

use std::io::Result;
use std::time::Duration;

use super::Options;
use super::complaint::Complaint;
use super::diagnosis::{Format, Survey};
use super::judgement::{Finding, Judgement, Step, Warning, Watcher};
use super::leeway::Leeway;
use super::plan::{MapKind, Recipe, Test};
use super::reading::Reading;
use super::run::{Failure, Symptom};
use super::shrink;
use super::trial::{Program, Trial, if_in_time};
use crate::{Map, Problem};

/// Each either makes an allowance or ends the search, so only a very odd program comes near this.
const MOST_INQUIRIES: usize = 16;

pub(super) struct Inquiry<'a> {
    pub judgement: Judgement,
    watcher: &'a mut dyn Watcher,
    seed: u64,
    recognises: bool,
    /// With the real limits, and every allowance made so far.
    trial: Trial<'a>,
    /// The time limit for tests that are far below full size. Passing it is only a suspicion.
    patience: Duration,
    budget_end: Duration,
    /// Symptoms that were reported and could not be excused. The search passes over them.
    seen: Vec<Symptom>,
    format: Format,
    survey: Survey,
    inquiries_left: usize,
    /// The user's own input that is being looked into. It is reported as it is.
    given: Option<(usize, Failure)>,
    /// The first wrong answer or crash, in case no finding comes of it.
    first_failure: Option<Finding>,
    share: f64,
}

impl<'a> Inquiry<'a> {
    pub fn new(program: Program<'a>, options: &Options, watcher: &'a mut dyn Watcher) -> Self {
        let problem = options.first_problem(program.source);
        let limits = program.limits_for(problem);
        let least_patience = Duration::from_millis(if program.is_native { 250 } else { 1250 });
        let budget_end =
            program.runner.now().saturating_add(options.budget.unwrap_or(Duration::MAX));
        let deadline = budget_end.saturating_add(limits.time);
        Self {
            judgement: Judgement::default(),
            watcher,
            seed: options.seed,
            recognises: options.recognises,
            trial: Trial { program, problem, limits, leeway: Leeway::default(), deadline },
            patience: (limits.time / 8).max(least_patience).min(limits.time),
            budget_end,
            seen: Vec::new(),
            format: Format::default(),
            survey: Survey::default(),
            inquiries_left: MOST_INQUIRIES,
            given: None,
            first_failure: None,
            share: 0.0,
        }
    }

    pub fn program(&self) -> Program<'a> {
        self.trial.program
    }

    pub fn problem(&self) -> Problem {
        self.trial.problem
    }

    pub fn now(&self) -> Duration {
        self.trial.now()
    }

    pub fn time_left(&self) -> Duration {
        self.budget_end.saturating_sub(self.now())
    }

    /// Whether a small test may still start, though the budget is spent.
    pub fn can_overrun(&self) -> bool {
        let (overrun, limit) = (self.now().saturating_sub(self.budget_end), self.trial.limits.time);
        let has_room = overrun <= limit / 2 && overrun + self.patience <= limit;
        has_room && !self.has_seen(Symptom::OverALimit) || self.judgement.tried.is_empty()
    }

    /// Whether maps of this kind may still teach anything, in a time worth waiting.
    pub fn goes_on(&self, kind: MapKind) -> bool {
        self.inquiries_left > 0 && !(kind == MapKind::Extreme && self.has_seen(Symptom::OverALimit))
    }

    pub fn has_seen(&self, symptom: Symptom) -> bool {
        self.seen.contains(&symptom)
    }

    pub fn trial_for_test(&self, is_timed: bool) -> Trial<'a> {
        let time = match is_timed {
            true => self.trial.limits.time,
            false if self.has_seen(Symptom::OverALimit) => self.patience / 3,
            false => self.patience,
        };
        self.trial.with_time(time).with_deadline(Duration::MAX)
    }

    pub fn trial_for_checks(&self) -> Trial<'a> {
        self.trial.with_time(self.patience)
    }

    pub fn tell(&mut self, step: Step, share: f64) {
        self.share = self.share.max(share);
        self.watcher.step(step, self.share);
    }

    pub fn warn(&mut self, warning: Warning) {
        self.judgement.warnings.push(warning);
    }

    pub async fn look_into(&mut self, test: &Test, failure: Failure) -> Result<()> {
        self.explain(&test.name, failure, test.recipe).await
    }

    /// Finds all that is wrong with one of the user's inputs, if it failed.
    pub async fn look_into_given(
        &mut self,
        index: usize,
        name: &str,
        mut failure: Failure,
    ) -> Result<()> {
        let problem = self.problem();
        while failure.run.symptom().is_some_and(|symptom| !self.has_seen(symptom)) {
            self.given = Some((index, failure.clone()));
            self.explain(name, failure.clone(), None).await?;
            let is_over = self.inquiries_left == 0
                || self.problem() != problem
                || failure.run.is_over_a_limit();
            if is_over || self.trial.is_late() {
                break;
            }
            let at_once = self.trial.maps_in_a_file();
            for maps in failure.maps.clone().chunks(at_once) {
                failure = Failure {
                    maps: maps.to_vec(),
                    run: self.trial_for_test(true).run(maps).await?,
                };
                if !failure.run.passed() {
                    break;
                }
            }
        }
        Ok(())
    }

    async fn explain(
        &mut self,
        test: &str,
        mut failure: Failure,
        recipe: Option<Recipe>,
    ) -> Result<()> {
        self.tell(Step::Diagnosing, 0.0);
        self.inquiries_left = self.inquiries_left.saturating_sub(1);
        if self.is_swamped_by_known_prints(&failure) {
            self.seen.extend([Symptom::OverALimit].into_iter().chain(failure.run.symptom()));
            return Ok(());
        }
        let is_over_a_limit = failure.run.is_over_a_limit();
        if !is_over_a_limit {
            failure = shrink::fewest_cases(&self.hurried(&failure), failure).await?;
            self.first_failure.get_or_insert(Finding::of_failure(self.problem(), failure.clone()));
        }
        let mut trial = self.hurried(&failure);
        let leads = if_in_time(self.format.diagnose(&mut trial, &failure).await)?;
        if !leads.is_empty() {
            self.survey = Survey::default();
            if self.recognises && trial.problem != self.problem() {
                // The guess was wrong, which is no fault of the program's.
                (self.judgement.tried, self.judgement.usage, self.first_failure) =
                    Default::default();
                return self.follow(Vec::new(), trial).await;
            }
            return self.follow(leads, trial).await;
        }
        if is_over_a_limit {
            self.explain_time_or_memory(test, failure, recipe).await
        } else {
            self.explain_answer_or_crash(failure).await
        }
    }

    /// Prints that are already reported can make any program slow. That is no second mistake.
    fn is_swamped_by_known_prints(&self, Failure { maps, run }: &Failure) -> bool {
        let Reading { skips_chatter, pick, .. } = self.trial.leeway.reading;
        let is_stopped = run.is_over_a_limit() || run.complaint == Some(Complaint::TooMuchOutput);
        let cells: usize = maps.iter().map(Map::area).sum();
        (skips_chatter || pick.is_some()) && is_stopped && run.stdout.len() > 8 * cells
    }

    /// For many runs on inputs like this one, or smaller. Some may never end.
    fn hurried(&self, failure: &Failure) -> Trial<'a> {
        let slack = Duration::from_millis(100);
        if !failure.run.is_over_a_limit() {
            return self
                .trial
                .with_time((failure.run.usage.time * 4 + slack).min(self.trial.limits.time));
        }
        // The time after the budget is kept for one run under the real limit.
        self.trial
            .with_time((self.patience / 3).max(slack).min(self.patience))
            .with_deadline(self.budget_end)
    }
}
