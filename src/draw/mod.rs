//! Pictures of a race, or of methods at work. One figure in SVG serves PNG and GIF too.

pub(crate) mod feedback;
pub(crate) mod figure;
#[cfg(feature = "cli")]
mod formats;
#[cfg(feature = "cli")]
mod gif;
mod icons;
mod page;
mod palette;
mod picture;
#[cfg(feature = "cli")]
mod pixels;
mod png;
pub(crate) mod viewer;

pub(crate) use picture::{CELLS_AN_EXIT, Picture, Still, Subject, load};
#[cfg(feature = "cli")]
pub(crate) use {
    formats::{FORMATS, Format, format_of},
    page::replay_page,
    pixels::letter_with_no_font,
};
