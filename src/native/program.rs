//! A solution, built and ready to run, with the limits that are fair to it.

use std::ffi::OsString;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, io, path, thread};

use super::toolchain::{Build, BuildError, Toolchain};
use super::{files, process};
use crate::characters::{decoded, escape_controls, shown_path};
use crate::judge::{Complaint, Job, Limits, MEGABYTE, Outcome, Pending, Program, Runner, Source};
use crate::text::Trouble;

/// A command may be an interpreter, so it gets the limits of the slowest language.
const COMMAND_SECONDS: u64 = 12;
const ROOMY_MEGABYTES: u64 = 1024;

/// Each run may take all of its memory limit, so only a few go at once.
static LANES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, |cores| cores.get().min(4)));

pub(crate) enum Solution {
    Source(PathBuf),
    Command(Vec<OsString>),
}

impl Solution {
    pub fn is_source(path: &Path) -> bool {
        Toolchain::of(path).is_some()
    }

    pub fn name(&self) -> String {
        match self {
            Self::Source(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }
}

/// The limits that the user set, and the memory that the problem's statement allows.
#[derive(Clone, Copy)]
pub(crate) struct LimitsWanted {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    pub statements_megabytes: u64,
}

pub(crate) struct Built {
    /// Why it cannot be run, if that is the solution's fault, and the compiler's message.
    pub rejection: Option<(Complaint, String)>,
    command: Vec<OsString>,
    /// See [`Job::is_checked`].
    checked_command: Option<Vec<OsString>>,
    toolchain: Option<&'static Toolchain>,
    limits: Limits,
    /// The source's name, as the user knows it, and its text.
    source: (String, String),
    /// Paths in the build folder, and what the user calls them.
    aliases: Vec<(String, String)>,
    started: Instant,
    folder: tempfile::TempDir,
}

impl Built {
    pub fn new(solution: &Solution, wanted: LimitsWanted) -> Result<Self, Trouble> {
        let toolchain =
            if let Solution::Source(path) = solution { Toolchain::of(path) } else { None };
        let mut built = Self {
            rejection: None,
            command: Vec::new(),
            checked_command: None,
            toolchain,
            limits: limits(toolchain, wanted),
            source: Default::default(),
            aliases: Vec::new(),
            started: Instant::now(),
            folder: process::scratch_folder()?,
        };
        match solution {
            Solution::Source(path) => built.compile(path)?,
            Solution::Command(words) => built.command = from_anywhere(words)?,
        }
        Ok(built)
    }

    fn compile(&mut self, path: &Path) -> Result<(), Trouble> {
        let name = shown_path(path);
        let text = &fs::read(path).map_err(|cause| Trouble::CannotRead(name.clone(), cause))?;
        let Some(toolchain) = self.toolchain else {
            return Err(Trouble::UnknownLanguage { name, known: Toolchain::known_extensions() });
        };
        let (tool, source, folder) =
            (toolchain.tool()?, &path::absolute(path)?, self.folder.path());
        let plain = Build { tool, source, text, folder, limits: self.limits, is_checked: false };
        let checked = toolchain.has_checks.then(|| Build { is_checked: true, ..plain.clone() });
        let builds: Vec<Build> = [plain].into_iter().chain(checked).collect();
        let mut commands = process::side_by_side(&builds, toolchain.build);

        self.aliases = aliases(source, folder, &name)?;
        self.source = (name, decoded(text).into_owned());
        match commands.remove(0) {
            Ok(command) => self.command = command,
            Err(BuildError::Rejected { complaint, message }) => {
                self.rejection = Some((complaint, self.in_users_terms(&message)));
            }
            Err(BuildError::Trouble(trouble)) => return Err(trouble),
        }
        // Not every compiler has the checks.
        self.checked_command = commands.pop().and_then(Result::ok);
        Ok(())
    }

    pub fn language(&self) -> Option<&'static str> {
        self.toolchain.map(|toolchain| toolchain.language)
    }

    pub fn program(&self) -> Program<'_> {
        Program {
            runner: self,
            limits: self.limits,
            is_native: self.toolchain.is_some_and(|toolchain| toolchain.is_native),
            has_checked_build: self.checked_command.is_some(),
            source: Source { name: &self.source.0, text: &self.source.1 },
        }
    }

    /// A message with scratch paths put back to the user's.
    fn in_users_terms(&self, message: &str) -> String {
        self.aliases
            .iter()
            .fold(message.to_owned(), |message, (path, alias)| message.replace(path, alias))
    }
}

impl Runner for Built {
    fn run<'a>(&'a self, jobs: &'a [Job<'a>]) -> Pending<'a, Vec<Outcome>> {
        let run = |job: &Job| {
            let checked = self.checked_command.as_ref().filter(|_| job.is_checked);
            let outcome = process::run(checked.unwrap_or(&self.command), *job)?;
            Ok(Outcome { stderr: self.in_users_terms(&outcome.stderr), ..outcome })
        };
        Box::pin(async move { process::side_by_side(jobs, run).into_iter().collect() })
    }

    fn lanes(&self) -> usize {
        *LANES
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

/// The ways in which messages name `source`, its copy in `folder`, and that folder.
fn aliases(source: &Path, folder: &Path, name: &str) -> io::Result<Vec<(String, String)>> {
    let mut aliases = vec![(source.display().to_string(), name.to_owned())];
    for copy in files::all_under(folder)?.iter().filter(|path| Toolchain::of(path).is_some()) {
        aliases.push((copy.display().to_string(), name.to_owned()));
        // Java's frames have only the file's name.
        aliases.push((
            format!("({}:", copy.file_name().unwrap_or_default().display()),
            format!("({name}:"),
        ));
    }
    aliases.push((format!("{}{}", folder.display(), path::MAIN_SEPARATOR), String::new()));
    Ok(aliases)
}

/// A run has its own folder, so every word that names a file here becomes a full path.
fn from_anywhere(words: &[OsString]) -> Result<Vec<OsString>, Trouble> {
    let existing = |word: &OsString| path::absolute(word).ok().filter(|path| path.exists());
    let (name, arguments) = words.split_first().ok_or(Trouble::NoSolution)?;
    let is_bare = Path::new(name).components().count() == 1;
    let program = is_bare.then(|| which::which(name).ok()).flatten().or_else(|| existing(name));
    let program =
        program.ok_or_else(|| Trouble::NoSuchCommand(escape_controls(&name.to_string_lossy())))?;
    let arguments =
        arguments.iter().map(|word| existing(word).map_or_else(|| word.clone(), OsString::from));
    Ok([program.into()].into_iter().chain(arguments).collect())
}

fn limits(toolchain: Option<&Toolchain>, wanted: LimitsWanted) -> Limits {
    let seconds = toolchain.map_or(COMMAND_SECONDS, |toolchain| toolchain.seconds);
    let megabytes = match toolchain {
        Some(toolchain) if toolchain.is_native => wanted.statements_megabytes,
        _ => ROOMY_MEGABYTES,
    };
    Limits {
        time: wanted.time.unwrap_or_else(|| Duration::from_secs(seconds) * *SLOWNESS),
        memory: wanted.megabytes.unwrap_or(megabytes) * MEGABYTE,
    }
}

/// How many times longer the default time limits are on this machine, from 1 to 4.
static SLOWNESS: LazyLock<u32> = LazyLock::new(|| {
    // The loop takes about 2 ms on a 3 GHz core. The best of several is not fooled by a busy moment.
    const EXPECTED: Duration = Duration::from_micros(2500);
    let time = |_| {
        let started = Instant::now();
        black_box((0..1_000_000).fold(black_box(1u64), |state, _| {
            (state ^ state >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        }));
        started.elapsed()
    };
    ((0..5).map(time).min().unwrap_or_default().div_duration_f32(EXPECTED).round() as u32)
        .clamp(1, 4)
});
