//! The names of the marks in a picture.

use super::InEnglish;
use super::race::goal;
use crate::text::{Legend, Mark};

impl InEnglish for Legend<'_> {
    fn english(&self) -> String {
        let danger = self.problem.spec().danger.english();
        match self.mark {
            Mark::Scale => {
                format!("the {danger} arrives at second 0 (dark) to {} (light)", self.latest)
            }
            Mark::FireTime => format!("{danger}'s arrival time"),
            Mark::PersonTime | Mark::Visited => "person's arrival time".into(),
            Mark::Fire => danger,
            Mark::FirstFire => format!("{danger} at the start"),
            Mark::Person => "person".into(),
            Mark::Start => "person at the start".into(),
            Mark::Route => "route".into(),
            Mark::BestTry => "best attempt".into(),
            Mark::Caught => "caught here".into(),
            Mark::Goal => goal(self.problem).into(),
            Mark::Exit => "exit".into(),
            Mark::SafeExit => "safe exit".into(),
            Mark::PresentExit => "exit tried or found".into(),
            Mark::Reach => "person can reach".into(),
            Mark::Searching => "distance from the exit".into(),
            Mark::PresentSearch => "searched from this exit".into(),
            Mark::Searched => "searched from another exit".into(),
            Mark::Front => "frontier (just visited)".into(),
            Mark::Floor => "floor".into(),
            Mark::NeverBurns => format!("{danger} never arrives"),
            Mark::Wall => "wall".into(),
        }
    }
}
