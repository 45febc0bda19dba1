//! A figure as SVG.

use std::fmt::Write;

use anyhow::Result;
use base64::prelude::*;

use super::figure::{Figure, Point, Shape};
use super::palette::{PAPER, Rgb, hex};
use super::{Scene, markup_text, png, story};
use crate::map::Grid;

/// Beyond this many, tiles are embedded as a bitmap, which stays small and quick to show.
const MOST_RECTANGLES: usize = 10_000;

pub(super) fn draw(scene: &Scene, title: &str) -> Result<Vec<u8>> {
    let Figure { width, height, shapes } = Figure::new(scene, None);
    let mut svg = String::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Hack, 'DejaVu Sans Mono', Menlo, Consolas, monospace" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    writeln!(svg, "<title>{}, case {}</title>", markup_text(title), scene.case)?;
    writeln!(svg, "<desc>{}</desc>", markup_text(&story::headline(scene)))?;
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
                let (baseline, text) = (y + size * png::BASELINE, markup_text(&text));
                writeln!(
                    svg,
                    r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{}">{text}</text>"#,
                    hex(colour)
                )?;
            }
        }
    }
    svg.push_str("</svg>\n");
    Ok(svg.into_bytes())
}

fn tiles(
    svg: &mut String,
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
    svg.push_str("</g>\n");
    Ok(())
}
