//! Runs of the program on some maps, and their verdicts.

use std::io::{ErrorKind, Result};
use std::slice;
use std::time::Duration;

use super::check::{Reply, check};
use super::complaint::Complaint;
use super::leeway::Leeway;
use super::location::{ErrorLocation, SourceCode};
use super::plan;
use super::run::Run;
use super::runner::{End, ExtraLimits, Job, Limits, MEGABYTE, Outcome, Runner};
use crate::generate::Sketch;
use crate::{Map, Problem};

/// A solution that is ready to run.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub runner: &'a dyn Runner,
    pub limits: Limits,
    /// Whether the memory limit is replaced by that of the problem's statement.
    pub gets_statements_memory: bool,
    /// `None` if its language is unknown.
    pub extra_limits: Option<ExtraLimits>,
    /// Whether it is machine code, and so quick to start and to run.
    pub is_native: bool,
    /// Whether it is a LeetCode solution under a driver, and so takes many arrays in a run.
    pub has_driver: bool,
    /// See [`Job::is_checked`].
    pub has_checked_build: bool,
    pub source: SourceCode<'a>,
}

impl Program<'_> {
    pub(super) fn limits_for(&self, problem: Problem) -> Limits {
        let stated = self.gets_statements_memory.then(|| problem.spec().megabytes * MEGABYTE);
        Limits { memory: stated.unwrap_or(self.limits.memory), ..self.limits }
    }
}

/// A program, and the conditions that it is run under.
#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub program: Program<'a>,
    pub problem: Problem,
    pub limits: Limits,
    pub leeway: Leeway,
    /// A run that could last beyond this is refused, with an error that [`if_in_time`] catches.
    pub deadline: Duration,
}

/// What runtimes print when their own heap is full, which is before a runner would notice.
const OUT_OF_MEMORY: [&str; 6] = [
    "OutOfMemoryException",
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "Cannot allocate memory",
];

/// A large input is timed: it runs alone, and is given the whole time limit.
pub fn is_timed(maps: &[Map]) -> bool {
    maps.iter().map(Map::area).sum::<usize>() > 100_000
}

/// Work that met its deadline has found nothing.
pub(super) fn if_in_time<T: Default>(result: Result<T>) -> Result<T> {
    result.or_else(
        |error| if error.kind() == ErrorKind::TimedOut { Ok(T::default()) } else { Err(error) },
    )
}

impl Trial<'_> {
    pub fn with_time(&self, time: Duration) -> Self {
        Self { limits: Limits { time, ..self.limits }, ..self.clone() }
    }

    pub fn with_problem(&self, problem: Problem) -> Self {
        let limits = Limits { time: self.limits.time, ..self.program.limits_for(problem) };
        Self { problem, limits, ..self.clone() }
    }

    pub fn with_deadline(&self, deadline: Duration) -> Self {
        Self { deadline, ..self.clone() }
    }

    /// Starts no run once `time` has passed.
    pub fn for_at_most(&self, time: Duration) -> Self {
        self.with_deadline(self.deadline.min(self.now() + time + self.limits.time))
    }

    pub fn now(&self) -> Duration {
        self.program.runner.now()
    }

    pub fn is_late(&self) -> bool {
        self.now() + self.limits.time > self.deadline
    }

    pub fn lanes(&self) -> usize {
        self.program.runner.lanes()
    }

    pub fn maps_in_a_file(&self) -> usize {
        let reads_one_array = self.problem == Problem::HeadStart && !self.program.has_driver;
        if self.leeway.one_map_a_run || reads_one_array {
            1
        } else {
            plan::maps_in_a_file(self.problem)
        }
    }

    /// The map, if the statement allows it.
    pub fn fair_map(&self, sketch: &Sketch) -> Option<Map> {
        sketch.to_map().filter(|map| self.problem.allows(map))
    }

    pub async fn run(&self, maps: &[Map]) -> Result<Run> {
        Ok(self.run_all(&[maps]).await?.remove(0))
    }

    pub async fn run_one(&self, map: &Map) -> Result<Run> {
        self.run(slice::from_ref(map)).await
    }

    /// A run for each map.
    pub async fn run_each(&self, maps: &[Map]) -> Result<Vec<Run>> {
        self.run_all(&maps.chunks(1).collect::<Vec<_>>()).await
    }

    /// A run for each file. Small ones share the processors.
    pub async fn run_all(&self, files: &[&[Map]]) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        let at_once = if files.iter().any(|maps| is_timed(maps)) { 1 } else { self.lanes() };
        for files in files.chunks(at_once) {
            let outcomes = self.outcomes(files, self.limits, false).await?;
            runs.extend(files.iter().zip(outcomes).map(|(maps, outcome)| self.mark(maps, outcome)));
        }
        Ok(runs)
    }

    /// Whether the program passes on every map, each in a run of its own.
    pub async fn passes_each(&self, maps: &[Map]) -> Result<bool> {
        for map in maps {
            if !self.run_one(map).await?.passed() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The reply to each map, in as few runs as will tell.
    pub async fn replies(&self, maps: &[Map]) -> Result<Vec<Reply>> {
        let files: Vec<&[Map]> = maps.chunks(self.maps_in_a_file()).collect();
        let mut replies = Vec::new();
        for (maps, run) in files.iter().zip(self.run_all(&files).await?) {
            match run.replies {
                Some(aligned) => replies.extend(aligned),
                None if maps.len() == 1 => replies.push(Reply::Garbled),
                None => {
                    replies.extend(self.run_each(maps).await?.iter().map(|run| run.reply.clone()))
                }
            }
        }
        Ok(replies)
    }

    /// Where the checked build stops on any of these files, and its message. Its answers are not
    /// looked at, and one that names no line of the program's may be the checker's own trouble.
    pub async fn checked_site(&self, files: &[&[Map]]) -> Result<Option<(ErrorLocation, String)>> {
        if !self.program.has_checked_build {
            return Ok(None);
        }
        // Checking costs several times the time and the memory.
        let time = (self.limits.time * 8).min(self.program.limits.time).max(self.limits.time);
        let outcomes =
            self.outcomes(files, Limits { time, memory: self.limits.memory * 4 }, true).await?;
        let stopped = outcomes.into_iter().filter(|outcome| matches!(outcome.end, End::Crash(_)));
        let mut sites = stopped.map(|Outcome { stderr, .. }| {
            (ErrorLocation::find(&stderr, self.program.source), stderr)
        });
        Ok(sites.find(|(location, _)| location.line.is_some()))
    }

    async fn outcomes(
        &self,
        files: &[&[Map]],
        limits: Limits,
        is_checked: bool,
    ) -> Result<Vec<Outcome>> {
        if self.is_late() {
            return Err(ErrorKind::TimedOut.into());
        }
        let inputs: Vec<Vec<u8>> = files.iter().map(|maps| self.input(maps)).collect();
        let local_files = &self.leeway.local_files;
        let jobs: Vec<Job> =
            inputs.iter().map(|input| Job { input, limits, local_files, is_checked }).collect();
        self.program.runner.run(&jobs).await
    }

    fn input(&self, maps: &[Map]) -> Vec<u8> {
        #[cfg(test)]
        assert!(maps.iter().all(|map| self.problem.allows(map)));
        let input = self.problem.input_bytes(maps);
        if !self.leeway.swaps_sides {
            return input;
        }
        // Only a line of sizes has a space in it.
        let swapped = |line: &str| line.rsplit(' ').collect::<Vec<_>>().join(" ") + "\n";
        String::from_utf8_lossy(&input).lines().map(swapped).collect::<String>().into_bytes()
    }

    fn mark(&self, maps: &[Map], outcome: Outcome) -> Run {
        let (Self { problem, limits, leeway, .. }, Outcome { end, usage, stdout, stderr }) =
            (self, outcome);
        let stdout = String::from_utf8_lossy(&stdout).into_owned();
        let heap_is_full = || OUT_OF_MEMORY.iter().any(|words| stderr.contains(words));
        let (mut replies, mut reply, mut location) =
            (None, Reply::Garbled, ErrorLocation::default());
        let complaint = match end {
            End::Success => {
                let mended = leeway.reading.mend(*problem, &stdout);
                let checked =
                    check(*problem, maps, &mended, |map, reply| leeway.excuses(map, reply));
                (replies, reply) = (checked.replies, checked.reply);
                checked.complaint
            }
            End::TooMuchOutput => Some(Complaint::TooMuchOutput),
            End::FilesTooLarge => Some(Complaint::FilesTooLarge),
            End::OutOfTime => Some(Complaint::OutOfTime(limits.time)),
            End::Asleep => Some(Complaint::Asleep(limits.sleep_time())),
            End::Crash(crash) if !heap_is_full() => {
                location = ErrorLocation::find(&stderr, self.program.source);
                Some(Complaint::Crash(crash))
            }
            End::Crash(_) | End::OutOfMemory => {
                Some(Complaint::OutOfMemory { megabytes: limits.memory / MEGABYTE })
            }
        };
        Run { complaint, replies, reply, usage, stdout, stderr, location }
    }
}
