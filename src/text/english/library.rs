//! The library's own values, which word themselves in English.

use super::InEnglish;
use crate::generate::SizeError;
use crate::map::{ParseRouteError, Position};
use crate::problem::{Note, ReadError, Violation};

macro_rules! as_displayed {
    ($($value:ty),*) => {$(
        impl InEnglish for $value {
            fn english(&self) -> String {
                format!("{self:#}")
            }
        }
    )*};
}

as_displayed!(Note, ParseRouteError, Position, ReadError, SizeError, Violation);
