//! What a confined build or run may touch.
//!
//! On Linux two kernel features share the work. Landlock decides which files can be opened, and a
//! seccomp filter takes away what it does not cover: the network, other processes, and the modes and
//! times of files. Other systems have no sandbox.

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux/mod.rs"
)]
mod platform;
mod readable;
mod warning;

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub(crate) use platform::is_available;
pub(super) use warning::Refusals;

use crate::judge::{FILES_LIMIT, MEGABYTE};

/// Some compilers fill a cache, or unpack their libraries.
const BUILD_FILES_LIMIT: u64 = 1024 * MEGABYTE;

/// The user's variables that a tool needs, to read and write names that are not ASCII.
const LOCALE: [&str; 3] = ["LANG", "LC_ALL", "LC_CTYPE"];
const SEARCH_PATHS: [&str; 2] = ["PATH", "LD_LIBRARY_PATH"];

/// The rights that solutions are built and run with.
pub(crate) enum Rights {
    Unconfined,
    /// The `private` folders stay closed even if they lie among the system's or a toolchain's.
    Confined {
        private: Vec<PathBuf>,
    },
}

/// Each run also has its scratch folder. The paths are strings because JSON takes only UTF-8 ones.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Sandbox {
    readable: Vec<OsString>,
    /// A compiler writes there too.
    build_folder: Option<OsString>,
    /// The bytes that its files may take in all.
    pub files_limit: u64,
    /// All that is left of the user's variables.
    #[serde(skip)]
    pub environment: Vec<(&'static str, OsString)>,
}

impl Rights {
    /// The folders of the `sources` are private, and so are the `others`. Where there is no sandbox,
    /// the sources are taken to be the user's own.
    pub fn for_sources(sources: &[&Path], others: &[&Path]) -> Self {
        if !is_available() {
            return Self::Unconfined;
        }
        let holder = |source: &&Path| Some(source.canonicalize().ok()?.parent()?.to_owned());
        let mut private = BTreeSet::from_iter(sources.iter().filter_map(holder));
        private.extend(others.iter().map(|&path| path.to_owned()));
        Self::Confined { private: private.into_iter().collect() }
    }

    /// A sandbox that can read the system and these parts of a toolchain.
    pub(super) fn sandbox(&self, toolchain: &[PathBuf]) -> Option<Sandbox> {
        let Self::Confined { private } = self else { return None };
        let readable = readable::system_and(toolchain, private);
        let locale = LOCALE.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        // A tool that finds a program which it may not run does not always look further.
        let search_paths = SEARCH_PATHS.into_iter().filter_map(|name| {
            let value = env::var_os(name)?;
            let folders = env::split_paths(&value).filter(|path| is_within(path, &readable));
            Some((name, env::join_paths(folders).ok()?))
        });
        Some(Sandbox {
            environment: locale.chain(search_paths).collect(),
            readable: readable.into_iter().map(OsString::from).collect(),
            build_folder: None,
            files_limit: FILES_LIMIT,
        })
    }
}

impl Sandbox {
    /// For a compiler, which fills `folder`.
    pub fn for_build(mut self, folder: &Path, caches: &[PathBuf]) -> Self {
        self.readable.extend(caches.iter().map(OsString::from));
        Self { build_folder: Some(folder.into()), files_limit: BUILD_FILES_LIMIT, ..self }
    }

    /// For the program in `folder`. It cannot write there, so no run leaves anything for the next.
    pub fn for_program(mut self, folder: &Path) -> Self {
        self.readable.push(folder.into());
        self
    }

    fn can_read(&self, path: &Path) -> bool {
        is_within(path, &self.readable)
    }

    pub fn writable<'a>(&'a self, scratch: &'a Path) -> impl Iterator<Item = &'a Path> {
        self.build_folder.iter().map(Path::new).chain([scratch])
    }
}

fn is_within(path: &Path, roots: &[impl AsRef<Path>]) -> bool {
    path.is_absolute()
        && path.canonicalize().is_ok_and(|path| roots.iter().any(|root| path.starts_with(root)))
}
