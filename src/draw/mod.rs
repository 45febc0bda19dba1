//! Pictures of a race, or of methods at work. One figure in SVG serves PNG and GIF too.

pub(crate) mod feedback;
mod figure;
mod gif;
mod icons;
mod page;
mod palette;
mod picture;
mod pixels;
mod viewer;

use std::io::Result;
use std::path::Path;

use figure::Figure;
pub(crate) use picture::{Picture, Subject};
pub(crate) use pixels::letter_with_no_font;

/// A kind of file that `draw` writes.
pub(crate) struct Format {
    pub extension: &'static str,
    /// Whether one file holds many cases.
    pub has_cases: bool,
    /// Whether its text is set here, and not by whatever shows the file.
    pub needs_fonts: bool,
    pub draw: fn(&Picture) -> Result<Vec<u8>>,
}

pub(crate) const FORMATS: &[Format] = &[
    Format {
        extension: "svg",
        has_cases: false,
        needs_fonts: false,
        draw: |picture| Figure::still(picture).map(String::into_bytes),
    },
    Format {
        extension: "png",
        has_cases: false,
        needs_fonts: true,
        draw: |picture| pixels::to_png(&pixels::from_svg(&Figure::still(picture)?)?),
    },
    Format { extension: "gif", has_cases: false, needs_fonts: true, draw: gif::draw },
    Format { extension: "html", has_cases: true, needs_fonts: false, draw: page::draw },
];

pub(crate) fn format_of(path: &Path) -> Option<&'static Format> {
    FORMATS.iter().find(|format| {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(format.extension))
    })
}
