//! The input as clean text: UTF-8, with spaces and line feeds as its only blanks.
//!
//! A line is cleaned where it lies in the buffer, when it is first asked for. Offsets count
//! from the cursor.

use super::{HISTORY, Input, Mark};
use crate::characters::decoded;

/// The most bytes that are cleaned at once, where a line is longer.
const PIECE: usize = 1024;
/// No longer line is text.
pub const LONGEST_TEXT: usize = 4096;

impl Input<'_> {
    #[inline(always)]
    pub fn byte(&mut self, offset: usize) -> Option<u8> {
        while self.at + offset >= self.cleaned {
            self.clean_a_line()?;
        }
        Some(self.buffer[self.at + offset])
    }

    /// Cleans the next line where it lies, unless the input has ended.
    #[inline(never)]
    fn clean_a_line(&mut self) -> Option<()> {
        let offset = self.cleaned.saturating_sub(self.at);
        let piece = &self.peek_at_most(offset + PIECE)[offset..];
        let line_end = piece.iter().position(|&byte| byte == b'\n');
        // A piece of a long line must not end within a character or a CR LF.
        let is_safe_end = |byte: &u8| piece.len() < PIECE || byte.is_ascii() && *byte != b'\r';
        let last = line_end.or_else(|| piece.iter().rposition(is_safe_end));
        let length = last.or(piece.len().checked_sub(1))? + 1;

        let start = self.at + offset;
        self.cleaned = start + length;
        // This keeps the line's length, so nothing has to move.
        if self.buffer[start..self.cleaned].ends_with(b"\r\n") {
            self.buffer[self.cleaned - 2] = b' ';
        }
        let line = &self.buffer[start..self.cleaned];
        if !line.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
            let text = plain_blanks(&decoded(line));
            self.buffer.splice(start..self.cleaned, text.bytes());
            (self.cleaned, self.end) = (start + text.len(), self.end + text.len() - length);
        }
        Some(())
    }

    /// How many bytes in a row from `offset` are accepted, up to `most`.
    pub fn span(&mut self, offset: usize, most: usize, accept: impl Fn(u8) -> bool) -> usize {
        let mut length = 0;
        while length < most && self.byte(offset + length).is_some_and(&accept) {
            let clean = &self.buffer[self.at + offset + length..self.cleaned];
            length += clean.iter().take(most - length).take_while(|&&byte| accept(byte)).count();
        }
        length
    }

    /// The accepted bytes from `offset`, up to `most`, as text.
    pub fn text(&mut self, offset: usize, most: usize, accept: impl Fn(u8) -> bool) -> String {
        let length = self.span(offset, most, accept);
        String::from_utf8_lossy(&self.buffer[self.at + offset..][..length]).into_owned()
    }

    /// The rest of the line from `offset`, or enough of it to show that it is too long for text.
    pub fn line(&mut self, offset: usize) -> String {
        self.text(offset, LONGEST_TEXT + 1, |byte| byte != b'\n')
    }

    /// Moves past `length` bytes that have been looked at.
    pub fn skip(&mut self, length: usize) {
        for _ in 0..length {
            self.at += 1;
            match self.buffer[self.at - 1] {
                b'\n' => self.passed_lines(1, 0),
                // The later bytes of a character are no columns.
                0x80..0xC0 => self.line_start += 1,
                _ => {}
            }
        }
    }

    /// Moves past spaces and line ends, and returns the byte after them.
    #[inline(always)]
    pub fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            // What can be seen in ASCII needs no cleaning.
            let raw = self.buffer[self.at];
            match if raw.is_ascii_graphic() && self.at < self.end { raw } else { self.byte(0)? } {
                b' ' | b'\n' => self.skip(1),
                byte => return Some(byte),
            }
        }
    }

    /// The text on either side of `mark`, unless the cursor has left it too far behind.
    pub fn around(&mut self, mark: Mark) -> Option<[String; 2]> {
        const REACH: usize = 256;
        let behind = usize::try_from(self.offset() - mark.offset).ok()?;
        if behind > HISTORY - REACH {
            return None;
        }
        let ahead = self.span(0, REACH, |_| true);
        let caret = self.at - behind;
        let sides = [caret.saturating_sub(REACH)..caret, caret..self.at + ahead];
        Some(sides.map(|side| String::from_utf8_lossy(&self.buffer[side]).into_owned()))
    }
}

/// What has no width is left out.
fn plain_blanks(text: &str) -> String {
    const CTRL_Z: char = '\u{1A}';
    let plain = |character: char| match character {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        _ if character.is_whitespace() || character == CTRL_Z => Some(' '),
        _ => Some(character),
    };
    text.chars().filter_map(plain).collect()
}
