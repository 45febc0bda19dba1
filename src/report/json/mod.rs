//! Results for programs, the same in every language. The fields and their values are a promise: add
//! to them, never change them.

mod explanation;
mod solution;

pub use explanation::explanation;
pub use solution::solution;
