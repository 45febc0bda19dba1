//! Naming mistakes. A wrong name is worse than none, so each needs further runs to agree, on maps
//! chosen to tell it from other mistakes.

pub(super) mod blind_spots;
pub(super) mod cases;
mod fit;
mod format;
mod lead;
mod misprint;
mod plain;
pub(super) mod scale;
pub(super) mod sibling;
pub(super) mod speed;
mod survey;

pub(super) use format::Format;
pub(super) use lead::Lead;
pub(super) use survey::Survey;
