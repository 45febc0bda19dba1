//! The first step at which a run leaves the rules.

use super::calibration::Role;
use crate::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongStep {
    /// `None` if the searches are not at fault, and so the answer is.
    pub role: Option<Role>,
    pub fault: StepFault,
    /// `None` if it is off the map too.
    pub cell: Option<Position>,
    pub line: Option<usize>,
    /// What the test on that line had read, or what the answer was worked out from.
    pub reads: Vec<Read>,
}

impl WrongStep {
    /// Whether a wrong fire would give this step too.
    pub(super) fn may_come_of_fire(&self) -> bool {
        use StepFault::{Dropped, EntersFire, TurnedAway};
        self.role != Some(Role::Person)
            || matches!(self.fault, Dropped { .. } | EntersFire { .. } | TurnedAway { .. })
    }

    /// The lines to quote beside it.
    pub fn lines(&self) -> Vec<usize> {
        match self.fault {
            StepFault::Answer(ending) => {
                [ending.tested_on, ending.computed_on, self.line].into_iter().flatten().collect()
            }
            _ => Vec::from_iter(self.line),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read {
    pub spelling: String,
    pub value: String,
    pub origin: Option<Origin>,
}

/// Where a value came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Written {
        line: usize,
    },
    /// That line wrote the same value to another cell, and none wrote to this one.
    WrittenElsewhere {
        line: usize,
        cell: Position,
    },
    /// It is a symbol that the map does not have in that cell.
    Misread,
}

/// A `second` is that at which the search is in the step's cell, or ought to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepFault {
    // The search does less than it should.
    /// It never goes on from a start. The line is the one that queues the starts.
    NeverStarts,
    /// It enters the cell, and never takes it to go on from there.
    NeverTaken {
        second: u32,
    },
    /// It takes the cell, and looks at no neighbour.
    Dropped {
        second: u32,
    },
    NeverLooks {
        from: Position,
    },
    /// The line is the test after which it looks at no more neighbours.
    StopsLooking {
        from: Position,
    },
    TurnedAway {
        second: u32,
    },
    /// The fire is turned away from a cell that the person has entered, but no sooner than it is due.
    PersonFirst {
        second: u32,
    },

    // It does what the rules forbid.
    StartsElsewhere,
    EntersWall,
    EntersGoal,
    LeavesMap {
        from: Position,
    },
    Jumps {
        from: Position,
    },
    EntersFire {
        second: u32,
        burns: u32,
    },

    // Its time is wrong.
    /// The line gives the cell the number `value`, where the program's own way of counting has `right`.
    WrongTime {
        value: i64,
        right: i64,
    },
    /// It goes on from the cell, although one of the second `waiting` has not had its turn.
    OutOfOrder {
        second: u32,
        waiting: u32,
    },
    /// The fire is in the cell at its second `fire`, and the person has got to `person`.
    FireAhead {
        fire: u32,
        person: u32,
    },
    /// The person enters the cell at `second`, and the fire has only got to its second `fire`.
    FireBehind {
        second: u32,
        fire: u32,
    },

    // The answer is wrong.
    /// The test for a way out is passed in a cell that is none.
    NoWayOut,
    /// It is not passed where the person is out.
    ExitNotCounted {
        second: u32,
    },
    /// It is passed by the fire's search.
    FireEscapes,
    /// The line is the one that printed.
    Answer(Ending),
}

/// Where the person's search stood when the answer was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The second at which the person is at the exit in the step's cell, if they reach any.
    pub exit: Option<u32>,
    /// When that exit burns, if it is no later.
    pub burns: Option<u32>,
    /// A line that tests for a way out.
    pub tested_on: Option<usize>,
    /// The line that the printed number comes from.
    pub computed_on: Option<usize>,
}
