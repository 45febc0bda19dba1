//! What the commands say as they end, well or badly.

use super::{InKorean, with_help};
use crate::error::CommandError;
use crate::problem::Limits;
use crate::text::phrases::{Label, Notice, Tip};
use crate::text::{BadValue, Misuse, indented};

impl InKorean for CommandError {
    fn korean(&self) -> String {
        match self {
            Self::System(cause) => cause.korean(),
            Self::Unreadable { file: None, error } => error.korean(),
            Self::Unreadable { file: Some(name), error } => format!("{name}: {}", error.korean()),
            Self::NoInput { end_key } => format!(
                "입력이 없습니다

사용법:
  fire-escape input.txt           정답 출력
  fire-escape -                   입력을 직접 치거나 붙여 넣기 (끝낼 때 {end_key})
  fire-escape explain input.txt   답이 나오는 이유 보기
  fire-escape judge my.py         my.py의 반례 찾기
  fire-escape --help              나머지 기능 보기"
            ),
            Self::IsFolder(name) => {
                with_help(format!("{name}: 파일이 아니라 폴더입니다"), "그 안의 파일을 지정하세요")
            }
            Self::IsSource { name, command } => with_help(
                format!("{name}: 맵이 아니라 코드인 것 같습니다"),
                format!("이 코드의 반례를 찾으려면 `{command}` 명령을 쓰세요"),
            ),
            Self::NoSuchFile(name) => with_help(
                format!("{name}: 그런 파일이 없습니다"),
                "경로를 확인하세요. 명령 목록은 `fire-escape --help`에 있습니다",
            ),
            Self::CannotOpen(name, cause) => format!("{name}: 열 수 없습니다 ({})", cause.korean()),
            Self::CannotRead(name, cause) => {
                format!("{name}: 읽을 수 없습니다 ({})", cause.korean())
            }
            Self::CannotReadInput(cause) => format!("입력을 읽을 수 없습니다 ({})", cause.korean()),
            Self::CannotWrite(name, cause) => {
                format!("{name}: 저장할 수 없습니다 ({})", cause.korean())
            }
            Self::NoSuchCase { wanted, cases } => {
                format!("{wanted}번 케이스는 없습니다. 입력에는 케이스가 {cases}개 있습니다")
            }

            Self::NeedsTerminal => with_help(
                "play는 터미널에서만 쓸 수 있습니다",
                "결과를 파일이나 파이프로 보내려면 explain이나 draw를 쓰세요",
            ),
            Self::CannotReadKeys(cause) => {
                format!("터미널에서 키 입력을 읽을 수 없습니다 ({})", cause.korean())
            }
            Self::UnknownPictureFormat { name, known } => with_help(
                format!("{name}: 지원하지 않는 확장자입니다"),
                format!("파일 이름의 확장자를 바꾸세요 (가능한 확장자: {known})"),
            ),
            Self::TooLargeToShow { case, most_cells, cells_an_exit } => with_help(
                format!(
                    "케이스 {case}의 맵이 너무 큽니다. 이 명령은 {most_cells}칸까지만 처리할 수 \
                     있습니다. 칸 수를 셀 때는 출구 하나마다 {cells_an_exit}칸을 더합니다"
                ),
                "더 큰 맵은 `fire-escape solve`로 풀 수 있습니다",
            ),
            Self::TooLargeToValidate { megabytes } => {
                format!("입력이 너무 큽니다. `validate`는 {megabytes} MB까지 검사합니다")
            }
            Self::OutOfMemory => with_help(
                "이 입력을 처리하기에는 메모리가 부족합니다",
                "더 작은 맵을 쓰거나 메모리 제한을 늘리세요. 메모리를 가장 적게 쓰는 명령은 \
                 `fire-escape solve`입니다",
            ),
            Self::TooLargeToWatch { case, most_cells } => with_help(
                format!(
                    "케이스 {case}의 맵이 너무 큽니다. 탐색 과정은 {most_cells}칸 이하의 맵에서만 \
                     볼 수 있습니다"
                ),
                "더 큰 맵에서는 `fire-escape compare`로 방문한 칸 수를 비교할 수 있습니다",
            ),
            Self::PageTooLarge { most_cells, cells_an_exit, cells_a_case, cells_a_step } => {
                with_help(
                    format!(
                        "한 페이지에는 {most_cells}칸까지만 담을 수 있습니다. 칸 수를 셀 때는 출구 \
                         하나마다 {cells_an_exit}칸, 케이스 하나마다 {cells_a_case}칸을 더합니다. \
                         탐색 과정을 보여 줄 때는 방문한 칸 수도 더하고, 한 단계마다 \
                         {cells_a_step}칸을 또 더합니다"
                    ),
                    "--case 옵션으로 케이스를 하나만 고르거나 .png 파일로 저장하세요",
                )
            }
            Self::NoReplay(name) => {
                format!("보여 줄 실행 과정이 없어서 {name} 파일을 만들지 않았습니다")
            }
            Self::NothingToDraw => "입력에 그릴 케이스가 없습니다".into(),
            Self::NotAStill(name) => with_help(
                format!("{name}: --blank와 --at은 움직이지 않는 그림에만 쓸 수 있습니다"),
                "파일 이름의 확장자를 .svg나 .png로 바꾸세요",
            ),
            Self::OutputIsInput(name) => with_help(
                format!("{name}: 입력 파일이어서 덮어쓰지 않았습니다"),
                "-o 뒤에 다른 이름을 적으세요",
            ),

            Self::NoSuchMap(error) => error.korean(),
            Self::TooManyCases(problem) => {
                let most = problem.spec().limits.cases;
                with_help(
                    format!("{problem} 문제의 케이스는 최대 {most}개입니다"),
                    "개수를 줄이거나 --beyond-limits 옵션을 붙이세요",
                )
            }
            Self::SizeBeyondLimits(problem) => {
                let Limits { min_side: least, max_side: most, cells, .. } = problem.spec().limits;
                with_help(
                    format!(
                        "{problem} 맵은 너비와 높이가 {least} 이상 {most} 이하이고, 전체 \
                         {cells}칸 이하여야 합니다"
                    ),
                    "--size 값을 바꾸거나 --beyond-limits 옵션을 붙이세요",
                )
            }
            Self::FolderInUse(name) => with_help(
                format!("{name}: 같은 이름의 파일이나 비어 있지 않은 폴더가 이미 있습니다"),
                "기존 파일은 덮어쓰지 않습니다. 새 이름을 지정하세요",
            ),
            Self::SolvedByFunction(problem) => with_help(
                format!(
                    "{problem} 문제는 표준 입력 없이 함수를 제출하는 방식이라 이 명령을 쓸 수 \
                     없습니다"
                ),
                "코드 채점은 judge, 입력 만들기는 generate 명령으로 할 수 있습니다",
            ),

            Self::NoSolution => "채점할 코드를 지정하지 않았습니다".into(),
            Self::HoldsNoSolution(name) => format!("{name} 폴더에 채점할 코드가 없습니다"),
            Self::Link(name) => with_help(
                format!("{name}: 다른 곳을 가리키는 링크여서 열지 않았습니다"),
                "링크가 가리키는 코드를 채점하려면 링크 대신 실제 경로를 적으세요",
            ),
            Self::CannotConfine => with_help(
                "이 시스템에서는 코드를 격리할 수 없어서, 채점하는 코드가 내 파일을 읽거나 바꾸거나 \
                 밖으로 보낼 수 있습니다. 격리하려면 Landlock이 켜진 Linux 5.13 이상이 필요합니다",
                "격리할 수 있는 시스템에서 채점하세요. 채점할 코드를 모두 믿을 수 있다면 \
                 --unconfined 옵션을 붙여도 됩니다",
            ),
            Self::HoldsNoInput(name) => format!("{name} 폴더에 .in 파일이 없습니다"),
            Self::InputBeyondLimits(name, problem) => with_help(
                format!("{name}: {problem} 문제의 제한을 벗어난 입력입니다"),
                "어디가 문제인지는 `fire-escape validate`로 확인하세요",
            ),
            Self::JsonAndCsv => with_help(
                "--json과 --csv를 둘 다 표준 출력으로 보낼 수는 없습니다",
                "--csv 뒤에 파일 이름을 적으세요",
            ),
            Self::NotASheet(name) => with_help(
                format!(
                    "{name}: `judge`가 만든 파일이 아니거나, 만든 뒤에 수정된 파일이어서 덮어쓰지 \
                     않았습니다"
                ),
                "--csv 뒤에 새 이름을 적으세요. 화면에 출력하려면 --csv를 맨 뒤에 두세요",
            ),
            Self::CannotSaveInputs(name, cause) => with_help(
                format!("{name}: 반례를 저장할 수 없습니다 ({})", cause.korean()),
                "--out 옵션으로 다른 폴더를 지정하세요",
            ),
            Self::UnknownLanguage { name, known } => with_help(
                format!("{name}: {known} 파일만 채점할 수 있습니다"),
                "다른 언어는 `judge -- 실행 명령`으로 채점하세요",
            ),
            Self::ToolMissing { language, tool, origin } => with_help(
                format!("{language} 코드를 채점하는 데 필요한 {tool} 명령을 찾지 못했습니다"),
                format!("설치하거나 PATH에 추가하세요 (설치: {origin})"),
            ),
            Self::ToolBroken { language, tool, said, origin } => with_help(
                format!(
                    "이 컴퓨터의 {tool} 명령으로는 {language} 코드를 컴파일하고 실행할 수 \
                     없습니다. 코드가 잘못된 것은 아닙니다{}",
                    indented(said)
                ),
                format!(
                    "위에 나온 문제를 고치거나, 새로 설치해서 PATH의 맨 앞에 두세요 (설치: {origin})"
                ),
            ),
            Self::ToolNeedsRights { tool, said } => with_help(
                format!(
                    "{tool} 명령이 샌드박스 안에서는 동작하지 않습니다. 코드가 잘못된 것은 \
                     아닙니다{}",
                    indented(said)
                ),
                "다른 곳에 설치된 같은 명령을 PATH의 맨 앞에 두세요. 믿을 수 있는 코드라면 \
                 --unconfined 옵션을 붙여도 됩니다",
            ),
            Self::NoDriver(language) => with_help(
                format!("이 LeetCode 코드({language})는 그대로 실행할 수 없습니다"),
                "Python, C++, Java, JavaScript는 LeetCode에 내는 형태 그대로 채점할 수 있습니다. \
                 그대로 채점할 수 없는 코드에는 배열을 읽고 답을 출력하는 main 함수를 추가하세요",
            ),
            Self::LibraryMissing(name) => with_help(
                format!(
                    "LeetCode에는 있지만 이 컴퓨터에는 없는 라이브러리를 쓰는 코드입니다: {name}"
                ),
                "그 라이브러리를 쓰지 않도록 고치세요. Python 라이브러리라면 pip으로 설치해도 됩니다",
            ),
            Self::NotInBrowser(limit) => limit.korean(),
            Self::NotOpened(error) => error.korean(),
            Self::NoSuchCommand(name) => format!("{name} 명령을 찾지 못했습니다"),
            Self::CannotRun(name, cause) => {
                format!("{name}: 실행할 수 없습니다 ({})", cause.korean())
            }
            Self::NotJudged { solutions } => format!("코드 {solutions}개를 채점하지 못했습니다"),
        }
    }
}

impl InKorean for Tip {
    fn korean(&self) -> String {
        match self {
            Self::Problem(problem) => format!("--problem {problem} 옵션을 붙여서 채점하세요."),
            Self::Budget => "--budget 옵션으로 채점 시간을 늘리면 더 알아낼 수도 있습니다.".into(),
            Self::TimeLimit => "이 제한은 --time-limit 옵션으로 바꿀 수 있습니다.".into(),
            Self::MemoryLimit => "이 제한은 --memory-limit 옵션으로 바꿀 수 있습니다.".into(),
            Self::WholeRoute => "전체 경로는 --json 옵션으로 볼 수 있습니다.".into(),
        }
    }
}

impl InKorean for BadValue {
    fn korean(&self) -> String {
        match self {
            Self::FromOne => "1 이상의 정수를 적으세요".into(),
            Self::Size => "40x25처럼 너비와 높이를 적으세요".into(),
            Self::Seconds => "0보다 큰 수를 초 단위로 적으세요".into(),
            Self::Megabytes { least, most } => {
                format!("{least} 이상 {most} 이하의 정수를 적으세요")
            }
        }
    }
}

impl InKorean for Misuse {
    fn korean(&self) -> String {
        let message = match self {
            Self::Unexpected { argument, .. } => format!("알 수 없는 인자입니다: '{argument}'"),
            Self::NoValue { option } => format!("'{option}'에 값을 적지 않았습니다"),
            Self::WrongValue { option, value, .. } => {
                format!("'{option}'에 쓸 수 없는 값입니다: '{value}'")
            }
            Self::Missing { arguments } => format!("꼭 필요한 인자가 빠졌습니다: {arguments}"),
            Self::Repeated { option } => format!("'{option}' 옵션은 한 번만 쓸 수 있습니다"),
            Self::Conflict { one, other } => {
                format!("함께 쓸 수 없는 인자입니다: '{one}', '{other}'")
            }
            Self::Other => "명령을 잘못 입력했습니다".into(),
        };
        match self {
            Self::Unexpected { similar: Some(similar), .. } => {
                with_help(message, format!("혹시 '{similar}'인가요?"))
            }
            Self::WrongValue { choices: Some(choices), .. } => {
                with_help(message, format!("{choices} 중에서 고르세요"))
            }
            Self::WrongValue { cause: Some(cause), .. } => with_help(message, cause),
            _ => with_help(message, "--help 옵션을 붙이면 사용법이 나옵니다"),
        }
    }
}

impl InKorean for Notice<'_> {
    fn korean(&self) -> String {
        match self {
            Self::Valid { problem, cases } => {
                let judge = problem.spec().judge;
                format!("{judge} 문제의 조건에 맞는 입력입니다 (케이스 {cases}개).")
            }
            Self::Invalid { problem, violations } => {
                let judge = problem.spec().judge;
                format!("{judge} 문제의 조건에 어긋나는 곳이 {violations}군데 있습니다.")
            }
            Self::GaveUp { visits_a_cell, spare_visits } => format!(
                "방문 횟수가 (칸 수 × {visits_a_cell} + {spare_visits})번을 넘으면 탐색을 \
                 포기합니다. 출구마다 새로 탐색하는 방법은 (출구 수 × 칸 수)번까지 방문할 수 \
                 있습니다. 시간이 칸 수에 비례하는 방법은 이 한도를 넘지 않습니다."
            ),
            Self::MethodsAgree { cases, all_finished } => {
                let which =
                    if *all_finished { "모든" } else { "포기한 방법을 뺀 나머지" };
                format!("케이스 {cases}개에서 {which} 방법의 답이 같습니다.")
            }
            Self::MethodsDisagree { case } => format!("케이스 {case}에서 방법마다 답이 다릅니다."),
            Self::NoFontForLanguage => with_help(
                "한글 글꼴이 설치되어 있지 않아 그림을 영어로 그립니다",
                "Noto Sans CJK 같은 한글 글꼴을 설치하거나 .svg 파일로 저장하세요",
            ),
            Self::NoFontForTitle(letter) => with_help(
                format!(
                    "'{letter}' 글자를 지원하는 글꼴이 설치되어 있지 않아 제목을 빼고 그립니다"
                ),
                "그 글자를 지원하는 글꼴(한글은 Noto Sans CJK 등)을 설치하거나 .svg 파일로 \
                 저장하세요",
            ),
            Self::DrewFirst { cases } => format!(
                "케이스 {cases}개 중 첫 번째만 그렸습니다. 다른 케이스는 --case 옵션으로 고르세요"
            ),
            Self::Exported { tests, problem, place } => {
                format!("{problem} 문제의 테스트 {tests}개를 {place}에 저장했습니다")
            }
            Self::Checker { source, folder } => format!(
                "안전한 경로는 모두 정답이므로 체커(스페셜 저지)로 채점하세요:\n  \
                 c++ -O2 {source} -o check\n  oj test -d {folder} --judge-command ./check"
            ),
            Self::WrotePages { pages, folder } => {
                format!("피드백 페이지 {pages}개를 {folder} 폴더에 저장했습니다")
            }
            Self::WroteClassPage(page) => {
                format!(
                    "전체 결과는 {page}에 저장했습니다. 모든 학생의 이름이 있으니 학생에게는 보내지 마세요"
                )
            }
            Self::WroteReplay(page) => {
                format!("{page} 파일에 저장했습니다. 브라우저로 열어 보세요")
            }
            Self::PackageName => "문제 패키지의 이름에는 a-z와 0-9만 쓸 수 있습니다".into(),
        }
    }
}

impl InKorean for Label {
    fn korean(&self) -> String {
        match self {
            Self::Error => "오류",
            Self::Note => "참고",
            Self::Warning => "경고",
            Self::NotJudged => "채점하지 못함",
            Self::UntitledPicture => "탈출 경로",
            Self::Case => "번호",
            Self::Method => "방법",
            Self::Answer => "답",
            Self::GaveUp => "포기",
            Self::CellsVisited => "방문한 칸",
            Self::Time => "시간",
            Self::Solution => "코드",
            Self::Verdict => "결과",
            Self::Mistake => "실수",
            Self::Seconds => "시간(초)",
            Self::Megabytes => "메모리(MB)",
            Self::Line => "줄",
            Self::Search => "탐색",
            Self::Second => "초",
            Self::Step => "하는 일",
            Self::Person => "사람",
            Self::Input => "반례",
        }
        .into()
    }
}
