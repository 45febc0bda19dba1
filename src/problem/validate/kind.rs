//! Every way in which an input can depart from its statement.

use crate::problem::Symbols;

/// One place where an input departs from its statement; see [`Problem::validate`](crate::Problem::validate).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub(crate) case: Option<u64>,
    pub(crate) line: u64,
    pub(crate) column: u64,
    pub(crate) kind: ViolationKind,
}

impl Violation {
    /// The case that it is in, counted from 1.
    pub fn case(&self) -> Option<u64> {
        self.case
    }

    /// The line that it is on, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column that it is at, counted from 1.
    pub fn column(&self) -> u64 {
        self.column
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ViolationKind {
    Utf16,
    ByteOrderMark,
    NoLastLineEnd,
    CrLf,
    Cr,
    BlankLine,
    LeadingSpace,
    TrailingSpace,
    ExpectedNumbers(Vec<Quantity>),
    NumberSpacing,
    /// There is no upper bound if `most` is `usize::MAX`.
    OutOfRange {
        quantity: Quantity,
        value: i128,
        least: usize,
        most: usize,
    },
    NumberSpelling {
        quantity: Quantity,
        value: i128,
        written: String,
    },
    CountMissing,
    ExtraCase {
        count: usize,
    },
    TooFewCases {
        found: usize,
        count: usize,
    },
    Repeated(char),
    Missing(char),
    /// What was `found` is in quotes, and escaped if need be.
    UnknownSymbol {
        found: String,
        symbols: Symbols,
    },
    SwappedSides {
        first: Quantity,
    },
    RowLength {
        length: usize,
        width: usize,
    },
    RowCount {
        rows: usize,
        height: usize,
    },
    NoArray,
    ArrayBrackets,
    ExtraLine,
    ArrayRowLength {
        row: usize,
        length: usize,
        width: usize,
    },
    CornerBlocked,
    TooManyCells {
        cells: usize,
        most: usize,
    },
}

/// A number that an input gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Cases,
    Width,
    Height,
}

impl Quantity {
    pub const SIDES: [Self; 2] = [Self::Width, Self::Height];
}
