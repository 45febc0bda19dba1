//! A large file of many cases, read as well as solved in parallel.
//!
//! On easy maps reading is most of the work, so threads that shared one reader would gain little. Only
//! a header starts a line with a digit, so a file can be cut between cases without reading what lies
//! before. Nothing is printed unless every part holds only cases, and they add up. Otherwise the file
//! is read again in order, which reports the text or the error.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::Mutex;

use super::threads::on_threads;
use super::worker::Worker;
use crate::{Method, Problem, Reader};

/// Less than this is not worth a thread.
const LEAST_PART: u64 = 1 << 19;
/// How far to look for a header before giving up.
const LONGEST_SEARCH: u64 = 16 << 20;
/// All answers are held until the end.
const MOST_CASES: u64 = 4 << 20;

/// The answers to the `cases` in `bytes` of `file`, or `None` if it is not suited to this.
pub(super) fn answers(
    file: &File,
    bytes: Range<u64>,
    problem: Problem,
    cases: u64,
    method: Method,
    threads: impl FnOnce() -> usize,
) -> Option<Vec<u8>> {
    let is_worth_it = bytes.end - bytes.start >= 2 * LEAST_PART
        && (2..=MOST_CASES).contains(&cases)
        && problem.spec().is_counted();
    let threads = is_worth_it.then(threads).filter(|&threads| threads > 1)?;
    let rest = Mutex::new(bytes.clone());
    let solve_parts = || {
        let (mut worker, mut solved) = (Worker::new(method), Vec::new());
        loop {
            let part = cut(file, &mut *rest.lock().ok()?, threads as u64)?;
            if part.is_empty() {
                return Some(solved);
            }
            let mut reader =
                Reader::part(Slice(file, part.clone()), problem, part.start == bytes.start)?;
            let (mut text, mut count) = (Vec::new(), 0);
            while reader.has_more() {
                count += worker.answer_some(&mut reader, &mut text).ok()?;
            }
            solved.push(reader.is_plain().then_some((part.start, count, text))?);
        }
    };
    let work = || {
        let solved = solve_parts();
        // After a failure, the other threads need take no more parts.
        rest.lock().ok()?.start = bytes.end;
        solved
    };
    let solved: Option<Vec<_>> = on_threads(threads, work).into_iter().collect();
    let mut solved = Vec::from_iter(solved?.into_iter().flatten());
    solved.sort_by_key(|&(start, ..)| start);
    let is_whole = solved.iter().map(|&(_, count, _)| count).sum::<u64>() == cases;
    is_whole.then(|| Vec::from_iter(solved.into_iter().map(|(.., text)| text)).concat())
}

/// Takes the next part off `rest`. Parts get shorter, so that the threads finish together.
fn cut(file: &File, rest: &mut Range<u64>, threads: u64) -> Option<Range<u64>> {
    let aim = rest.start + ((rest.end - rest.start) / (2 * threads)).max(LEAST_PART);
    let (mut end, mut block) = (aim, [0; 1 << 15]);
    while end + 1 < rest.end {
        let length = Slice(file, end..rest.end)
            .read(&mut block)
            .ok()
            .filter(|&length| length > 1 && end < aim + LONGEST_SEARCH)?;
        let has_digit =
            block[..length].iter().fold(false, |found, byte| found | byte.is_ascii_digit());
        let is_header = |pair: &[u8]| pair[0] == b'\n' && pair[1].is_ascii_digit();
        if let Some(offset) =
            has_digit.then(|| block[..length].windows(2).position(is_header)).flatten()
        {
            let end = end + offset as u64 + 1;
            return Some(std::mem::replace(&mut rest.start, end)..end);
        }
        end += length as u64 - 1;
    }
    Some(std::mem::replace(&mut rest.start, rest.end)..rest.end)
}

/// Some bytes of a file, which threads can read side by side.
struct Slice<'a>(&'a File, Range<u64>);

impl Read for Slice<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = (self.1.end - self.1.start).min(buffer.len() as u64) as usize;
        #[cfg(unix)]
        let read_at = std::os::unix::fs::FileExt::read_at;
        #[cfg(windows)]
        let read_at = std::os::windows::fs::FileExt::seek_read;
        let length = read_at(self.0, &mut buffer[..wanted], self.1.start)?;
        self.1.start += length as u64;
        Ok(length)
    }
}
