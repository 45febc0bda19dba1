//! A class at a glance: a table, or a sheet.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use unicode_width::UnicodeWidthStr;

use super::Judged;
use crate::cli::style::{BAD, GOOD, PLAIN, STRONG};
use crate::judge::MEGABYTE;
use crate::words::{count_of, escape_controls};

const HEADINGS: [&str; 6] = ["solution", "verdict", "mistake", "time (s)", "memory (MB)", "input"];
const CLEAN: &str = "no failure found";

fn row(judged: &Judged) -> [String; 6] {
    let report = judged.report.as_ref().ok();
    let finding = report.and_then(|report| report.finding.as_ref());
    let usage = report.filter(|report| report.limits.is_some()).map(|report| report.usage);
    let mistake =
        finding.filter(|finding| !finding.maps.is_empty()).map(|finding| match &finding.mistake {
            Some(mistake) => mistake.id,
            None if finding.flaky.is_some() => "unknown (fails only sometimes)",
            None => "unknown",
        });
    [
        judged.solution.name(),
        finding
            .map_or(if report.is_some() { CLEAN } else { "not judged" }, |finding| {
                finding.verdict.id()
            })
            .to_owned(),
        mistake.unwrap_or_default().to_owned(),
        usage.map(|usage| format!("{:.2}", usage.time.as_secs_f64())).unwrap_or_default(),
        usage
            .and_then(|usage| usage.memory)
            .map(|bytes| bytes.div_ceil(MEGABYTE).to_string())
            .unwrap_or_default(),
        judged.input.as_ref().map(|path| path.to_string_lossy().into_owned()).unwrap_or_default(),
    ]
}

pub(super) fn write(out: &mut impl Write, results: &[Judged]) -> io::Result<()> {
    let mut rows = vec![HEADINGS.map(str::to_owned)];
    rows.extend(results.iter().map(|judged| row(judged).map(|cell| escape_controls(&cell))));
    let widths: [usize; 6] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for (index, row) in rows.iter().enumerate() {
        let cell = |(column, text): (usize, &String)| {
            let style = match (index, column) {
                (0, _) => STRONG,
                (_, 1) => {
                    if text == CLEAN {
                        GOOD
                    } else {
                        BAD
                    }
                }
                _ => PLAIN,
            };
            let padding = " ".repeat(widths[column] - text.width());
            if matches!(column, 3 | 4) {
                format!("{padding}{style}{text}{style:#}")
            } else {
                format!("{style}{text}{style:#}{padding}")
            }
        };
        writeln!(
            out,
            "{}",
            row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end()
        )?;
    }
    let clean = rows.iter().filter(|row| row[1] == CLEAN).count();
    writeln!(
        out,
        "\nNo failure found in {clean} of {}. Judge one alone for its full report.",
        count_of(results.len(), "solution")
    )?;
    for judged in results {
        for warning in judged.report.iter().flat_map(|report| &report.warnings) {
            writeln!(out, "warning: {}: {warning}", escape_controls(&judged.solution.name()))?;
        }
    }
    Ok(())
}

pub(super) fn csv(results: &[Judged]) -> Result<Vec<u8>> {
    let mut sheet =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    sheet.write_record(HEADINGS)?;
    for judged in results {
        sheet.write_record(row(judged).map(as_text))?;
    }
    Ok(sheet.into_inner()?)
}

/// Whether a sheet written to `path` would replace only a `.csv` file, an earlier sheet, or nothing.
pub(super) fn may_replace(path: &Path) -> bool {
    // A link is judged by what it points to.
    let Ok(target) = path.canonicalize() else { return true };
    let holds_data = target.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    let is_sheet = || {
        csv::Reader::from_path(&target).is_ok_and(|mut sheet| {
            sheet.headers().is_ok_and(|found| found.iter().take(HEADINGS.len()).eq(HEADINGS))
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
