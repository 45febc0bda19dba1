//! `draw`: a picture, an animation or a page.

use std::path::PathBuf;

use super::input::{Input, check_watchable};
use super::output::{note, tell};
use super::status::{Result, Status};
use super::values::{MethodsShown, from_one};
use crate::Method;
use crate::characters::{escape_controls, shown_path};
use crate::draw::{
    CELLS_AN_EXIT, FORMATS, Format, Picture, Still, Subject, format_of, letter_with_no_font, load,
};
use crate::error::CommandError;
use crate::explain::{Scene, Working};
use crate::native::files;
use crate::report::Tone;
use crate::text::{Label, Language, Notice};

/// A page of a greater [`load`] would be too heavy for a browser.
const MOST_PAGE_CELLS: usize = 12_200_000;
/// Each case has its own sentences.
const CELLS_A_CASE: usize = 200;
const CELLS_A_STEP: usize = 4;
/// A page of no greater load has every method, asked for or not.
const LIGHT_PAGE_CELLS: usize = 50_000;

#[derive(clap::Args)]
#[command(after_help = "fire-escape draw input.txt -o race.svg
fire-escape draw input.txt --blank -o question.png
fire-escape draw input.txt --case 2 -o race.gif
fire-escape draw input.txt --method all -o methods.html")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[arg(long, value_name = "N", value_parser = from_one)]
    case: Option<usize>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long)]
    no_caption: bool,
    #[arg(long, value_name = "NAME")]
    method: Option<MethodsShown>,
    #[arg(long, conflicts_with_all = ["at", "method"])]
    blank: bool,
    #[arg(long, value_name = "SECOND")]
    at: Option<u32>,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    let output = shown_path(&args.output);
    let Some(format) = format_of(&args.output) else {
        let known: Vec<String> =
            FORMATS.iter().map(|format| format!(".{}", format.extension)).collect();
        return Err(CommandError::UnknownPictureFormat { name: output, known: known.join(" ") });
    };
    if args.input.is(&args.output) {
        return Err(CommandError::OutputIsInput(output));
    }
    let still = if args.blank { Still::Blank } else { args.at.map_or(Still::Solved, Still::At) };
    if !format.is_still && !matches!(still, Still::Solved) {
        return Err(CommandError::NotAStill(output));
    }
    let methods = args.method.map_or(&[][..], |shown| shown.0);
    let (subjects, cases) = subjects(&args, methods, format, language)?;

    let title = args.title.as_deref().map(escape_controls);
    let file_name = args.input.path().and_then(|path| path.file_name());
    let name = (title.clone())
        .or(file_name.map(|name| shown_path(name.as_ref())))
        .unwrap_or_else(|| language.say(&Label::UntitledPicture));
    let mut picture = Picture {
        subjects: &subjects,
        methods,
        still,
        name: &name,
        title: title.as_deref(),
        has_caption: !args.no_caption,
        language,
    };
    if format.needs_fonts {
        keep_to_the_fonts(&mut picture);
    }
    let written =
        (format.draw)(&picture).and_then(|bytes| files::write_whole(&args.output, &bytes));
    written.map_err(|cause| CommandError::CannotWrite(output, cause))?;
    if cases > subjects.len() {
        note(language, &Notice::DrewFirst { cases });
    }
    Ok(Status::Success)
}

/// The cases that the file will hold, and the number that there are to choose from.
fn subjects(
    args: &Args,
    methods: &[Method],
    format: &Format,
    language: Language,
) -> Result<(Vec<Subject>, usize)> {
    let (mut subjects, mut cases, mut cells) = (Vec::<Subject>::new(), 0, 0);
    let mut weigh = |more| {
        cells += more;
        let too_large = CommandError::PageTooLarge {
            most_cells: MOST_PAGE_CELLS,
            cells_an_exit: CELLS_AN_EXIT,
            cells_a_case: CELLS_A_CASE,
            cells_a_step: CELLS_A_STEP,
        };
        if format.has_cases && cells > MOST_PAGE_CELLS { Err(too_large) } else { Ok(()) }
    };
    args.input.each_case(language, args.case, |problem, number, map| {
        cases += 1;
        if cases > 1 && !format.has_cases {
            return Ok(());
        }
        weigh(load(&map) + CELLS_A_CASE)?;
        let mut subject = Subject { scene: Scene::new(problem, number, map), workings: Vec::new() };
        for &method in methods {
            check_watchable(number, &subject.scene.map)?;
            let working = Working::new(&subject.scene, method);
            weigh(working.cells.len() + CELLS_A_STEP * working.steps.len())?;
            subject.workings.push(working);
        }
        subjects.push(subject);
        Ok(())
    })?;
    if subjects.is_empty() {
        return Err(CommandError::NothingToDraw);
    }
    let page_load = subjects.iter().map(|subject| load(&subject.scene.map) + CELLS_A_CASE);
    if format.has_cases && page_load.sum::<usize>() <= LIGHT_PAGE_CELLS {
        for Subject { scene, workings } in &mut subjects {
            *workings = Method::CLASSIC.iter().map(|&method| Working::new(scene, method)).collect();
        }
    }
    Ok((subjects, cases))
}

/// Leaves out, with a warning, any text that would come out as empty boxes.
fn keep_to_the_fonts(picture: &mut Picture) {
    let language = picture.language;
    let warn = |what| tell(language, Tone::Warning, Label::Warning, &language.say(&what));
    if letter_with_no_font(&language.say(&Label::UntitledPicture)).is_some() {
        picture.language = Language::English;
        warn(Notice::NoFontForLanguage);
    }
    if let Some(letter) = picture.title.and_then(letter_with_no_font) {
        picture.title = None;
        warn(Notice::NoFontForTitle(letter));
    }
}
