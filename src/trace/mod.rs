//! Watches a solution run, and finds the first step at which it leaves the rules.
//!
//! ```text
//! rewrite       line 22, `if board[y][x] == "."`, now logs y, x and what it read
//! calibration   on two known maps, line 22 stays in the person's room, with the row first
//! follow        on the failing map, the person takes row 2, column 2, and line 22 tests its neighbour
//! blame         that neighbour is safe, and on the only way out, yet the person never enters it
//! ```
//!
//! Nothing here runs a program. The judge does that, and hands over what was logged.

mod actions;
mod blame;
mod calibration;
mod follow;
mod habits;
mod layout;
mod log;
mod repeat;
mod rewrite;
mod step;

pub use actions::{Action, Trace, Verb};
pub use blame::Sample;
pub use calibration::{CALIBRATION_MAPS, Role};
pub use log::{Log, busiest_line};
pub use repeat::Repeat;
#[cfg(feature = "cli")]
pub use rewrite::Tokens;
pub use rewrite::{Probed, Syntax, with_probes, with_timers};
pub use step::{Ending, Origin, Read, StepFault, WrongStep};

use crate::Map;
use calibration::{Use, calibrate};
use follow::Follower;
use habits::Habits;

/// What is known of one program.
pub struct Tracer<'a> {
    probed: &'a Probed,
    uses: Vec<Option<Use>>,
    habits: Habits,
}

impl<'a> Tracer<'a> {
    /// From its logs on the [`CALIBRATION_MAPS`]. `None` if they show no search.
    pub fn new(probed: &'a Probed, runs: &[(Map, Log)]) -> Option<Self> {
        let mut tracer =
            Self { probed, uses: calibrate(probed, &runs[..2]), habits: Habits::default() };
        let traces = Vec::from_iter(runs.iter().map(|(map, log)| tracer.follow(map, log)));
        tracer.habits = Habits::of(&traces);
        let mut actions = traces.iter().flat_map(|trace| &trace.actions);
        actions.any(|action| action.verb == Verb::Takes).then_some(tracer)
    }

    pub fn follow(&self, map: &Map, log: &Log) -> Trace {
        let takes_turns = self.habits.takes_turns;
        Follower { sites: &self.probed.sites, uses: &self.uses, takes_turns }.follow(map, log)
    }

    /// See [`blame::wrong_step`].
    pub fn wrong_step(
        &self,
        run: (&Map, &Trace),
        printed: Option<i64>,
        samples: &[Sample],
    ) -> Option<(WrongStep, usize)> {
        blame::wrong_step(run, printed, &self.habits, samples)
    }
}
