//! SVG as pixels.

use std::io::{Error, ErrorKind, Result};
use std::sync::LazyLock;

use html_escape::encode_text;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Options, Tree};

use super::palette::{PAPER, Rgb};
use crate::map::Grid;

/// Hack is built in, so that Latin letters are there on any machine.
static OPTIONS: LazyLock<Options> = LazyLock::new(|| {
    let mut options = Options::default();
    options.fontdb_mut().load_font_data(epaint_default_fonts::HACK_REGULAR.to_vec());
    options.fontdb_mut().load_system_fonts();
    options
});

fn parse(svg: &str) -> Result<Tree> {
    Tree::from_str(svg, &OPTIONS).map_err(Error::other)
}

/// The first letter of `text` that would be set as an empty box, which is glyph 0 of any font.
pub(crate) fn letter_with_no_font(text: &str) -> Option<char> {
    let text = format!(r#"<text font-family="Hack">{}</text>"#, encode_text(text));
    let tree = parse(&format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{text}</svg>"#)).ok()?;
    let Node::Text(text) = tree.root().children().first()? else { return None };
    let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
    glyphs.find(|glyph| glyph.id.0 == 0)?.text.chars().next()
}

pub(super) fn from_svg(svg: &str) -> Result<Grid<Rgb>> {
    let tree = parse(svg)?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut canvas = Pixmap::new(width, height).ok_or(ErrorKind::FileTooLarge)?;
    resvg::render(&tree, Transform::identity(), &mut canvas.as_mut());
    let mut pixels =
        canvas.data().as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]);
    Ok(Grid::from_fn(width as usize, height as usize, |_| pixels.next().unwrap_or(PAPER)))
}
