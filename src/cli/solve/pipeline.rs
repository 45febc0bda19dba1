//! Cases solved in parallel and printed in order.
//!
//! Each worker takes its turn at the reader, fills a batch of maps, and solves them while they are
//! still in its own cache. Batches are numbered as they are read and written in that order. An
//! error ends its batch and the reading, so the output is the same on any number of threads.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::workers::start_helpers;
use crate::cli::status::Result;
use crate::problem::Batch;
use crate::{Method, Problem, ReadError, Reader, Solver};

/// Finished batches that may wait for a slow earlier one.
const MOST_WAITING: usize = 64;
const STAY_AWAKE: Duration = Duration::from_micros(500);

pub(super) fn run<R: Read + Send>(
    reader: &mut Reader<R>,
    method: Method,
    threads: impl FnOnce() -> usize,
    output: impl Write + Send,
) -> Result<()> {
    let pipeline = Pipeline {
        problem: reader.problem(),
        line: Mutex::new(()),
        intake: Mutex::new(Intake { reader, batches: 0, error: None }),
        outlet: Mutex::new(Outlet { output, written: 0, waiting: BTreeMap::new(), error: None }),
        caught_up: Condvar::new(),
    };
    // The first batch is solved alone, so small inputs and single maps start no thread.
    let (mut solver, mut batch) = (Solver::new(method), Batch::default());
    if pipeline.solve_batch(&mut solver, &mut batch) {
        let work = |mut solver, mut batch| while pipeline.solve_batch(&mut solver, &mut batch) {};
        thread::scope(|scope| {
            start_helpers(scope, threads(), || work(Solver::new(method), Batch::default()));
            work(solver, batch);
        });
    }
    let mut outlet = lock(&pipeline.outlet);
    outlet.error.take().map_or_else(|| outlet.output.flush(), Err)?;
    lock(&pipeline.intake).error.take().map_or(Ok(()), |error| Err(error.into()))
}

struct Pipeline<'a, R, W> {
    problem: Problem,
    /// Held by the worker whose turn at the reader comes next.
    line: Mutex<()>,
    intake: Mutex<Intake<'a, R>>,
    outlet: Mutex<Outlet<W>>,
    caught_up: Condvar,
}

struct Intake<'a, R> {
    reader: &'a mut Reader<R>,
    batches: usize,
    error: Option<ReadError>,
}

struct Outlet<W> {
    output: W,
    written: usize,
    waiting: BTreeMap<usize, Vec<u8>>,
    error: Option<io::Error>,
}

impl<'a, R: Read, W: Write> Pipeline<'a, R, W> {
    /// Reads, solves and writes one batch, and says whether there is more to do.
    fn solve_batch(&self, solver: &mut Solver, batch: &mut Batch) -> bool {
        let Some((number, has_more)) = self.read_batch(batch) else { return false };
        self.write_batch(number, self.problem.answer_bytes(batch.maps(), solver)) && has_more
    }

    /// Returns the batch's number, and whether another follows it.
    fn read_batch(&self, batch: &mut Batch) -> Option<(usize, bool)> {
        let intake = &mut *self.wait_for_intake();
        if intake.error.is_some() {
            return None;
        }
        intake.error = intake.reader.read_batch(batch).err();
        intake.batches += 1;
        Some((intake.batches - 1, intake.error.is_none() && intake.reader.has_more()))
    }

    /// Waking a sleeping thread takes a good part of a batch's time, and the reader would stand idle
    /// for it. So the worker that is next in line stays awake for a moment; the others sleep.
    fn wait_for_intake(&self) -> MutexGuard<'_, Intake<'a, R>> {
        let (_next_in_line, since) = (lock(&self.line), Instant::now());
        while since.elapsed() < STAY_AWAKE {
            match self.intake.try_lock() {
                Ok(intake) => return intake,
                Err(_) => (0..64).for_each(|_| std::hint::spin_loop()),
            }
        }
        lock(&self.intake)
    }

    /// Writes all that is now in order, and says whether the output still takes text.
    fn write_batch(&self, number: usize, text: Vec<u8>) -> bool {
        let mut guard = lock(&self.outlet);
        let outlet = &mut *guard;
        let was_crowded = outlet.waiting.len() >= MOST_WAITING;
        outlet.waiting.insert(number, text);
        while let Some(text) = outlet.waiting.remove(&outlet.written) {
            outlet.written += 1;
            if outlet.error.is_none() {
                outlet.error = outlet.output.write_all(&text).err();
            }
        }
        if was_crowded {
            self.caught_up.notify_all();
        }
        let guard = self.caught_up.wait_while(guard, |outlet| outlet.waiting.len() >= MOST_WAITING);
        guard.unwrap_or_else(PoisonError::into_inner).error.is_none()
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
