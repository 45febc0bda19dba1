//! In English: how an input departs from its statement.

use std::error::Error;
use std::fmt;

use super::kind::{Quantity, Violation, ViolationKind};
use crate::english::{count_of, place};

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", place(self.case, self.line, self.column), self.kind)
    }
}

impl Error for Violation {}

impl fmt::Display for ViolationKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Utf16 => "the file is UTF-16; save it as ASCII".into(),
            Self::ByteOrderMark => "the file starts with a byte order mark".into(),
            Self::NoLastLineEnd => "the last line does not end with LF".into(),
            Self::CrLf => "the line ends with CR LF, not LF".into(),
            Self::Cr => "the line ends with CR, not LF".into(),
            Self::BlankLine => "the line is blank".into(),
            Self::LeadingSpace => "the line starts with white space".into(),
            Self::TrailingSpace => "the line ends with white space".into(),
            Self::ExpectedNumbers(wanted) => {
                let names: Vec<String> = wanted.iter().map(Quantity::to_string).collect();
                format!("expected the {} on this line", names.join(" and the "))
            }
            Self::NumberSpacing => "the numbers must be separated by one space".into(),
            Self::OutOfRange { quantity, value, least, most: usize::MAX } => {
                format!("the {quantity} is {value}, but must be at least {least}")
            }
            Self::OutOfRange { quantity, value, least, most } => {
                format!("the {quantity} is {value}, but must be from {least} to {most}")
            }
            Self::NumberSpelling { quantity, value, written } => {
                format!("the {quantity} must be written {value}, not {written}")
            }
            Self::CountMissing => "the number of cases is missing".into(),
            Self::ExtraCase { count } => format!("there must be only {}", count_of(count, "case")),
            Self::TooFewCases { found, count } => {
                format!("the file ends after {}, but must have {count}", count_of(found, "case"))
            }
            Self::Repeated(symbol) => format!("a map must have only one '{symbol}'"),
            Self::Missing(symbol) => format!("the map has no '{symbol}'"),
            Self::UnknownSymbol { found, symbols } => format!("{found} is not one of {symbols}"),
            Self::SwappedSides { first } => {
                format!("width and height are swapped: the {first} comes first")
            }
            Self::RowLength { length, width } => {
                format!("the row has {}, but the width is {width}", count_of(length, "cell"))
            }
            Self::RowCount { rows, height } => {
                format!("the map has {}, but the height is {height}", count_of(rows, "row"))
            }
            Self::NoArray => "the file contains no array".into(),
            Self::ArrayBrackets => {
                "the array must be one whole line that starts with [[ and ends with ]]".into()
            }
            Self::ExtraLine => "the file must have only one line".into(),
            Self::ArrayRowLength { row, length, width } => {
                format!("row {row} has {}, but the first has {width}", count_of(length, "cell"))
            }
            Self::CornerBlocked => "the first and last cells must be 0".into(),
            Self::TooManyCells { cells, most } => {
                format!("the map has {cells} cells, but may have at most {most}")
            }
        })
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cases => "number of cases",
            Self::Width => "width",
            Self::Height => "height",
        })
    }
}
