//! `draw`: a picture, an animation or a page.

use std::path::PathBuf;

use super::input::{CELLS_AN_EXIT, Input, load};
use super::output::note;
use super::status::{Result, Status};
use super::values::from_one;
use crate::characters::{escape_controls, shown_path};
use crate::draw::{FORMATS, format_of};
use crate::explain::Scene;
use crate::native::files;
use crate::text::{Label, Language, Notice, Trouble};

/// A page of a greater [`load`] would be too heavy for a browser.
const MOST_PAGE_CELLS: usize = 12_200_000;
/// Each case has its own sentences.
const CELLS_A_CASE: usize = 200;

#[derive(clap::Args)]
#[command(after_help = "fire-escape draw input.txt -o race.svg
fire-escape draw input.txt --case 2 -o race.gif")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long, value_name = "N", value_parser = from_one)]
    case: Option<usize>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    let name = shown_path(&args.output);
    let Some(format) = format_of(&args.output) else {
        let known: Vec<String> =
            FORMATS.iter().map(|format| format!(".{}", format.extension)).collect();
        return Err(Trouble::UnknownPictureFormat { name, known: known.join(" ") });
    };
    let (mut scenes, mut cells, mut passed_over) = (Vec::new(), 0, 0);
    args.input.each_case(language, args.case, |problem, number, map| {
        cells += load(&map) + CELLS_A_CASE;
        if format.has_cases && cells > MOST_PAGE_CELLS {
            return Err(Trouble::PageTooLarge {
                most_cells: MOST_PAGE_CELLS,
                cells_an_exit: CELLS_AN_EXIT,
                cells_a_case: CELLS_A_CASE,
            });
        }
        if format.has_cases || scenes.is_empty() {
            scenes.push(Scene::new(problem, number, map));
        } else {
            passed_over += 1;
        }
        Ok(())
    })?;
    if scenes.is_empty() {
        return Err(Trouble::NothingToDraw);
    }

    let file_name = args
        .input
        .path()
        .and_then(|path| path.file_name())
        .map(|name| name.to_string_lossy().into_owned());
    let title = args.title.or(file_name).unwrap_or_else(|| language.say(&Label::UntitledPicture));
    let picture = (format.draw)(&scenes, &escape_controls(&title), language);
    let written = picture.and_then(|bytes| files::write_whole(&args.output, &bytes));
    written.map_err(|cause| Trouble::CannotWrite(name, cause))?;
    if passed_over > 0 {
        note(language, &Notice::DrewFirst { cases: passed_over + 1 });
    }
    Ok(Status::Success)
}
