//! A place in the source that might handle a cell.

/// Its probes tell what happens there.
#[derive(Clone, Debug)]
pub struct Site {
    pub kind: SiteKind,
    pub line: usize,
    pub last_line: usize,
    /// Those whose values may name a cell.
    pub probes: Vec<usize>,
    /// The probe of what is read, written, assigned or found true.
    pub value: Option<usize>,
    /// How the source spells what is read, written or added to: `board[y][x]`, `queue` or `push()`.
    pub spelling: String,
    /// The variables that it sets or tests.
    pub variables: Vec<String>,
}

impl Site {
    pub fn all_probes(&self) -> impl Iterator<Item = usize> {
        self.probes.iter().copied().chain(self.value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SiteKind {
    /// `board[y][x]`
    Read,
    /// `board[y][x] = '*'`
    Write,
    /// `queue.push(y, x)`, or `queue[tail] = cell`
    Add,
    /// `y, x = queue.pop()`, or `for (cell : cells)`
    Assign,
    /// The `y` and `dy[i]` of `ny = y + dy[i]`
    Operands,
    Test,
    Return,
    Print,
}
