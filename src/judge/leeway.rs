//! What is allowed to a program, because the mistakes behind it are already found.

use std::path::PathBuf;

use super::check::Reply;
use super::reading::Reading;
use super::simulator::Rules;
use crate::Map;

#[derive(Clone, Default)]
pub(super) struct Leeway {
    /// Relative paths at which it finds the input too.
    pub local_files: Vec<PathBuf>,
    pub swaps_sides: bool,
    pub reading: Reading,
    pub one_map_a_run: bool,
    /// An answer that these rules give is excused.
    pub rules: Rules,
    /// Any answer on these kinds of map is excused.
    pub blind_spots: Vec<fn(&Map) -> bool>,
}

impl Leeway {
    pub fn covers(&self, map: &Map) -> bool {
        self.blind_spots.iter().any(|covers| covers(map))
    }

    pub fn excuses(&self, map: &Map, reply: &Reply) -> bool {
        self.covers(map) || self.rules != Rules::default() && self.rules.explain(map, reply)
    }
}
