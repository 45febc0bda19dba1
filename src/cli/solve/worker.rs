//! What one thread does: read maps and answer them, in memory that it uses again.

use std::io::Read;

use crate::{Map, Method, ReadError, Reader, Solver};

/// The small maps that are read at once: few enough to stay in the nearest cache.
const SLOTS: usize = 32;
/// The cells whose answers are worth a call to the system.
const CELLS_A_WRITE: usize = 1 << 19;

pub(super) struct Worker {
    solver: Solver,
    slots: Vec<Map>,
}

impl Worker {
    pub fn new(method: Method) -> Self {
        Self { solver: Solver::new(method), slots: vec![Map::blank(); SLOTS] }
    }

    /// Adds the answers to some more of the maps to `text`, and counts them.
    pub fn answer_some(
        &mut self,
        reader: &mut Reader<impl Read>,
        text: &mut Vec<u8>,
    ) -> Result<u64, ReadError> {
        let (mut count, mut cells) = (0, 0);
        while reader.has_more() && cells < CELLS_A_WRITE {
            let maps = reader.read_batch(&mut self.slots)?;
            reader.problem().write_answers(maps, &mut self.solver, text);
            count += maps.len() as u64;
            cells += maps.iter().map(Map::area).sum::<usize>();
        }
        Ok(count)
    }
}
