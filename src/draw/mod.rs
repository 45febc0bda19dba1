//! Pictures of a race, a file for each format. One [`Scene`] feeds them all.

pub(crate) mod feedback;
mod figure;
mod gif;
mod html;
mod palette;
mod png;
mod svg;

use std::io::Result;
use std::path::Path;

use crate::explain::Scene;
use crate::text::Language;

/// A kind of file that `draw` writes.
pub(crate) struct Format {
    pub extension: &'static str,
    /// Whether one file holds many cases.
    pub has_cases: bool,
    /// Draws one scene or more, under a title that is safe to print.
    pub draw: fn(&[Scene], &str, Language) -> Result<Vec<u8>>,
}

pub(crate) const FORMATS: &[Format] = &[
    Format {
        extension: "svg",
        has_cases: false,
        draw: |scenes, title, language| svg::draw(&scenes[0], title, language),
    },
    Format { extension: "png", has_cases: false, draw: |scenes, _, _| png::draw(&scenes[0]) },
    Format { extension: "gif", has_cases: false, draw: |scenes, _, _| gif::draw(&scenes[0]) },
    Format { extension: "html", has_cases: true, draw: html::draw },
];

pub(crate) fn format_of(path: &Path) -> Option<&'static Format> {
    FORMATS.iter().find(|format| {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension))
    })
}
