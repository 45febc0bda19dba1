//! Where the results go. Each place is tried before any judging, and a place that fails later does
//! not stop the others.

use std::io::{self, Write};
use std::path::Path;

use super::args::{Args, USUAL_OUT};
use super::entry::Entry;
use super::pages::Pages;
use super::{commands, sheet};
use crate::characters::shown_path;
use crate::class;
use crate::cli::output::{Output, tell};
use crate::cli::status::Result;
use crate::error::CommandError;
use crate::native::files;
use crate::report::{Judged, Tone, json};
use crate::text::{Label, Language};

/// What goes to standard output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Printed {
    Report,
    Table,
    Json,
    Sheet,
}

pub(super) struct Destinations<'a> {
    args: &'a Args,
    language: Language,
    printed: Printed,
    /// There is none once it has failed.
    out: Option<Output>,
    pages: Option<Pages<'a>>,
    failures: Vec<CommandError>,
}

impl<'a> Destinations<'a> {
    pub fn checked(
        args: &'a Args,
        printed: Printed,
        is_class: bool,
        language: Language,
    ) -> Result<Self> {
        if let Some(path) = &args.csv {
            sheet::check_replaceable(path)?;
            files::check_file(path)
                .map_err(|cause| CommandError::CannotWrite(shown_path(path), cause))?;
        }
        // One solution's report shows its inputs, so it is worth having where nothing can be saved.
        if is_class || args.out != Path::new(USUAL_OUT) {
            files::check_folder(&args.out)
                .map_err(|cause| CommandError::CannotSaveInputs(shown_path(&args.out), cause))?;
        }
        let pages = args.feedback.as_deref().map(Pages::in_folder).transpose()?;
        let out = Some(Output::new(language));
        Ok(Self { args, language, printed, out, pages, failures: Vec::new() })
    }

    /// Where findings are printed as they come, if they are.
    pub fn live_output(&mut self) -> Option<&mut Output> {
        self.out.as_mut().filter(|_| self.printed == Printed::Report)
    }

    /// With standard output gone, the judging goes on only for the sake of a file.
    pub fn lose_output(&mut self, error: io::Error) -> Result<()> {
        if !self.args.writes_files() {
            return Err(error.into());
        }
        self.out = None;
        self.failures.push(error.into());
        Ok(())
    }

    fn print(&mut self, print: impl FnOnce(&mut Output) -> io::Result<()>) -> Result<()> {
        let Some(out) = &mut self.out else { return Ok(()) };
        print(out).and_then(|()| out.flush()).or_else(|error| self.lose_output(error))
    }

    /// Sends on one solution's result.
    pub fn add(&mut self, entry: &Entry, judged: &Judged) -> Result<()> {
        if let Some(pages) = &mut self.pages {
            self.failures.extend(pages.write(entry, judged, self.language).err());
        }
        match self.printed {
            Printed::Report => self.print(|out| out.print(|report| report.conclusion(judged))),
            Printed::Json => self.print(|out| out.print_json(&json::solution(judged))),
            Printed::Table | Printed::Sheet => Ok(()),
        }
    }

    /// Sends on what needs all of the results.
    pub fn add_all(&mut self, results: &[Judged]) -> Result<()> {
        if let Some(path) = &self.args.csv {
            self.failures.extend(sheet::save(path, results).err());
        }
        match self.printed {
            Printed::Table => self.print(|out| {
                out.print(|report| {
                    let language = report.language;
                    report.class(results);
                    report.summary(results, |mistake| commands::learn(mistake, language));
                })
            })?,
            Printed::Sheet => {
                self.print(|_| io::stdout().write_all(&class::sheet::of(results)?))?
            }
            Printed::Report | Printed::Json => {}
        }
        if let Some(pages) = &self.pages {
            self.failures.extend(pages.finish(results, self.language).err());
        }
        Ok(())
    }

    /// Tells of every failure. The last one is the command's own error.
    pub fn finish(mut self) -> Result<()> {
        // A reader that has gone, such as `head`, has had all that it wanted.
        self.failures.retain(|failure| !failure.is_closed_pipe());
        let last = self.failures.pop();
        for failure in &self.failures {
            tell(self.language, Tone::Bad, Label::Error, &self.language.say(failure));
        }
        last.map_or(Ok(()), Err)
    }
}
