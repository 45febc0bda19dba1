//! Rewrites a source so that it logs what it does, and otherwise does the same.
//!
//! ```text
//! if board[y][x] == ".":      if probe(3, probe(2, board[probe(0, y)][probe(1, x)]) == "."):
//!     queue.append((y, x))        queue.append(probe(4, (y, x)))
//! ```
//!
//! One rewriter serves every language. Each has only a logger of its own, in `loggers/`.

mod edits;
mod expressions;
mod probing;
mod site;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;

pub use site::{Site, SiteKind};
pub use tokens::{Syntax, Tokens};

use expressions::Prober;
use statements::statements;

/// A source that logs the cells that it handles.
pub struct Probed {
    pub text: String,
    pub sites: Vec<Site>,
    /// The whole numbers that the source spells out.
    pub literals: Vec<i64>,
}

pub fn with_probes(source: &str, syntax: Syntax) -> Probed {
    let tokens = Tokens::new(source, syntax);
    let mut prober = Prober::new(&tokens);
    statements(&tokens).into_iter().for_each(|statement| prober.probe(statement));
    let words = source.split(|letter: char| !letter.is_ascii_alphanumeric());
    let literals = words.flat_map(str::parse).collect();
    Probed { text: prober.edits.finish(), sites: prober.found, literals }
}

/// A source that logs where its time goes.
pub struct Timed {
    pub text: String,
    /// The line of each probe.
    pub lines: Vec<usize>,
}

pub fn with_timers(source: &str, syntax: Syntax) -> Timed {
    let tokens = Tokens::new(source, syntax);
    let mut prober = Prober::new(&tokens);
    statements(&tokens).into_iter().for_each(|statement| prober.time(statement));
    Timed { text: prober.edits.finish(), lines: prober.edits.lines }
}
