//! How an input departs from its statement.

use super::{InKorean, place};
use crate::problem::{Quantity, Violation, ViolationKind};

impl InKorean for Violation {
    fn korean(&self) -> String {
        format!("{}: {}", place(self.case, self.line, self.column), self.kind.korean())
    }
}

impl InKorean for ViolationKind {
    fn korean(&self) -> String {
        match self {
            Self::Utf16 => "UTF-16 파일입니다. ASCII로 저장하세요".into(),
            Self::ByteOrderMark => {
                "파일 맨 앞에 BOM(인코딩을 나타내는 보이지 않는 문자)이 있습니다".into()
            }
            Self::NoLastLineEnd => "마지막 줄 끝에 줄바꿈(LF)이 없습니다".into(),
            Self::CrLf => "줄바꿈이 LF가 아니라 CR LF입니다".into(),
            Self::Cr => "줄바꿈이 LF가 아니라 CR입니다".into(),
            Self::BlankLine => "빈 줄이 있습니다".into(),
            Self::LeadingSpace => "줄 앞에 공백이 있습니다".into(),
            Self::TrailingSpace => "줄 끝에 공백이 있습니다".into(),
            Self::ExpectedNumbers(wanted) => {
                let names: Vec<String> = wanted.iter().map(Quantity::korean).collect();
                format!("이 줄에는 {}가 와야 합니다", names.join("와 "))
            }
            Self::NumberSpacing => "수 사이에는 공백이 하나만 있어야 합니다".into(),
            Self::OutOfRange { quantity, value, least, most: usize::MAX } => {
                format!("{}는 {least} 이상이어야 하는데 {value}입니다", quantity.korean())
            }
            Self::OutOfRange { quantity, value, least, most } => {
                format!("{}는 {least} 이상 {most} 이하여야 하는데 {value}입니다", quantity.korean())
            }
            Self::NumberSpelling { quantity, value, written } => {
                format!("{}는 {written} 대신 {value}처럼 적어야 합니다", quantity.korean())
            }
            Self::CountMissing => "케이스 수가 없습니다".into(),
            Self::ExtraCase { count } => format!("케이스는 {count}개만 있어야 합니다"),
            Self::TooFewCases { found, count } => {
                format!("케이스가 {count}개여야 하는데 {found}개만 나오고 파일이 끝납니다")
            }
            Self::Repeated(symbol) => format!("'{symbol}' 기호는 맵에 하나만 있어야 합니다"),
            Self::Missing(symbol) => format!("맵에 '{symbol}' 기호가 없습니다"),
            Self::UnknownSymbol { found, symbols } => {
                format!("{symbols} 중 하나여야 하는데 {found}입니다")
            }
            Self::SwappedSides { first } => {
                format!("너비와 높이가 뒤바뀌었습니다. {}를 먼저 적어야 합니다", first.korean())
            }
            Self::RowLength { length, width } => {
                format!("너비는 {width}칸인데 이 행은 {length}칸입니다")
            }
            Self::RowCount { rows, height } => format!("높이는 {height}인데 행이 {rows}개입니다"),
            Self::NoArray => "파일에 배열이 없습니다".into(),
            Self::ArrayBrackets => "배열은 [[부터 ]]까지 한 줄에 적어야 합니다".into(),
            Self::ExtraLine => "파일은 한 줄이어야 합니다".into(),
            Self::ArrayRowLength { row, length, width } => {
                format!("첫 행은 {width}칸인데 {row}행은 {length}칸입니다")
            }
            Self::CornerBlocked => "첫 칸과 마지막 칸은 0이어야 합니다".into(),
            Self::TooManyCells { cells, most } => {
                format!("맵은 {most}칸 이하여야 하는데 {cells}칸입니다")
            }
        }
    }
}

/// Each ends in a vowel, so that 가, 는, 를 and 와 fit them all.
impl InKorean for Quantity {
    fn korean(&self) -> String {
        match self {
            Self::Cases => "케이스 수".into(),
            Self::Width => "너비".into(),
            Self::Height => "높이".into(),
        }
    }
}
