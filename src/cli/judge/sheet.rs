//! A class's table as a sheet. It is in English whatever the language, because programs read it too.

use std::io;
use std::path::Path;

use crate::native::files;
use crate::report::{CLASS_HEADINGS, Judged, class_row};
use crate::text::{InEnglish, Language};

fn headings() -> [String; 6] {
    CLASS_HEADINGS.map(|label| label.english())
}

pub(super) fn of(results: &[Judged]) -> io::Result<Vec<u8>> {
    let mut sheet =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    sheet.write_record(headings())?;
    for judged in results {
        sheet.write_record(class_row(judged, Language::English).map(as_text))?;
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
