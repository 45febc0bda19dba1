//! Korean, as a coach would say it, in the words that BOJ's users know.
//!
//! Particles such as 이/가 and 을/를 depend on how the word before them is read. So none of those
//! follows a number, a name or anything else that varies.

mod browser;
mod class;
mod commands;
mod help;
mod hints;
mod judging;
mod learn;
mod legend;
mod library;
mod narration;
mod page;
mod race;
mod reading;
mod tracing;
mod validating;

use std::fmt::Display;
use std::io;

pub(super) use help::HELP;
pub(super) use learn::TEACHING;
pub(super) use page::PAGE;

pub trait InKorean {
    fn korean(&self) -> String;
}

fn with_help(message: impl Display, help: impl Display) -> String {
    format!("{message}\n도움말: {help}")
}

/// A place in an input. 행 and 열 are kept for places on a map.
fn place(case: Option<u64>, line: u64, column: u64) -> String {
    match case {
        Some(case) => format!("케이스 {case}, {line}번째 줄 {column}번째 글자"),
        None => format!("{line}번째 줄 {column}번째 글자"),
    }
}

/// The system's rarer errors stay in its own words.
impl InKorean for io::Error {
    fn korean(&self) -> String {
        match self.kind() {
            io::ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다".into(),
            io::ErrorKind::PermissionDenied => "권한이 없습니다".into(),
            io::ErrorKind::AlreadyExists => "같은 이름의 파일이 이미 있습니다".into(),
            io::ErrorKind::IsADirectory => "파일이 아니라 폴더입니다".into(),
            io::ErrorKind::NotADirectory => "폴더가 아닙니다".into(),
            io::ErrorKind::StorageFull => "디스크가 가득 찼습니다".into(),
            _ => self.to_string(),
        }
    }
}
