//! Everything that can be wrong with an input.

use std::io;

use super::form::Form;
use crate::map::Position;
use crate::problem::Problem;

/// What was wrong with an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input could not be read.
    Io,
    /// It holds no map.
    Empty,
    /// It is not text.
    Binary,
    /// It fits two problems equally well.
    Ambiguous,
    /// A count or size is missing, zero, negative or not a number.
    Header,
    /// A map has more than [`Map::MAX_CELLS`](crate::Map::MAX_CELLS) cells.
    TooLarge,
    /// The header gives width and height in the wrong order.
    SwappedSides,
    /// A row is shorter or longer than the map is wide.
    RowLength,
    /// A map has fewer or more rows than its header says.
    RowCount,
    /// A character has no meaning where it stands.
    UnknownSymbol,
    /// A map has no person, or more than one.
    Person,
    /// A map's goal is missing, repeated or blocked.
    Goal,
    /// There are fewer or more cases than promised.
    CaseCount,
}

/// A [`ReadErrorKind`] in full, with all that a message about it needs.
#[derive(Debug)]
pub(crate) enum ReadFault {
    Io(io::Error),
    Empty,
    OnlyTitles,
    TooMuchText,
    NotRead(Form),
    MightHoldRow,
    UnevenGaps,
    /// Blank lines divide a bare map's rows, and not into maps.
    SplitRows {
        first_has_person: bool,
    },
    MixedSymbols([Problem; 2]),
    NotThisProblem(Problem),
    SidesMissing,
    StrayNumber,
    Negative,
    ZeroSide,
    TooLarge,
    /// The sides are as the header gives them.
    SwappedSides {
        problem: Problem,
        width: usize,
        height: usize,
    },
    RowLength {
        problem: Problem,
        row: usize,
        length: usize,
        width: usize,
    },
    MissingRows {
        problem: Problem,
        rows: usize,
        height: usize,
    },
    ExtraRow {
        problem: Problem,
        height: usize,
    },
    /// `owner` is a problem that does have the symbol.
    UnknownSymbol {
        problem: Problem,
        found: char,
        owner: Option<Problem>,
    },
    Repeated {
        role: Role,
        symbol: char,
        first: Position,
    },
    Missing {
        role: Role,
        symbol: char,
        problem: Problem,
    },
    /// Nothing is `found` at the end of the input.
    ArraySyntax {
        allowed: Vec<char>,
        found: Option<char>,
    },
    CornerBlocked(Role),
    TooFewCases {
        found: u64,
        count: u64,
    },
    ExtraCase {
        count: u64,
    },
    ExtraText {
        count: u64,
    },
    /// These two are for a caller who asked for exactly one map.
    NoMap,
    SeveralMaps,
}

/// What a map has exactly one of.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    Person,
    Goal,
}

impl ReadFault {
    /// Whether it could come of a form that is not read.
    pub(super) fn is_of_syntax(&self) -> bool {
        use ReadErrorKind::*;
        matches!(self.kind(), Header | SwappedSides | RowLength | RowCount | UnknownSymbol)
            || matches!(self, Self::ExtraText { .. } | Self::Missing { .. })
    }

    pub fn kind(&self) -> ReadErrorKind {
        use ReadErrorKind as Kind;
        match self {
            Self::Io(_) => Kind::Io,
            Self::Empty | Self::OnlyTitles | Self::TooMuchText | Self::NoMap => Kind::Empty,
            Self::NotRead(Form::Binary) => Kind::Binary,
            Self::NotRead(_) | Self::MightHoldRow => Kind::UnknownSymbol,
            Self::SplitRows { .. } => Kind::RowCount,
            Self::MixedSymbols(_) => Kind::Ambiguous,
            Self::NotThisProblem(_)
            | Self::SidesMissing
            | Self::StrayNumber
            | Self::Negative
            | Self::ZeroSide => Kind::Header,
            Self::TooLarge => Kind::TooLarge,
            Self::SwappedSides { .. } => Kind::SwappedSides,
            Self::RowLength { .. } | Self::UnevenGaps => Kind::RowLength,
            Self::MissingRows { .. } | Self::ExtraRow { .. } => Kind::RowCount,
            Self::UnknownSymbol { .. } | Self::ArraySyntax { .. } => Kind::UnknownSymbol,
            Self::Repeated { role, .. }
            | Self::Missing { role, .. }
            | Self::CornerBlocked(role) => match role {
                Role::Person => Kind::Person,
                Role::Goal => Kind::Goal,
            },
            Self::TooFewCases { .. }
            | Self::ExtraCase { .. }
            | Self::ExtraText { .. }
            | Self::SeveralMaps => Kind::CaseCount,
        }
    }
}
