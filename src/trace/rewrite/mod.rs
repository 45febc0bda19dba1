//! Rewrites a source so that it logs what it does, and otherwise does the same.
//!
//! ```text
//! if board[y][x] == ".":      if probe(3, probe(2, board[probe(0, y)][probe(1, x)]) == "."):
//!     queue.append((y, x))        queue.append(probe(4, (y, x)))
//! ```
//!
//! One rewriter serves every language. Each has only a logger of its own, in `loggers/`.

mod edits;
mod sites;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;

pub use sites::{Site, SiteKind};
pub use tokens::Syntax;

use sites::Sites;
use statements::statements;
use tokens::Tokens;

/// A source that logs the cells that it handles.
pub struct Probed {
    pub text: String,
    pub sites: Vec<Site>,
    /// The whole numbers that the source spells out.
    pub literals: Vec<i64>,
}

pub fn with_probes(source: &str, syntax: Syntax) -> Probed {
    let tokens = Tokens::new(source, syntax);
    let mut sites = Sites::new(&tokens);
    statements(&tokens).into_iter().for_each(|statement| sites.probe(statement));
    let words = source.split(|letter: char| !letter.is_ascii_alphanumeric());
    let literals = words.flat_map(str::parse).collect();
    Probed { text: sites.edits.finish(), sites: sites.found, literals }
}

/// A source that logs where its time goes.
pub struct Timed {
    pub text: String,
    /// The line of each probe.
    pub lines: Vec<usize>,
}

pub fn with_timers(source: &str, syntax: Syntax) -> Timed {
    let tokens = Tokens::new(source, syntax);
    let mut sites = Sites::new(&tokens);
    statements(&tokens).into_iter().for_each(|statement| sites.time(statement));
    Timed { text: sites.edits.finish(), lines: sites.edits.lines }
}
