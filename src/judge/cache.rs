//! What the program has done on each input so far, so that any step may ask again for free.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use super::runner::{End, Job, MEGABYTE, Outcome};

/// Each outcome is kept with the time limit that it had.
#[derive(Default)]
pub(super) struct Cache(HashMap<u64, (Outcome, Duration)>);

impl Cache {
    /// An earlier outcome, if the job's time limit would not have changed it.
    pub fn get(&self, job: &Job) -> Option<Outcome> {
        let (outcome, its_limit) = self.0.get(&key(job))?;
        let still_holds = match outcome.end {
            End::OutOfTime | End::Asleep => job.limits.time <= *its_limit,
            _ => outcome.usage.time <= job.limits.time,
        };
        still_holds.then(|| outcome.clone())
    }

    pub fn insert(&mut self, job: &Job, outcome: &Outcome) {
        // A loop that prints for ever would soon fill the memory.
        if outcome.stdout.len() as u64 <= MEGABYTE {
            self.0.insert(key(job), (outcome.clone(), job.limits.time));
        }
    }
}

fn key(job: &Job) -> u64 {
    let mut hasher = DefaultHasher::new();
    (job.input, job.local_files, job.is_checked, job.rewritten).hash(&mut hasher);
    hasher.finish()
}
