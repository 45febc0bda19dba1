//! A class's submissions and its results, as files. The command and the web app share all of it.

mod name;
mod page_names;
pub mod sheet;
pub mod submissions;

pub use name::ShortName;
pub use page_names::PageNames;
