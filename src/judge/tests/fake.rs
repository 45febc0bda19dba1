//! A runner whose program is a closure, and whose clock moves only when the program runs.

use std::cell::Cell;
use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use crate::error::CommandError;
use crate::judge::plan::MapKind;
use crate::judge::*;
use crate::{Map, Problem, Reader, solve};

pub const LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 256 * MEGABYTE };
/// What every run costs.
pub const START_UP: Duration = Duration::from_millis(20);

pub struct Fake<'a> {
    program: Box<dyn Fn(Job) -> Outcome + 'a>,
    clock: Cell<Duration>,
    stops_at: Option<MapKind>,
    is_stopped: Cell<bool>,
    pub options: Options,
    pub limits: Limits,
    pub start_up: Duration,
    pub source: &'a str,
    pub has_checked_build: bool,
    pub is_native: bool,
    pub lanes: usize,
    /// How many times as long as its processor time a run takes by the clock.
    pub load: u32,
    pub extra_limits: Option<ExtraLimits>,
}

/// Keeps what the judge tells, with the time.
pub struct Log<'a> {
    fake: &'a Fake<'a>,
    most_findings: usize,
    pub steps: Vec<(Step, f64, Duration)>,
    pub findings: Vec<(Finding, Duration)>,
}

impl Watcher for Log<'_> {
    fn step(&mut self, step: Step, share: f64) {
        self.steps.push((step, share, self.fake.now()));
        self.fake.is_stopped.set(self.fake.stops_at.map(Step::Trying) == Some(step));
    }

    fn found(&mut self, finding: &Finding) -> ControlFlow<()> {
        self.findings.push((finding.clone(), self.fake.now()));
        let has_enough = self.findings.len() >= self.most_findings;
        if has_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn traced(&mut self, _: &Finding) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl<'a> Fake<'a> {
    pub fn new(program: impl Fn(Job) -> Outcome + 'a) -> Self {
        Self {
            program: Box::new(program),
            clock: Cell::default(),
            stops_at: None,
            is_stopped: Cell::default(),
            options: Options { problem: Some(Problem::Fire), seed: 1, ..Options::default() },
            limits: LIMITS,
            start_up: START_UP,
            source: "",
            has_checked_build: false,
            is_native: false,
            lanes: 2,
            load: 1,
            extra_limits: None,
        }
    }

    /// A program for any problem that asks for seconds, which reads nothing but that problem.
    pub fn solving(problem: Problem, answer: impl Fn(&Map) -> Option<i64> + 'a) -> Self {
        let line = move |map: Map| {
            answer(&map).map_or(problem.spec().impossible.into(), |seconds| seconds.to_string())
                + "\n"
        };
        let mut fake = Self::new(move |job| {
            let maps = Reader::new(job.input, Some(problem)).into_iter().flatten().flatten();
            saying(maps.map(&line).collect::<String>())
        });
        fake.options.problem = Some(problem);
        fake
    }

    /// A program that reads and prints rightly, and has its own idea of the answers.
    pub fn answering(answer: impl Fn(&Map) -> Option<u32> + 'a) -> Self {
        Self::new(move |job| printing(maps_in(job).iter().map(&answer)))
    }

    /// A right program that takes so many nanoseconds for each map.
    pub fn costing(nanoseconds: impl Fn(&Map) -> u64 + 'a) -> Self {
        Self::new(move |job| {
            let cost = maps_in(job).iter().map(&nanoseconds).fold(0, u64::saturating_add);
            let usage = Usage { time: Duration::from_nanos(cost), memory: None };
            Outcome { usage, ..printing(maps_in(job).iter().map(solve)) }
        })
    }

    /// Ends the search before these maps. Making the later ones takes most of a test's real time.
    pub fn until(self, kind: MapKind) -> Self {
        Self { stops_at: Some(kind), ..self }
    }

    pub fn on_targeted_maps(self) -> Self {
        self.until(MapKind::Tiny)
    }

    /// Ends the search at `most_findings`.
    pub fn watched(&self, most_findings: usize) -> (Result<Judgement, CommandError>, Log<'_>) {
        let Self { limits, has_checked_build, .. } = *self;
        let source = SourceCode { name: "my.c", text: self.source };
        let program = Program {
            runner: self,
            limits,
            gets_statements_memory: false,
            extra_limits: self.extra_limits,
            has_driver: false,
            language: None,
            rejection: None,
            start_up: if self.is_native { QUICK_START } else { USUAL_START },
            has_checked_build,
            source,
        };
        let mut log = Log { fake: self, most_findings, steps: Vec::new(), findings: Vec::new() };
        (pollster::block_on(judge(&program, &self.options, &mut log)), log)
    }

    pub fn judge(&self) -> Judgement {
        self.watched(usize::MAX).0.unwrap()
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.first_findings(usize::MAX)
    }

    pub fn first_findings(&self, most: usize) -> Vec<Finding> {
        self.watched(most).1.findings.into_iter().map(|(finding, _)| finding).collect()
    }

    /// The first, without searching on.
    pub fn finding(&self) -> Finding {
        self.first_findings(1).pop().expect("no failure was found")
    }

    /// Of all findings, in order.
    pub fn ids(&self) -> Vec<&'static str> {
        self.findings().iter().map(id).collect()
    }

    fn run_one(&self, job: Job) -> Outcome {
        let mut outcome = (self.program)(job);
        outcome.usage.time = outcome.usage.time.saturating_add(self.start_up);
        if outcome.usage.time > job.limits.time {
            (outcome.end, outcome.usage.time) = (End::OutOfTime, job.limits.time);
        } else if outcome.usage.memory > Some(job.limits.memory) {
            outcome.end = End::OutOfMemory;
        }
        outcome
    }
}

impl Runner for Fake<'_> {
    fn run<'a>(&'a self, jobs: &'a [Job<'a>]) -> Pending<'a, Result<Vec<Outcome>, CommandError>> {
        if self.is_stopped.get() {
            return Box::pin(async { Err(io::Error::from(io::ErrorKind::Interrupted).into()) });
        }
        assert!(jobs.len() <= self.lanes());
        let is_large = |job: &Job| job.input.len() > 200_000;
        assert!(jobs.len() == 1 || !jobs.iter().any(is_large));
        let outcomes: Vec<Outcome> = jobs.iter().map(|&job| self.run_one(job)).collect();
        let longest = outcomes.iter().map(|outcome| outcome.usage.time).max();
        self.clock.set(self.clock.get() + longest.unwrap_or_default() * self.load);
        Box::pin(async { Ok(outcomes) })
    }

    fn lanes(&self) -> usize {
        self.lanes
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }
}

/// The id of its mistake, or "unknown".
pub fn id(finding: &Finding) -> &'static str {
    finding.mistake.as_ref().map_or("unknown", Mistake::id)
}

/// The job's maps, or as many as can be read as the default problem's.
pub fn maps_in(job: Job) -> Vec<Map> {
    Reader::new(job.input, Some(Problem::Fire)).into_iter().flatten().flatten().collect()
}

pub fn saying(text: impl Into<Vec<u8>>) -> Outcome {
    Outcome {
        end: End::Success,
        usage: Usage::default(),
        stdout: text.into(),
        stderr: String::new(),
    }
}

pub fn printing(answers: impl IntoIterator<Item = Option<u32>>) -> Outcome {
    let line = |answer: Option<u32>| {
        answer.map_or("IMPOSSIBLE\n".into(), |seconds| format!("{seconds}\n"))
    };
    saying(answers.into_iter().map(line).collect::<String>())
}

/// The right output, whichever problem the input is for.
pub fn right(job: Job) -> Outcome {
    let Ok(reader) = Reader::new(job.input, None) else { return saying("") };
    let problem = reader.problem();
    saying(problem.answer_text(&Vec::from_iter(reader.flatten())).unwrap())
}

pub fn crashing(crash: Crash, stderr: &str) -> Outcome {
    Outcome { end: End::Crash(crash), stderr: stderr.into(), ..saying("") }
}
