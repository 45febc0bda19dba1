//! What is said of a failure that has no name.

use super::InKorean;
use crate::judge::{Band, Clue, Difference, Pattern};
use crate::problem::Danger;

pub(super) fn twin(difference: &Difference, answer: &str) -> String {
    let change = match difference {
        Difference::Cells(cells) => {
            let places: Vec<String> = cells.iter().map(InKorean::korean).collect();
            format!("반례에서 {}만 바꾼", places.join("과 "))
        }
        Difference::Without(Band { is_rows, first, .. }) => {
            format!("반례에서 {}{}만 뺀", first + 1, if *is_rows { "행" } else { "열" })
        }
        Difference::With(Band { is_rows, .. }) => {
            format!("반례에 빈 칸으로 된 {} 하나만 더한", if *is_rows { "행" } else { "열" })
        }
    };
    format!("{change} 맵이고, 정답은 {answer}입니다.")
}

pub(super) fn clue(danger: Danger, clue: Clue) -> String {
    let danger = danger.korean();
    match clue {
        Clue::RightOnEachAlone => "이 맵들을 하나씩 따로 넣으면 모두 맞습니다.".into(),
        Clue::RightWhenMirrored => "좌우로 뒤집은 맵에서는 맞는 답을 냅니다.".into(),
        Clue::RightWhenUpsideDown => "위아래로 뒤집은 맵에서는 맞는 답을 냅니다.".into(),
        Clue::RightWhenTransposed => "행과 열을 맞바꾼 맵에서는 맞는 답을 냅니다.".into(),
        Clue::RightWithoutFire(at) => {
            format!("{}의 {danger}만 없앤 맵에서는 맞는 답을 냅니다.", at.korean())
        }
        Clue::Always { pattern, wrong, tried } => {
            let always = match pattern {
                Pattern::FalseEscape => "탈출할 수 없는데 탈출한다고 답했습니다".into(),
                Pattern::GivesUp => "탈출할 수 있는데 못 한다고 답했습니다".into(),
                Pattern::TooEarly => {
                    "정답보다 작은 값을 출력하거나, 탈출할 수 없는데 탈출한다고 답했습니다".into()
                }
                Pattern::TooLate => {
                    "정답보다 큰 값을 출력하거나, 탈출할 수 있는데 못 한다고 답했습니다".into()
                }
                Pattern::WiderThanTall => "가로가 세로보다 긴 맵이었습니다".into(),
                Pattern::TallerThanWide => "세로가 가로보다 긴 맵이었습니다".into(),
                Pattern::NotSquare => "정사각형이 아닌 맵이었습니다".into(),
                Pattern::SeveralFires => format!("처음부터 {danger} 칸이 둘 이상인 맵이었습니다"),
                Pattern::SeveralExits => "출구가 둘 이상인 맵이었습니다".into(),
            };
            format!("작은 맵 {tried}개 중 {wrong}개에서 틀렸는데, 모두 {always}.")
        }
    }
}
