//! What a diagnosis starts from, and what it gives.

use super::mistake::Mistake;
use crate::Map;
use crate::judge::growth::Growth;
use crate::judge::trial::{Failure, Trial};

pub(in crate::judge) type Diagnosis = std::io::Result<Option<Mistake>>;

#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub trial: Trial<'a>,
    /// The same program with little time, for probes on small maps.
    pub quick: Trial<'a>,
    pub failure: &'a Failure,
    pub growth: Option<&'a Growth>,
}

impl Evidence<'_> {
    /// The map that was answered wrongly, or else the last.
    pub fn map(&self) -> &Map {
        let Failure { maps, run } = self.failure;
        &maps[run.first_wrong().unwrap_or(maps.len() - 1)]
    }
}
