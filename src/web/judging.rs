//! The judge, on a program that the page runs.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::findings::{self, Replay, ShownRun};
use super::maps::Input;
use super::runner::{Host, MEMORY, Sandbox};
use super::stored::{Conclusion, Stored, StoredValue};
use super::{Named, reply};
use crate::Problem;
use crate::error::{BrowserLimit, CommandError};
use crate::judge::leetcode::{self, ITS_FUNCTION, SOLUTION_CLASS};
use crate::judge::{
    self, CPP_STANDARDS, Complaint, Finding, Growth, Judgement, Limits, Mistake, Options, Program,
    QUICK_START, SourceCode, Step, USUAL_START, Verdict, Warning, Watcher, is_large,
};
use crate::text::{Judging, Label, Language};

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

#[derive(Serialize, Deserialize, Tsify)]
pub(super) struct Solution {
    pub name: String,
    pub text: String,
    pub language: String,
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
pub(super) struct JudgeRequest {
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
    Concluded { conclusion: StoredValue, run: Option<ShownRun> },
    Limited(BrowserLimit),
}

impl Solution {
    fn runnable(&self) -> Option<&'static Runnable> {
        RUNNABLE.iter().find(|runnable| runnable.language == self.language)
    }

    pub fn can_run(&self) -> bool {
        self.runnable().is_some()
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
    let request: JudgeRequest = serde_json::from_str(request)?;
    let mut watcher = PageWatcher::new(host, language, !request.shows_run);
    let ending = match request.judgement(&mut watcher).await {
        Ok(judgement) => {
            let run = findings::shown_run(&judgement, language);
            let conclusion = Conclusion { has_findings: !judgement.findings.is_empty(), judgement };
            Ok(Ending::Concluded { conclusion: StoredValue(conclusion.store()), run })
        }
        Err(CommandError::NotInBrowser(limit)) => Ok(Ending::Limited(limit)),
        Err(error) => Err(error),
    };
    reply(language, ending)
}

impl JudgeRequest {
    /// For a submission in a class. If the browser cannot finish, what it has found still stands.
    pub async fn whole_judgement(
        &self,
        language: Language,
        host: &dyn Host,
    ) -> Result<Judgement, CommandError> {
        let mut watcher = PageWatcher::new(host, language, false);
        match (self.judgement(&mut watcher).await, watcher.findings.last()) {
            (Err(CommandError::NotInBrowser(_)), Some(&Finding { problem, .. })) => {
                let (findings, warnings) = (watcher.findings, vec![Warning::MayHideMore]);
                Ok(Judgement { problem, findings, warnings, ..Judgement::default() })
            }
            (judgement, _) => judgement,
        }
    }

    async fn judgement(&self, watcher: &mut PageWatcher<'_>) -> Result<Judgement, CommandError> {
        let (solution, options) = (&self.solution, self.options(watcher.language)?);
        let runnable = solution.runnable().ok_or(CommandError::NoSolution)?;
        let program = Program {
            runner: &Sandbox { host: watcher.host },
            source: SourceCode { name: &solution.name, text: &solution.text },
            language: Some(runnable.language),
            rejection: self.rejection.as_deref().map(|message| (Complaint::DoesNotBuild, message)),
            limits: Limits { time: Duration::from_secs(runnable.seconds), memory: MEMORY },
            gets_statements_memory: false,
            extra_limits: None,
            start_up: if runnable.is_native { QUICK_START } else { USUAL_START },
            has_driver: solution.has_driver(),
            has_checked_build: runnable.is_native,
        };
        let mut judgement = judge::judge(&program, &options, watcher).await?;
        if judgement.findings.last().is_some_and(may_be_the_browsers) {
            return Err(CommandError::NotInBrowser(BrowserLimit::Speed));
        }
        judgement.warnings.retain(|warning| !is_about_the_device(warning));
        if runnable.is_native {
            judgement.warnings.extend(judgement.findings.iter().find_map(difference_from_gcc));
        }
        Ok(judgement)
    }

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

struct PageWatcher<'a> {
    host: &'a dyn Host,
    language: Language,
    /// Those that the page has been told of.
    findings: Vec<Finding>,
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

fn difference_from_gcc(Finding { complaint, mistake, .. }: &Finding) -> Option<Warning> {
    match mistake {
        _ if complaint.verdict() == Verdict::CompileError => Some(Warning::OtherCompiler),
        Some(Mistake::OutOfBounds | Mistake::SmallArray { .. }) => Some(Warning::OtherHarm),
        _ => None,
    }
}

impl<'a> PageWatcher<'a> {
    fn new(host: &'a dyn Host, language: Language, has_replays: bool) -> Self {
        Self { host, language, findings: Vec::new(), has_replays }
    }

    fn tell(&self, news: &News) {
        self.host.tell(serde_json::to_string(news).expect("it is plain data"));
    }
}

impl Watcher for PageWatcher<'_> {
    fn step(&mut self, step: Step, share: f64) {
        let is_of_the_first = self.findings.len() <= usize::from(step == Step::Tracing);
        let mut step = self.language.say(&step);
        if !is_of_the_first {
            step = format!("{} · {step}", self.language.say(&Judging::LookingForMore));
        }
        self.tell(&News::Step { step, share });
    }

    fn found(&mut self, finding: &Finding) -> ControlFlow<()> {
        if may_be_the_browsers(finding) {
            return ControlFlow::Break(());
        }
        self.findings.push(finding.clone());
        self.tell(&News::Found { finding: StoredValue(finding.store()) });
        ControlFlow::Continue(())
    }

    fn traced(&mut self, finding: &Finding) -> ControlFlow<()> {
        self.findings.pop();
        self.findings.push(finding.clone());
        let replay = findings::replay(&finding.tracing, self.language).filter(|_| self.has_replays);
        self.tell(&News::Traced { traced: StoredValue(finding.store()), replay });
        ControlFlow::Continue(())
    }
}
