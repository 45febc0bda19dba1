//! Reading maps, a case at a time, from input as people really bring it.
//!
//! Two steps clean the input. [`source`] hands it on as UTF-8 whose only blanks are spaces and line
//! feeds, and [`paste`] takes away the text around the maps. What is left is parsed by [`cases`]:
//! counts, headers, and [`rows`] or an [`array`](mod@array).
//!
//! Cleaning keeps to one rule: a line that might be part of a map is never passed over. It is read,
//! or it is an error.
//!
//! Input is cleaned only on demand. [`scan`] tries the bytes as they came, and gives way at the first
//! that it does not expect, so clean input pays nothing. So does a [`template`], for small cases of one size.

mod array;
mod bare;
mod cases;
mod draft;
mod error;
mod fault;
mod form;
mod header;
mod message;
mod notes;
mod paste;
mod recognise;
mod row;
mod rows;
mod scan;
mod source;
mod template;

pub(super) use cases::Cases;
pub use error::ReadError;
pub use fault::ReadErrorKind;
pub(crate) use fault::{ReadFault, Role};
pub(crate) use form::Form;
pub(crate) use notes::{Note, Notes};
pub(super) use paste::{Output, Paste, Snippet};
pub(super) use source::InputBuffer;
