//! A race in words.

use super::InKorean;
use crate::explain::{Ending, ExitVerdict, Viewport};
use crate::map::{Goal, HeadStart};
use crate::problem::{Danger, Problem};
use crate::search::{RouteError, RouteFault};
use crate::text::phrases::{Play, PlayState, Race};

impl InKorean for Race<'_> {
    fn korean(&self) -> String {
        match self {
            Self::Case(number) => format!("케이스 {number}"),
            Self::Answer(answer) => format!("정답은 {answer}입니다."),
            Self::Headline { problem, answer, ending } => {
                format!("정답은 {answer}입니다. {}.", cause(*problem, *ending))
            }
            Self::TimeToSpare(danger, HeadStart::Unlimited) => format!(
                "탈출 경로에는 {} 오지 않으므로 아무리 늦게 출발해도 됩니다.",
                subject(*danger)
            ),
            Self::TimeToSpare(_, HeadStart::Seconds(0)) => {
                "여유가 없습니다. 1초만 늦게 출발해도 탈출하지 못합니다.".into()
            }
            Self::TimeToSpare(_, HeadStart::Seconds(wait)) => format!(
                "{wait}초 늦게 출발해도 탈출할 수 있지만, {}초 늦으면 탈출하지 못합니다.",
                wait + 1
            ),
            Self::Route(moves) => format!("경로: {moves}"),
            Self::LongRoute { first, last, moves } => {
                format!("경로: {first}...{last} ({moves}번 이동).")
            }
            Self::MapTitle => "맵".into(),
            Self::RouteTitle => "탈출 경로".into(),
            Self::BestTryTitle => "그나마 가장 나은 경로 (! 칸에서 실패)".into(),
            Self::TimesTitle(danger) => {
                format!("각 칸에 {} (끝까지 오지 않으면 '.'으로 표시)", arrival(*danger))
            }
            Self::WhereDecided(view) => {
                format!(", 결과가 정해지는 부분만 ({})", Self::Part(view).korean())
            }
            Self::Part(Viewport { rows, columns }) => format!(
                "{}~{}행, {}~{}열",
                rows.start + 1,
                rows.end,
                columns.start + 1,
                columns.end
            ),
            Self::ExitsTitle { beside_goal: false, .. } => "출구".into(),
            Self::ExitsTitle { wait: 0, .. } => "출구 (도착점 바로 옆 칸)".into(),
            Self::ExitsTitle { wait, .. } => {
                format!("출구 (도착점 바로 옆 칸), {wait}초를 기다렸다가 출발할 때")
            }
            Self::ExitTimes { danger, at, person, is_reached, fire } => {
                let when = if *is_reached { "" } else { "빨라야 " };
                let danger = topic(*danger);
                let rest = match fire {
                    Some(second) => format!(", {danger} {second}초에 도착합니다"),
                    None => format!(" 도착하고, {danger} 오지 않습니다"),
                };
                format!("{}: 사람은 {when}{person}초에{rest} → ", at.korean())
            }
            Self::ExitVerdict(danger, verdict) => match verdict {
                ExitVerdict::Safe => "탈출 가능".into(),
                ExitVerdict::Tie => "동시에 도착해서 실패".into(),
                ExitVerdict::FireFirst => format!("{} 먼저 도착해서 실패", subject(*danger)),
                ExitVerdict::GoalBurnsFirst => "대피소에 불이 먼저 붙어서 실패".into(),
                ExitVerdict::Unreachable => "벽에 막혀 갈 수 없음".into(),
            },
            Self::MoreExits { safe, ties, lost } => format!(
                "나머지 출구 {}곳 중 {safe}곳은 탈출 가능, {ties}곳은 동시에 도착해서 실패, \
                 {lost}곳은 다른 이유로 실패",
                safe + ties + lost
            ),
            Self::YourRouteFails(danger, error) => {
                format!("입력한 경로로는 탈출하지 못합니다. {}.", route_fault(*danger, error))
            }
            Self::YourRouteIsLonger { seconds, shortest } => format!(
                "입력한 경로로도 탈출할 수 있지만 {seconds}초가 걸립니다. 최단 시간은 \
                 {shortest}초입니다."
            ),
            Self::YourRouteIsShortest => {
                "입력한 경로로 탈출할 수 있고, 이보다 짧은 경로는 없습니다.".into()
            }
            Self::Second { second, duration } => format!("{second}초 / {duration}초"),
            Self::LoneSecond(second) => format!("{second}초"),
            Self::Progress { step, steps, front, visited } => {
                format!("{step}/{steps}단계 · 새로 방문 {front}칸 · 누적 {visited}칸")
            }
            Self::QueuedBeforeExit { second } => format!(
                "{second}초에 도착하는 칸은 이 출구를 큐에서 꺼내기 전에 넣어 둔 것으로, 답과는 \
                 상관없습니다."
            ),
            Self::LastStep(problem) => match problem.spec().goal {
                Goal::Outside => "한 칸 더 가면 밖입니다.".into(),
                _ => format!("한 칸 더 가면 {}입니다.", goal(*problem)),
            },
            Self::LastStepTooLate => "하지만 마지막 한 칸을 가기에는 이미 늦었습니다.".into(),
            Self::PictureTitle { title, case } => format!("{title}, 케이스 {case}"),
        }
    }
}

pub(super) fn arrival(danger: Danger) -> &'static str {
    match danger {
        Danger::Fire => "불이 붙는 시각",
        Danger::Water => "물이 차는 시각",
        Danger::Monster => "몬스터가 오는 시각",
    }
}

pub(super) fn goal(problem: Problem) -> &'static str {
    match problem.spec().goal {
        Goal::Outside | Goal::Edge => "가장자리",
        Goal::Shelter(_) => "비버의 굴",
        Goal::Safehouse(_) => "대피소",
    }
}

fn cause(problem: Problem, ending: Ending) -> String {
    let comes = subject(problem.spec().danger);
    let goal = goal(problem);
    match ending {
        Ending::StepsOff { from, seconds } => {
            format!("{}에서 맵 밖으로 나가면 {seconds}초 만에 탈출합니다", from.korean())
        }
        Ending::Arrives { at, seconds } => {
            format!("{seconds}초 만에 {goal}({})에 도착합니다", at.korean())
        }
        Ending::Waits { wait, seconds } => {
            format!(
                "{wait}초를 기다렸다가 출발해도 {goal}에 도착할 수 있습니다. 가는 데는 \
                 {seconds}초가 걸립니다"
            )
        }
        Ending::AnyWaitWorks => {
            format!("{comes} {goal}까지 오지 않으므로 얼마든지 기다려도 됩니다")
        }
        Ending::EdgeIsWall => "가장자리가 모두 벽이라 출구가 없습니다".into(),
        Ending::GoalIsWalledIn => format!("{goal} 주위가 모두 벽이라 들어갈 수 없습니다"),
        Ending::PersonIsWalledIn => format!("벽에 막혀 {goal}까지 가는 길이 없습니다"),
        Ending::Tie { at, second } => format!(
            "어느 길로 가도 {comes} 앞을 막습니다. 그나마 가장 나은 경로도 {}에서 막힙니다. 사람과 \
             {comes} 똑같이 {second}초에 도착하는 칸이라 들어갈 수 없습니다",
            at.korean()
        ),
        Ending::GoalBurnsFirst { ignites, person } => {
            format!("{goal}에는 {ignites}초에 불이 붙는데, 사람은 빨라야 {person}초에 도착합니다")
        }
        Ending::FireFirst { at, fire, person } => format!(
            "어느 길로 가도 {comes} 앞을 막습니다. 그나마 가장 나은 경로도 {}에서 막힙니다. 그 \
             칸에는 {comes} {fire}초에 도착하는데, 사람은 빨라야 {person}초에 도착합니다",
            at.korean()
        ),
    }
}

impl InKorean for Danger {
    fn korean(&self) -> String {
        match self {
            Self::Fire => "불",
            Self::Water => "물",
            Self::Monster => "몬스터",
        }
        .into()
    }
}

pub(super) fn route_fault(danger: Danger, error: &RouteError) -> String {
    let (number, at, RouteError { second, ignites, .. }) =
        (error.move_number(), error.at.korean(), error);
    let (comes, danger) = (subject(danger), danger.korean());
    match error.fault() {
        RouteFault::BurnsWaiting => {
            format!("출발을 기다리는 동안 {comes} {ignites}초에 시작 칸에 도착합니다")
        }
        RouteFault::Wall => format!("{number}번째 이동에서 {at}의 벽에 부딪힙니다"),
        RouteFault::OffTheMap => format!(
            "{number}번째 이동에서 {at}을 지나 맵 밖으로 나가는데, 이 문제에서는 나갈 수 없습니다"
        ),
        RouteFault::Tie => format!(
            "{number}번째 이동({second}초)으로 {at}에 들어가는데, 바로 그때 {danger}도 도착합니다. \
             동시에 도착하는 칸에는 들어갈 수 없습니다"
        ),
        RouteFault::Burning => format!(
            "{number}번째 이동({second}초)으로 {at}에 들어가는데, 그 칸에는 {comes} 이미 \
             {ignites}초에 도착했습니다"
        ),
        RouteFault::PastTheGoal => format!("이미 도착했는데 {number}번째 이동이 더 있습니다"),
        RouteFault::StopsShort => format!("끝까지 가지 않고 {at}에서 멈춥니다"),
    }
}

/// The danger as a sentence's subject.
pub(super) fn subject(danger: Danger) -> &'static str {
    match danger {
        Danger::Fire => "불이",
        Danger::Water => "물이",
        Danger::Monster => "몬스터가",
    }
}

/// The danger as what a sentence is about.
fn topic(danger: Danger) -> &'static str {
    match danger {
        Danger::Fire => "불은",
        Danger::Water => "물은",
        Danger::Monster => "몬스터는",
    }
}

impl InKorean for Play {
    fn korean(&self) -> String {
        match self {
            Self::Status { case, cases, clock, state, speed } => {
                let state = match state {
                    PlayState::Playing => "재생 중",
                    PlayState::Paused => "일시 정지",
                    PlayState::Escaped => "탈출 성공",
                    PlayState::NoEscape => "탈출 불가",
                };
                let clock = clock.map_or(String::new(), |(now, end)| format!("{now}/{end}초  "));
                format!("케이스 {case}/{cases}  {clock}{state}  {speed}배속")
            }
            Self::Keys => {
                "space 재생/정지\n좌우 방향키 이전/다음\n+/- 속도\nhome/end 처음/끝\nn/p 케이스\nq 종료"
                    .into()
            }
            Self::FewKeys => "q 종료  space 재생  방향키 이전/다음".into(),
        }
    }
}
