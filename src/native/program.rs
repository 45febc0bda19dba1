//! A solution, built and ready to run, with the limits that are fair to it.

use std::ffi::OsString;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, path};

use super::process;
use super::toolchain::{Build, BuildError, Toolchain};
use crate::characters::{escape_controls, shown_path};
use crate::judge::{Job, Limits, MEGABYTE, Outcome, Pending, Program, Runner};
use crate::text::Trouble;

/// A command may be an interpreter, so it gets the limits of the slowest language.
const COMMAND_SECONDS: u64 = 12;
const ROOMY_MEGABYTES: u64 = 1024;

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
    command: Vec<OsString>,
    toolchain: Option<&'static Toolchain>,
    limits: Limits,
    source: String,
    /// Paths in the build folder, and what the user calls them.
    aliases: Vec<(String, String)>,
    started: Instant,
    folder: tempfile::TempDir,
}

impl Built {
    pub fn new(solution: &Solution, wanted: LimitsWanted) -> Result<Self, BuildError> {
        let mut built = Self {
            command: Vec::new(),
            toolchain: None,
            limits: limits(None, wanted),
            source: String::new(),
            aliases: Vec::new(),
            started: Instant::now(),
            folder: process::scratch_folder()?,
        };
        built.command = match solution {
            Solution::Source(source) => built.compile(source, wanted)?,
            Solution::Command(words) => from_anywhere(words)?,
        };
        Ok(built)
    }

    /// Takes on the source's language and limits, and returns the command that runs it.
    fn compile(
        &mut self,
        source: &Path,
        wanted: LimitsWanted,
    ) -> Result<Vec<OsString>, BuildError> {
        let name = shown_path(source);
        let text = fs::read(source).map_err(|cause| Trouble::CannotRead(name.clone(), cause))?;
        let Some(toolchain) = Toolchain::of(source) else {
            return Err(
                Trouble::UnknownLanguage { name, known: Toolchain::known_extensions() }.into()
            );
        };
        let (absolute, folder) = (path::absolute(source)?, self.folder.path());
        let copy = folder.join("solution").with_extension(source.extension().unwrap_or_default());
        self.aliases = vec![
            (copy.display().to_string(), name.clone()),
            (absolute.display().to_string(), name),
            (format!("{}{}", folder.display(), path::MAIN_SEPARATOR), String::new()),
        ];
        (self.toolchain, self.limits) = (Some(toolchain), limits(Some(toolchain), wanted));
        self.source = String::from_utf8_lossy(&text).into_owned();

        let build = Build {
            tool: toolchain.tool()?,
            source: &absolute,
            text: &text,
            folder,
            limits: self.limits,
        };
        let mut command = (toolchain.build)(&build);
        if let Err(BuildError::Rejected { message, .. }) = &mut command {
            *message = self.in_users_terms(message);
        }
        command
    }

    pub fn language(&self) -> Option<&'static str> {
        self.toolchain.map(|toolchain| toolchain.language)
    }

    pub fn program(&self) -> Program<'_> {
        let is_native = self.toolchain.is_some_and(|toolchain| toolchain.is_native);
        Program { runner: self, limits: self.limits, is_native, source: &self.source }
    }

    /// A message with scratch paths put back to the user's.
    fn in_users_terms(&self, message: &str) -> String {
        self.aliases
            .iter()
            .fold(message.to_owned(), |message, (path, alias)| message.replace(path, alias))
    }
}

impl Runner for Built {
    fn run<'a>(&'a self, job: Job<'a>) -> Pending<'a, Outcome> {
        Box::pin(async move {
            let outcome = process::run(&self.command, job)?;
            Ok(Outcome { stderr: self.in_users_terms(&outcome.stderr), ..outcome })
        })
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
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
