//! The page, as the judge's [`Runner`].

use std::borrow::Cow;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::error::{BrowserLimit, CommandError};
use crate::judge::{End, Job, MEGABYTE, OUTPUT_LIMIT, Outcome, Pending, Runner, Usage};

/// A browser cannot tell the memory that is touched from what is only reserved, so this is roomy.
pub(super) const MEMORY: u64 = 1024 * MEGABYTE;

/// The page. Each text is JSON.
pub trait Host {
    /// Runs the program on a [`PageJob`], and gives a [`Reply`].
    fn run(&self, job: String) -> Pending<'_, io::Result<String>>;

    /// Is told what the judge does and finds.
    fn tell(&self, news: String);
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

#[derive(Deserialize)]
#[serde(untagged)]
enum Reply {
    Ran(PageOutcome),
    Limited(BrowserLimit),
}

pub(super) struct Sandbox<'a> {
    pub host: &'a dyn Host,
}

impl Sandbox<'_> {
    async fn run_one(&self, job: &Job<'_>) -> Result<Outcome, CommandError> {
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
        let PageOutcome { end, seconds, memory, stdout, stderr } = match self.ask(&job).await? {
            Reply::Ran(outcome) => outcome,
            Reply::Limited(limit) => return Err(CommandError::NotInBrowser(limit)),
        };
        let usage = Usage { time: Duration::from_secs_f64(seconds), memory: Some(memory) };
        Ok(Outcome { end, usage, stdout: stdout.into_bytes(), stderr })
    }

    async fn ask(&self, job: &PageJob<'_>) -> io::Result<Reply> {
        Ok(serde_json::from_str(&self.host.run(serde_json::to_string(job)?).await?)?)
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
