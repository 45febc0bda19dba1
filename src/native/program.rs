//! A solution, built and ready for the judge to run.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::compiling::{Compiled, compile};
use super::limits::LimitsWanted;
use super::process::{self, Launch};
use super::sandbox::{Refusals, Rights};
use super::solution::{Solution, from_anywhere};
use super::source::SourceFile;
use crate::characters::{escape_controls, shown_path};
use crate::error::CommandError;
use crate::judge::{
    Crash, End, ExtraLimits, Job, Judgement, Options, Outcome, Pending, Program, Runner,
    USUAL_START, Warning, Watcher, judge, name_clash_warning,
};

/// Each run may take all of its memory limit, so only a few go at once.
static LANES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, |cores| cores.get().min(4)));

pub(crate) struct Built {
    name: String,
    wanted: LimitsWanted,
    /// A command has an empty one.
    source: SourceFile,
    form: Form,
    /// The build of each rewritten source so far.
    rewritten: RefCell<HashMap<String, Option<Compiled>>>,
    /// Whether the tools are known to work.
    is_proven: Cell<bool>,
    refusals: Refusals,
    started: Cell<Instant>,
}

enum Form {
    Command(Launch),
    Compiled(Box<Compiled>),
}

impl Built {
    /// A command is the user's own, so `rights` are for a source file only.
    pub fn new(
        solution: &Solution,
        wanted: LimitsWanted,
        rights: &Rights,
    ) -> Result<Self, CommandError> {
        let (source, form) = match solution {
            Solution::Command(words) => {
                (SourceFile::default(), Form::Command(from_anywhere(words)?))
            }
            Solution::Link(path) => return Err(CommandError::Link(shown_path(path))),
            Solution::Source(path) => {
                let source = SourceFile::read(path)?;
                let compiled = compile(&source, wanted, rights)?;
                (source, Form::Compiled(compiled.into()))
            }
        };
        let (name, started) = (escape_controls(&solution.name()), Instant::now().into());
        let (rewritten, is_proven, refusals) = Default::default();
        Ok(Self { name, wanted, source, form, rewritten, is_proven, refusals, started })
    }

    fn compiled(&self) -> Option<&Compiled> {
        if let Form::Compiled(compiled) = &self.form { Some(compiled) } else { None }
    }

    pub fn language(&self) -> Option<&'static str> {
        self.compiled().map(|compiled| compiled.tool.toolchain.language)
    }

    pub fn judge(
        &self,
        options: &Options,
        watcher: &mut dyn Watcher,
    ) -> Result<Judgement, CommandError> {
        let (program, source) = (self.program(), self.source.source());
        let mut judgement = pollster::block_on(judge(&program, options, watcher))?;
        if let Some((_, message)) = program.rejection {
            self.refusals.look_in(message, source);
        }
        if let Some(Compiled { objection, stands_in_for, tool, .. }) = self.compiled() {
            let used = tool.toolchain.language;
            let sandbox = tool.sandbox.as_ref();
            let warnings = [
                stands_in_for.map(|asked| Warning::RunAsOther { asked, used }),
                objection.as_ref().and_then(|message| name_clash_warning(message, source)),
                sandbox.and_then(|sandbox| self.refusals.warning(&judgement, source, sandbox)),
            ];
            judgement.warnings.extend(warnings.into_iter().flatten());
        }
        Ok(judgement)
    }

    fn program(&self) -> Program<'_> {
        let compiled = self.compiled();
        let toolchain = compiled.map(|compiled| compiled.tool.toolchain);
        let extra_limits = toolchain.map(|toolchain| toolchain.extra_limits);
        let rejection = compiled.and_then(|compiled| compiled.launch.as_ref().err());
        Program {
            runner: self,
            source: self.source.source(),
            language: self.language(),
            rejection: rejection.map(|(complaint, message)| (complaint.clone(), &message[..])),
            limits: self.wanted.or_usual(toolchain),
            gets_statements_memory: self.wanted.megabytes.is_none()
                && extra_limits == Some(ExtraLimits::NONE),
            extra_limits,
            start_up: toolchain.map_or(USUAL_START, |toolchain| toolchain.start_up),
            has_driver: compiled.is_some_and(|compiled| compiled.is_leetcode),
            has_checked_build: compiled.is_some_and(|compiled| compiled.checked_launch.is_some()),
        }
    }

    fn launch(&self, job: &Job) -> Option<&Launch> {
        match &self.form {
            Form::Command(launch) => Some(launch),
            Form::Compiled(compiled) if job.is_checked => compiled.checked_launch.as_ref(),
            Form::Compiled(compiled) => compiled.launch.as_ref().ok(),
        }
    }

    /// The learner did not write this source, so nothing that it does is blamed on them.
    fn run_rewritten(&self, text: &str, jobs: &[Job]) -> Result<Vec<Outcome>, CommandError> {
        let build = || {
            let source = SourceFile { text: text.into(), ..self.source.clone() };
            self.compiled()?.tool.compile(&source, self.wanted, false).ok()
        };
        let mut builds = self.rewritten.borrow_mut();
        let built = builds.entry(text.into()).or_insert_with(|| self.off_the_clock(build));
        let Some(Compiled { launch: Ok(launch), .. }) = built else {
            let (usage, stdout, stderr) = Default::default();
            let crash = Outcome { end: End::Crash(Crash::Status(1)), usage, stdout, stderr };
            return Ok(vec![crash; jobs.len()]);
        };
        let outcomes = process::side_by_side(jobs, |&job| process::run(launch, job));
        Ok(outcomes.into_iter().collect::<io::Result<_>>()?)
    }

    fn run_now(&self, jobs: &[Job]) -> Result<Vec<Outcome>, CommandError> {
        if let Some(text) = jobs[0].rewritten {
            return self.run_rewritten(text, jobs);
        }
        let launches = Vec::from_iter(jobs.iter().map(|job| (self.launch(job), *job)));
        let outcomes = process::side_by_side(&launches, |&(launch, job)| {
            process::run(launch.ok_or(io::ErrorKind::NotFound)?, job)
        });
        let outcomes: io::Result<Vec<Outcome>> = outcomes.into_iter().collect();
        let has_answered = |run: &Outcome| run.end == End::Success && !run.stdout.is_empty();
        if let Some(compiled) = self.compiled()
            && !self.is_proven.replace(true)
            && !outcomes.iter().flatten().any(has_answered)
        {
            self.off_the_clock(|| compiled.tool.prove())?;
        }
        let mut outcomes =
            outcomes.map_err(|cause| CommandError::CannotRun(self.name.clone(), cause))?;
        let Some(compiled) = self.compiled() else { return Ok(outcomes) };
        for (job, outcome) in jobs.iter().zip(&mut outcomes) {
            outcome.stderr = compiled.aliases.applied(&outcome.stderr);
            if !job.is_checked {
                self.refusals.look_in(&outcome.stderr, self.source.source());
            }
        }
        Ok(outcomes)
    }

    /// Building is not part of a budget.
    fn off_the_clock<T>(&self, work: impl FnOnce() -> T) -> T {
        let (before, result) = (Instant::now(), work());
        self.started.set(self.started.get() + before.elapsed());
        result
    }
}

impl Runner for Built {
    fn run<'a>(&'a self, jobs: &'a [Job<'a>]) -> Pending<'a, Result<Vec<Outcome>, CommandError>> {
        Box::pin(async move { self.run_now(jobs) })
    }

    fn lanes(&self) -> usize {
        *LANES
    }

    fn now(&self) -> Duration {
        self.started.get().elapsed()
    }
}
