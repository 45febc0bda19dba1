//! A figure as SVG.

use std::io::{Result, Write};

use base64::prelude::*;
use html_escape::encode_text;

use super::figure::{Figure, Point, Shape};
use super::palette::{PAPER, Rgb, hex};
use super::png;
use crate::explain::Scene;
use crate::map::Grid;
use crate::report::headline;
use crate::text::{Language, Race};

/// Beyond this many, tiles are embedded as a bitmap, which stays small and quick to show.
const MOST_RECTANGLES: usize = 10_000;

pub(super) fn draw(scene: &Scene, title: &str, language: Language) -> Result<Vec<u8>> {
    let Figure { width, height, shapes } = Figure::new(scene, None, language);
    let mut svg = Vec::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Hack, 'DejaVu Sans Mono', Menlo, Consolas, monospace" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    let title = language.say(&Race::PictureTitle { title, case: scene.case });
    writeln!(svg, "<title>{}</title>", encode_text(&title))?;
    writeln!(svg, "<desc>{}</desc>", encode_text(&language.say(&headline(scene))))?;
    writeln!(svg, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(PAPER))?;
    for shape in shapes {
        match shape {
            Shape::Tiles { corner, size, colours } => tiles(&mut svg, corner, size, &colours)?,
            Shape::Line { points, width, colour } => {
                let points: Vec<String> =
                    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
                writeln!(
                    svg,
                    r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width:.1}"/>"#,
                    points.join(" "),
                    hex(colour)
                )?;
            }
            Shape::Disc { centre: (x, y), radius, colour } => {
                writeln!(
                    svg,
                    r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{}"/>"#,
                    hex(colour)
                )?;
            }
            Shape::Text { at: (x, y), size, colour, text } => {
                let (baseline, text) = (y + size * png::BASELINE, encode_text(&text));
                writeln!(
                    svg,
                    r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{}">{text}</text>"#,
                    hex(colour)
                )?;
            }
        }
    }
    writeln!(svg, "</svg>")?;
    Ok(svg)
}

fn tiles(
    svg: &mut Vec<u8>,
    (x, y): Point,
    (width, height): Point,
    colours: &Grid<Rgb>,
) -> Result<()> {
    let (columns, rows) = (colours.width(), colours.height());
    if colours.values().len() > MOST_RECTANGLES {
        let data = BASE64_STANDARD.encode(png::encode(colours)?);
        writeln!(
            svg,
            r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
        )?;
        return Ok(());
    }
    let (across, down) = (width / columns as f32, height / rows as f32);
    writeln!(
        svg,
        r#"<g transform="translate({x} {y}) scale({across} {down})" shape-rendering="crispEdges">"#
    )?;
    for (row, colours) in colours.values().chunks(columns).enumerate() {
        let mut column = 0;
        for run in colours.chunk_by(|a, b| a == b) {
            writeln!(
                svg,
                r#"<rect x="{column}" y="{row}" width="{}" height="1" fill="{}"/>"#,
                run.len(),
                hex(run[0])
            )?;
            column += run.len();
        }
    }
    writeln!(svg, "</g>")
}
