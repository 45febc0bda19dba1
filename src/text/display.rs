//! The library's own messages, which are always in English.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::english::{self, InEnglish};
use super::trouble::BadValue;
use crate::generate::SizeError;
use crate::map::{MapError, ParseRouteError, Position};
use crate::names::ParseNameError;
use crate::problem::{GoalError, ReadError, ReadFault, Reader, Violation};
use crate::search::RouteError;

macro_rules! errors_in_english {
    ($($error:ty),*) => {$(
        impl Display for $error {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.write_str(&self.english())
            }
        }

        impl Error for $error {}
    )*};
}

errors_in_english!(
    BadValue,
    GoalError,
    MapError,
    ParseNameError,
    ParseRouteError,
    RouteError,
    SizeError,
    Violation
);

impl Display for ReadError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&if f.alternate() { self.english() } else { english::place_and_cause(self) })
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        if let ReadFault::Io(cause) = &self.0.fault { Some(cause) } else { None }
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english())
    }
}

impl<R> Reader<R> {
    /// One line for each piece of text, such as a title, that has been passed over so far, and for each
    /// pasted answer that is not the right one.
    pub fn notes(&self) -> &[String] {
        let notes = self.noted();
        notes.worded.get_or_init(|| notes.all.iter().map(InEnglish::english).collect())
    }
}
