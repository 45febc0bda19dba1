//! Programs that do not build. There is nothing to run, so the compiler's message is the evidence.

use crate::Problem;
use crate::error::CommandError;
use crate::judge::judgement::{Finding, Warning};
use crate::judge::location::{ErrorLocation, SourceCode, captured};
use crate::judge::mistake::Mistake;
use crate::judge::program::Program;

/// What web pages and Korean keyboards give in place of a space.
const ODD_SPACES: &str = "\u{A0}\u{2002}\u{2003}\u{2009}\u{200B}\u{202F}\u{3000}\u{FEFF}";

/// The finding, if the program does not build.
pub fn finding(program: &Program, problem: Problem) -> Result<Option<Finding>, CommandError> {
    let Program { source, language, has_driver, .. } = *program;
    let Some((complaint, message)) = program.rejection.clone() else { return Ok(None) };
    let location = ErrorLocation::find(message, source);

    // A function for LeetCode may be right, and still not fit our driver.
    let misses_class = location.line.is_none()
        && location.error.as_ref().is_some_and(|it| it.contains("Solution"));
    let is_function =
        Problem::ALL.iter().any(|problem| problem.spec().has_its_function(source.text));
    if is_function && (misses_class || !has_driver) {
        return Err(CommandError::NoDriver(language.unwrap_or_default()));
    }

    let mistake = location.error.as_deref().and_then(|error| {
        let by_name = || name_clash(error, message, source).map(Mistake::NameClash);
        odd_space(error, &location, source).or_else(by_name).or_else(|| visual_studio_only(error))
    });
    let mut finding = Finding { complaint, problem, mistake, ..Finding::default() };
    finding.take_message(location, message);
    Ok(Some(finding))
}

/// What matters in a compiler's message, if the source then built in another standard.
pub fn name_clash_warning(message: &str, source: SourceCode) -> Option<Warning> {
    let error = ErrorLocation::find(message, source).error?;
    name_clash(&error, message, source).map(Warning::NameClash)
}

/// Visual Studio urges these on beginners, and the library of a judge's gcc has none of them.
fn visual_studio_only(error: &str) -> Option<Mistake> {
    captured("(undefined|undeclared|not declared)", error)?;
    let functions =
        r"\b((?:[sf]?scanf|[sf]?printf|gets|f(?:re)?open|str(?:n?cpy|n?cat|tok)|memcpy)_s)\b";
    captured(functions, error).map(|name| Mistake::VisualStudioOnly(name.into()))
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
fn name_clash(error: &str, message: &str, source: SourceCode) -> Option<String> {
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
    (!own.is_empty() && !others.is_empty()).then(|| name.to_owned())
}
