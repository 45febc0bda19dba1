//! What is said of a whole class.

use super::InKorean;
use super::hints::name_of;
use crate::text::Class;

impl InKorean for Class<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::Title => "학생들이 많이 한 실수".into(),
            Self::Total { failed, passed, cut_short, not_judged } => {
                let solutions = failed + passed + cut_short + not_judged;
                let mut words = format!(
                    "코드 {solutions}개 중 {failed}개는 실패했고, {passed}개는 모든 테스트를 통과했습니다."
                );
                if cut_short > 0 {
                    words +=
                        &format!(" {cut_short}개는 반례가 나오지 않은 채로 채점이 중단되었습니다.");
                }
                if not_judged > 0 {
                    words += &format!(" {not_judged}개는 채점하지 못했습니다.");
                }
                words
            }
            Self::WhereReportsAre => "코드를 하나씩 채점하면 자세한 결과를 볼 수 있습니다.".into(),
            Self::AboutGroups => {
                "의심되는 실수를 많이 나온 순서로 모았습니다. 한 학생이 여러 번 나올 수 있습니다."
                    .into()
            }
            Self::Named(mistake) => format!("{} ({})", name_of(mistake), mistake.id()),
            Self::Unnamed(verdict) => format!("{} (원인을 알 수 없음)", verdict.korean()),
            Self::Students(count) => format!("{count}명"),
            Self::Question => {
                "이 맵의 정답은 무엇일까요? 이 실수를 한 코드는 어떻게 동작할까요?".into()
            }
            Self::AllSolutions => "코드별 결과".into(),
            Self::GetTheCommand => "터미널용 채점기 설치하기".into(),
        }
    }
}
