//! The one fact that decides a race.

use super::{Reason, Scene};
use crate::map::{Answer, Goal, HeadStart, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    StepsOff {
        from: Position,
        seconds: u32,
    },
    Arrives {
        at: Position,
        seconds: u32,
    },
    Waits {
        wait: u32,
        seconds: u32,
    },
    AnyWaitWorks,
    EdgeIsWall,
    GoalIsWalledIn,
    PersonIsWalledIn,
    /// These three tell where the best try is cut off.
    Tie {
        at: Position,
        second: u32,
    },
    GoalBurnsFirst {
        ignites: u32,
        person: u32,
    },
    FireFirst {
        at: Position,
        fire: u32,
        person: u32,
    },
}

impl Scene {
    pub fn ending(&self) -> Ending {
        let (goal, seconds) = (self.map.goal(), self.why.seconds().unwrap_or(0));
        let (at, person) = (self.finish(), self.trail.len() as u32 - 1);
        let fire = self.ignites(at).unwrap_or(0);
        match (self.why.reason(), &self.answer) {
            (None, Answer::Wait(HeadStart::Unlimited)) => Ending::AnyWaitWorks,
            (None, Answer::Wait(_)) => Ending::Waits { wait: self.wait, seconds },
            (None, _) if goal == Goal::Outside => Ending::StepsOff { from: at, seconds },
            (None, _) => Ending::Arrives { at, seconds },
            (Some(Reason::NoExit), _) if goal.door().is_some() => Ending::GoalIsWalledIn,
            (Some(Reason::NoExit), _) => Ending::EdgeIsWall,
            (Some(Reason::WalledIn), _) => Ending::PersonIsWalledIn,
            _ if goal.door() == Some(at) => Ending::GoalBurnsFirst { ignites: fire, person },
            _ if fire == person => Ending::Tie { at, second: person },
            _ => Ending::FireFirst { at, fire, person },
        }
    }
}
