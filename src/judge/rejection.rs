//! Compile errors whose message does not lead a beginner to the cause.

use regex_lite::Regex;

use super::location::{ErrorLocation, SourceCode};
use super::mistake::Mistake;

/// What web pages and Korean keyboards give in place of a space.
const ODD_SPACES: &str = "\u{A0}\u{2002}\u{2003}\u{2009}\u{200B}\u{202F}\u{3000}\u{FEFF}";

pub(super) fn diagnose(
    message: &str,
    location: &ErrorLocation,
    source: SourceCode,
) -> Option<Mistake> {
    let error = location.error.as_deref()?;
    odd_space(error, location, source).or_else(|| name_clash(error, message, source))
}

fn captured<'a>(pattern: &str, text: &'a str) -> Option<&'a str> {
    let groups = Regex::new(pattern).expect("the pattern is valid").captures(text)?;
    Some(groups.iter().skip(1).flatten().next()?.as_str())
}

/// Some languages take these for spaces, so the error must be about a character.
fn odd_space(error: &str, location: &ErrorLocation, source: SourceCode) -> Option<Mistake> {
    captured(
        r"((?:extended|non-printable|illegal|invalid) character|stray|start of token)",
        error,
    )?;
    let line = source.text.lines().nth(location.line_number()? - 1)?;
    // The compiler stops at the first that is not ASCII.
    let first = line.chars().find(|character| !character.is_ascii())?;
    ODD_SPACES.contains(first).then_some(Mistake::OddSpace(first))
}

/// Two things have one name, and the compiler places one in the source and one in a header.
fn name_clash(error: &str, message: &str, source: SourceCode) -> Option<Mistake> {
    let clashes = [
        r"(\w+)(?: ?[(\[].*)?['’] (?:redeclared )?as different kind",
        r"reference to ['‘](\w+)['’] is ambiguous",
        r"conflicting types for ['‘](\w+)",
        r"conflicting declaration ['‘].*?(\w+)(?: ?\[.*)?['’]",
    ];
    let name = captured(&clashes.join("|"), error)?;
    let mut lines = message.lines().skip_while(|line| !line.contains("error: "));
    let first = lines.next()?;
    let notes = lines.take_while(|line| !line.contains("error: "));
    let (own, others): (Vec<&str>, Vec<&str>) = notes
        .filter(|line| line.contains(": note: "))
        .chain([first].into_iter().filter(|_| !error.contains("ambiguous")))
        .partition(|line| line.starts_with(source.name));
    (!own.is_empty() && !others.is_empty()).then(|| Mistake::NameClash(name.to_owned()))
}
