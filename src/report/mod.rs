//! What a result says, built once: as blocks for people, or as JSON for programs. Nothing here knows
//! where it will be shown.

mod blocks;
mod class;
mod explanation;
mod finding;
pub mod json;
mod narration;
mod quoting;
mod replay;
mod solution;
pub mod summary;
mod tracing;

pub use blocks::{Block, Column, Report, Span, Tone};
pub use class::{CLASS_HEADINGS, class_row, class_total};
pub use explanation::headline;
pub use finding::Saved;
pub use narration::{narration, progress};
#[cfg(any(test, target_family = "wasm"))]
pub use quoting::quoted_part;
pub use replay::{ReplayStep, replay_steps, shown_step};
pub use solution::Judged;
