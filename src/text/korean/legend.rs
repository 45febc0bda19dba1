//! The names of the marks in a picture.

use super::InKorean;
use super::race::{arrival, goal, subject};
use crate::text::{Legend, Mark};

impl InKorean for Legend<'_> {
    fn korean(&self) -> String {
        let danger = self.problem.spec().danger;
        match self.mark {
            Mark::Scale => {
                format!("{}: 0초(진한 색)부터 {}초(연한 색)까지", arrival(danger), self.latest)
            }
            Mark::FireTime => arrival(danger).into(),
            Mark::PersonTime | Mark::Visited => "사람이 도착하는 시각".into(),
            Mark::Fire => danger.korean(),
            Mark::FirstFire => format!("{}의 시작 칸", danger.korean()),
            Mark::Person => "사람".into(),
            Mark::Start => "사람의 시작 칸".into(),
            Mark::Route => "경로".into(),
            Mark::BestTry => "그나마 가장 나은 경로".into(),
            Mark::Caught => "막히는 칸".into(),
            Mark::Goal => goal(self.problem).into(),
            Mark::Exit => "출구".into(),
            Mark::SafeExit => "탈출 가능한 출구".into(),
            Mark::PresentExit => "탐색 중이거나 찾아낸 출구".into(),
            Mark::Reach => "갈 수 있는 칸".into(),
            Mark::Searching => "출구까지의 거리".into(),
            Mark::PresentSearch => "이 출구에서 탐색한 칸".into(),
            Mark::Searched => "다른 출구에서 탐색한 칸".into(),
            Mark::Front => "새로 방문한 칸".into(),
            Mark::Floor => "빈 칸".into(),
            Mark::NeverBurns => format!("{} 오지 않는 칸", subject(danger)),
            Mark::Wall => "벽".into(),
        }
    }
}
