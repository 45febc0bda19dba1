//! A class's table as a sheet. It is in English whatever the language, because programs read it too.

use std::io;
use std::path::Path;

use crate::judge::{Finding, Mistake};
use crate::native::files;
use crate::report::{CLASS_HEADINGS, Judged, class_row};
use crate::text::{InEnglish, Judging, Language};

/// They follow the table's, and are too wide for a terminal.
const FURTHER_HEADINGS: [&str; 5] = ["problem", "mistakes", "hint", "warnings", "error"];

fn headings() -> [String; 6] {
    CLASS_HEADINGS.map(|label| label.english())
}

fn further_cells(judged: &Judged) -> [String; 5] {
    let (findings, judgement) = (judged.findings().iter(), judged.judgement.as_ref());
    let ids =
        findings.clone().map(|finding| finding.mistake.as_ref().map_or("unknown", Mistake::id));
    let warnings = judgement.iter().flat_map(|judgement| &judgement.warnings);
    [
        judgement.map(|judgement| judgement.problem.to_string()).unwrap_or_default(),
        Vec::from_iter(ids).join(" "),
        Vec::from_iter(findings.map(hint)).join(" | "),
        Vec::from_iter(warnings.map(InEnglish::english)).join(" | "),
        judgement.err().map(|trouble| trouble.english().replace('\n', "; ")).unwrap_or_default(),
    ]
}

/// With no name for the mistake, it is the error and its line, or else what went wrong.
fn hint(Finding { mistake, site, complaint, .. }: &Finding) -> String {
    match (mistake, site.line_number().zip(site.error.as_ref())) {
        (Some(mistake), _) => mistake.english(),
        (None, Some((line, error))) => format!("{}: {error}", Judging::AtLine(line).english()),
        (None, None) => complaint.english(),
    }
}

pub(super) fn of(results: &[Judged]) -> io::Result<Vec<u8>> {
    let mut sheet =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    sheet.write_record(headings().into_iter().chain(FURTHER_HEADINGS.map(String::from)))?;
    for judged in results {
        let cells = class_row(judged, Language::English).into_iter().chain(further_cells(judged));
        sheet.write_record(cells.map(as_text))?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}

pub(super) fn save(path: &Path, results: &[Judged]) -> io::Result<()> {
    // The mark tells spreadsheets that names are UTF-8.
    files::write_whole(path, &["\u{FEFF}".as_bytes(), &of(results)?].concat())
}

/// Whether a sheet written to `path` would replace only a `.csv` file, an earlier sheet, or nothing.
pub(super) fn may_replace(path: &Path) -> bool {
    // A link is judged by what it points to.
    let Ok(target) = path.canonicalize() else { return true };
    let holds_data = target.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    let is_sheet = || {
        csv::Reader::from_path(&target).is_ok_and(|mut sheet| {
            sheet
                .headers()
                .is_ok_and(|found| found.iter().take(CLASS_HEADINGS.len()).eq(headings()))
        })
    };
    !holds_data
        || target.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"))
        || is_sheet()
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: String) -> String {
    let is_formula = cell.starts_with(['\t', '\r', '\n'])
        || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
