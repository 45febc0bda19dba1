//! Places, and what is wrong with a size or a route.

use super::InKorean;
use crate::explain::{RouteError, RouteFault};
use crate::generate::SizeError;
use crate::map::{ParseRouteError, Position};

impl InKorean for Position {
    fn korean(&self) -> String {
        format!("{}행 {}열", self.row + 1, self.column + 1)
    }
}

impl InKorean for SizeError {
    fn korean(&self) -> String {
        let Self { family, problem, width, height, too_large } = self;
        let fault = if *too_large { "큽니다" } else { "작습니다" };
        format!("{width}x{height} 크기는 {problem} 문제의 {family} 맵을 만들기에 너무 {fault}")
    }
}

impl InKorean for ParseRouteError {
    fn korean(&self) -> String {
        format!(
            "경로에는 U, D, L, R만 쓸 수 있는데 {}번째 글자가 {:?}입니다",
            self.number, self.found
        )
    }
}

impl InKorean for RouteError {
    fn korean(&self) -> String {
        let (number, at, Self { second, ignites, .. }) =
            (self.move_number(), self.at.korean(), self);
        match self.fault() {
            RouteFault::BurnsWaiting => {
                format!("기다리는 동안 {ignites}초에 시작 칸에 불이 붙습니다")
            }
            RouteFault::Wall => format!("{number}번째 이동에서 {at}의 벽에 부딪힙니다"),
            RouteFault::OffTheMap => format!(
                "{number}번째 이동에서 {at}을 지나 맵 밖으로 나가는데, 이 문제에서는 나갈 수 없습니다"
            ),
            RouteFault::Tie => format!(
                "{number}번째 이동에서 {second}초에 {at}에 들어가는데, 바로 그때 불이 붙습니다. \
                 불과 동시에 도착하는 칸에는 들어갈 수 없습니다"
            ),
            RouteFault::Burning => format!(
                "{number}번째 이동에서 {second}초에 {at}에 들어가는데, 이미 {ignites}초에 불이 붙은 \
                 칸입니다"
            ),
            RouteFault::PastTheGoal => format!("이미 도착했는데 {number}번째 이동이 더 있습니다"),
            RouteFault::StopsShort => format!("끝까지 가지 않고 {at}에서 멈춥니다"),
        }
    }
}
