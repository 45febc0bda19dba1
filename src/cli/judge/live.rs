//! Shows the judge's progress, and saves and prints each finding as soon as it is known.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::args::Args;
use super::commands::{self, Action};
use super::entry::Entry;
use crate::characters::shown_path;
use crate::cli::output::Output;
use crate::judge::{Finding, Step, Warning, Watcher};
use crate::native::files;
use crate::report::{Block, Report, Saved, Tone};
use crate::text::{Judging, Language, Learning, Traced};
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

    fn print(&mut self, fill: impl FnOnce(&mut Report)) -> ControlFlow<()> {
        if let Some(out) = self.out.as_mut().filter(|_| self.not_printed.is_none()) {
            self.not_printed =
                self.bar.suspend(|| out.print(fill).and_then(|()| out.flush())).err();
        }
        match self.not_printed.is_some() && !self.args.writes_files() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    /// A finding is worth reporting even if it cannot be saved, so that is only a warning.
    fn save(&mut self, problem: Problem, maps: &[Map], suffix: &str) -> Option<String> {
        let (folder, answer) = (&self.args.out, problem.answer_bytes(maps));
        files::save_case(
            folder,
            &(self.entry.name.stem() + suffix),
            &problem.input_bytes(maps),
            &answer,
        )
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
        self.saved.push(saved);
        let (number, name) = (self.saved.len(), self.entry.solution.name());
        self.print(|report| match number {
            1 => report.first_finding(&name, finding),
            _ => report.further_finding(number, finding),
        })
    }

    fn traced(&mut self, finding: &Finding) -> ControlFlow<()> {
        let Self { entry: Entry { solution, .. }, args, language, .. } = *self;
        let (saved, is_first) = (self.saved[self.saved.len() - 1].clone(), self.saved.len() == 1);
        self.bar.set_prefix(language.say(&Judging::LookingForMore));
        self.print(|report| {
            report.tracing(finding.problem, &finding.tracing);
            if let Some(mistake) = &finding.mistake {
                let command = commands::learn(mistake, language);
                report.add(Block::Break);
                report.line(Tone::Plain, &Learning::PageCommand(&command));
            }
            report.saved(finding, &saved);
            let Some(input) = saved.input.as_ref().filter(|_| is_first) else { return };
            if finding.given.is_some() && saved.twin.is_none() {
                report.add(Block::Break);
            }
            let command = |action| {
                commands::on_input(action, solution, finding.problem, input, args, language)
            };
            report.line(Tone::Plain, &Judging::RunAgain(&command(Action::Judge)));
            if finding.tracing.replay.as_ref().is_some_and(|it| finding.maps.contains(&it.map)) {
                report.line(Tone::Plain, &Traced::Watch(&command(Action::Trace)));
            }
        })
    }
}
