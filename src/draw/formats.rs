//! The kinds of file that `draw` writes.

use std::io::Result;
use std::path::Path;

use super::figure::Figure;
use super::picture::Picture;
use super::png::to_png;
use super::{gif, page, pixels};

pub(crate) struct Format {
    pub extension: &'static str,
    /// Whether one file holds many cases.
    pub has_cases: bool,
    /// Whether it shows one moment, and so can show any that is asked for.
    pub is_still: bool,
    /// Whether its text is set here, and not by whatever shows the file.
    pub needs_fonts: bool,
    pub draw: fn(&Picture) -> Result<Vec<u8>>,
}

pub(crate) const FORMATS: &[Format] = &[
    Format {
        extension: "svg",
        has_cases: false,
        is_still: true,
        needs_fonts: false,
        draw: |picture| Figure::still(picture).map(String::into_bytes),
    },
    Format {
        extension: "png",
        has_cases: false,
        is_still: true,
        needs_fonts: true,
        draw: |picture| to_png(&pixels::from_svg(&Figure::still(picture)?)?),
    },
    Format {
        extension: "gif",
        has_cases: false,
        is_still: false,
        needs_fonts: true,
        draw: gif::draw,
    },
    Format {
        extension: "html",
        has_cases: true,
        is_still: false,
        needs_fonts: false,
        draw: page::draw,
    },
];

pub(crate) fn format_of(path: &Path) -> Option<&'static Format> {
    FORMATS.iter().find(|format| {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension))
    })
}
