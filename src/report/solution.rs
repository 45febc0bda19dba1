//! One solution's result, and how its report ends.

use super::blocks::{Block, Report, Span, Tone};
use super::finding::Saved;
use crate::Problem;
use crate::characters::escape_controls;
use crate::error::CommandError;
use crate::judge::{Finding, Judgement, Usage, Warning};
use crate::text::{Judging, Label, Language, Tip};

/// Its names are as the user gave them.
pub struct Judged {
    pub solution: String,
    /// Whose it is, in a class.
    pub student: String,
    pub problem: Problem,
    pub language: Option<&'static str>,
    /// Or why it could not be judged.
    pub judgement: Result<Judgement, CommandError>,
    /// The files of each finding.
    pub saved: Vec<Saved>,
}

impl Judged {
    pub fn findings(&self) -> &[Finding] {
        self.judgement.as_ref().map_or(&[], |judgement| &judgement.findings)
    }

    /// The most that one test used, if the program ran.
    pub fn usage(&self) -> Option<Usage> {
        let judgement = self.judgement.as_ref().ok()?;
        judgement.limits.map(|_| judgement.usage)
    }

    /// Whether a whole search found nothing.
    pub fn is_clean(&self) -> bool {
        self.findings().is_empty()
            && self.judgement.as_ref().is_ok_and(|judgement| !judgement.is_cut_short())
    }

    /// Whether what is said of it in the web app sends the reader to the command.
    pub fn needs_the_command(&self) -> bool {
        use CommandError::{NotInBrowser, UnknownLanguage};
        match &self.judgement {
            Ok(judgement) => {
                judgement.warnings.iter().any(|it| matches!(it, Warning::OtherCompiler))
            }
            Err(error) => matches!(error, NotInBrowser(_) | UnknownLanguage { .. }),
        }
    }

    /// The result in a few words.
    pub fn verdict(&self, language: Language) -> Span {
        match (self.findings().first(), &self.judgement) {
            (Some(finding), _) => {
                Tone::Bad.on(language.say(&Judging::VerdictCell(finding.complaint.verdict())))
            }
            (_, Err(_)) => Tone::Bad.on(language.say(&Label::NotJudged)),
            _ if self.is_clean() => Tone::Good.on(language.say(&Judging::NoFailure)),
            _ => Tone::Warning.on(language.say(&Judging::NoFailureYet)),
        }
    }
}

impl Report {
    /// What follows the findings, which are reported as they come.
    pub fn conclusion(&mut self, judged: &Judged) {
        let Ok(Judgement { findings, warnings, .. }) = &judged.judgement else { return };
        if findings.is_empty() {
            let name = Tone::Plain.on(escape_controls(&judged.solution) + ": ");
            self.add(Block::Line(vec![name, judged.verdict(self.language)]));
            self.effort(judged);
        } else if !warnings.is_empty() {
            self.add(Block::Break);
        }
        self.warnings(judged, "");
    }

    /// For a solution's author. The lines after an error's first tell what to do, which is for whoever
    /// ran the command unless it is the code that must change.
    pub fn why_not_judged(&mut self, error: &CommandError) {
        let is_in_the_code =
            matches!(error, CommandError::NoDriver(_) | CommandError::LibraryMissing(_));
        let words = self.language.say(error);
        for line in words.lines().take(if is_in_the_code { usize::MAX } else { 1 }) {
            self.add(Block::Paragraph(Tone::Plain.on(line)));
        }
    }

    /// What was tried, and what the program used.
    pub fn effort(&mut self, judged: &Judged) {
        if let Ok(Judgement { problem, tried, limits: Some(limits), usage, .. }) = &judged.judgement
        {
            self.paragraph(Tone::Plain, &Judging::Tried { problem: *problem, tried });
            self.paragraph(Tone::Plain, &Judging::Used { usage: *usage, limits: *limits });
        }
    }

    pub fn warnings(&mut self, judged: &Judged, prefix: &str) {
        for warning in judged.judgement.iter().flat_map(|judgement| &judgement.warnings) {
            let tip = match warning {
                // These are about how the command was run, and not about the solution.
                Warning::BudgetRanOut(_) | Warning::NotSaved { .. } if !self.is_for_the_caller => {
                    continue;
                }
                Warning::NearTimeLimit { .. } => Some(Tip::TimeLimit),
                Warning::NearMemoryLimit { .. } => Some(Tip::MemoryLimit),
                _ => None,
            };
            let (label, text) = (self.language.say(&Label::Warning), self.with_tip(warning, tip));
            self.add(Block::Line(vec![
                Tone::Warning.on(label + ":"),
                Tone::Plain.on(format!(" {prefix}{text}")),
            ]));
        }
    }
}
