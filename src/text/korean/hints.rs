//! A hint for each mistake. It says what was seen and where to look, and gives no solution away.

use super::InKorean;
use crate::judge::Mistake;
use crate::problem::Quantity;
use crate::text::judges;

impl InKorean for Mistake {
    fn korean(&self) -> String {
        match self {
            Self::Tie => {
                "지금 코드에서는 불이 붙는 바로 그 순간에도 사람이 그 칸에 들어갑니다. 사람과 불이 \
                 같은 칸에 동시에 도착하면 어떻게 되어야 할까요? 지나가는 칸과 출구를 모두 확인해 \
                 보세요."
            }
            Self::StrictAtGoal => {
                "지금 코드는 사람이 불과 동시에 대피소에 도착하면 실패로 처리합니다. 다른 칸과 \
                 달리 대피소에는 동시에 도착해도 됩니다. 어떤 경우에 둘이 동시에 도착할 수 \
                 있을까요?"
            }
            Self::NeverEscapes => {
                "사람이 걸어서 나가야 하는 맵을 여럿 넣어 봤지만 한 번도 탈출하지 못했습니다. \
                 사람이 실제로 움직이고 있나요? 탈출했는지 검사하는 조건이 참이 될 수는 있나요?"
            }
            Self::EdgeStart => {
                "사람이 처음부터 가장자리에 서 있으면 틀립니다. 0초일 때 코드가 어떻게 움직이는지 \
                 따라가 보세요."
            }
            Self::ThinMap => {
                "행이나 열이 하나뿐인 맵에서 틀립니다. 그런 맵에서는 어느 칸이 가장자리일까요?"
            }
            Self::OneFire => {
                "여러 불 중 하나만 번지는 것처럼 답이 나옵니다. 불은 하나가 아닐 수도 있습니다."
            }
            Self::FiresInTurn => {
                "여러 불이 하나씩 차례로 번지는 것처럼 답이 나옵니다. 두 불이 모두 닿을 수 있는 \
                 칸에는 언제 불이 붙을까요?"
            }
            Self::UnmarkedFire => {
                "지금 코드에서는 다른 불 바로 옆에서 시작하는 불이 늦게 번집니다. 처음부터 불이 \
                 있던 칸에는 어떤 값이 저장되어 있나요?"
            }
            Self::UnreachedBurns => {
                "지금 코드에서는 끝까지 불이 붙지 않는 칸을 사람이 지나가지 못합니다. 그런 칸에는 \
                 불이 붙는 시각으로 어떤 값이 저장되어 있나요?"
            }
            Self::BurnsUnderfoot => {
                "1초 차이로 탈출할 수 있는 맵에서 탈출하지 못합니다. 서 있는 칸에 불이 붙는 \
                 순간에도 사람은 다른 칸으로 이동할 수 있습니다. 시각을 비교할 때 1초의 여유를 더 \
                 요구하고 있지 않나요? 아니면 곧 움직일 사람이 있는 칸을 불로 덮어쓰고 있지 \
                 않나요?"
            }
            Self::ErasedTime => {
                "사람이 막 지나간 칸에 불이 번지면 시간 계산이 틀어집니다. 불을 퍼뜨리면서, 사람을 \
                 움직이는 데 아직 필요한 값을 덮어쓰고 있지 않나요?"
            }
            Self::StillFire => {
                "불이 전혀 번지지 않는 것처럼 답이 나옵니다. 불을 퍼뜨리는 코드가 실제로 \
                 실행되는지, 그 결과를 쓰고 있는지 확인해 보세요."
            }
            Self::WalksIntoFire => {
                "지금 코드에서는 처음부터 불이 있는 칸에도 사람이 들어갑니다. 그런 칸과 끝까지 \
                 불이 붙지 않는 칸을 어떻게 구별하고 있나요?"
            }
            Self::SpreadsInPlace => {
                "불이 오른쪽과 아래로는 1초에 여러 칸씩, 왼쪽과 위로는 한 칸씩 번집니다. 방금 \
                 불이 붙은 칸에서 1초가 지나기도 전에 불이 또 번지고 있지 않나요?"
            }
            Self::FireThroughWalls => {
                "불이 벽을 뚫고 번지는 것처럼 답이 나옵니다. 불이 들어갈 수 있는 칸의 조건을 \
                 확인해 보세요."
            }
            Self::FireEntersGoal => {
                "불이 도착점(비버의 굴)에도 번지는 것처럼 답이 나옵니다. 불이 들어갈 수 있는 칸의 \
                 조건을 확인해 보세요."
            }
            Self::StopsWithFire => {
                "불이 더 번지지 않으면, 사람이 아직 탈출할 수 있어도 탐색을 끝냅니다. 반복문의 \
                 종료 조건을 확인해 보세요."
            }
            Self::NeedsAFire => {
                "불이 없는 맵에서는 실패하는데, 그 맵에 벽으로 둘러싸인 불을 하나 추가하면 그 증상이 사라집니다. \
                 불이 하나도 없는 맵도 입력으로 주어질 수 있습니다."
            }
            Self::OffByOne => {
                "출력한 값이 정답과 1만큼 차이가 납니다. 시작 칸을 몇 초로 두었는지, 마지막 이동을 \
                 어떻게 세는지 확인해 보세요."
            }
            Self::OneSide => {
                "지금 코드는 상하좌우 가장자리 중 한쪽만 다르게 처리하고 있습니다. 네 가장자리를 \
                 각각 어떻게 처리하는지 비교해 보세요."
            }
            Self::StaleState => {
                "같은 맵인데도 따로 넣을 때와 다른 케이스 뒤에 넣을 때 결과가 다릅니다. 앞 \
                 케이스에서 쓰고 초기화하지 않은 변수가 있나요? 아니면 앞 케이스의 입력을 끝까지 \
                 읽지 않고 넘어가나요?"
            }
            Self::OutOfOrder => {
                "답은 모두 맞는데 출력 순서가 뒤섞여 있습니다. sync_with_stdio(false) 뒤의 cout과 \
                 printf처럼, 버퍼를 따로 쓰는 출력 방법을 섞어 쓰고 있지 않나요?"
            }
            Self::QuitsEarly => {
                "한 케이스의 답을 출력한 뒤 다음 케이스의 답은 출력하지 않습니다. exit이나 \
                 return으로 프로그램 전체가 끝나거나, 케이스 반복문을 중간에 빠져나오고 있지 않나요?"
            }
            Self::DepthFirst => {
                "경로가 하나뿐이면 맞는데, 여러 갈래면 최단 거리보다 큰 답이 나옵니다. 넣어 둔 \
                 칸을 어떤 순서로 꺼내고 있나요?"
            }
            Self::PopsAsTime => {
                "길이 하나로만 이어지면 맞는데, 갈림길이 있으면 답이 커집니다. 코드에서 시간이 \
                 정확히 언제 1 늘어나나요?"
            }
            Self::SmallInfinity { seconds } => {
                return format!(
                    "맵이 커도 이동 거리가 짧으면 맞는데, 사람이나 불이 {seconds}초까지 움직이는 \
                     맵에서는 틀립니다. 도착 시각은 최대 얼마까지 커질 수 있을까요? INF 값과 \
                     자료형의 범위는 충분한가요?"
                );
            }
            Self::SmallArray { side } => {
                return format!(
                    "너비나 높이가 최댓값인 {side}일 때 실패하고, 조금만 작으면 그 증상이 사라집니다. \
                     마지막 인덱스, 테두리 칸, 문자열 끝의 널 문자까지 배열에 들어가는지 세어 \
                     보세요."
                );
            }
            Self::OutOfBounds => {
                "이 입력에서 배열 범위를 벗어난 인덱스를 씁니다. 배열을 키우면 증상만 가려질 \
                 수도 있습니다. 그 줄의 인덱스는 어떤 값이 될 수 있나요? 범위를 먼저 검사하고 \
                 있나요?"
            }
            Self::DeepRecursion => {
                "경로가 길수록 재귀가 깊어져서 스택이 넘칩니다. 경로는 전체 칸 수의 절반만큼 \
                 길어질 수 있습니다. 같은 일을 반복문으로 할 수 있을까요?"
            }
            Self::NoMarks => {
                "사람이나 불이 몇 칸 사이를 오갈 수 있으면 프로그램이 끝나지 않고, 오갈 칸이 없으면 \
                 끝납니다. 이미 방문한 칸에 다시 가지 않게 막고 있나요?"
            }
            Self::ResetCost => {
                "맵이 몇 칸밖에 안 되어도 케이스가 많아지면 느려집니다. 케이스마다 무엇을, 얼마나 \
                 크게 새로 만들거나 초기화하나요?"
            }
            Self::MarkOnPop => {
                "갈림길이 없는 긴 통로는 금방 푸는데, 빈 방에서는 크기가 작아도 제한을 넘깁니다. \
                 같은 칸이 큐에 몇 번까지 들어갈 수 있을까요?"
            }
            Self::SearchPerExit => {
                "가장자리가 모두 출구면 느리고, 크기가 같아도 출구가 하나면 빠릅니다. 맵 전체를 \
                 몇 번 탐색하고 있나요?"
            }
            Self::SearchPerFire => {
                "불이 많으면 느리고, 크기가 같아도 불이 하나면 빠릅니다. 맵 전체를 몇 번 탐색하고 \
                 있나요?"
            }
            Self::Rework => {
                "지금 코드는 1초를 진행할 때마다 아무 변화가 없는 칸까지 다시 살펴봅니다. 매초 \
                 처음부터 다시 훑는 것이 있나요?"
            }
            Self::SlowQueue => {
                "아주 많은 칸에 한꺼번에 불이 붙으면 느리고, 같은 크기의 빈 방에서는 빠릅니다. \
                 큐의 맨 앞에서 꺼내거나 큐 안에서 찾는 연산의 시간 복잡도는 얼마인가요?"
            }
            Self::CopiesRoute => {
                "갈림길이 없는 긴 통로에서는 느리고, 칸이 더 많은 빈 방에서는 빠릅니다. 한 칸 \
                 움직일 때마다 지금까지 온 경로의 길이만큼 시간이 든다는 뜻입니다. 매번 복사하거나 \
                 다시 훑는 것이 있나요?"
            }
            Self::SlowStderr => {
                "stderr에 아주 많이 출력하느라 시간을 쓰고 있습니다. stderr는 채점되지 않지만 출력하는 \
                 시간은 똑같이 듭니다. 디버깅용 출력을 지우세요."
            }
            Self::LetterCase => "소문자가 섞여 있습니다. 모두 대문자로 출력해야 합니다.",
            Self::WrongWord { said, right } => {
                return format!(
                    "탈출할 수 없을 때는 \"{said}\" 대신 \"{right}\"만 출력해야 합니다."
                );
            }
            Self::DebugOutput => {
                "답이 아닌 내용도 함께 출력하고 있습니다. 표준 출력은 전부 채점되므로, 디버깅용 \
                 출력과 안내 문구는 지우거나 stderr로 보내세요."
            }
            Self::AnswersTwice => {
                "맵 하나에 답을 여러 번 출력합니다. 답을 출력한 뒤에 탐색을 멈추고 있나요?"
            }
            Self::SilentWhenTrapped => {
                "탈출할 수 없을 때 아무것도 출력하지 않습니다. 출구를 찾지 못하고 탐색이 끝나는 경우도 \
                 처리하고 있나요?"
            }
            Self::WindowsLineEnds => {
                "Windows에서 저장한 파일처럼 줄이 \\r\\n으로 끝나야만 입력을 읽을 수 있습니다. 채점 \
                 서버의 입력은 줄이 \\n으로 끝납니다."
            }
            Self::NoOutput => {
                "아무것도 출력하지 않고 끝납니다. 답을 출력하는 코드가 실제로 실행되나요?"
            }
            Self::LocalFile => {
                "지금 코드는 입력을 파일에서 읽고 있습니다. 채점 서버에는 그 파일이 없으니 표준 \
                 입력에서 읽으세요."
            }
            Self::SwappedSides(problem) => {
                let [first, second] =
                    problem.spec().in_header_order(Quantity::SIDES).map(|side| side.korean());
                return format!(
                    "너비와 높이를 반대로 읽고 있는 것 같습니다. 이 문제는 {first}, {second} \
                     순서로 주어집니다."
                );
            }
            Self::OddSpace(space) => {
                return format!(
                    "그 줄에 공백처럼 보이거나 아예 보이지 않는 문자(U+{:04X})가 있습니다. 웹 페이지에서 \
                     코드를 복사하면 자주 섞여 들어옵니다. 그 문자 하나를 에디터의 '바꾸기'에 붙여 넣고, \
                     모두 보통 공백으로 바꾸세요.",
                    u32::from(*space)
                );
            }
            Self::NameClash(name) => {
                return format!(
                    "전역에 선언한 이름(`{name}`)이 표준 라이브러리에 있는 이름과 겹칩니다. \
                     `my_{name}`처럼 다른 이름으로 모두 바꾸세요."
                );
            }
            Self::SiblingProblem(problem) => {
                let judge = problem.spec().judge;
                return format!(
                    "{judge} 문제를 푸는 코드입니다. 그 문제는 입력 형식이 다릅니다."
                );
            }
            Self::OtherProblem => {
                return format!(
                    "이 도구가 지원하는 어느 문제의 입력을 넣어도 탈출 경로를 찾지 못하고, 탈출할 \
                     수 없을 때 출력하는 문구도 코드에 없습니다. 채점할 수 있는 문제는 {}입니다.",
                    judges()
                );
            }
            Self::VisualStudioOnly(name) => {
                return format!(
                    "`{name}` 함수는 Visual Studio 전용이라 채점 서버의 컴파일러에는 없습니다. `scanf_s` \
                     대신 `scanf`를 쓰듯이 표준 함수로 바꾸고, 인자가 다를 수 있으니 확인해 보세요. Visual \
                     Studio에서 에러가 나면 첫 줄에 `#define _CRT_SECURE_NO_WARNINGS`를 넣으세요."
                );
            }
        }
        .into()
    }
}

/// A name to stand beside the id, which is English.
pub(super) fn name_of(mistake: &Mistake) -> &'static str {
    match mistake {
        Mistake::Tie => "불과 동시에 도착",
        Mistake::StrictAtGoal => "대피소 동시 도착을 놓침",
        Mistake::OddSpace(_) => "보이지 않는 특수 공백",
        Mistake::NameClash(_) => "라이브러리와 겹치는 이름",
        Mistake::EdgeStart => "가장자리에서 시작",
        Mistake::ThinMap => "한 줄짜리 맵",
        Mistake::OneFire => "불 하나만 번짐",
        Mistake::FiresInTurn => "불마다 따로 탐색",
        Mistake::UnmarkedFire => "처음부터 불이 있는 칸",
        Mistake::UnreachedBurns => "불이 안 오는 칸을 못 지나감",
        Mistake::BurnsUnderfoot => "1초 차이 탈출을 놓침",
        Mistake::ErasedTime => "불이 덮어쓴 값",
        Mistake::StillFire => "번지지 않는 불",
        Mistake::OffByOne => "답이 1만큼 차이 남",
        Mistake::OneSide => "한쪽 가장자리 조건",
        Mistake::StaleState => "초기화 누락",
        Mistake::DepthFirst => "탐색 순서",
        Mistake::PopsAsTime => "시간을 세는 위치",
        Mistake::SmallInfinity { .. } => "너무 작은 INF나 자료형",
        Mistake::SmallArray { .. } => "배열 크기",
        Mistake::ResetCost => "케이스마다 큰 배열 초기화",
        Mistake::MarkOnPop => "큐에 중복으로 넣음",
        Mistake::SearchPerExit => "출구마다 따로 탐색",
        Mistake::SearchPerFire => "불마다 따로 탐색",
        Mistake::Rework => "매초 다시 훑음",
        Mistake::LetterCase => "대소문자",
        Mistake::WrongWord { .. } => "출력 문구",
        Mistake::DebugOutput => "불필요한 출력",
        Mistake::LocalFile => "파일 입력",
        Mistake::SwappedSides(_) => "너비와 높이의 순서",
        Mistake::WalksIntoFire => "불 속으로 들어감",
        Mistake::SpreadsInPlace => "1초에 여러 칸 번지는 불",
        Mistake::FireThroughWalls => "벽을 뚫는 불",
        Mistake::FireEntersGoal => "도착점에 번지는 불",
        Mistake::StopsWithFire => "불이 멈추면 탐색 종료",
        Mistake::NeedsAFire => "불이 없는 맵",
        Mistake::QuitsEarly => "케이스가 남았는데 종료",
        Mistake::OutOfBounds => "배열 범위 밖 접근",
        Mistake::DeepRecursion => "너무 깊은 재귀",
        Mistake::NoMarks => "방문 표시 누락",
        Mistake::SlowQueue => "느린 큐 연산",
        Mistake::CopiesRoute => "경로 복사",
        Mistake::AnswersTwice => "답을 여러 번 출력",
        Mistake::NoOutput => "출력 없음",
        Mistake::SiblingProblem(_) => "유사 문제의 코드",
        Mistake::OtherProblem => "지원하지 않는 문제의 코드",
        Mistake::NeverEscapes => "항상 탈출 실패",
        Mistake::OutOfOrder => "뒤섞인 출력 순서",
        Mistake::SlowStderr => "너무 많은 stderr 출력",
        Mistake::SilentWhenTrapped => "탈출 못 할 때 출력 없음",
        Mistake::WindowsLineEnds => "Windows식 줄 바꿈",
        Mistake::VisualStudioOnly(_) => "Visual Studio 전용 함수",
    }
}
