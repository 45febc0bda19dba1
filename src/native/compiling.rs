//! From a source file to a program that runs, or to the reason that there is none.
//!
//! A stub, a broken compiler and a mismatched runtime all look like a fault of the solution's. So
//! before a solution is blamed for doing nothing at all, the same tools must run a right program.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, path};

use super::aliases::Aliases;
use super::limits::LimitsWanted;
use super::process::{self, Launch};
use super::scratch::Scratch;
use super::toolchain::{Build, BuildError, Toolchain};
use crate::characters::{decoded, escape_controls, shown_path};
use crate::judge::{Complaint, End, Job, Site, Source};
use crate::problem::is_for_leetcode;
use crate::text::Trouble;

/// A compiler or an interpreter that is installed.
#[derive(Clone)]
pub(super) struct Tool {
    pub toolchain: &'static Toolchain,
    path: PathBuf,
}

/// A source file, as its user knows it.
#[derive(Default)]
pub(super) struct SourceFile {
    pub name: String,
    pub text: String,
    /// The full path, if a compiler can read the file as it is.
    in_utf8: Option<PathBuf>,
    extension: PathBuf,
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

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, Trouble> {
        let name = shown_path(path);
        let cannot_read = |cause| Trouble::CannotRead(name.clone(), cause);
        let kind = fs::metadata(path).map_err(cannot_read)?;
        if kind.is_dir() {
            fs::read_dir(path).map_err(cannot_read)?;
            let is_link = path.is_symlink();
            return Err(if is_link {
                Trouble::LinkedFolder(name)
            } else {
                Trouble::HoldsNoSolution(name)
            });
        } else if !kind.is_file() || Toolchain::all_for(path).next().is_none() {
            return Err(Trouble::UnknownLanguage { name, known: Toolchain::known_extensions() });
        }
        let bytes = fs::read(path).map_err(cannot_read)?;
        let text = decoded(&bytes).into_owned();
        let in_utf8 = str::from_utf8(&bytes).is_ok().then_some(path::absolute(path)?);
        Ok(Self { name, text, in_utf8, extension: path.extension().unwrap_or_default().into() })
    }

    fn copy_name(&self) -> PathBuf {
        Path::new("solution").with_extension(&self.extension)
    }

    /// Uses the first tool that works.
    pub fn compile(&self, wanted: LimitsWanted) -> Result<Compiled, Trouble> {
        let mut toolchains = Vec::from_iter(Toolchain::all_for(&self.copy_name()));
        let asked = toolchains[1..].iter().copied().find(|other| other.is_asked_for(&self.text));
        if asked.is_some() {
            toolchains.reverse();
        }
        let mut troubles = Vec::new();
        for &toolchain in &toolchains {
            let stands_in_for =
                asked.map(|asked| asked.language).filter(|&asked| asked != toolchain.language);
            for path in toolchain.installed_tools() {
                match (Tool { toolchain, path }).compile_or_doubt(self, wanted) {
                    Ok(compiled) => return Ok(Compiled { stands_in_for, ..compiled }),
                    Err(trouble) => troubles.push(trouble),
                }
            }
        }
        Err(troubles.into_iter().next().unwrap_or(toolchains[0].missing()))
    }
}

impl Tool {
    fn compile_or_doubt(
        self,
        source: &SourceFile,
        wanted: LimitsWanted,
    ) -> Result<Compiled, Trouble> {
        let compiled = self.compile(source, wanted, true)?;
        if let Err((_, message)) = &compiled.launch {
            let Site { error, line } =
                Site::find(message, Source { name: &source.name, text: &source.text });
            let misses_class =
                line.is_none() && error.is_some_and(|error| error.contains("Solution"));
            if is_for_leetcode(&source.text) && (misses_class || !compiled.is_leetcode) {
                return Err(Trouble::NoDriver(self.toolchain.language));
            }
            self.prove()?;
        }
        Ok(compiled)
    }

    fn compile(
        &self,
        source: &SourceFile,
        wanted: LimitsWanted,
        with_checks: bool,
    ) -> Result<Compiled, Trouble> {
        let (Self { toolchain, path: tool }, SourceFile { text, name, .. }) = (self, source);
        let scratch = Scratch::new()?;
        let (folder, checked_folder) = (scratch.path(), &scratch.path().join("checked"));
        fs::create_dir(checked_folder)?;
        let file = source.in_utf8.clone().unwrap_or(folder.join(source.copy_name()));
        if source.in_utf8.is_none() {
            fs::write(&file, text)?;
        }
        let is_leetcode = toolchain.has_driver_for(text);
        let (limits, objection) = (wanted.or_usual(Some(toolchain)), &OnceLock::new());
        let plain = Build {
            tool,
            source: &file,
            text,
            folder,
            limits,
            is_checked: false,
            is_leetcode,
            objection,
        };
        let checked = Build { is_checked: true, folder: checked_folder, ..plain.clone() };
        let builds = [plain, checked];
        let count = 1 + usize::from(with_checks && toolchain.has_checks);
        let mut launches = process::side_by_side(&builds[..count], toolchain.build);

        let aliases = Aliases::new(&file, folder, name)?;
        let launch = match launches.remove(0) {
            Ok(launch) => Ok(launch),
            Err(BuildError::Rejected { complaint, message }) => {
                Err((complaint, aliases.applied(&message)))
            }
            Err(BuildError::BrokeDown(message)) => {
                return Err(self.broken(&aliases.applied(&message)));
            }
            Err(BuildError::Trouble(trouble)) => return Err(trouble),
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

    /// Builds and runs the toolchain's right program.
    pub fn prove(&self) -> Result<(), Trouble> {
        let Toolchain { probe, extensions, .. } = self.toolchain;
        let name = format!("test.{}", extensions[0]);
        let source = SourceFile {
            name,
            text: (*probe).into(),
            in_utf8: None,
            extension: extensions[0].into(),
        };
        let compiled = self.compile(&source, LimitsWanted::default(), false)?;
        let launch = compiled.launch.as_ref().map_err(|(_, message)| self.broken(message))?;
        let limits = LimitsWanted::default().or_usual(None);
        let job = Job { input: b"", limits, local_files: &[], is_checked: false };
        let outcome = process::run(launch, job).map_err(|cause| self.broken(&cause.to_string()))?;
        let printed = String::from_utf8_lossy(&outcome.stdout);
        match (outcome.end, printed.trim()) {
            (End::Success, "42") => Ok(()),
            _ => Err(self.broken(&(printed.into_owned() + &outcome.stderr))),
        }
    }

    fn broken(&self, message: &str) -> Trouble {
        let Toolchain { language, origin, .. } = *self.toolchain;
        let lines = message.lines().map(str::trim).filter(|line| !line.is_empty());
        let said = lines.take(4).map(escape_controls).collect();
        Trouble::ToolBroken { language, tool: shown_path(&self.path), said, origin }
    }
}
