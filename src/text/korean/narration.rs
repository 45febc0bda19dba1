//! The steps of the classic methods.

use super::InKorean;
use super::race::{arrival, goal, subject};
use crate::explain::Event;
use crate::search::Method::{FromExits, Lockstep, TwoPass};
use crate::text::Narration;

impl InKorean for Narration<'_> {
    fn korean(&self) -> String {
        let &Self { problem, method, event, number, exit } = self;
        let danger = problem.spec().danger;
        let (name, comes) = (danger.korean(), subject(danger));
        match (event, method) {
            (Event::Begins, TwoPass) => format!(
                "먼저 칸마다 {}을 표에 적습니다. 그다음 표와 비교하면서 사람을 움직입니다.",
                arrival(danger)
            ),
            (Event::Begins, Lockstep) => format!(
                "1초마다 {comes} 먼저, 사람이 그다음에 움직입니다. 먼저 도착한 쪽이 그 칸을 \
                 차지합니다."
            ),
            (Event::Begins, _) => format!(
                "출구를 하나씩 골라 안쪽으로 탐색합니다. {name}보다 사람을 먼저 만나면 그 출구로 \
                 탈출할 수 있습니다."
            ),
            (Event::BeginsAfterWait, _) => format!(
                "사람은 {number}초까지 기다렸습니다. {}",
                Self { event: Event::Begins, ..*self }.korean()
            ),
            (Event::FireSpreads, TwoPass) => {
                format!(
                    "첫 번째 BFS: {comes} {number}초에 도착하는 칸마다 그 시각을 표에 적습니다."
                )
            }
            (Event::FireSpreads, _) => {
                format!(
                    "{number}초: {comes} 먼저 움직여, 아직 아무도 오지 않은 옆 칸을 모두 \
                     차지합니다."
                )
            }
            (Event::PersonWalks, TwoPass) => format!(
                "두 번째 BFS: {number}초에 사람이 한 칸 더 갑니다. {comes} 더 늦게 오거나 아예 \
                 오지 않는 칸에만 들어갑니다."
            ),
            (Event::PersonWalks, _) => {
                format!("{number}초: 사람이 아직 아무도 오지 않은 옆 칸을 모두 방문합니다.")
            }
            (Event::SearchBegins, _) => format!("{exit}의 출구에서 탐색을 새로 시작합니다."),
            (Event::SearchWidens, _) => {
                format!("{exit}에서 {number}칸 떨어진 곳까지는 사람도 {name}도 없습니다.")
            }
            (Event::Usable, _) => format!(
                "{number}칸 떨어진 곳에서 {name}보다 사람을 먼저 만났습니다. 지금까지는 {exit}의 \
                 출구가 가장 빠릅니다."
            ),
            (Event::Tie, _) => format!(
                "사람과 {comes} 똑같이 {number}칸 떨어져 있습니다. 동시에 도착하면 실패이므로 \
                 {exit}의 출구는 쓸 수 없습니다."
            ),
            (Event::FireNearer, _) => format!(
                "{number}칸 떨어진 곳에 있는 {comes} 사람보다 가깝습니다. {exit}의 출구는 쓸 수 \
                 없습니다."
            ),
            (Event::TooFar, _) => format!(
                "{number}칸 떨어진 곳에서 탐색을 멈춥니다. {exit}의 출구는 이미 찾은 출구보다 빠를 \
                 수 없습니다."
            ),
            (Event::DeadEnd, _) => format!(
                "{number}칸 떨어진 곳까지 오니 더 갈 칸이 없습니다. {exit}의 출구는 벽에 막혀 \
                 있습니다."
            ),
            (Event::FindsExit, FromExits) => {
                format!(
                    "{exit}보다 빠른 출구는 없습니다. 사람은 {number}초에 이 출구에 도착합니다."
                )
            }
            (Event::FindsExit, _) => {
                format!("사람이 {number}초에 {exit}의 출구에 도착합니다.")
            }
            (Event::FindsNoExit, FromExits) => "쓸 수 있는 출구가 없습니다.".into(),
            (Event::FindsNoExit, _) => {
                "사람이 출구에 도착하지 못했는데 더 갈 칸이 없습니다.".into()
            }
            (Event::GivesUp, _) => {
                "출구마다 같은 칸을 다시 탐색하느라 아직 끝나지 않았습니다. 여기서 중단합니다."
                    .into()
            }
            (Event::AlreadyThere, _) => {
                format!("사람이 처음부터 {}에 있으므로 탐색할 것이 없습니다.", goal(problem))
            }
        }
    }
}
