//! `draw`: a picture, an animation or a page.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::input::{Input, from_one};
use super::{Outcome, files, note};
use crate::draw::{FORMATS, Scene, format_of};
use crate::words::{count_of, shown_path};

/// A page of more cells than this would be too heavy for a browser.
const MOST_PAGE_CELLS: usize = 12_000_000;

/// Draw the race as a picture, an animation or an interactive page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fire-escape draw input.txt -o race.svg
  fire-escape draw input.txt --case 2 -o race.gif")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// The file to write: .svg, .png, .gif or .html
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw this case [default: the first; all of them for .html]
    #[arg(long, value_name = "N", value_parser = from_one)]
    case: Option<usize>,
    /// The title of an .svg or .html [default: the input's file name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let format = format_of(&args.output).with_context(|| {
        let known: Vec<String> =
            FORMATS.iter().map(|format| format!(".{}", format.extension)).collect();
        format!(
            "{} has no known extension\nhelp: end its name in one of {}",
            shown_path(&args.output),
            known.join(" ")
        )
    })?;
    let (mut scenes, mut cells, mut passed_over) = (Vec::new(), 0, 0);
    args.input.each_case(args.case, |problem, number, map| {
        cells += map.area();
        if format.has_cases && cells > MOST_PAGE_CELLS {
            bail!("a page holds at most {MOST_PAGE_CELLS} cells\nhelp: choose one case with --case, or draw a .png");
        }
        if format.has_cases || scenes.is_empty() {
            scenes.push(Scene::new(problem, number, map));
        } else {
            passed_over += 1;
        }
        Ok(())
    })?;
    ensure!(!scenes.is_empty(), "the input has no case to draw");

    let file_name = args
        .input
        .path()
        .and_then(|path| path.file_name())
        .map(|name| name.to_string_lossy().into_owned());
    let title = args.title.or(file_name).unwrap_or_else(|| "Fire escape".to_owned());
    files::write_whole(&args.output, &(format.draw)(&scenes, &title)?)?;
    if passed_over > 0 {
        note(format_args!(
            "drew the first of {}; choose another with --case",
            count_of(passed_over + 1, "case")
        ));
    }
    Ok(Outcome::Success)
}
