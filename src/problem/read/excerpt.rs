//! The piece of input that an error points at.

use unicode_width::UnicodeWidthStr;

use super::next::{Next, characters, first_char};
use crate::characters::escape_controls;

/// A line of the input on either side of a caret, safe to print.
#[derive(Debug)]
pub(super) struct Excerpt {
    before: String,
    after: String,
}

impl Excerpt {
    /// The characters shown on each side.
    const SHOWN: usize = 36;

    pub fn new([before, after]: [&[u8]; 2]) -> Self {
        let mut left: Vec<String> =
            Self::shown(before).collect::<Vec<_>>().into_iter().rev().map_while(|c| c).collect();
        let mut right: Vec<String> = Self::shown(after).map_while(|c| c).collect();
        for side in [&mut left, &mut right] {
            if side.len() > Self::SHOWN {
                side.truncate(Self::SHOWN);
                side.push("…".to_owned());
            }
        }
        left.reverse();
        Self { before: left.concat(), after: right.concat() }
    }

    /// Two lines: the text after its `line` number, and the caret under it.
    pub fn with_caret(&self, line: u64) -> String {
        let Self { before, after, .. } = self;
        let (gutter, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
        format!(" {line} | {before}{after}\n {gutter} | {indent}^")
    }

    /// Each character as it is shown, or `None` for a line end.
    fn shown(bytes: &[u8]) -> impl Iterator<Item = Option<String>> {
        characters(bytes).map(|(offset, next)| match next {
            Next::LineEnd => None,
            Next::Gap => Some(" ".to_owned()),
            _ => Some(escaped_first(&bytes[offset..])),
        })
    }
}

/// The first character of `bytes`, which must not be empty, escaped if need be.
pub(crate) fn escaped_first(bytes: &[u8]) -> String {
    match first_char(bytes) {
        Some(found) => escape_controls(found.encode_utf8(&mut [0; 4])),
        None => format!("\\x{:02x}", bytes[0]),
    }
}
