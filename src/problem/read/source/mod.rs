//! The input's bytes as they came, in a buffer that knows its line and column.

mod clean;

use std::io::{self, Read};

pub(super) use clean::LONGEST_TEXT;

/// Bytes asked of the system at once: few enough to stay in the cache while they are scanned.
/// Mapping the file instead is faster only if the system happens to have cached it in large pages.
const CHUNK: usize = 128 * 1024;
/// Bytes kept behind the cursor for error messages. A fixed number, so that a message does not
/// depend on where reads happened to end.
const HISTORY: usize = 1024;
/// Bytes keep their file offset modulo this. Some processors copy three times slower otherwise.
const ALIGNMENT: usize = 64;
/// Bytes that a vector load may touch beyond the text.
pub(super) const PADDING: usize = 64;

pub(super) type Input<'a> = InputBuffer<dyn Read + 'a>;

pub(crate) struct InputBuffer<R: ?Sized> {
    buffer: Vec<u8>,
    at: usize,
    /// The bytes before this are clean.
    cleaned: usize,
    end: usize,
    /// The bytes that came before the buffer.
    dropped: u64,
    ended: bool,
    /// A failed read ends the input, and waits here for the reader to report it.
    pub failure: Option<io::Error>,
    line: u64,
    /// The offset from which columns count. It moves on as wide characters go by.
    line_start: u64,
    stream: R,
}

/// A place in the input.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    offset: u64,
    pub line: u64,
    pub column: u64,
}

impl<R> InputBuffer<R> {
    pub fn new(stream: R) -> Self {
        let mut buffer = vec![0; HISTORY + CHUNK + PADDING];
        let at = buffer.as_ptr().align_offset(ALIGNMENT) % ALIGNMENT;
        buffer[..at].fill(b'\n');
        Self {
            buffer,
            at,
            cleaned: at,
            end: at,
            dropped: 0,
            ended: false,
            failure: None,
            line: 1,
            line_start: at as u64,
            stream,
        }
    }
}

impl Input<'_> {
    /// The bytes from the cursor on: at least `wanted` bytes, unless the input ends first.
    #[inline(always)]
    pub fn peek(&mut self, wanted: usize) -> &[u8] {
        if self.end - self.at < wanted && !self.ended {
            self.refill(wanted);
        }
        &self.buffer[self.at..self.end]
    }

    /// The next `wanted` bytes and no more, however many have arrived.
    pub fn peek_at_most(&mut self, wanted: usize) -> &[u8] {
        let bytes = self.peek(wanted);
        &bytes[..bytes.len().min(wanted)]
    }

    /// What [`InputBuffer::peek`] last gave, with [`PADDING`] bytes of no meaning after it.
    #[inline(always)]
    pub fn padded(&self) -> &[u8] {
        &self.buffer[self.at..self.end + PADDING]
    }

    #[cold]
    fn refill(&mut self, wanted: usize) {
        let spent = self.at.saturating_sub(HISTORY) / ALIGNMENT * ALIGNMENT;
        // After a long look ahead, moving a long tail for each small refill would be quadratic.
        if spent > 0 && spent >= self.end - self.at {
            self.buffer.copy_within(spent..self.end, 0);
            (self.at, self.end) = (self.at - spent, self.end - spent);
            self.cleaned = self.cleaned.saturating_sub(spent);
            self.dropped += spent as u64;
            if self.buffer.len() > 4 * CHUNK && self.end < CHUNK {
                self.buffer.truncate(HISTORY + CHUNK + PADDING);
                self.buffer.shrink_to_fit();
            }
        }
        while self.end - self.at < wanted && !self.ended {
            if self.end + PADDING == self.buffer.len() {
                self.buffer.resize(self.buffer.len() + CHUNK, 0);
            }
            let room = self.buffer.len() - PADDING;
            match self.stream.read(&mut self.buffer[self.end..room]) {
                Ok(0) => self.ended = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.ended, self.failure) = (true, Some(error)),
            }
        }
    }

    /// Moves past `count` ASCII bytes of the current line.
    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    /// Notes that the bytes just passed held `lines` line ends, the last one `column` bytes ago.
    #[inline(always)]
    pub fn passed_lines(&mut self, lines: usize, column: usize) {
        if lines > 0 {
            (self.line, self.line_start) =
                (self.line + lines as u64, self.offset() - column as u64);
        }
    }

    #[inline(always)]
    fn offset(&self) -> u64 {
        self.dropped + self.at as u64
    }

    #[inline(always)]
    pub fn mark(&self) -> Mark {
        Mark { offset: self.offset(), line: self.line, column: self.offset() - self.line_start + 1 }
    }
}
