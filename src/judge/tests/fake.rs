//! A runner whose program is a closure, and whose clock moves only when the program runs.

use std::cell::Cell;
use std::time::Duration;

use crate::judge::*;
use crate::{Map, Problem, Reader, solve};

pub const LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 256 * MEGABYTE };
/// What every run costs. It is long, so that the sampled stages are soon over.
pub const START_UP: Duration = Duration::from_millis(20);

pub struct Fake<'a> {
    program: Box<dyn Fn(Job) -> Outcome + 'a>,
    clock: Cell<Duration>,
    pub options: Options,
    pub source: &'a str,
}

impl<'a> Fake<'a> {
    pub fn new(program: impl Fn(Job) -> Outcome + 'a) -> Self {
        let options = Options { problem: Problem::Fire, seed: 1, budget: None, given: Vec::new() };
        Self { program: Box::new(program), clock: Cell::default(), options, source: "" }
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

    pub fn try_judge(&self, progress: Progress) -> std::io::Result<Judgement> {
        let program =
            Program { runner: self, limits: LIMITS, is_native: true, source: self.source };
        pollster::block_on(judge(program, &self.options, progress))
    }

    pub fn judge(&self) -> Judgement {
        self.try_judge(&|_, _| {}).unwrap()
    }

    pub fn finding(&self) -> Finding {
        self.judge().finding.expect("no failure was found")
    }
}

impl Runner for Fake<'_> {
    fn run<'a>(&'a self, job: Job<'a>) -> Pending<'a, Outcome> {
        let mut outcome = (self.program)(job);
        outcome.usage.time += START_UP;
        if outcome.usage.time > job.limits.time {
            (outcome.end, outcome.usage.time) = (End::OutOfTime, job.limits.time);
        } else if outcome.usage.memory > Some(job.limits.memory) {
            outcome.end = End::OutOfMemory;
        }
        self.clock.set(self.clock.get() + outcome.usage.time);
        Box::pin(async { Ok(outcome) })
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }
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
