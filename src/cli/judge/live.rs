//! Shows the judge's progress, and saves and prints each finding as soon as it is known.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::args::Args;
use super::entry::Entry;
use super::replay;
use crate::characters::shown_path;
use crate::cli::output::Output;
use crate::judge::{Finding, Step, Warning, Watcher};
use crate::native::files;
use crate::report::Saved;
use crate::text::{Judging, Language};
use crate::{Map, Problem};

pub(super) struct Live<'a> {
    bar: ProgressBar,
    language: Language,
    entry: &'a Entry,
    args: &'a Args,
    given_files: &'a [PathBuf],
    /// There is none if the result is wanted only at the end, as JSON or in a table.
    out: Option<&'a mut Output>,
    saved: Vec<Saved>,
    not_saved: Option<Warning>,
    not_printed: Option<io::Error>,
}

impl<'a> Live<'a> {
    pub fn new(
        label: String,
        language: Language,
        entry: &'a Entry,
        args: &'a Args,
        given_files: &'a [PathBuf],
        out: Option<&'a mut Output>,
    ) -> Self {
        let style = ProgressStyle::with_template("{prefix} [{bar:24}] {elapsed} {wide_msg}");
        let bar = ProgressBar::new(1000)
            .with_style(style.expect("the template is valid").progress_chars("=> "))
            .with_prefix(label)
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(200));
        let (saved, not_saved, not_printed) = Default::default();
        Self { bar, language, entry, args, given_files, out, saved, not_saved, not_printed }
    }

    /// Each finding's files, a warning if any could not be saved, and why any was not printed.
    pub fn finish(self) -> (Vec<Saved>, Option<Warning>, Option<io::Error>) {
        (self.saved, self.not_saved, self.not_printed)
    }

    /// A finding is worth reporting even if it cannot be saved, so that is only a warning.
    fn save(&mut self, problem: Problem, maps: &[Map], suffix: &str) -> Option<String> {
        let (folder, answer) = (&self.args.out, problem.answer_bytes(maps));
        files::save_case(folder, &(self.entry.stem() + suffix), &problem.input_bytes(maps), &answer)
            .map_err(|cause| {
                self.not_saved = Some(Warning::NotSaved { folder: shown_path(folder), cause })
            })
            .ok()
            .map(|path| path.to_string_lossy().into_owned())
    }
}

impl Watcher for Live<'_> {
    fn step(&mut self, step: Step, share: f64) {
        self.bar.set_message(self.language.say(&step));
        self.bar.set_position((share * 1000.0) as u64);
    }

    fn found(&mut self, finding: &Finding) -> ControlFlow<()> {
        let input = match finding.given {
            _ if finding.maps.is_empty() => None,
            Some(index) => Some(self.given_files[index].to_string_lossy().into_owned()),
            None => self.save(finding.problem, &finding.maps, ""),
        };
        let twin = finding.twin.as_ref().map(|twin| [twin.map.clone()]);
        let saved =
            Saved { input, twin: twin.and_then(|maps| self.save(finding.problem, &maps, "-twin")) };
        let number = self.saved.len() + 1;
        if let Some(out) = &mut self.out {
            let replay = saved.input.as_ref().map(|input| {
                replay::command(
                    &self.entry.solution,
                    finding.problem,
                    input,
                    self.args,
                    self.language,
                )
            });
            let printed = self.bar.suspend(|| {
                out.print(|report| match number {
                    1 => report.first_finding(
                        &self.entry.solution.name(),
                        finding,
                        &saved,
                        replay.as_deref(),
                    ),
                    _ => report.further_finding(number, finding, &saved),
                })?;
                out.flush()
            });
            self.bar.set_prefix(self.language.say(&Judging::LookingForMore));
            self.not_printed = printed.err();
        }
        self.saved.push(saved);
        match self.not_printed.is_some() && !self.args.writes_files() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }
}
