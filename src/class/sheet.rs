//! A class's table as a sheet. It is in English whatever the language, because programs read it too.

use std::io;

use csv::StringRecord;

use crate::judge::{Finding, Mistake};
use crate::report::{CLASS_HEADINGS, Judged, class_row};
use crate::text::{InEnglish, Judging, Language};

/// They follow the table's, and are too wide for a terminal.
const FURTHER_HEADINGS: [&str; 6] = ["problem", "mistakes", "hint", "warnings", "error", "student"];
/// It tells spreadsheets that names are UTF-8.
const BOM: &[u8] = "\u{FEFF}".as_bytes();

fn further_cells(judged: &Judged) -> [String; 6] {
    let (findings, judgement) = (judged.findings().iter(), judged.judgement.as_ref());
    let ids =
        findings.clone().map(|finding| finding.mistake.as_ref().map_or("unknown", Mistake::id));
    let warnings = judgement.iter().flat_map(|judgement| &judgement.warnings);
    [
        judgement.map(|judgement| judgement.problem.to_string()).unwrap_or_default(),
        Vec::from_iter(ids).join(" "),
        Vec::from_iter(findings.map(hint)).join(" | "),
        Vec::from_iter(warnings.map(InEnglish::english)).join(" | "),
        judgement.err().map(|error| error.english().replace('\n', "; ")).unwrap_or_default(),
        judged.student.clone(),
    ]
}

/// With no name for the mistake, it is the error and its line, or else what went wrong.
fn hint(Finding { mistake, location, complaint, .. }: &Finding) -> String {
    match (mistake, location.line_number().zip(location.error.as_ref())) {
        (Some(mistake), _) => mistake.english(),
        (None, Some((line, error))) => format!("{}: {error}", Judging::AtLine(line).english()),
        (None, None) => complaint.english(),
    }
}

pub fn of(results: &[Judged]) -> io::Result<Vec<u8>> {
    let row = |judged| {
        let cells = class_row(judged, Language::English).into_iter().chain(further_cells(judged));
        cells.map(as_text).collect()
    };
    with_headings(results.iter().map(row))
}

pub fn as_file(results: &[Judged]) -> io::Result<Vec<u8>> {
    Ok([BOM, &of(results)?].concat())
}

fn with_headings(rows: impl Iterator<Item = StringRecord>) -> io::Result<Vec<u8>> {
    let mut sheet =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    let headings = CLASS_HEADINGS.map(|label| label.english());
    sheet.write_record(headings.iter().map(String::as_str).chain(FURTHER_HEADINGS))?;
    for row in rows {
        sheet.write_record(&row)?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Whether its rows would be written as just these bytes. A sheet that has gained a column, or that a
/// spreadsheet has saved again, may hold the coach's own marks.
pub fn is_as_written(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix(BOM).unwrap_or(bytes);
    let rows = csv::Reader::from_reader(bytes).into_records().map_while(|row| row.ok());
    with_headings(rows).is_ok_and(|again| again == bytes)
}

/// A cell that is only ever shown, by a spreadsheet or by a terminal.
fn as_text(cell: String) -> String {
    // `escape_controls` would also change a name that has a wide space or a combining accent.
    let shown = |character: char| match character {
        // These break a line, or turn the direction of the text.
        '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => character.escape_unicode().to_string(),
        _ if character.is_control() => character.escape_debug().to_string(),
        _ => character.to_string(),
    };
    let cell = String::from_iter(cell.chars().map(shown));
    // A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
