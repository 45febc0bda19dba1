//! The race to one exit. A fire that could cut a route could also follow it to its exit in time, so
//! the two times there are all that matter.

use crate::map::{Goal, HeadStart, Map, Position};
use crate::search::Times;

/// An exit (see [`Goal`]), and when the person and the fire get there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    position: Position,
    person: Option<u32>,
    fire: Option<u32>,
    /// The person must be here before this second. A burning safehouse can bring it forward.
    deadline: Option<u32>,
}

/// How the race to an exit ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ExitVerdict {
    /// The person is strictly first.
    Safe,
    /// Both arrive in the same second, which the fire wins.
    Tie,
    /// The fire is first.
    FireFirst,
    /// The person is first here, but the safehouse beyond is already burning.
    GoalBurnsFirst,
    /// Walls keep the person from it.
    Unreachable,
}

impl Exit {
    pub(super) fn new(map: &Map, position: Position, walking: &Times, ignition: &Times) -> Self {
        let fire = ignition.at(position);
        let goal_burns =
            if let Goal::Safehouse(door) = map.goal() { ignition.at(door) } else { None };
        Self {
            position,
            person: walking.at(position),
            fire,
            deadline: fire.into_iter().chain(goal_burns).min(),
        }
    }

    /// Where it is.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The second at which the person would get here if nothing burned.
    pub fn person(&self) -> Option<u32> {
        self.person
    }

    /// The second at which it ignites.
    pub fn fire(&self) -> Option<u32> {
        self.fire
    }

    /// Who wins here.
    pub fn verdict(&self) -> ExitVerdict {
        match (self.margin(), self.person, self.fire) {
            (None, ..) => ExitVerdict::Unreachable,
            (Some(1..), ..) => ExitVerdict::Safe,
            (_, person, fire) if person == fire => ExitVerdict::Tie,
            (_, person, fire) if person > fire => ExitVerdict::FireFirst,
            _ => ExitVerdict::GoalBurnsFirst,
        }
    }

    /// The same race, for a person who first stands still for `wait` seconds.
    pub(super) fn after_waiting(self, wait: u32) -> Self {
        Self { person: self.person.map(|second| second + wait), ..self }
    }

    /// The seconds by which the person beats the deadline.
    pub(super) fn margin(&self) -> Option<i64> {
        let person = i64::from(self.person?);
        Some(self.deadline.map_or(i64::MAX, |deadline| i64::from(deadline) - person))
    }

    pub(crate) fn head_start(&self) -> Option<HeadStart> {
        match self.margin()? {
            i64::MAX => Some(HeadStart::Unlimited),
            margin => u32::try_from(margin - 1).ok().map(HeadStart::Seconds),
        }
    }

    /// Sorts safe exits first, nearest first, then the others by how narrowly they are missed.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let missed_by = self.margin().map_or(i64::MAX, |margin| (1 - margin).max(0));
        (missed_by, self.person, self.position)
    }
}
