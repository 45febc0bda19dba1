//! The kinds of character that the reader tells apart.

pub(super) const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Next {
    /// A space of any kind within a line.
    Gap,
    /// A character of no width. It separates nothing.
    Invisible,
    LineEnd,
    Ascii(u8),
    /// Any other character, or a byte that is not UTF-8.
    Foreign,
    End,
}

/// What `bytes` start with, and its length.
#[inline]
pub(super) fn classify(bytes: &[u8]) -> (Next, usize) {
    match bytes {
        [] => (Next::End, 0),
        [byte @ b'!'..=b'~', ..] => (Next::Ascii(*byte), 1),
        [b'\r', b'\n', ..] => (Next::LineEnd, 2),
        [b'\n' | b'\r', ..] => (Next::LineEnd, 1),
        // 0xA0 alone is a no-break space saved as Latin-1.
        [b' ' | b'\t' | 0x0B | 0x0C | 0xA0, ..] => (Next::Gap, 1),
        [byte @ ..0x80, ..] => (Next::Ascii(*byte), 1),
        _ => match first_char(bytes) {
            Some(found @ ('\u{85}' | '\u{2028}' | '\u{2029}')) => (Next::LineEnd, found.len_utf8()),
            Some(found @ ('\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')) => {
                (Next::Invisible, found.len_utf8())
            }
            Some(found) if found.is_whitespace() => (Next::Gap, found.len_utf8()),
            found => (Next::Foreign, found.map_or(1, char::len_utf8)),
        },
    }
}

pub(super) fn first_char(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// The characters of `bytes`, each with its offset.
pub(super) fn characters(bytes: &[u8]) -> impl Iterator<Item = (usize, Next)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let (next, length) = classify(&bytes[offset..]);
        offset += length;
        (next != Next::End).then_some((offset - length, next))
    })
}
