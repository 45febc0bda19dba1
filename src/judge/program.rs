//! A solution, built and ready to run, with the limits that are fair to it.

use std::ffi::OsString;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, path};

use anyhow::{Context, Result};

use super::Options;
use super::language::{Build, CompileError, Language, find_on_path};
use super::process::{self, Limits, MEGABYTE};
use crate::words::{escape_controls, shown_path};

/// A command may be an interpreter, so it gets the limits of the slowest language.
const COMMAND_SECONDS: u64 = 12;
const ROOMY_MEGABYTES: u64 = 1024;

#[derive(Clone)]
pub(crate) enum Solution {
    Source(PathBuf),
    Command(Vec<OsString>),
}

impl Solution {
    pub fn is_source(path: &Path) -> bool {
        Language::of(path).is_some()
    }

    pub fn name(&self) -> String {
        match self {
            Self::Source(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }
}

pub(super) struct Program {
    pub command: Vec<OsString>,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    /// The source, where there is one.
    pub text: String,
    /// Paths in the build folder, and what the user calls them.
    aliases: Vec<(String, String)>,
    _folder: tempfile::TempDir,
}

impl Program {
    /// Fails with a [`CompileError`] if the fault is the solution's.
    pub fn build(solution: &Solution, options: &Options) -> Result<Self> {
        let folder = process::scratch_folder()?;
        let source = match solution {
            Solution::Source(source) => source,
            Solution::Command(words) => {
                let (command, limits) = (from_anywhere(words)?, limits(None, options));
                return Ok(Self {
                    command,
                    language: None,
                    limits,
                    text: String::new(),
                    aliases: Vec::new(),
                    _folder: folder,
                });
            }
        };
        let name = shown_path(source);
        let text = fs::read(source).with_context(|| format!("cannot read {name}"))?;
        let language = Language::of(source).with_context(|| {
            format!(
                "{name} is not one of {}\nhelp: to run anything else, use `judge -- COMMAND`",
                Language::known_extensions()
            )
        })?;
        let (absolute, limits) = (path::absolute(source)?, limits(Some(language), options));
        let copy =
            folder.path().join("solution").with_extension(source.extension().unwrap_or_default());
        let inside = format!("{}{}", folder.path().display(), path::MAIN_SEPARATOR);
        let aliases = vec![
            (copy.display().to_string(), name.clone()),
            (absolute.display().to_string(), name),
            (inside, String::new()),
        ];

        let build = Build {
            tool: language.tool()?,
            source: &absolute,
            text: &text,
            folder: folder.path(),
            limits,
        };
        let command =
            (language.build)(&build).map_err(|error| match error.downcast::<CompileError>() {
                Ok(CompileError(message)) => CompileError(unalias(&aliases, &message)).into(),
                Err(other) => other,
            })?;
        Ok(Self {
            command,
            language: Some(language),
            limits,
            text: String::from_utf8_lossy(&text).into_owned(),
            aliases,
            _folder: folder,
        })
    }

    /// The program's own words, with scratch paths put back to the user's.
    pub fn in_users_terms(&self, message: &str) -> String {
        unalias(&self.aliases, message)
    }

    pub fn is_native(&self) -> bool {
        self.language.is_some_and(|language| language.is_native)
    }
}

fn unalias(aliases: &[(String, String)], message: &str) -> String {
    aliases.iter().fold(message.to_owned(), |message, (path, alias)| message.replace(path, alias))
}

/// A run has its own folder, so every word that names a file here becomes a full path.
fn from_anywhere(words: &[OsString]) -> Result<Vec<OsString>> {
    let existing = |word: &OsString| path::absolute(word).ok().filter(|path| path.exists());
    let (name, arguments) = words.split_first().context("no command follows --")?;
    let is_bare = Path::new(name).components().count() == 1;
    let program = is_bare.then(|| find_on_path(name)).flatten().or_else(|| existing(name));
    let program = program.with_context(|| {
        format!("the command {} was not found", escape_controls(&name.to_string_lossy()))
    })?;
    let arguments =
        arguments.iter().map(|word| existing(word).map_or_else(|| word.clone(), OsString::from));
    Ok([program.into()].into_iter().chain(arguments).collect())
}

fn limits(language: Option<&Language>, options: &Options) -> Limits {
    let seconds = language.map_or(COMMAND_SECONDS, |language| language.seconds);
    let megabytes = match language {
        Some(language) if language.is_native => options.problem.spec().megabytes,
        _ => ROOMY_MEGABYTES,
    };
    Limits {
        time: options.time_limit.unwrap_or_else(|| Duration::from_secs(seconds) * *SLOWNESS),
        memory: options.memory_limit.unwrap_or(megabytes * MEGABYTE),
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
