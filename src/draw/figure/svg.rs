//! The few shapes that figures are made of, written as SVG.

use std::fmt::Display;
use std::io::Result;

use base64::prelude::*;
use html_escape::encode_text;
use unicode_width::UnicodeWidthStr;

use crate::draw::icons::{Layer, RADIUS};
use crate::draw::palette::{PAPER, Rgb, hex};
use crate::draw::png::to_png;
use crate::map::Grid;

pub(super) type Point = (f32, f32);

/// The width of a column of text in the widest of [`FONTS`], as a share of the text's size.
pub(super) const ADVANCE: f32 = 0.602;
/// Those with Korean letters come first, and the one that is built in last.
const FONTS: &str = "'Noto Sans CJK KR', 'Apple SD Gothic Neo', 'Malgun Gothic', NanumGothic, \
                     Helvetica, Arial, 'Liberation Sans', Hack, sans-serif";
/// From the middle of a digit down to its baseline, as a share of the text's size.
const BASELINE: f32 = 0.36;
/// Beyond this many, tiles are embedded as a bitmap, which stays small and quick to show.
const MOST_RECTANGLES: usize = 10_000;

/// How text is set, and which part of it lies at the point given.
#[derive(Clone, Copy)]
pub(super) enum Set {
    Left,
    BoldLeft,
    Centred,
    BoldCentred,
    Right,
}

#[derive(Default)]
pub(super) struct Svg(pub String);

impl Svg {
    /// The shapes as a whole file, with a `name` and a `description` for those who cannot see it.
    pub fn file(self, (width, height): Point, name: &str, description: &str) -> String {
        let (width, height, shapes) = (width.ceil(), height.ceil(), self.0);
        let (name, description, paper) = (encode_text(name), encode_text(description), hex(PAPER));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}" stroke-linejoin="round">
<title>{name}</title>
<desc>{description}</desc>
<rect width="{width}" height="{height}" fill="{paper}"/>
{shapes}</svg>
"#
        )
    }

    fn add(&mut self, element: String) {
        self.0 += &element;
        self.0.push('\n');
    }

    pub fn text(&mut self, (x, y): Point, size: f32, set: Set, colour: Rgb, text: impl Display) {
        let [x, y, size] = [x, y + size * BASELINE, size].map(short);
        let set = match set {
            Set::Left => "",
            Set::BoldLeft => r#" font-weight="bold""#,
            Set::Centred => r#" text-anchor="middle""#,
            Set::BoldCentred => r#" text-anchor="middle" font-weight="bold""#,
            Set::Right => r#" text-anchor="end""#,
        };
        let (colour, text) = (hex(colour), text.to_string());
        let text = encode_text(&text);
        self.add(format!(
            r#"<text x="{x}" y="{y}" font-size="{size}"{set} fill="{colour}">{text}</text>"#
        ));
    }

    /// Straight strokes, each through its points.
    pub fn lines<Line: AsRef<[Point]>>(
        &mut self,
        lines: impl IntoIterator<Item = Line>,
        width: f32,
        colour: Rgb,
        opacity: f32,
    ) {
        let mut path = String::new();
        for line in lines {
            for (index, &(x, y)) in line.as_ref().iter().enumerate() {
                path += &format!("{}{} {}", if index == 0 { 'M' } else { 'L' }, short(x), short(y));
            }
        }
        if !path.is_empty() {
            let (width, colour) = (short(width), hex(colour));
            self.add(format!(
                r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" stroke-linecap="round"/>"#
            ));
        }
    }

    /// Shapes that were drawn about the origin, moved to `corner`.
    pub fn place(&mut self, (x, y): Point, shapes: &str) {
        self.add(format!("<g transform=\"translate({} {})\">\n{shapes}</g>", x.round(), y.round()));
    }

    /// A white number on a disc, which a long number stretches.
    pub fn badge(&mut self, (x, y): Point, radius: f32, size: f32, colour: Rgb, number: u32) {
        let half = radius.max(text_width(&number.to_string(), size) / 2.0 + 2.0);
        let [left, top, width, height, round] =
            [x - half, y - radius, 2.0 * half, 2.0 * radius, radius].map(short);
        let (colour, paper) = (hex(colour), hex(PAPER));
        self.add(format!(
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{round}" fill="{colour}" stroke="{paper}"/>"#
        ));
        self.text((x, y), size, Set::BoldCentred, PAPER, number);
    }

    pub fn icon(&mut self, (x, y): Point, radius: f32, layers: &[Layer]) {
        let layer = |&(path, colour, width): &Layer| match hex(colour) {
            colour if width == 0.0 => format!(r#"<path d="{path}" fill="{colour}"/>"#),
            colour => format!(
                r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
            ),
        };
        let (x, y, scale) = (short(x), short(y), radius / RADIUS);
        let layers: String = layers.iter().map(layer).collect();
        self.add(format!(r#"<g transform="translate({x} {y}) scale({scale:.2})">{layers}</g>"#));
    }

    /// A rectangle of equal tiles.
    pub fn tiles(&mut self, corner: Point, size: Point, colours: &Grid<Rgb>) -> Result<()> {
        let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(short);
        if colours.values().len() <= MOST_RECTANGLES {
            self.rectangles(corner, size, colours);
        } else {
            let data = BASE64_STANDARD.encode(to_png(colours)?);
            self.add(format!(
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
            ));
        }
        Ok(())
    }

    /// The same, for few tiles.
    pub fn rectangles(&mut self, (x, y): Point, (width, height): Point, colours: &Grid<Rgb>) {
        let (across, down) = (width / colours.width() as f32, height / colours.height() as f32);
        self.add(format!(
            r#"<g transform="translate({x} {y}) scale({across} {down})" shape-rendering="crispEdges">"#
        ));
        for (row, colours) in colours.values().chunks(colours.width()).enumerate() {
            let mut column = 0;
            for run in colours.chunk_by(|a, b| a == b) {
                let (length, colour) = (run.len(), hex(run[0]));
                self.add(format!(
                    r#"<rect x="{column}" y="{row}" width="{length}" height="1" fill="{colour}"/>"#
                ));
                column += length;
            }
        }
        self.add("</g>".into());
    }
}

/// No less than `text` takes. A Korean letter is as wide as it is tall.
pub(super) fn text_width(text: &str, size: f32) -> f32 {
    let wide = text.width().saturating_sub(text.chars().count()) as f32;
    (wide + (text.width() as f32 - 2.0 * wide) * ADVANCE) * size
}

pub(super) fn square((x, y): Point, half: f32) -> [Point; 5] {
    let corners = [(-half, -half), (half, -half), (half, half), (-half, half), (-half, -half)];
    corners.map(|(across, down)| (x + across, y + down))
}

fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}
