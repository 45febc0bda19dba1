//! A cell that a search queues, or takes, again and again.

use std::collections::BTreeMap;

use super::actions::{Trace, Verb, Visit};
use super::calibration::Role;
use crate::{Cell, Map, Position};

/// A right search that marks a cell only when it takes it can queue it once from each side.
const MOST_NEEDED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub role: Role,
    pub cell: Position,
    pub line: usize,
    /// Whether that line queues it. Otherwise it takes it.
    pub is_queued: bool,
    pub times: usize,
    /// Whether the run went on after those.
    pub is_at_least: bool,
}

impl Trace {
    /// With the action that does it for the second time.
    pub fn most_repeated(&self, map: &Map) -> Option<(Repeat, usize)> {
        let mut repeats = BTreeMap::<_, Vec<usize>>::new();
        let is_open = |visit: &&Visit| map.cell(visit.cell).is_some_and(|cell| cell != Cell::Wall);
        for (index, action) in self.actions.iter().enumerate() {
            let visit = match action.verb {
                Verb::Adds => action.visit,
                Verb::Takes => action.from,
                _ => None,
            };
            if let Some(visit) = visit.map(|visit| &self.visits[visit]).filter(is_open) {
                let key = (action.verb == Verb::Adds, action.site, visit.role, visit.cell);
                repeats.entry(key).or_default().push(index);
            }
        }
        let repeats = repeats.into_iter().filter(|(_, actions)| actions.len() > MOST_NEEDED);
        let ((is_queued, _, role, cell), actions) =
            repeats.max_by_key(|(key, actions)| (key.0, actions.len()))?;
        let (times, again, is_at_least) = (actions.len(), actions[1], self.is_cut_short);
        let line = self.actions[again].line;
        Some((Repeat { role, cell, line, is_queued, times, is_at_least }, again))
    }
}
