//! What stands before the first map: a fence, titles, a count and a size.

use super::error::ReadError;
use super::fault::ReadFault;
use super::header::{self, Number};
use super::json;
use super::next::{Next, characters};
use super::source::Input;
use crate::characters::{decoded, escape_controls};
use crate::problem::Problem;

/// Longer lines, and more of them, are not taken for titles.
const LONGEST_TITLE: usize = 400;
const MOST_TITLES: usize = 20;

/// A line of words above the data.
pub(crate) struct Title {
    pub line: u64,
    /// It is safe to print.
    pub text: String,
}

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

/// Reads up to the first cell. It adds each title that it passes over to `titles`.
pub(super) fn read(input: &mut Input, titles: &mut Vec<Title>) -> Result<Opening, ReadError> {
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
                titles.push(Title { line, text: escape_controls(&text) })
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
        [only] if input.at_end() => match only.value {
            0 => Ok(Opening::NoCases),
            count => {
                Err(ReadFault::TooFewCases { found: 0, count }.at(input, only.mark).in_case(1))
            }
        },
        [_] => Err(ReadFault::SidesMissing.here(input).in_case(1)),
        _ if input.at_end() && titles.is_empty() => Err(ReadFault::Empty.here(input)),
        _ if input.at_end() => Err(ReadFault::OnlyTitles.here(input)),
        _ => Ok(Opening::Bare),
    }
}

/// The first line as text, if it is short enough to be a title.
fn first_line(bytes: &[u8]) -> Option<String> {
    let end = bytes.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(bytes.len());
    let line = Some(&bytes[..end]).filter(|line| line.len() <= LONGEST_TITLE)?;
    let text = decoded(line);
    let end = characters(text.as_bytes()).find(|&(_, next)| next == Next::LineEnd);
    Some(text[..end.map_or(text.len(), |(offset, _)| offset)].trim().to_owned())
}

/// Whether any problem has this character in its rows.
fn is_symbol(character: char) -> bool {
    Problem::in_rows()
        .flat_map(|problem| problem.spec().symbols.all())
        .map(char::from)
        .any(|symbol| symbol == character)
}

/// Whether it is a symbol that words do not have.
fn is_sign(character: char) -> bool {
    character.is_ascii_punctuation() && is_symbol(character)
}

fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3 && !language.contains(|c| is_sign(c) || c == '[')
}

/// Whether a line is words rather than data. In doubt it is data, so that a row with a stray
/// letter gets an error and is never dropped.
fn is_title(line: &str) -> bool {
    let heading = line.trim_start_matches('#');
    let words = if heading.starts_with(' ') { heading } else { line }
        .trim()
        .trim_start_matches("**")
        .trim_end_matches("**");

    // A console that cannot encode a title turns its letters into question marks.
    let is_letter = |c: char| c.is_alphabetic() || c == '?';
    let has_word = words.split(|c| !is_letter(c)).any(|word| {
        let strangers = word.chars().filter(|c| !is_symbol(c.to_ascii_uppercase())).count();
        strangers >= 2 && 2 * strangers >= word.chars().count()
            || !word.is_ascii() && word.chars().count() >= 2
    });
    let starts_as_data = words.starts_with(is_sign)
        || words.split_whitespace().next().is_some_and(|word| word.parse::<i64>().is_ok());
    let visible = words.chars().filter(|c| !c.is_whitespace()).count();
    let is_text = !words.contains(|c: char| c.is_control() && !c.is_whitespace() && c != '\u{1B}');
    has_word
        && is_text
        && !starts_as_data
        && 4 * words.chars().filter(|&c| is_sign(c)).count() <= visible
}
