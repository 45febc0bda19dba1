//! The names of problems, methods and families, as the command takes them.

use std::error::Error;
use std::fmt;

/// A text that names no [`Problem`](crate::Problem), [`Method`](crate::Method) or
/// [`Family`](crate::Family).
///
/// ```
/// use fire_escape::Method;
/// assert_eq!("two-pass".parse(), Ok(Method::TwoPass));
///
/// let error = "slow".parse::<Method>().unwrap_err();
/// assert_eq!(error.to_string(), "\"slow\" is not one of fast, two-pass, lockstep, from-exits");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseNameError {
    pub(crate) found: String,
    pub(crate) known: Vec<&'static str>,
}

impl fmt::Display for ParseNameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not one of {}", self.found, self.known.join(", "))
    }
}

impl Error for ParseNameError {}

/// Lets a type that has `ALL` and `name` print as its name, and be parsed from it.
macro_rules! known_by_name {
    ($named:ty) => {
        impl std::fmt::Display for $named {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $named {
            type Err = $crate::names::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let known = || Self::ALL.iter().map(|known| known.name()).collect();
                let found = Self::ALL.iter().copied().find(|known| known.name() == text);
                found.ok_or_else(|| Self::Err { found: text.to_owned(), known: known() })
            }
        }
    };
}
pub(crate) use known_by_name;
