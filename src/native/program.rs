//! A solution, built and ready for the judge to run.

use std::cell::Cell;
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
    End, ExtraLimits, Finding, Job, Judgement, Options, Outcome, Pending, Program, Runner, Warning,
    Watcher, judge, leetcode,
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
    /// Whether the tools are known to work.
    is_proven: Cell<bool>,
    /// What made a run end in an error, if the error itself does not tell.
    error: Cell<Option<CommandError>>,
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
        let (is_proven, error, refusals) = Default::default();
        Ok(Self { name, wanted, source, form, is_proven, error, refusals, started })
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
        let (mut judgement, source) = (self.search(options, watcher)?, self.source.source());
        if let Some(Compiled { objection, stands_in_for, tool, .. }) = self.compiled() {
            let used = tool.toolchain.language;
            let sandbox = tool.sandbox.as_ref();
            let warnings = [
                stands_in_for.map(|asked| Warning::RunAsOther { asked, used }),
                objection.as_ref().and_then(|message| Warning::of_objection(message, source)),
                sandbox.and_then(|sandbox| self.refusals.warning(&judgement, source, sandbox)),
            ];
            judgement.warnings.extend(warnings.into_iter().flatten());
        }
        Ok(judgement)
    }

    fn search(
        &self,
        options: &Options,
        watcher: &mut dyn Watcher,
    ) -> Result<Judgement, CommandError> {
        let (source, compiled) = (self.source.source(), self.compiled());
        if let Some(Compiled { launch: Err((complaint, message)), .. }) = compiled {
            let problem = options.first_problem(source);
            let finding = Finding::of_build(problem, complaint.clone(), message, source);
            watcher.found(&finding)?;
            self.refusals.look_in(message, source);
            return Ok(Judgement { problem, findings: vec![finding], ..Judgement::default() });
        }
        let toolchain = compiled.map(|compiled| compiled.tool.toolchain);
        let extra_limits = toolchain.map(|toolchain| toolchain.extra_limits);
        let program = Program {
            runner: self,
            limits: self.wanted.or_usual(toolchain),
            gets_statements_memory: self.wanted.megabytes.is_none()
                && extra_limits == Some(ExtraLimits::NONE),
            extra_limits,
            is_native: toolchain.is_some_and(|toolchain| toolchain.is_native),
            has_driver: compiled.is_some_and(|compiled| compiled.is_leetcode),
            has_checked_build: compiled.is_some_and(|compiled| compiled.checked_launch.is_some()),
            source,
        };
        pollster::block_on(judge(program, options, watcher)).map_err(|cause| {
            self.error.take().unwrap_or(CommandError::CannotRun(self.name.clone(), cause))
        })
    }

    fn run_compiled(&self, compiled: &Compiled, jobs: &[Job]) -> io::Result<Vec<Outcome>> {
        let Compiled { launch, checked_launch, aliases, is_leetcode, tool, .. } = compiled;
        let outcomes = process::side_by_side(jobs, |job| {
            let launch =
                checked_launch.as_ref().filter(|_| job.is_checked).or(launch.as_ref().ok());
            let mut outcome = process::run(launch.ok_or(io::ErrorKind::NotFound)?, *job)?;
            outcome.stderr = aliases.applied(&outcome.stderr);
            if *is_leetcode {
                outcome.stdout = leetcode::returned_values(&outcome.stdout);
            }
            Ok(outcome)
        });
        let outcomes: io::Result<Vec<Outcome>> = outcomes.into_iter().collect();

        let each = || outcomes.iter().flatten();
        for (_, run) in jobs.iter().zip(each()).filter(|(job, _)| !job.is_checked) {
            self.refusals.look_in(&run.stderr, self.source.source());
        }
        let has_answered = each().any(|run| run.end == End::Success && !run.stdout.is_empty());
        let error = match each().filter(|_| *is_leetcode).find_map(leetcode::missing_library) {
            Some(name) => Some(CommandError::LibraryMissing(name)),
            None if self.is_proven.replace(true) || has_answered => None,
            None => self.off_the_clock(|| tool.prove().err()),
        };
        let is_sound = error.is_none();
        self.error.set(error);
        if is_sound { outcomes } else { Err(io::ErrorKind::Other.into()) }
    }

    /// Building is not part of a budget.
    fn off_the_clock<T>(&self, work: impl FnOnce() -> T) -> T {
        let (before, result) = (Instant::now(), work());
        self.started.set(self.started.get() + before.elapsed());
        result
    }
}

impl Runner for Built {
    fn run<'a>(&'a self, jobs: &'a [Job<'a>]) -> Pending<'a, Vec<Outcome>> {
        Box::pin(async move {
            match &self.form {
                Form::Compiled(compiled) => self.run_compiled(compiled, jobs),
                Form::Command(launch) => {
                    process::side_by_side(jobs, |job| process::run(launch, *job))
                        .into_iter()
                        .collect()
                }
            }
        })
    }

    fn lanes(&self) -> usize {
        *LANES
    }

    fn now(&self) -> Duration {
        self.started.get().elapsed()
    }
}
