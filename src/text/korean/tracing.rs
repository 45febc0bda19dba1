//! What watching a program has shown.

use super::InKorean;
use super::race::subject;
use crate::Position;
use crate::judge::{BusiestLine, MOST_TRACED_CELLS, MOST_TRACED_KILOBYTES, Untraced};
use crate::problem::Danger;
use crate::text::{Traced, values_read};
use crate::trace::{Action, Ending, Origin, Read, Repeat, Role, StepFault, Verb, WrongStep};

impl InKorean for Traced<'_> {
    fn korean(&self) -> String {
        match *self {
            Self::StepTitle => "처음으로 어긋난 곳".into(),
            Self::Step(danger, step) => wrong_step(danger, step),
            Self::Read(Read { spelling, value, origin }) => {
                let written = match *origin {
                    None => String::new(),
                    Some(Origin::Misread) => " 맵의 그 칸에 적힌 글자와 다른 값입니다.".into(),
                    Some(Origin::Written { line }) => {
                        format!(" {line}번째 줄에서 저장한 값입니다.")
                    }
                    Some(Origin::WrittenElsewhere { line, cell }) => {
                        format!(
                            " {line}번째 줄에서 이 칸이 아니라 {}에 저장한 값입니다.",
                            cell.korean()
                        )
                    }
                };
                format!("이때 {spelling}의 값은 {value}입니다.{written}")
            }
            Self::BusiestTitle => "시간이 가장 많이 드는 줄".into(),
            Self::Busiest(BusiestLine { line, percent }) => {
                format!(
                    "줄마다 시간을 재어 보니 {line}번째 줄이 전체의 약 {percent}%로 가장 오래 걸렸습니다."
                )
            }
            Self::RepeatTitle => "같은 칸을 여러 번 처리합니다".into(),
            Self::Repeat(danger, Repeat { role, cell, line, is_queued, times, is_at_least }) => {
                let (who, cell) = (Who::new(role, danger).name, cell.korean());
                let more = if is_at_least { " 이상" } else { "" };
                let verb = if is_queued { "큐에 넣습니다" } else { "큐에서 꺼냅니다" };
                format!(
                    "이 작은 맵에서 {who} 쪽 탐색을 할 때, {line}번째 줄에서 {cell}을 \
                     {times}번{more} {verb}. 한 칸은 한 번만 처리하면 충분합니다."
                )
            }
            Self::Untraced(Untraced::Language) => {
                "실행 과정은 Python, C, C++, Java, JavaScript 소스 파일만 따라갈 수 있습니다."
                    .into()
            }
            Self::Untraced(Untraced::Problem) => {
                "이 문제의 풀이는 실행 과정을 따라갈 수 없습니다.".into()
            }
            Self::Untraced(Untraced::LongSource) => {
                format!("{MOST_TRACED_KILOBYTES} KB보다 긴 코드는 실행 과정을 따라갈 수 없습니다.")
            }
            Self::Untraced(Untraced::TooLarge) => {
                format!("{MOST_TRACED_CELLS}칸보다 큰 입력은 실행 과정을 따라갈 수 없습니다.")
            }
            Self::Untraced(Untraced::BudgetSpent) => {
                "실행 과정을 따라가기 전에 채점 시간이 다 되었습니다.".into()
            }
            Self::Untraced(Untraced::Unclear) => {
                "이 코드의 탐색 과정은 따라갈 수 없었습니다.".into()
            }
            Self::Untraced(Untraced::NoSureStep) => {
                "이 코드의 실행 과정을 확실하게 따라갈 수 없어서, 어느 줄에서 어긋났는지는 \
                 표시하지 않습니다."
                    .into()
            }
            Self::StepsTitle { case: 1 } => "실행 과정".into(),
            Self::StepsTitle { case } => format!("실행 과정 (케이스 {case})"),
            Self::RightOutput => "이 입력에서는 맞았습니다".into(),
            Self::StepsCut => "코드는 계속 실행되었지만 여기까지만 기록했습니다.".into(),
            Self::OutputCut { characters } => format!("너무 길어서 {characters}자만 보여 줍니다."),
            Self::Action { action, cell, reads } => self::action(action, cell, reads),
            Self::Watch(command) => format!("실행 과정 보기: {command}"),
        }
    }
}

/// The fire or the person, alone and with the particle of a subject.
struct Who {
    name: String,
    subject: &'static str,
}

impl Who {
    fn new(role: Role, danger: Danger) -> Self {
        let name = if role == Role::Fire { danger.korean() } else { "사람".into() };
        let subject = if role == Role::Fire { subject(danger) } else { "사람이" };
        Self { name, subject }
    }
}

/// Both forms take the same particles.
fn place(cell: Option<Position>) -> String {
    cell.map_or("맵 바깥 칸".into(), |cell| cell.korean())
}

fn wrong_step(danger: Danger, step: &WrongStep) -> String {
    let (fire, cell) = (Who::new(Role::Fire, danger), place(step.cell));
    let Who { name, subject } = Who::new(step.role.unwrap_or(Role::Person), danger);
    let line = step.line.map_or("코드".into(), |line| format!("{line}번째 줄"));
    let if_line =
        |what: &str| step.line.map(|_| format!(" {what} {line}입니다.")).unwrap_or_default();
    match step.fault {
        StepFault::NeverStarts => format!(
            "{name} 쪽 탐색이 {cell}에서 출발하지 않습니다.{}",
            if_line("시작 칸을 큐에 넣는 곳은")
        ),
        StepFault::NeverTaken { second } => format!(
            "{line}에서 {subject} {second}초에 {cell}에 도착하지만, 그 칸에서 탐색을 이어 가지 않습니다."
        ),
        StepFault::Dropped { second } => format!(
            "{subject} {second}초에 {cell}에 도착했는데, {line}에서 더 가지 못하게 막습니다. 이 \
             칸에서는 탐색을 이어 가야 합니다."
        ),
        StepFault::NeverLooks { from } => format!(
            "{name} 쪽 탐색이 {}에서 바로 옆의 {cell}을 확인하지 않습니다.{}",
            from.korean(),
            if_line("옆 칸을 고르는 코드가 시작되는 곳은")
        ),
        StepFault::StopsLooking { from } => format!(
            "{}의 옆 칸을 확인하다가 {line}의 조건을 검사한 뒤에 멈춥니다. 그래서 {name} 쪽 탐색은 \
             {cell}을 확인하지 못합니다.",
            from.korean()
        ),
        StepFault::TurnedAway { second } if step.role == Some(Role::Fire) => format!(
            "{line}에서 {subject} {cell}에 가지 못하게 막습니다. 규칙대로라면 {second}초에 도착해야 합니다."
        ),
        StepFault::TurnedAway { second } => format!(
            "{line}에서 {subject} {cell}에 가지 못하게 막습니다. 하지만 이 칸은 {second}초에 \
             들어가도 안전합니다."
        ),
        StepFault::PersonFirst { second } => format!(
            "{line}에서 {subject} {cell}에 가지 못하게 막습니다. 규칙대로라면 {second}초에 도착해야 하는데, \
             사람이 먼저 움직여서 이 칸을 차지했습니다."
        ),
        StepFault::StartsElsewhere => format!(
            "{line}에서 {subject} {cell}에 나타납니다. 이 칸은 시작 칸이 아니고, 옆 칸에서 옮겨 온 것도 아닙니다."
        ),
        StepFault::EntersWall => format!("{line}에서 {subject} {cell}의 벽에 들어갑니다."),
        StepFault::EntersGoal => format!(
            "{line}에서 {subject} 도착점인 {cell}에 들어갑니다. 규칙대로라면 들어갈 수 없습니다."
        ),
        StepFault::LeavesMap { from } => format!(
            "{line}에서 {subject} {}을 지나 맵 밖으로 나갑니다. 맵 밖에도 칸이 있는 것처럼 처리한 \
             것입니다.",
            from.korean()
        ),
        StepFault::Jumps { from } => format!(
            "{line}에서 {subject} {}에서 {cell}까지 한 번에 갑니다. 두 칸은 상하좌우로 붙어 있지 않습니다.",
            from.korean()
        ),
        StepFault::EntersFire { second, burns } => format!(
            "{line}에서 {subject} {second}초에 {cell}에 들어갑니다. 하지만 이 칸에는 {} {burns}초에 도착합니다.",
            fire.subject
        ),
        StepFault::WrongTime { value, right } => format!(
            "{subject} {cell}에 도착한 시각을 {line}에서 저장하는데, 그 값이 {value}입니다. 이 \
             코드가 시간을 세는 방식대로라면 맞는 값은 {right}입니다."
        ),
        StepFault::OutOfOrder { second, waiting } => format!(
            "{subject} {waiting}초에 도착한 칸이 아직 남아 있는데, {line}에서 {second}초에 도착한 \
             칸을 먼저 꺼냅니다. 더 일찍 도착한 칸을 모두 처리한 뒤에 다음 칸으로 넘어가야 합니다."
        ),
        StepFault::FireAhead { fire: second, person } => format!(
            "{line}에서 {subject} {cell}에 너무 일찍 도착합니다. 사람은 아직 {person}초까지만 \
             움직였는데 {name} 쪽 탐색은 벌써 {second}초까지 진행됐습니다."
        ),
        StepFault::FireBehind { second, fire: so_far } => format!(
            "{line}에서 사람이 {second}초에 {cell}에 들어갑니다. 그때는 {subject} 이미 와 있어야 \
             하는데, {name} 쪽 탐색은 아직 {so_far}초까지만 진행됐습니다."
        ),
        StepFault::NoWayOut => {
            format!("{line}에서 {cell}을 출구로 판단합니다. 하지만 이 칸은 출구가 아닙니다.")
        }
        StepFault::FireEscapes => format!(
            "{line}에서 {cell}에 도착한 것을 탈출로 판단합니다. 하지만 이 탐색은 사람이 아니라 \
             {}에서 출발한 것입니다.",
            fire.name
        ),
        StepFault::ExitNotCounted { second } => format!(
            "사람이 {second}초에 {cell}의 출구에 도착하는데도 탈출로 처리하지 않습니다. 탈출했는지 \
             검사하는 코드는 {line}에 있습니다."
        ),
        StepFault::Answer(Ending { exit, burns, tested_on, computed_on }) => {
            let search = match (exit, burns) {
                (None, _) => "내 코드의 탐색에서 사람은 어느 출구에도 도착하지 못합니다.".into(),
                (Some(second), None) => {
                    format!("내 코드의 탐색에서 사람은 {second}초에 {cell}의 출구에 도착합니다.")
                }
                (Some(second), Some(burns)) => format!(
                    "내 코드의 탐색에서 사람은 {second}초에 {cell}의 출구에 도착하지만, 그 칸에는 \
                     {} {burns}초에 도착합니다.",
                    fire.subject
                ),
            };
            let tests = tested_on
                .map(|line| format!(" 탈출했는지 검사하는 코드는 {line}번째 줄에 있습니다."));
            let source =
                computed_on.map(|line| format!(" 출력한 값은 {line}번째 줄에서 나온 것입니다."));
            let others = String::from_iter(tests.into_iter().chain(source));
            format!("{search} 그런데 {line}에서 출력하는 값은 이 결과와 맞지 않습니다.{others}")
        }
    }
}

fn action(action: &Action, cell: Option<Position>, reads: &[&Action]) -> String {
    let (cell, spelling) = (place(cell), &action.spelling);
    let value = action.value.as_deref();
    match action.verb {
        Verb::Takes => format!("{cell} 꺼내기"),
        Verb::Looks => format!("{cell} 살펴보기"),
        Verb::Reads => match value {
            Some(value) => format!("{cell}에서 {spelling} 읽기: {value}"),
            None => format!("{cell}에서 {spelling} 읽기"),
        },
        Verb::Tests => {
            let outcome = if action.held() { "참" } else { "거짓" };
            format!("{cell} 검사: {outcome}{}", values_read(reads, "="))
        }
        Verb::Writes => match value {
            Some(value) => format!("{cell}의 {spelling}에 {value} 쓰기"),
            None => format!("{cell}의 {spelling}에 쓰기"),
        },
        Verb::Adds if spelling.ends_with(')') => format!("{spelling} 함수로 {cell} 넣기"),
        Verb::Adds => format!("{spelling}에 {cell} 넣기"),
        Verb::Prints => "출력".into(),
    }
}
