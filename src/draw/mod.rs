//! Pictures of a race. One [`Scene`] feeds every format, the terminal's included.

mod figure;
mod gif;
mod html;
mod palette;
mod png;
mod scene;
pub(crate) mod story;
mod svg;

use std::path::Path;

use anyhow::Result;

pub(crate) use scene::{Look, Scene};

/// A kind of file that `draw` writes.
pub(crate) struct Format {
    pub extension: &'static str,
    /// Whether one file holds many cases.
    pub has_cases: bool,
    /// Draws one scene or more, under a title that comes from the user.
    pub draw: fn(&[Scene], &str) -> Result<Vec<u8>>,
}

pub(crate) const FORMATS: &[Format] = &[
    Format {
        extension: "svg",
        has_cases: false,
        draw: |scenes, title| svg::draw(&scenes[0], title),
    },
    Format { extension: "png", has_cases: false, draw: |scenes, _| png::draw(&scenes[0]) },
    Format { extension: "gif", has_cases: false, draw: |scenes, _| gif::draw(&scenes[0]) },
    Format { extension: "html", has_cases: true, draw: html::draw },
];

pub(crate) fn format_of(path: &Path) -> Option<&'static Format> {
    FORMATS.iter().find(|format| {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension))
    })
}

/// Text that stays text in SVG and HTML.
fn markup_text(text: &str) -> String {
    let visible = crate::words::escape_controls(text);
    visible.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
