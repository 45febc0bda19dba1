//! Places, and what is wrong with a size or a route's letters.

use super::InKorean;
use crate::generate::SizeError;
use crate::map::{ParseRouteError, Position};

impl InKorean for Position {
    fn korean(&self) -> String {
        format!("{}행 {}열", self.row + 1, self.column + 1)
    }
}

impl InKorean for SizeError {
    fn korean(&self) -> String {
        let Self { family, problem, width, height, too_large } = self;
        let fault = if *too_large { "큽니다" } else { "작습니다" };
        format!("{problem} 문제의 {family} 맵을 만들기에는 {width}x{height} 크기가 너무 {fault}")
    }
}

impl InKorean for ParseRouteError {
    fn korean(&self) -> String {
        format!(
            "경로에는 U, D, L, R만 쓸 수 있는데 {}번째 글자가 {:?}입니다",
            self.number, self.found
        )
    }
}
