//! The judge, on a program that the page runs.

use std::borrow::Cow;
use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::findings::{self, Replay, ShownRun};
use super::maps::Input;
use super::stored::{Conclusion, Stored, StoredValue};
use super::{Named, reply};
use crate::Problem;
use crate::error::CommandError;
use crate::judge::leetcode::{self, ITS_FUNCTION, SOLUTION_CLASS};
use crate::judge::{
    self, CPP_STANDARDS, Complaint, End, Finding, Growth, Job, Limits, MEGABYTE, OUTPUT_LIMIT,
    Options, Outcome, Pending, Program, QUICK_START, Runner, SourceCode, Step, USUAL_START, Usage,
    Warning, Watcher, is_large,
};
use crate::text::{Judging, Label, Language};

/// A browser cannot tell the memory that is touched from what is only reserved, so this is roomy.
const MEMORY: u64 = 1024 * MEGABYTE;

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

/// The page. Each text is the JSON of one of the types below.
pub trait Host {
    /// Runs the program on a [`PageJob`], and gives its [`PageOutcome`].
    fn run(&self, job: String) -> Pending<'_, io::Result<String>>;

    /// Is told of [`News`].
    fn tell(&self, news: String);
}

#[derive(Deserialize, Tsify)]
pub(super) struct Solution {
    name: String,
    text: String,
    language: String,
}

/// What the page must know of a solution to build it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Recognised {
    /// Those that it looks written for. Only running it tells two such apart.
    problems: Vec<&'static str>,
    has_driver: bool,
    cpp_standards: &'static [&'static str],
    cpp_prelude: String,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct JudgeRequest {
    solution: Solution,
    /// The compiler's message, if it refused the program.
    rejection: Option<String>,
    /// With none, it is recognised.
    #[tsify(type = "string | null")]
    problem: Option<Named<Problem>>,
    /// An input to run in place of the search.
    given: Option<String>,
    /// Whether to show all that the program does on that input.
    shows_run: bool,
}

/// Times are in seconds, and sizes in bytes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PageJob<'a> {
    input: Cow<'a, str>,
    seconds: f64,
    sleep: f64,
    memory: u64,
    output: u64,
    local_files: &'a [PathBuf],
    is_checked: bool,
    rewritten: Option<&'a str>,
}

#[derive(Deserialize, Tsify)]
struct PageOutcome {
    end: End,
    seconds: f64,
    memory: u64,
    stdout: String,
    stderr: String,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum News {
    Step {
        step: String,
        share: f64,
    },
    Found {
        finding: StoredValue,
    },
    /// It takes the place of the last finding.
    Traced {
        traced: StoredValue,
        replay: Option<Box<Replay>>,
    },
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum Ending {
    Concluded {
        conclusion: StoredValue,
        run: Option<ShownRun>,
    },
    /// It is a limit of the browser's, and no verdict.
    TooSlow {
        #[tsify(type = "'speed'")]
        limit: &'static str,
    },
}

impl Solution {
    fn runnable(&self) -> Option<&'static Runnable> {
        RUNNABLE.iter().find(|runnable| runnable.language == self.language)
    }

    pub fn recognised(&self) -> Recognised {
        Recognised {
            problems: judge::problems_by_source(&self.text)
                .into_iter()
                .map(Problem::name)
                .collect(),
            has_driver: self.has_driver(),
            cpp_standards: &CPP_STANDARDS,
            cpp_prelude: judge::cpp_prelude(&self.text),
        }
    }

    fn has_driver(&self) -> bool {
        let pattern = self.runnable().and_then(|runnable| runnable.leetcode);
        leetcode::can_drive(pattern, &self.text)
    }
}

/// Tells `host` of each finding, and gives the [`Ending`]. An error is as in [`super::answer`].
pub async fn judge(language: &str, request: &str, host: &dyn Host) -> serde_json::Result<String> {
    let language = Language::of_tag(language).unwrap_or_default();
    reply(language, conclude(&serde_json::from_str(request)?, language, host).await)
}

async fn conclude(
    request: &JudgeRequest,
    language: Language,
    host: &dyn Host,
) -> Result<Ending, CommandError> {
    let (solution, options) = (&request.solution, request.options(language)?);
    let runnable = solution.runnable().ok_or(CommandError::NoSolution)?;
    let program = Program {
        runner: &Sandbox { host },
        source: SourceCode { name: &solution.name, text: &solution.text },
        language: Some(runnable.language),
        rejection: request.rejection.as_deref().map(|message| (Complaint::DoesNotBuild, message)),
        limits: Limits { time: Duration::from_secs(runnable.seconds), memory: MEMORY },
        gets_statements_memory: false,
        extra_limits: None,
        start_up: if runnable.is_native { QUICK_START } else { USUAL_START },
        has_driver: solution.has_driver(),
        has_checked_build: runnable.is_native,
    };
    let mut watcher =
        PageWatcher { host, language, is_first: true, has_replays: !request.shows_run };
    let mut judgement = judge::judge(&program, &options, &mut watcher).await?;
    if judgement.findings.last().is_some_and(may_be_the_browsers) {
        return Ok(Ending::TooSlow { limit: "speed" });
    }
    judgement.warnings.retain(|warning| !is_about_the_device(warning));
    let run = findings::shown_run(&judgement, language);
    let conclusion = Conclusion { has_findings: !judgement.findings.is_empty(), judgement };
    Ok(Ending::Concluded { conclusion: StoredValue(conclusion.store()), run })
}

impl JudgeRequest {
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
        Ok(Options { problem, seed: 1, budget: None, given, shows_run: self.shows_run })
    }
}

struct Sandbox<'a> {
    host: &'a dyn Host,
}

impl Sandbox<'_> {
    async fn run_one(&self, job: &Job<'_>) -> io::Result<Outcome> {
        let job = PageJob {
            input: String::from_utf8_lossy(job.input),
            seconds: job.limits.time.as_secs_f64(),
            sleep: job.limits.sleep_time().as_secs_f64(),
            memory: MEMORY,
            output: OUTPUT_LIMIT,
            local_files: job.local_files,
            is_checked: job.is_checked,
            rewritten: job.rewritten,
        };
        let PageOutcome { end, seconds, memory, stdout, stderr } =
            serde_json::from_str(&self.host.run(serde_json::to_string(&job)?).await?)?;
        let usage = Usage { time: Duration::from_secs_f64(seconds), memory: Some(memory) };
        Ok(Outcome { end, usage, stdout: stdout.into_bytes(), stderr })
    }
}

impl Runner for Sandbox<'_> {
    fn run<'a>(&'a self, jobs: &'a [Job<'a>]) -> Pending<'a, Result<Vec<Outcome>, CommandError>> {
        Box::pin(async move { Ok(vec![self.run_one(&jobs[0]).await?]) })
    }

    fn lanes(&self) -> usize {
        1
    }

    /// Only a budget needs the clock, and the web app has none.
    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

struct PageWatcher<'a> {
    host: &'a dyn Host,
    language: Language,
    is_first: bool,
    /// A run that is shown whole has its own replay.
    has_replays: bool,
}

/// A browser can be tens of times slower than a real judge. So a time-out on a large input is the
/// program's fault only if it has a cause, or its time grows faster than the input.
fn may_be_the_browsers(finding: &Finding) -> bool {
    let power = finding.growth.as_ref().and_then(Growth::power);
    matches!(finding.complaint, Complaint::OutOfTime(_))
        && is_large(&finding.maps)
        && finding.mistake.is_none()
        && power.is_none_or(|power| power < 2.0)
}

/// How near a run came to the limits here says nothing of a real judge's.
fn is_about_the_device(warning: &Warning) -> bool {
    use Warning::{NearMemoryLimit, NearTimeLimit, TimedOutOnce};
    matches!(warning, NearTimeLimit { .. } | NearMemoryLimit { .. } | TimedOutOnce { .. })
}

impl PageWatcher<'_> {
    fn tell(&self, news: &News) {
        self.host.tell(serde_json::to_string(news).expect("it is plain data"));
    }
}

impl Watcher for PageWatcher<'_> {
    fn step(&mut self, step: Step, share: f64) {
        let mut step = self.language.say(&step);
        if !self.is_first {
            step = format!("{} · {step}", self.language.say(&Judging::LookingForMore));
        }
        self.tell(&News::Step { step, share });
    }

    fn found(&mut self, finding: &Finding) -> ControlFlow<()> {
        if may_be_the_browsers(finding) {
            return ControlFlow::Break(());
        }
        self.tell(&News::Found { finding: StoredValue(finding.store()) });
        ControlFlow::Continue(())
    }

    fn traced(&mut self, finding: &Finding) -> ControlFlow<()> {
        self.is_first = false;
        let replay = findings::replay(&finding.tracing, self.language).filter(|_| self.has_replays);
        self.tell(&News::Traced { traced: StoredValue(finding.store()), replay });
        ControlFlow::Continue(())
    }
}
