//! English.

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
mod tracing;

pub(super) use help::HELP;
pub(super) use learn::TEACHING;
pub(super) use page::PAGE;

use crate::english::{count_of, with_help};

pub trait InEnglish {
    fn english(&self) -> String;
}
