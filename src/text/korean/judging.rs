//! The judge's progress and reports.

use super::InKorean;
use super::hints::name_of;
use super::race::route_fault;
use crate::judge::plan::{MapKind, Recipe};
use crate::judge::{
    AnswerFault, Band, Complaint, Crash, Difference, ErrorLocation, FILES_LIMIT, Flaky, MEGABYTE,
    Mistake, OUTPUT_LIMIT, Series, Step, Tried, Verdict, Warning,
};
use crate::text::phrases::{Advice, Judging};

impl InKorean for Judging<'_> {
    fn korean(&self) -> String {
        match self {
            Self::NoFailure => "반례를 찾지 못했습니다".into(),
            Self::NoFailureYet => "채점을 끝내지 못했습니다 (아직 찾은 반례 없음)".into(),
            Self::Tried { problem, tried } => {
                let runs: usize = tried.iter().map(|tried| tried.runs).sum();
                let each = |Tried { maps, kind, .. }: &Tried| format!("{} {maps}개", kind.korean());
                let kinds: Vec<String> = tried.iter().map(each).collect();
                let judge = problem.spec().judge;
                format!(
                    "{judge} 문제의 풀이로 보고 {runs}번 실행했습니다. {}를 넣어 봤습니다.",
                    kinds.join(", ")
                )
            }
            Self::Used { usage, limits } => {
                let (took, allowed) = (usage.time.as_secs_f64(), limits.time.as_secs_f64());
                let memory = usage.megabytes().map(|used| {
                    format!(", 메모리는 최대 {used} MB(제한 {} MB)", limits.memory / MEGABYTE)
                });
                format!(
                    "실행 시간은 최대 {took:.2}초(제한 {allowed}초){}였습니다.",
                    memory.unwrap_or_default()
                )
            }
            Self::Title(finding) if finding.mistake == Some(Mistake::OtherProblem) => {
                "다른 문제의 코드인 것 같습니다".into()
            }
            Self::Title(finding) => finding.complaint.verdict().korean(),
            Self::CompilerSays => "컴파일러 메시지".into(),
            Self::Flaky(Flaky { failures, runs }) => format!(
                "맞을 때도 있고 틀릴 때도 있습니다. 같은 입력으로 {runs}번 실행해서 {failures}번 \
                 실패했습니다. 초기화하지 않은 변수나 배열, 난수나 시간에 따라 달라지는 부분을 \
                 찾아보세요."
            ),
            Self::BreaksAt(Series::TinyMaps, cases) => {
                format!("맵이 아주 작아도 케이스가 {cases}개면 제한을 넘습니다")
            }
            Self::BreaksAt(Series::Squares(recipe), side) => {
                format!("{}에서 크기가 {side} x {side}일 때 제한을 넘습니다", recipe.korean())
            }
            Self::Size(Series::TinyMaps, cases) => format!("{cases}개"),
            Self::Size(Series::Squares(_), side) => format!("{side} x {side}"),
            Self::Took(time) => format!("{:.2}초", time.as_secs_f64()),
            Self::OverTheLimit => "제한 초과".into(),
            Self::Grows(growth) => {
                let unit =
                    if growth.series == Series::TinyMaps { "케이스 수" } else { "칸 수" };
                match growth.power() {
                    None => "실행 시간이 얼마나 가파르게 늘어나는지는 재지 못했습니다.".into(),
                    Some(_) if growth.is_exponential() => format!(
                        "실행 시간이 {unit}의 세제곱보다도 가파르게 늘어납니다. 지수 시간일 수 \
                         있습니다."
                    ),
                    Some(1.0) => format!("실행 시간이 {unit}에 비례해서 늘어납니다."),
                    Some(power) => {
                        format!("{unit}를 N이라고 하면 실행 시간이 대략 N^{power}에 비례합니다.")
                    }
                }
            }
            Self::AtLine(number) => format!("코드 {number}번째 줄"),
            Self::MayShrinkFurther => "(이 반례는 더 작게 줄일 수 있을지도 모릅니다.)".into(),
            Self::Input => "반례".into(),
            Self::TooMuchToShow { maps, width, height } => {
                format!(
                    "입력이 길어서 생략합니다. 맵은 {maps}개이고, 크기는 최대 {width} x \
                     {height}입니다."
                )
            }
            Self::RightAnswer => "정답".into(),
            Self::ItsOutput => "내 출력".into(),
            Self::ItsErrors => "에러 메시지 (stderr 끝부분)".into(),
            Self::AllItsErrors => "에러 메시지 (stderr)".into(),
            Self::Nothing => "(없음)".into(),
            Self::Why { case: None } => "해설".into(),
            Self::Why { case: Some(case) } => format!("해설 (케이스 {case})"),
            Self::LikelyMistake(mistake) => {
                format!("의심되는 실수: {} ({})", name_of(mistake), mistake.id())
            }
            Self::FireMeans(danger) => {
                format!("(이 문제에서는 '불'을 '{}'로 바꿔 읽으세요.)", danger.korean())
            }
            Self::UnknownMistake => "의심되는 실수: 알 수 없음".into(),
            Self::NoKnownMistake(advice) => {
                let advice = match advice {
                    None => "",
                    Some(Advice::CountTheWork) => {
                        "같은 칸을 큐에 여러 번 넣고 있지 않은지, 리스트에서 값을 찾는 것처럼 맵이 클수록 오래 \
                         걸리는 연산이 있지 않은지 살펴보세요."
                    }
                    Some(Advice::LookAtSizes) => {
                        "배열과 큐의 크기, 자료형, 상수처럼 입력이 커지면 문제가 되는 부분을 살펴보세요."
                    }
                };
                format!("자주 나오는 실수 중 어느 것에 해당하는지 확인하지 못했습니다. {advice}")
                    .trim_end()
                    .into()
            }
            Self::ExplanationCutShort => "원인을 찾는 도중에 채점 시간이 다 되었습니다.".into(),
            Self::Twin => "반례와 비슷하지만 내 코드가 정답을 내는 맵".into(),
            Self::TwinDiffers { difference, answer } => twin(difference, answer),
            Self::TwinInput => "비슷한 맵".into(),
            Self::SavedTwin(path) => format!("비슷한 맵은 {path} 파일에 저장했습니다."),
            Self::DownloadInput => "이 반례를 파일로 받기".into(),
            Self::DownloadTwin => "비슷한 맵을 파일로 받기".into(),
            Self::LookingForMore => "다른 실수도 찾는 중".into(),
            Self::Failure(number) => format!("{number}번째 반례"),
            Self::Saved(path) => {
                format!(
                    "반례를 {path} 파일에 저장했습니다. 정답은 같은 이름의 .ans 파일에 있습니다."
                )
            }
            Self::RunAgain(command) => format!("이 반례로 다시 채점: {command}"),
            Self::VerdictCell(verdict) => verdict.korean(),
            Self::MistakeCell(mistake) => name_of(mistake).into(),
            Self::UnknownCell { is_flaky: false } => "알 수 없음".into(),
            Self::UnknownCell { is_flaky: true } => "알 수 없음 (가끔 실패)".into(),
        }
    }
}

fn twin(difference: &Difference, answer: &str) -> String {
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

impl InKorean for Complaint {
    fn korean(&self) -> String {
        match self {
            Self::WrongAnswer { case: None, fault } => format!("이 맵에서는 {}.", fault.korean()),
            Self::WrongAnswer { case: Some(case), fault } => {
                format!("케이스 {case}에서는 {}.", fault.korean())
            }
            Self::ExtraOutput { answers } => {
                format!("출력해야 할 답 {answers}개 외에 더 출력한 내용이 있습니다.")
            }
            Self::TooMuchOutput => format!(
                "출력 초과입니다. {} MB 넘게 출력해서 중단했습니다.",
                OUTPUT_LIMIT / MEGABYTE
            ),
            Self::FilesTooLarge => {
                format!("파일을 {} MB 넘게 만들어서 중단했습니다.", FILES_LIMIT / MEGABYTE)
            }
            Self::OutOfTime(limit) => format!("시간 제한 {}초를 넘겼습니다.", limit.as_secs_f64()),
            Self::Asleep(limit) => format!(
                "{}초가 지나도 끝나지 않았습니다. 그동안 거의 계산하지 않고 기다리기만 했습니다.",
                limit.as_secs_f64()
            ),
            Self::OutOfMemory { megabytes } => format!("메모리 제한 {megabytes} MB를 넘겼습니다."),
            Self::Crash(crash) => crash.korean(),
            Self::DoesNotBuild => "컴파일되지 않습니다.".into(),
            Self::NoMainMethod => "main 메서드가 있는 클래스가 없습니다.".into(),
            Self::CompilerStopped => "컴파일러가 끝까지 실행되지 못했습니다.".into(),
        }
    }
}

impl InKorean for AnswerFault {
    fn korean(&self) -> String {
        match self {
            Self::Missing => "답을 출력하지 않고 끝났습니다".into(),
            Self::Differs { said, right } => {
                format!("정답이 {right}인데 내 코드의 출력은 \"{said}\"입니다")
            }
            Self::MissedRoute { said } => format!("탈출할 수 있는데 내 코드의 출력은 {said}입니다"),
            Self::NotYesOrNo { said } => {
                format!("YES나 NO가 나와야 하는데 내 코드의 출력은 \"{said}\"입니다")
            }
            Self::NoLength => "YES 다음에 경로의 길이를 출력하지 않았습니다".into(),
            Self::NotMoves { said } => {
                format!("경로에는 U, D, L, R만 써야 하는데 내 코드의 출력은 \"{said}\"입니다")
            }
            Self::WrongLength { length, moves } => {
                format!("출력한 길이는 {length}인데 경로는 {moves}글자입니다")
            }
            Self::RouteTooLong => "출력한 경로가 맵의 칸 수보다 깁니다".into(),
            Self::IllegalRoute(danger, error) => {
                format!("출력한 경로대로 가면 탈출하지 못합니다. {}", route_fault(*danger, error))
            }
        }
    }
}

impl InKorean for Crash {
    fn korean(&self) -> String {
        match self {
            Self::Status(status) => format!(
                "실행 중 에러가 났거나 0이 아닌 값으로 종료했습니다 (종료 코드 {status}, NZEC)."
            ),
            Self::BadAccess => {
                "잘못된 메모리에 접근했습니다 (Segfault). 배열 범위를 벗어났거나 재귀가 끝나지 \
                 않을 때 흔히 나는 에러입니다."
                    .into()
            }
            Self::StackOverflow => {
                "스택이 넘쳤습니다 (StackOverflow). 재귀가 너무 깊을 때 나는 에러입니다.".into()
            }
            Self::Abort => {
                "실행이 중단됐습니다 (Abort). assert가 실패했거나, 예외를 잡지 않았거나, 할당한 \
                 메모리 밖에 값을 썼을 때 나는 에러입니다."
                    .into()
            }
            Self::DivisionByZero => "0으로 나눴습니다 (DivisionByZero).".into(),
            Self::IllegalInstruction => {
                "잘못된 CPU 명령어를 실행했습니다 (IllegalInstruction). 값을 반환해야 하는 함수에 \
                 return이 빠졌을 때 날 수 있습니다."
                    .into()
            }
            Self::Killed => {
                "외부에서 강제로 종료됐습니다. 컴퓨터의 메모리가 부족했을 수 있습니다.".into()
            }
            Self::OtherSignal(signal) => format!("{signal}번 시그널을 받고 종료됐습니다."),
        }
    }
}

const CONFINED: &str = "실제 채점 서버처럼 코드는 샌드박스(격리된 환경)에서 실행됩니다. 소스 옆의 .h, .hpp 파일 \
    말고는 이 컴퓨터의 개인 파일을 열 수 없고, 네트워크나 다른 프로그램에도 접근할 수 없습니다.";

impl InKorean for Warning {
    fn korean(&self) -> String {
        match self {
            Self::BudgetRanOut(kind) => {
                format!(
                    "--budget 옵션으로 정한 시간이 다 되어 {}을 전부 넣어 보지는 못했습니다.",
                    kind.korean()
                )
            }
            Self::MayHideMore => {
                "이 오류 때문에 채점을 더 진행하지 못했습니다. 다른 실수가 더 있을 수 있으니, \
                고친 뒤에 다시 채점해 보세요."
                    .into()
            }
            Self::Undefined(ErrorLocation { error, line }) => {
                let (number, text) = line.clone().unwrap_or_default();
                let error = error.as_deref().unwrap_or("undefined behavior");
                format!(
                    "메모리 오류 등을 찾는 검사 도구(sanitizer)를 켜고 실행했더니 {number}번째 줄 \
                     `{text}`에서 멈췄습니다 ({error}). 정의되지 않은 동작(UB)이라 여기서는 맞아도 \
                     채점 서버에서는 틀릴 수 있습니다."
                )
            }
            Self::TimedOutOnce { test } => format!(
                "테스트 하나({test})에서 시간 초과가 한 번 났지만 다시 실행하니 통과했습니다. \
                 가끔씩만 실패하는 코드일 수 있습니다."
            ),
            Self::NearTimeLimit { took, limit } => format!(
                "실행 시간이 최대 {:.2}초로, 시간 제한 {}초에 가깝습니다.",
                took.as_secs_f64(),
                limit.as_secs_f64()
            ),
            Self::NearMemoryLimit { megabytes, limit } => {
                format!(
                    "메모리 사용량이 최대 {megabytes} MB로, 메모리 제한 {limit} MB에 가깝습니다."
                )
            }
            Self::OverRealTime { problem, took, limit } => format!(
                "여기서는 최대 {:.2}초가 걸렸는데, {}에서 이 언어의 시간 제한은 {}초입니다. 실제 채점 데이터와 서버에서는 실행 시간이 다를 수 있습니다.",
                took.as_secs_f64(),
                problem.spec().judge,
                limit.as_secs_f64()
            ),
            Self::OverRealMemory { problem, megabytes, limit } => format!(
                "메모리를 최대 {megabytes} MB 썼는데, {}에서 이 언어의 메모리 제한은 {limit} \
                 MB입니다.",
                problem.spec().judge
            ),
            Self::NameClash(name) => format!(
                "C++17에서는 코드에 쓴 이름(`{name}`)이 표준 라이브러리의 이름과 겹쳐서 컴파일 에러가 납니다. 이름을 바꾸거나 C++14로 제출하세요."
            ),
            Self::RunAsOther { asked, used } => {
                format!(
                    "첫 줄에 적힌 언어({asked})가 설치되어 있지 않아 대신 {used} 환경에서 실행했습니다."
                )
            }
            Self::Refused(line) => {
                format!("코드가 허용되지 않는 동작을 시도했습니다: `{line}`. {CONFINED}")
            }
            Self::NamesClosedFile(path) => {
                format!("코드에 적힌 파일({path})은 채점 중에 열 수 없습니다. {CONFINED}")
            }
            Self::NotSaved { folder, cause } => format!(
                "반례를 {folder}에 저장하지 못했습니다 ({}). --out 옵션으로 다른 폴더를 지정하세요.",
                cause.korean()
            ),
            Self::OtherCompiler => {
                "브라우저에서는 Clang과 libc++로 컴파일합니다. gcc에서 컴파일되는 코드라면 \
                 터미널에서 fire-escape 명령으로 채점하세요."
                    .into()
            }
            Self::OtherHarm => {
                "배열 범위 밖에 접근한 결과는 컴퓨터마다 다릅니다. 그래서 실제 채점 서버에서 \
                 ‘틀렸습니다’가 나올지 ‘런타임 에러’가 나올지는 브라우저에서 알 수 없습니다."
                    .into()
            }
        }
    }
}

impl InKorean for Step {
    fn korean(&self) -> String {
        match self {
            Self::Building => "컴파일 중".into(),
            Self::Trying(kind) => format!("채점 중: {}", kind.korean()),
            Self::ConfirmingTimeOut => "시간 초과가 맞는지 다시 확인하는 중".into(),
            Self::Shrinking => "반례를 작게 줄이는 중".into(),
            Self::Diagnosing => "원인을 찾는 중".into(),
            Self::Tracing => "실행 과정을 따라가는 중".into(),
        }
    }
}

impl InKorean for Verdict {
    fn korean(&self) -> String {
        match self {
            Self::WrongAnswer => "틀렸습니다",
            Self::TimeLimit => "시간 초과",
            Self::MemoryLimit => "메모리 초과",
            Self::RuntimeError => "런타임 에러",
            Self::CompileError => "컴파일 에러",
        }
        .into()
    }
}

impl InKorean for MapKind {
    fn korean(&self) -> String {
        match self {
            Self::Targeted => "흔한 실수를 확인하는 맵",
            Self::Tiny => "아주 작은 맵",
            Self::Reordered => "큰 맵 뒤에 오는 작은 맵",
            Self::NearTie => "탈출이 아슬아슬한 랜덤 맵",
            Self::Extreme => "극단적인 맵",
            Self::FurtherRandom => "추가 랜덤 맵",
            Self::Given => "지정한 맵",
        }
        .into()
    }
}

impl InKorean for Recipe {
    fn korean(&self) -> String {
        match self {
            Self::EmptyRoom => "텅 빈 방",
            Self::FarCorner => "오른쪽 아래 구석만 뚫린 맵",
            Self::FarCornerTie => "오른쪽 아래 구석에서 불과 동시에 도착하는 맵",
            Self::SnakeWithoutFire => "불이 없는 긴 ㄹ자 통로",
            Self::Snake => "긴 ㄹ자 통로",
            Self::LongTie => "한참 달린 끝에 불과 동시에 도착하는 맵",
            Self::LongLead => "불이 한참 뒤에서 따라오는 긴 통로",
            Self::OpenField => "벽이 하나도 없는 맵",
            Self::LineOfFires => "한 행이 모두 불인 방",
            Self::WonByOne => "1초 차이로 탈출하는 맵",
            Self::Forks | Self::ForksMirrored => "길이 계속 갈라지는 맵",
            Self::OneFireAmongMany => "불이 아주 많은 맵",
            Self::SeaOfFire => "거의 모든 칸이 불인 맵",
        }
        .into()
    }
}
