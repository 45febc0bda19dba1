//! The one fact that decides a race.

use super::{ExitVerdict, Reason, Scene};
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
    /// These three tell of the closest miss.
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
        let closest = match (self.why.reason(), &self.answer) {
            (None, Answer::Wait(HeadStart::Unlimited)) => return Ending::AnyWaitWorks,
            (None, Answer::Wait(_)) => return Ending::Waits { wait: self.wait, seconds },
            (None, _) if goal == Goal::Outside => {
                return Ending::StepsOff { from: self.finish(), seconds };
            }
            (None, _) => return Ending::Arrives { at: self.finish(), seconds },
            (Some(Reason::NoExit), _) if goal.door().is_some() => return Ending::GoalIsWalledIn,
            (Some(Reason::NoExit), _) => return Ending::EdgeIsWall,
            (Some(Reason::WalledIn), _) => return Ending::PersonIsWalledIn,
            (Some(Reason::FireWins(closest)), _) => closest,
        };
        let (at, person) = (closest.position(), closest.person().unwrap_or(0));
        match closest.verdict() {
            ExitVerdict::Tie => Ending::Tie { at, second: person },
            ExitVerdict::GoalBurnsFirst => {
                let ignites = goal.door().and_then(|door| self.ignites(door)).unwrap_or(0);
                Ending::GoalBurnsFirst { ignites, person: person + goal.last_step() }
            }
            _ => Ending::FireFirst { at, fire: closest.fire().unwrap_or(0), person },
        }
    }
}
