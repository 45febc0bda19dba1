//! How an input departs from its statement.

use super::{InEnglish, count_of, place};
use crate::problem::{Breach, Quantity, Violation};

impl InEnglish for Violation {
    fn english(&self) -> String {
        format!("{}: {}", place(self.case, self.line, self.column), self.breach.english())
    }
}

impl InEnglish for Breach {
    fn english(&self) -> String {
        match self {
            Self::Utf16 => "the file is UTF-16; save it as ASCII".into(),
            Self::ByteOrderMark => "the file starts with a byte order mark".into(),
            Self::NoLastLineEnd => "the last line does not end with LF".into(),
            Self::CrLf => "the line ends with CR LF, not LF".into(),
            Self::Cr => "the line ends with CR, not LF".into(),
            Self::BlankLine => "the line is blank".into(),
            Self::LeadingSpace => "the line starts with white space".into(),
            Self::TrailingSpace => "the line ends with white space".into(),
            Self::ExpectedNumbers(wanted) => {
                let names: Vec<String> = wanted.iter().map(Quantity::english).collect();
                format!("expected the {} on this line", names.join(" and the "))
            }
            Self::NumberSpacing => "the numbers must be separated by one space".into(),
            Self::OutOfRange { quantity, value, least, most: usize::MAX } => {
                format!("the {} is {value}, but must be at least {least}", quantity.english())
            }
            Self::OutOfRange { quantity, value, least, most } => {
                format!("the {} is {value}, but must be from {least} to {most}", quantity.english())
            }
            Self::NumberSpelling { quantity, value, written } => {
                format!("the {} must be written {value}, not {written}", quantity.english())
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
                format!("width and height are swapped: the {} comes first", first.english())
            }
            Self::RowLength { length, width } => {
                format!("the row has {}, but the width is {width}", count_of(length, "cell"))
            }
            Self::RowCount { rows, height } => {
                format!("the map has {}, but the height is {height}", count_of(rows, "row"))
            }
            Self::NoArray => "the file holds no array".into(),
            Self::ArrayBrackets => "the array must fill one line, from [[ to ]]".into(),
            Self::ExtraLine => "the file must have only one line".into(),
            Self::ArrayRowLength { row, length, width } => {
                format!("row {row} has {}, but the first has {width}", count_of(length, "cell"))
            }
            Self::CornerBlocked => "the first and last cells must be 0".into(),
            Self::TooManyCells { cells, most } => {
                format!("the map has {cells} cells, but may have at most {most}")
            }
        }
    }
}

impl InEnglish for Quantity {
    fn english(&self) -> String {
        match self {
            Self::Cases => "number of cases".into(),
            Self::Width => "width".into(),
            Self::Height => "height".into(),
        }
    }
}
