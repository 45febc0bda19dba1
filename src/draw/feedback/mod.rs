//! The pages of `--feedback`: one for each student, and one for the class. Each needs no other file.

mod blocks;
mod class;
mod parts;
mod student;
#[cfg(test)]
mod tests;

pub(crate) use class::class_page;
pub(crate) use parts::{MARK, Readers};
pub(crate) use student::student_page;
