//! What stands before the first map: a fence, titles, a count and a size.

use super::error::{ReadError, ReadErrorKind};
use super::header::{self, Number};
use super::source::{Input, Next, characters};
use super::{at_end, json};
use crate::words::escape_controls;

/// Longer lines, and more of them, are not taken for titles.
const LONGEST_TITLE: usize = 400;
const MOST_TITLES: usize = 20;

/// How the data begins.
pub(super) enum Opening {
    /// The first map's sides, in the order written, after a count of cases or none.
    Sized {
        count: Option<u64>,
        sides: [usize; 2],
    },
    /// A count of zero, and nothing else.
    NoCases,
    /// One map with no header.
    Bare,
    Json,
}

/// Reads up to the first cell. Each title passed over leaves a note.
pub(super) fn read(input: &mut Input, notes: &mut Vec<String>) -> Result<Opening, ReadError> {
    for _ in 0..MOST_TITLES {
        input.skip_blanks();
        if json::skip_label(input) {
            return Ok(Opening::Json);
        }
        let line = input.mark().line;
        let text = first_line(input.peek_at_most(LONGEST_TITLE + 1));
        match text {
            Some(text) if is_fence(&text) => {}
            Some(text) if is_title(&text) => {
                notes.push(format!("passed over line {line}: {}", escape_controls(&text)))
            }
            _ => break,
        }
        input.skip_while(|next| next != Next::LineEnd);
    }

    let mut numbers: Vec<Number> = Vec::new();
    while numbers.len() < 3 && matches!(input.skip_blanks(), Next::Ascii(b'0'..=b'9' | b'-')) {
        // After two numbers, a digit among the cells is a stray in the first row.
        if numbers.len() == 2 && !header::at_number(input) {
            break;
        }
        numbers.push(header::number(input)?);
    }
    let mut sized = |count, sides| match header::check_sides(input, sides) {
        Ok(sides) => Ok(Opening::Sized { count, sides }),
        Err(error) => Err(error.in_case(1)),
    };
    match numbers[..] {
        [count, first, second] => sized(Some(count.value), [first, second]),
        [first, second] => sized(None, [first, second]),
        [only] if at_end(input) => match only.value {
            0 => Ok(Opening::NoCases),
            count => Err(super::too_few_cases(0, count).at(input, only.mark).in_case(1)),
        },
        [_] => Err(header::bad_header("expected the map's two sides before its rows".into())
            .here(input)
            .in_case(1)),
        _ if at_end(input) => {
            let cause = if notes.is_empty() {
                "the input is empty"
            } else {
                "the input has text, but no map"
            };
            Err(ReadError::new(
                ReadErrorKind::Empty,
                cause,
                "give a file, or pipe in a problem's input",
            )
            .here(input))
        }
        _ => Ok(Opening::Bare),
    }
}

/// The first line as text, if it is short enough to be a title. What is not UTF-8 is read as CP949.
fn first_line(bytes: &[u8]) -> Option<String> {
    let end = bytes.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(bytes.len());
    let line = Some(&bytes[..end]).filter(|line| line.len() <= LONGEST_TITLE)?;
    let text = match std::str::from_utf8(line) {
        Ok(text) => {
            let end = characters(line).find(|&(_, next)| next == Next::LineEnd);
            text[..end.map_or(text.len(), |(offset, _)| offset)].into()
        }
        Err(_) => encoding_rs::EUC_KR.decode_without_bom_handling(line).0,
    };
    Some(text.trim().to_owned())
}

fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3 && !language.contains(['#', '.', '@', '*', '['])
}

/// Whether a line is words rather than data. In doubt it is data, so that a row with a stray
/// letter gets an error and is never dropped.
fn is_title(line: &str) -> bool {
    let is_symbol = |c: char| "#.*@".contains(c);
    let heading = line.trim_start_matches('#');
    let words = if heading.starts_with(' ') { heading } else { line }
        .trim()
        .trim_start_matches("**")
        .trim_end_matches("**");

    // A console that cannot encode a title turns its letters into question marks.
    let is_letter = |c: char| c.is_alphabetic() || c == '?';
    let has_word = words.split(|c| !is_letter(c)).any(|word| {
        let strangers =
            word.chars().filter(|c| !"JFSXDAM".contains(c.to_ascii_uppercase())).count();
        strangers >= 2 && 2 * strangers >= word.chars().count()
            || !word.is_ascii() && word.chars().count() >= 2
    });
    let starts_as_data = words.starts_with(is_symbol)
        || words.split_whitespace().next().is_some_and(|word| word.parse::<i64>().is_ok());
    let visible = words.chars().filter(|c| !c.is_whitespace()).count();
    let is_text = !words.contains(|c: char| c.is_control() && !c.is_whitespace() && c != '\u{1B}');
    has_word
        && is_text
        && !starts_as_data
        && 4 * words.chars().filter(|&c| is_symbol(c)).count() <= visible
}
