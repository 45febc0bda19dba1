//! `trace`: run one solution on one input, and show all that it printed and each step.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::input::{Input, check_case};
use super::judge::given_maps;
use super::output::{Output, note};
use super::status::{Result, Status};
use super::values::{from_one, megabytes, seconds};
use crate::characters::shown_path;
use crate::draw::replay_page;
use crate::error::CommandError;
use crate::judge::{Finding, Judgement, Options, Step, Watcher};
use crate::native::sandbox::Rights;
use crate::native::{self, Built, LimitsWanted, Solution, files};
use crate::text::{Label, Language, Notice};

#[derive(clap::Args)]
#[command(after_help = "fire-escape trace my.py input.txt
fire-escape trace Main.java input.txt -o replay.html")]
pub(super) struct Args {
    solution: PathBuf,
    #[command(flatten)]
    input: Input,
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = from_one)]
    case: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = megabytes)]
    memory_limit: Option<u64>,
    #[arg(long)]
    unconfined: bool,
}

pub(super) fn run(args: Args, language: Language) -> Result<Status> {
    if let Some(path) = &args.output {
        args.check_output(path)?;
    }
    let options = args.options(language)?;
    let rights = if args.unconfined {
        Rights::Unconfined
    } else {
        Rights::for_sources(&[&args.solution], &[])
    };
    let wanted = LimitsWanted { time: args.time_limit, megabytes: args.memory_limit };
    ctrlc::set_handler(native::interrupt).map_err(io::Error::other)?;
    let built = Built::new(&Solution::Source(args.solution.clone()), wanted, &rights);
    let judgement = built.and_then(|built| built.judge(&options, &mut Silent));
    native::check_interrupt()?;
    let judgement = judgement?;

    // The page is written first, so that a reader who leaves early, such as `head`, does not cost it.
    let written = args.output.as_ref().map(|path| write_page(&args, path, &judgement, language));
    let mut out = Output::new(language);
    out.print(|report| {
        report.traced_run(&shown_path(&args.solution), &judgement, written.is_none())
    })?;
    out.flush()?;
    if let Some(path) = written.transpose()? {
        note(language, &Notice::WroteReplay(&path));
    }
    Ok(Status::fault_if(!judgement.findings.is_empty()))
}

/// Gives the page's name.
fn write_page(
    args: &Args,
    path: &Path,
    judgement: &Judgement,
    language: Language,
) -> Result<String> {
    let name = shown_path(path);
    let tracing = judgement.given_run.as_ref().map(|run| &run.tracing);
    let page =
        tracing.and_then(|it| replay_page(&shown_path(&args.solution), it, language).transpose());
    let page = page.ok_or_else(|| CommandError::NoReplay(name.clone()))?;
    page.and_then(|page| files::write_whole(path, page.as_bytes()))
        .map_err(|cause| CommandError::CannotWrite(name.clone(), cause))?;
    Ok(name)
}

impl Args {
    fn check_output(&self, path: &Path) -> Result<()> {
        let name = shown_path(path);
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("html")) {
            return Err(CommandError::UnknownPictureFormat { name, known: ".html".into() });
        } else if self.input.is(path) {
            return Err(CommandError::OutputIsInput(name));
        }
        files::check_file(path).map_err(|cause| CommandError::CannotWrite(name, cause))
    }

    fn options(&self, language: Language) -> Result<Options> {
        let name = self.input.path().map_or_else(|| language.say(&Label::Input), shown_path);
        let (problem, mut maps) = self.input.read(language, |reader| given_maps(reader, &name))?;
        if let Some(case) = self.case {
            check_case(case, maps.len())?;
            maps = vec![maps.swap_remove(case - 1)];
        }
        let given = vec![(name, maps)];
        Ok(Options { problem: Some(problem), seed: 1, budget: None, given, shows_run: true })
    }
}

/// One input takes too little time to need a progress bar.
struct Silent;

impl Watcher for Silent {
    fn step(&mut self, _: Step, _: f64) {}

    fn found(&mut self, _: &Finding) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn traced(&mut self, _: &Finding) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
