//! The statements, the lesson and the pages of the mistakes.

use super::InKorean;
use crate::text::{Learning, Teaching};

pub(in crate::text) const TEACHING: Teaching = Teaching {
    statement: include_str!("statement.md"),
    lesson: include_str!("lesson.md"),
    mistakes: include_str!("mistakes.md"),
};

impl InKorean for Learning<'_> {
    fn korean(&self) -> String {
        match self {
            Self::LessonTitle => "풀이 강의",
            Self::AboutLessonMaps => {
                "이 강의는 BOJ 5427을 기준으로 설명하고, 다른 문제에서 달라지는 점은 마지막 단계에서 \
                 다룹니다. 맵에서 `@`는 사람, `*`는 불, `#`은 벽, `.`은 빈 칸입니다. 질문이 나오면 답을 \
                 보기 전에 먼저 생각해 보세요."
            }
            Self::Question => "질문",
            Self::Answer => "답",
            Self::YourTurnTitle => "직접 풀어 보기",
            Self::YourTurn => {
                "이제 직접 코드를 짜 보세요. `judge`에 넘기면 그 코드가 틀리는 입력(반례)을 찾아 줍니다. \
                 막히면 `learn --code`로 모범 코드를 볼 수 있습니다."
            }
            Self::ExampleTitle(problem) => {
                return format!("이 실수가 드러나는 입력 ({})", problem.spec().judge);
            }
            Self::RightAnswer => "정답:",
            Self::Prints => "이 실수가 있는 코드의 출력:",
            Self::LargeInput => "큰 입력은 아래 명령으로 만들 수 있습니다.",
            Self::WrongCodeTitle(language) => return format!("흔히 보이는 코드 ({language})"),
            Self::CureTitle => "고치는 법",
            Self::AboutDiff => "`-`가 붙은 줄은 지우고, `+`가 붙은 줄은 넣습니다.",
            Self::PageCommand(command) => return format!("원인과 고치는 법 보기: {command}"),
            Self::PageTitle => "이 실수가 생기는 이유",
        }
        .into()
    }
}
