//! Cases solved in parallel and printed in order.
//!
//! Each worker takes its turn at the reader, fills a batch of maps, and solves them while they are
//! still in its own cache. Batches are numbered as they are read and written in that order. An
//! error ends its batch and the reading, so the output is the same on any number of threads.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::workers::start_helpers;
use crate::cli::status::Result;
use crate::{Map, Method, Problem, ReadError, Reader, Solver};

/// A batch is full at this many cells, with a toll for each map so that tiny ones fill it too.
const BATCH_CELLS: usize = 1 << 19;
const CELLS_A_MAP: usize = 384;
/// Finished batches that may wait for a slow earlier one.
const MOST_WAITING: usize = 64;
const STAY_AWAKE: Duration = Duration::from_micros(500);

pub(super) fn run<R: Read + Send>(
    reader: &mut Reader<R>,
    method: Method,
    threads: impl FnOnce() -> usize,
    mut output: impl Write + Send,
) -> Result<()> {
    // The first batch is solved alone, so small inputs and single maps start no thread.
    let (mut solver, mut map, threads) =
        (Solver::new(method), Map::blank(), LazyCell::new(threads));
    loop {
        let mut text = Vec::new();
        let read = solve_batch_alone(reader, &mut solver, &mut map, &mut text);
        output.write_all(&text)?;
        if read.is_err() || !reader.has_more() {
            output.flush()?;
            return Ok(read?);
        } else if *threads > 1 {
            break;
        }
    }
    drop(map);
    let pipeline = Pipeline {
        problem: reader.problem(),
        line: Mutex::new(()),
        intake: Mutex::new(Intake { reader, batches: 0, ended: false, error: None }),
        outlet: Mutex::new(Outlet { output, written: 0, waiting: BTreeMap::new(), error: None }),
        caught_up: Condvar::new(),
    };
    thread::scope(|scope| {
        start_helpers(scope, *threads, || pipeline.work(Solver::new(method)));
        pipeline.work(solver);
    });
    let mut outlet = lock(&pipeline.outlet);
    outlet.error.take().map_or_else(|| outlet.output.flush(), Err)?;
    lock(&pipeline.intake).error.take().map_or(Ok(()), |error| Err(error.into()))
}

/// With no other thread waiting for the reader, each map can take the place of the last.
fn solve_batch_alone<R: Read>(
    reader: &mut Reader<R>,
    solver: &mut Solver,
    map: &mut Map,
    text: &mut Vec<u8>,
) -> std::result::Result<(), ReadError> {
    let mut cells = 0;
    while cells < BATCH_CELLS && reader.read_into(map)? {
        reader.problem().write_answer(map, solver, text);
        cells += map.area() + CELLS_A_MAP;
    }
    Ok(())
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
    ended: bool,
    error: Option<ReadError>,
}

struct Outlet<W> {
    output: W,
    written: usize,
    waiting: BTreeMap<usize, Vec<u8>>,
    error: Option<io::Error>,
}

impl<'a, R: Read, W: Write> Pipeline<'a, R, W> {
    fn work(&self, mut solver: Solver) {
        let mut maps = Vec::new();
        while let Some((number, count)) = self.read_batch(&mut maps) {
            if !self.write_batch(number, self.problem.answer_bytes(&maps[..count], &mut solver)) {
                return;
            }
        }
    }

    /// Returns the batch's number and its length.
    fn read_batch(&self, maps: &mut Vec<Map>) -> Option<(usize, usize)> {
        // Any slot may come to hold a large map. Let go of them before they add up.
        if maps.len() > 1 && maps.iter().map(Map::capacity).sum::<usize>() > 16 * BATCH_CELLS {
            maps.clear();
        }
        let mut intake = self.wait_for_intake();
        if intake.ended {
            return None;
        }
        let (mut count, mut cells) = (0, 0);
        while cells < BATCH_CELLS && !intake.ended {
            if count == maps.len() {
                maps.push(Map::blank());
            }
            match intake.reader.read_into(&mut maps[count]) {
                Ok(true) => (count, cells) = (count + 1, cells + maps[count].area() + CELLS_A_MAP),
                end => (intake.ended, intake.error) = (true, end.err()),
            }
        }
        intake.batches += 1;
        Some((intake.batches - 1, count))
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
