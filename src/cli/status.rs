//! How a command ends.

use crate::error::CommandError;

/// How a command that ran to its end came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Success,
    FaultFound,
}

impl Status {
    pub fn fault_if(found: bool) -> Self {
        if found { Self::FaultFound } else { Self::Success }
    }
}

pub(super) type Result<T> = std::result::Result<T, CommandError>;
