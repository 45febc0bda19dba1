//! From a source file to a program that runs, or to the reason that there is none.
//!
//! A stub, a broken compiler and a mismatched runtime all look like a fault of the solution's. So
//! before a solution is blamed for doing nothing at all, the same tools must run a right program.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use super::aliases::Aliases;
use super::limits::LimitsWanted;
use super::process::{self, Launch};
use super::sandbox::{Rights, Sandbox};
use super::scratch::Scratch;
use super::source::SourceFile;
use super::toolchain::{Build, BuildError, Installation, Toolchain};
use crate::characters::{escape_controls, shown_path};
use crate::error::CommandError;
use crate::judge::{Complaint, End, Job};

/// A compiler or an interpreter that is installed.
#[derive(Clone)]
pub(super) struct Tool {
    pub toolchain: &'static Toolchain,
    installation: Installation,
    pub sandbox: Option<Sandbox>,
}

pub(super) struct Compiled {
    pub tool: Tool,
    /// Or why it cannot be run, and the compiler's message.
    pub launch: Result<Launch, (Complaint, String)>,
    /// See [`Job::is_checked`].
    pub checked_launch: Option<Launch>,
    /// See [`Build::objection`].
    pub objection: Option<String>,
    pub is_leetcode: bool,
    /// The language that the source asks for, if that is not installed.
    pub stands_in_for: Option<&'static str>,
    pub aliases: Aliases,
    _folder: Scratch,
}

/// Uses the first tool that works.
pub(super) fn compile(
    source: &SourceFile,
    wanted: LimitsWanted,
    rights: &Rights,
) -> Result<Compiled, CommandError> {
    let mut toolchains = Vec::from_iter(Toolchain::all_for(&source.copy_name()));
    let asked = toolchains[1..].iter().copied().find(|other| other.is_asked_for(&source.text));
    if asked.is_some() {
        toolchains.reverse();
    }
    let mut errors = Vec::new();
    for &toolchain in &toolchains {
        let stands_in_for =
            asked.map(|asked| asked.language).filter(|&asked| asked != toolchain.language);
        for path in toolchain.installed_tools() {
            let tool = Tool::locate(toolchain, &path, rights);
            match tool.and_then(|tool| tool.compile_or_doubt(source, wanted)) {
                Ok(compiled) => return Ok(Compiled { stands_in_for, ..compiled }),
                Err(error) => errors.push(error),
            }
        }
    }
    Err(errors.into_iter().next().unwrap_or(toolchains[0].missing()))
}

impl Tool {
    fn locate(
        toolchain: &'static Toolchain,
        path: &Path,
        rights: &Rights,
    ) -> Result<Self, CommandError> {
        let installation = (toolchain.locate)(path).map_err(|error| match error {
            BuildError::Rejected { message, .. } | BuildError::BrokeDown(message) => {
                broken(toolchain, path, &message)
            }
            BuildError::CommandError(error) => error,
        })?;
        Ok(Self { toolchain, sandbox: rights.sandbox(&installation.readable()), installation })
    }

    fn compile_or_doubt(
        self,
        source: &SourceFile,
        wanted: LimitsWanted,
    ) -> Result<Compiled, CommandError> {
        let compiled = self.compile(source, wanted, true).or_else(|error| {
            self.prove()?;
            Err(error)
        })?;
        if compiled.launch.is_err() {
            self.prove()?;
        }
        Ok(compiled)
    }

    pub fn compile(
        &self,
        source: &SourceFile,
        wanted: LimitsWanted,
        with_checks: bool,
    ) -> Result<Compiled, CommandError> {
        let Self { toolchain, installation, sandbox } = self;
        let scratch = Scratch::new()?;
        let (folder, checked_folder) = (scratch.path(), &scratch.path().join("checked"));
        fs::create_dir(checked_folder)?;
        let copy = folder.join(source.copy_name());
        fs::write(&copy, &source.text)?;
        if toolchain.has_headers {
            source.copy_headers(folder);
        }

        let is_leetcode = toolchain.has_driver_for(&source.text);
        let objection = &OnceLock::new();
        let plain = Build {
            tool: &installation.tool,
            environment: &installation.environment,
            sandbox: sandbox.clone().map(|sandbox| sandbox.for_build(folder, &installation.caches)),
            source: &copy,
            text: &source.text,
            original_folder: source.folder.as_deref(),
            folder,
            limits: wanted.or_usual(Some(toolchain)),
            is_checked: false,
            is_leetcode,
            objection,
        };
        let checked = Build { is_checked: true, folder: checked_folder, ..plain.clone() };
        let builds = [plain, checked];
        let count = 1 + usize::from(with_checks && toolchain.has_checks);
        let mut launches = process::side_by_side(&builds[..count], |build| {
            let mut launch = (toolchain.build)(build)?;
            launch.environment.extend_from_slice(&installation.environment);
            launch.sandbox = sandbox.clone().map(|sandbox| sandbox.for_program(folder));
            Ok(launch)
        });

        let aliases = Aliases::new(source, folder)?;
        let launch = match launches.remove(0) {
            Ok(launch) => Ok(launch),
            Err(BuildError::Rejected { complaint, message }) => {
                Err((complaint, aliases.applied(&message)))
            }
            Err(BuildError::BrokeDown(message)) => {
                return Err(self.broken(&aliases.applied(&message)));
            }
            Err(BuildError::CommandError(error)) => return Err(error),
        };
        Ok(Compiled {
            tool: self.clone(),
            launch,
            // Not every compiler has the checks.
            checked_launch: launches.pop().and_then(Result::ok),
            objection: objection.get().map(|message| aliases.applied(message)),
            is_leetcode,
            stands_in_for: None,
            aliases,
            _folder: scratch,
        })
    }

    /// Shows that the tool works. If not, the fault may be the sandbox's.
    pub fn prove(&self) -> Result<(), CommandError> {
        let works_unconfined = || Self { sandbox: None, ..self.clone() }.run_probe().is_ok();
        self.run_probe().map_err(|error| match error {
            CommandError::ToolBroken { tool, said, .. }
                if self.sandbox.is_some() && works_unconfined() =>
            {
                CommandError::ToolNeedsRights { tool, said }
            }
            other => other,
        })
    }

    /// Builds and runs the toolchain's right program.
    fn run_probe(&self) -> Result<(), CommandError> {
        let probe = SourceFile::probe_of(self.toolchain);
        let compiled = self.compile(&probe, LimitsWanted::default(), false)?;
        let launch = compiled.launch.as_ref().map_err(|(_, message)| self.broken(message))?;
        let limits = LimitsWanted::default().or_usual(None);
        let job = Job { input: b"", limits, local_files: &[], is_checked: false, rewritten: None };
        let outcome = process::run(launch, job).map_err(|cause| self.broken(&cause.to_string()))?;
        let printed = String::from_utf8_lossy(&outcome.stdout);
        match (outcome.end, printed.trim()) {
            (End::Success, "42") => Ok(()),
            _ => Err(self.broken(&(printed.into_owned() + &outcome.stderr))),
        }
    }

    fn broken(&self, message: &str) -> CommandError {
        broken(self.toolchain, &self.installation.tool, message)
    }
}

fn broken(
    &Toolchain { language, origin, .. }: &Toolchain,
    tool: &Path,
    message: &str,
) -> CommandError {
    let lines = message.lines().map(str::trim).filter(|line| !line.is_empty());
    let said = lines.take(4).map(escape_controls).collect();
    CommandError::ToolBroken { language, tool: shown_path(tool), said, origin }
}
