//! What can be wrong with a command line.

/// What an option's value should have been.
#[derive(Clone, Copy, Debug)]
pub enum BadValue {
    FromOne,
    Size,
    Seconds,
    Megabytes { least: u64, most: u64 },
}

/// A command line that cannot be parsed. The parser words these in English itself.
pub enum Misuse {
    Unexpected {
        argument: String,
        similar: Option<String>,
    },
    NoValue {
        option: String,
    },
    /// The `cause` is already in words.
    WrongValue {
        option: String,
        value: String,
        choices: Option<String>,
        cause: Option<String>,
    },
    Missing {
        arguments: String,
    },
    Repeated {
        option: String,
    },
    Conflict {
        one: String,
        other: String,
    },
    Other,
}
