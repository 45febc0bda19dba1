//! The judge, on a program that the page runs.

use std::cell::{Cell, OnceCell};
use std::io;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::maps::Input;
use super::stored::{Conclusion, Stored};
use super::{Named, reply};
use crate::Problem;
use crate::error::CommandError;
use crate::judge::leetcode::{self, ITS_FUNCTION, SOLUTION_CLASS};
use crate::judge::{
    self, Complaint, End, Finding, Growth, Job, Judgement, Limits, MEGABYTE, OUTPUT_LIMIT, Options,
    Outcome, Pending, Program, Runner, SourceCode, Step, Usage, Watcher, is_timed,
};
use crate::problem::is_for_leetcode;
use crate::text::{Judging, Label, Language};

/// A browser cannot tell the memory that is touched from what is only reserved, so this is roomy.
const MEMORY: u64 = 1024 * MEGABYTE;
/// What it takes to ready a run, which the judge's clock counts too.
const RUN_OVERHEAD: Duration = Duration::from_millis(5);

struct Runnable {
    language: &'static str,
    /// Several times what a plain linear solution needs in a browser for the largest test.
    seconds: u64,
    is_native: bool,
    leetcode: Option<&'static str>,
}

const RUNNABLE: &[Runnable] = &[
    Runnable { language: "Python", seconds: 24, is_native: false, leetcode: Some(SOLUTION_CLASS) },
    Runnable {
        language: "JavaScript",
        seconds: 30,
        is_native: false,
        leetcode: Some(ITS_FUNCTION),
    },
    Runnable { language: "C", seconds: 8, is_native: true, leetcode: None },
    Runnable { language: "C++", seconds: 8, is_native: true, leetcode: Some(SOLUTION_CLASS) },
];

/// The page.
pub trait Host {
    /// Runs the program on a job, and gives its outcome.
    fn run(&self, job: String) -> Pending<'_, String>;

    /// Is told of a step or a finding.
    fn tell(&self, news: String);
}

#[derive(Deserialize)]
pub(super) struct Solution {
    name: String,
    text: String,
    language: String,
}

impl Solution {
    fn runnable(&self) -> Option<&'static Runnable> {
        RUNNABLE.iter().find(|runnable| runnable.language == self.language)
    }

    pub fn recognised(&self) -> Value {
        let problem = judge::by_source(&self.text).map(Problem::name);
        json!({ "problem": problem, "hasDriver": self.has_driver() })
    }

    fn has_driver(&self) -> bool {
        let pattern = self.runnable().and_then(|runnable| runnable.leetcode);
        leetcode::can_drive(pattern, &self.text)
    }

    fn program<'a>(&'a self, runnable: &Runnable, runner: &'a dyn Runner) -> Program<'a> {
        let Runnable { seconds, is_native, .. } = *runnable;
        Program {
            runner,
            limits: Limits { time: Duration::from_secs(seconds), memory: MEMORY },
            gets_statements_memory: false,
            // Times here say nothing of those at a real judge.
            bonus: None,
            is_native,
            has_driver: self.has_driver(),
            has_checked_build: is_native,
            source: SourceCode { name: &self.name, text: &self.text },
        }
    }
}

#[derive(Deserialize)]
struct Request {
    solution: Solution,
    /// The compiler's message, if it refused the program.
    rejection: Option<String>,
    /// With none, it is recognised.
    problem: Option<Named<Problem>>,
    /// An input to run in place of the search.
    given: Option<String>,
}

#[derive(Deserialize)]
struct Ran {
    end: End,
    seconds: f64,
    memory: u64,
    stdout: String,
    stderr: String,
}

/// Tells `host` of each finding, and gives the conclusion or the limit that was met. An error is as in [`super::answer`].
pub async fn judge(language: &str, request: &str, host: &dyn Host) -> serde_json::Result<String> {
    let language = Language::of_tag(language).unwrap_or_default();
    reply(language, conclude(&serde_json::from_str(request)?, language, host).await)
}

async fn conclude(
    request: &Request,
    language: Language,
    host: &dyn Host,
) -> Result<Value, CommandError> {
    let (solution, options) = (&request.solution, request.options(language)?);
    let runnable = solution.runnable().ok_or(CommandError::NoSolution)?;
    let (clock, error, first_output) = Default::default();
    let runner = Sandbox { host, has_driver: solution.has_driver(), clock, error, first_output };
    let (program, mut news) = (
        solution.program(runnable, &runner),
        News { host, language, is_first: true, is_too_slow: false },
    );
    let judgement = match &request.rejection {
        Some(_) if is_for_leetcode(&solution.text) && !program.has_driver => {
            return Err(CommandError::NoDriver(runnable.language));
        }
        Some(message) => {
            let problem = options.first_problem(program.source);
            let found =
                Finding::of_build(problem, Complaint::DoesNotBuild, message, program.source);
            news.found(&found)?;
            Judgement { problem, findings: vec![found], ..Judgement::default() }
        }
        None => match judge::judge(program, &options, &mut news).await {
            Ok(judgement) => judgement,
            Err(_) if news.is_too_slow => return Ok(json!({ "limit": "speed" })),
            Err(cause) => return Err(runner.error.take().unwrap_or(cause.into())),
        },
    };
    let output = request.given.as_ref().and(runner.first_output.get()).cloned();
    let conclusion = Conclusion { has_findings: !judgement.findings.is_empty(), judgement, output };
    Ok(json!({ "conclusion": conclusion.store() }))
}

impl Request {
    fn options(&self, language: Language) -> Result<Options, CommandError> {
        let (mut problem, mut given) = (self.problem.map(|named| named.0), Vec::new());
        if let Some(text) = &self.given {
            let Input { problem: own, maps, .. } = Input::read(text, language)?;
            let name = language.say(&Label::Input);
            if maps.len() > own.most_given_maps() || !maps.iter().all(|map| own.allows(map)) {
                return Err(CommandError::InputBeyondLimits(name, own));
            }
            (problem, given) = (Some(own), vec![(name, maps)]);
        }
        let (problem, recognises) = (problem.unwrap_or_default(), self.problem.is_none());
        Ok(Options { problem, recognises, seed: 1, budget: None, given })
    }
}

struct Sandbox<'a> {
    host: &'a dyn Host,
    has_driver: bool,
    /// Only the program's own time passes, so that a slow start or a sleeping tab costs it nothing.
    clock: Cell<Duration>,
    error: Cell<Option<CommandError>>,
    first_output: OnceCell<String>,
}

impl Runner for Sandbox<'_> {
    fn run<'a>(&'a self, jobs: &'a [Job<'a>]) -> Pending<'a, Vec<Outcome>> {
        Box::pin(async move {
            let &[Job { input, limits, local_files, is_checked }] = jobs else {
                return Ok(Vec::new());
            };
            let job = json!({
                "input": String::from_utf8_lossy(input),
                "seconds": limits.time.as_secs_f64(),
                "sleep": limits.sleep_time().as_secs_f64(),
                "memory": MEMORY,
                "output": OUTPUT_LIMIT,
                "localFiles": local_files,
                "isChecked": is_checked,
            });
            let Ran { end, seconds, memory, stdout, stderr } =
                serde_json::from_str(&self.host.run(job.to_string()).await?)?;
            let usage = Usage { time: Duration::from_secs_f64(seconds), memory: Some(memory) };
            self.clock.set(self.clock.get() + usage.time + RUN_OVERHEAD);
            let mut outcome = Outcome { end, usage, stdout: stdout.into_bytes(), stderr };
            if self.has_driver {
                if let Some(name) = leetcode::missing_library(&outcome) {
                    self.error.set(Some(CommandError::LibraryMissing(name)));
                    return Err(io::ErrorKind::Other.into());
                }
                outcome.stdout = leetcode::returned_values(&outcome.stdout);
            }
            self.first_output.get_or_init(|| String::from_utf8_lossy(&outcome.stdout).into());
            Ok(vec![outcome])
        })
    }

    fn lanes(&self) -> usize {
        1
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }
}

struct News<'a> {
    host: &'a dyn Host,
    language: Language,
    is_first: bool,
    is_too_slow: bool,
}

/// A browser can be tens of times slower than a real judge. So a time-out on a large input is the
/// program's fault only if it has a cause, or its time grows faster than the input.
fn may_be_the_browsers(finding: &Finding) -> bool {
    let power = finding.growth.as_ref().and_then(Growth::power);
    matches!(finding.complaint, Complaint::OutOfTime(_))
        && is_timed(&finding.maps)
        && finding.mistake.is_none()
        && power.is_none_or(|power| power < 2.0)
}

impl Watcher for News<'_> {
    fn step(&mut self, step: Step, share: f64) {
        let mut text = self.language.say(&step);
        if !self.is_first {
            text = format!("{} · {text}", self.language.say(&Judging::LookingForMore));
        }
        self.host.tell(json!({ "step": text, "share": share }).to_string());
    }

    fn found(&mut self, finding: &Finding) -> io::Result<()> {
        (self.is_first, self.is_too_slow) = (false, may_be_the_browsers(finding));
        if self.is_too_slow {
            return Err(io::ErrorKind::Other.into());
        }
        self.host.tell(json!({ "finding": finding.store() }).to_string());
        Ok(())
    }
}
