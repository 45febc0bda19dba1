//! A program and the conditions that it is run under. Every run that the judge makes starts here.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::Options;
use super::cache::Cache;
use super::check::Reply;
use super::excused::Excused;
use super::leetcode;
use super::location::ErrorLocation;
use super::plan::{self, Test};
use super::program::Program;
use super::run::Run;
use super::runner::{End, Job, Limits, Outcome};
use crate::error::CommandError;
use crate::generate::Sketch;
use crate::{Map, Problem};

/// Why the search ends before its last test.
pub(super) enum Stop {
    BudgetSpent,
    /// What has been found hides whatever else is wrong.
    Blocked,
    /// There is nothing more to say, or the watcher wants no more.
    Finished,
    Error(CommandError),
}

pub(super) type Result<T> = std::result::Result<T, Stop>;

#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub program: &'a Program<'a>,
    pub problem: Problem,
    pub seed: u64,
    pub excused: Excused,
    /// For the runs of this trial.
    pub time_limit: Duration,
    /// Ample for a small input. A run that goes over it is a failure only if the whole limit confirms that.
    pub short_limit: Duration,
    budget_end: Duration,
    /// How long after the budget a run may still end.
    overrun: Duration,
    cache: Rc<RefCell<Cache>>,
    reads_cache: bool,
    /// See [`Job::rewritten`].
    rewritten: Option<Rc<str>>,
}

/// An input of more cells than this runs alone, so that nothing disturbs its time.
pub(super) const LARGE: usize = 100_000;

/// After so many in one series of runs, each further one is only a wait.
pub(super) const MOST_TIME_OUTS: usize = 8;

pub fn is_large(maps: &[Map]) -> bool {
    maps.iter().map(Map::area).sum::<usize>() > LARGE
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program<'a>, problem: Problem, options: &Options) -> Self {
        let &Options { seed, budget, .. } = options;
        let whole_limit = program.limits.time;
        let least = (program.start_up * 36).min(Duration::from_millis(1250));
        let short_limit = (whole_limit / 8).max(least).min(whole_limit);
        Self {
            program,
            problem,
            seed,
            excused: Excused::default(),
            time_limit: short_limit,
            short_limit,
            budget_end: program.runner.now().saturating_add(budget.unwrap_or(Duration::MAX)),
            overrun: whole_limit,
            cache: Rc::default(),
            reads_cache: true,
            rewritten: None,
        }
    }

    pub fn with_limit(&self, time_limit: Duration) -> Self {
        Self { time_limit, ..self.clone() }
    }

    pub fn with_whole_limit(&self) -> Self {
        self.with_limit(self.program.limits.time)
    }

    /// For many runs on inputs like that of `failure`, or smaller.
    pub fn with_limit_for(&self, failure: &Run) -> Self {
        let time = match failure.is_over_a_limit() {
            // Many of these will never end, so each must cost little.
            true => (self.short_limit / 3).max(Duration::from_millis(100)),
            false => self.short_limit.max(failure.usage.time * 4),
        };
        self.with_limit(time.min(self.program.limits.time))
    }

    pub fn with_overrun(&self, overrun: Duration) -> Self {
        Self { overrun, ..self.clone() }
    }

    pub fn with_problem(&self, problem: Problem) -> Self {
        Self { problem, ..self.clone() }
    }

    /// One that runs the program again, even on an input that it has had.
    pub fn afresh(&self) -> Self {
        Self { reads_cache: false, ..self.clone() }
    }

    pub fn rewritten_as(&self, source: &str) -> Self {
        Self { rewritten: Some(source.into()), ..self.clone() }
    }

    pub fn excusing(&self, change: impl FnOnce(&mut Excused)) -> Self {
        let mut trial = self.clone();
        change(&mut trial.excused);
        trial
    }

    pub fn maps_in_a_run(&self) -> usize {
        let Program { has_driver, source, .. } = self.program;
        let reads_one_array = self.problem.spec().function.is_some()
            && (!has_driver || leetcode::reads_input_itself(source.text));
        match self.excused.one_map_a_run || reads_one_array {
            true => 1,
            false => plan::maps_in_a_file(self.problem),
        }
    }

    /// The map, if the statement allows it.
    pub fn fair_map(&self, sketch: &Sketch) -> Option<Map> {
        sketch.to_map().filter(|map| self.problem.allows(map))
    }

    pub async fn run(&self, test: impl Into<Test>) -> Result<Run> {
        Ok(self.run_side_by_side(vec![test.into()]).await?.remove(0))
    }

    pub async fn run_each(&self, tests: impl IntoIterator<Item: Into<Test>>) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        let keep = |run: &Run| {
            runs.push(run.clone());
            false
        };
        self.find(tests, keep).await?;
        Ok(runs)
    }

    /// Runs the tests until one is wanted. `is_wanted` sees the runs in their order, however many
    /// are made at once.
    pub async fn find(
        &self,
        tests: impl IntoIterator<Item: Into<Test>>,
        mut is_wanted: impl FnMut(&Run) -> bool,
    ) -> Result<Option<Run>> {
        self.find_among(&mut tests.into_iter().map(Into::into), &mut is_wanted).await
    }

    /// It is not generic, so that the web app holds only one copy of it.
    async fn find_among(
        &self,
        tests: &mut dyn Iterator<Item = Test>,
        is_wanted: &mut dyn FnMut(&Run) -> bool,
    ) -> Result<Option<Run>> {
        let mut tests = tests.peekable();
        while let Some(first) = tests.next() {
            let mut group = vec![first];
            while group.len() < self.program.runner.lanes()
                && !is_large(&group[0].maps)
                && let Some(next) = tests.next_if(|test| !is_large(&test.maps))
            {
                group.push(next);
            }
            let runs = self.run_side_by_side(group).await?;
            if let Some(run) = runs.into_iter().find(|run| is_wanted(run)) {
                return Ok(Some(run));
            }
        }
        Ok(None)
    }

    /// The reply to each of these small maps, if the program can answer them all in one run.
    pub async fn replies_at_once(&self, maps: &[Map]) -> Result<Option<Vec<Reply>>> {
        if maps.len() < 2 || maps.len() > self.maps_in_a_run() {
            return Ok(None);
        }
        Ok(self.run(maps).await?.replies)
    }

    /// The reply to each of these small maps, in as few runs as will tell. The list ends early if the
    /// program keeps timing out.
    pub async fn replies(&self, maps: &[Map]) -> Result<Vec<Reply>> {
        let (mut replies, mut time_outs) = (Vec::new(), 0);
        for maps in maps.chunks(plan::FULL_FILE) {
            if let Some(all) = self.replies_at_once(maps).await? {
                replies.extend(all);
                continue;
            }
            let is_last = |run: &Run| {
                replies.push(run.reply.clone());
                time_outs += usize::from(run.is_over_a_limit());
                time_outs > MOST_TIME_OUTS
            };
            if self.find(maps, is_last).await?.is_some() {
                break;
            }
        }
        Ok(replies)
    }

    /// Where the checked build stops on `maps`, and its message. Its answers are not looked at, and
    /// a message that names no line of the program's may be about the checks themselves.
    pub async fn run_checked(&self, maps: &[Map]) -> Result<Option<(ErrorLocation, String)>> {
        if !self.program.has_checked_build {
            return Ok(None);
        }
        // Checking costs several times the time and the memory.
        let Limits { time, memory } = self.program.limits_for(self.problem);
        let limits = Limits { time: time.min(self.time_limit * 8), memory: memory * 4 };
        let (Outcome { end, stderr, .. }, _) =
            self.outcomes(&[maps], limits, true).await?.remove(0);
        let location = ErrorLocation::find(&stderr, self.program.source);
        Ok((matches!(end, End::Crash(_)) && location.line.is_some()).then_some((location, stderr)))
    }

    /// An earlier run, with this trial's excuses in place of its own.
    pub fn mark_again(&self, run: &Run) -> Run {
        self.excused.mark(self.problem, run.clone())
    }

    async fn run_side_by_side(&self, tests: Vec<Test>) -> Result<Vec<Run>> {
        let limits = Limits { time: self.time_limit, ..self.program.limits_for(self.problem) };
        let files = Vec::from_iter(tests.iter().map(|test| &test.maps[..]));
        let outcomes = self.outcomes(&files, limits, false).await?;
        let marked = |(test, (outcome, is_from_cache))| {
            let run = Run::new(test, outcome, limits, self.program.source);
            self.excused.mark(self.problem, Run { is_from_cache, ..run })
        };
        Ok(tests.into_iter().zip(outcomes).map(marked).collect())
    }

    /// The outcome for each file, and whether it is from the cache.
    async fn outcomes(
        &self,
        files: &[&[Map]],
        limits: Limits,
        is_checked: bool,
    ) -> Result<Vec<(Outcome, bool)>> {
        #[cfg(test)]
        assert!(files.iter().copied().flatten().all(|map| self.problem.allows(map)));
        let inputs =
            Vec::from_iter(files.iter().map(|maps| self.excused.input(self.problem, maps)));
        let (local_files, rewritten) = (&self.excused.local_files, self.rewritten.as_deref());
        let jobs =
            inputs.iter().map(|input| Job { input, limits, local_files, is_checked, rewritten });
        let from_cache = |job| self.cache.borrow().get(&job).filter(|_| self.reads_cache);
        let cached = Vec::from_iter(jobs.clone().map(from_cache));
        let new_jobs = jobs.zip(&cached).filter(|(_, outcome)| outcome.is_none());
        let mut new = self.run_jobs(new_jobs.map(|(job, _)| job).collect()).await?.into_iter();
        let or_new = |cached: Option<Outcome>| match cached {
            Some(outcome) => Some((outcome, true)),
            None => Some((new.next()?, false)),
        };
        Ok(cached.into_iter().filter_map(or_new).collect())
    }

    async fn run_jobs(&self, jobs: Vec<Job<'_>>) -> Result<Vec<Outcome>> {
        if jobs.is_empty() {
            return Ok(Vec::new());
        }
        let latest_end = self.program.runner.now() + self.time_limit;
        if latest_end > self.budget_end.saturating_add(self.overrun) {
            return Err(Stop::BudgetSpent);
        }
        let outcomes = self.program.run(&jobs).await.map_err(Stop::Error)?;
        for (job, outcome) in jobs.iter().zip(&outcomes) {
            self.cache.borrow_mut().insert(job, outcome);
        }
        Ok(outcomes)
    }
}
