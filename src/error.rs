//! What stops a command. Every `String` here is safe to print, and most are a file's name.

use std::io;

use serde::{Deserialize, Serialize};

use crate::generate::SizeError;
use crate::problem::{Problem, ReadError};

#[derive(Debug)]
pub enum CommandError {
    System(io::Error),
    Unreadable {
        file: Option<String>,
        error: ReadError,
    },
    NoInput {
        end_key: &'static str,
    },
    IsFolder(String),
    IsSource {
        name: String,
        command: String,
    },
    NoSuchFile(String),
    CannotOpen(String, io::Error),
    CannotRead(String, io::Error),
    CannotReadInput(io::Error),
    CannotWrite(String, io::Error),
    NoSuchCase {
        wanted: usize,
        cases: usize,
    },
    TooLargeToShow {
        case: usize,
        most_cells: usize,
        cells_an_exit: usize,
    },
    TooLargeToValidate {
        megabytes: u64,
    },
    OutOfMemory,

    NeedsTerminal,
    CannotReadKeys(io::Error),
    UnknownPictureFormat {
        name: String,
        known: String,
    },
    PageTooLarge {
        most_cells: usize,
        cells_an_exit: usize,
        cells_a_case: usize,
        cells_a_step: usize,
    },
    TooLargeToWatch {
        case: usize,
        most_cells: usize,
    },
    NothingToDraw,
    /// The file that was asked to show one moment.
    NotAStill(String),
    /// The page that was not written.
    NoReplay(String),
    OutputIsInput(String),

    NoSuchMap(SizeError),
    TooManyCases(Problem),
    SizeBeyondLimits(Problem),
    FolderInUse(String),
    SolvedByFunction(Problem),

    NoSolution,
    HoldsNoSolution(String),
    Link(String),
    CannotConfine,
    HoldsNoInput(String),
    InputBeyondLimits(String, Problem),
    JsonAndCsv,
    NotASheet(String),
    CannotSaveInputs(String, io::Error),
    UnknownLanguage {
        name: String,
        known: String,
    },
    ToolMissing {
        language: &'static str,
        tool: &'static str,
        origin: &'static str,
    },
    ToolBroken {
        language: &'static str,
        tool: String,
        said: Vec<String>,
        origin: &'static str,
    },
    /// It works, but not in the sandbox.
    ToolNeedsRights {
        tool: String,
        said: Vec<String>,
    },
    NoDriver(&'static str),
    LibraryMissing(String),
    NoSuchCommand(String),
    CannotRun(String, io::Error),
    NotJudged {
        solutions: usize,
    },

    #[allow(dead_code, reason = "only the web app gives it")]
    NotInBrowser(BrowserLimit),
    #[allow(dead_code, reason = "only the web app gives it")]
    NotOpened(UploadError),
}

/// Why a browser cannot judge a program that the command may be able to. It is never a verdict.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "limit", content = "name", rename_all = "camelCase")]
pub enum BrowserLimit {
    Language(String),
    /// The source is too long.
    Length,
    Stack,
    Memory,
    Speed,
    Feature(String),
    /// `long` and `size_t` have only 32.
    Bits,
    /// The judge or a runtime broke, and said this.
    Failure(String),
}

/// Why the web app does not open a class, or one of its files.
#[derive(Debug)]
#[allow(dead_code, reason = "only the web app gives it")]
pub enum UploadError {
    Empty,
    TooLarge {
        megabytes: u64,
    },
    TooMany {
        submissions: usize,
    },
    /// A file's name, and the cause.
    CannotRead(String, String),
    HasPassword(String),
    InnerZip(String),
}

impl CommandError {
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::System(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl From<ReadError> for CommandError {
    fn from(error: ReadError) -> Self {
        Self::Unreadable { file: None, error }
    }
}
