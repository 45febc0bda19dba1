//! One solution's result, and how its report ends.

use super::blocks::{Block, Report, Tone};
use super::finding::Saved;
use crate::Problem;
use crate::characters::escape_controls;
use crate::judge::{Finding, Judgement, Usage};
use crate::text::{Judging, Label, Trouble};

/// Its names are as the user gave them.
pub struct Judged {
    pub solution: String,
    pub problem: Problem,
    pub language: Option<&'static str>,
    /// Or why it could not be judged.
    pub judgement: Result<Judgement, Trouble>,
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

    pub fn is_clean(&self) -> bool {
        self.judgement.is_ok() && self.findings().is_empty()
    }
}

impl Report {
    /// What follows the findings, which are reported as they come.
    pub fn conclusion(&mut self, judged: &Judged) {
        let Ok(Judgement { findings, tried, limits, usage, warnings }) = &judged.judgement else {
            return;
        };
        if findings.is_empty() {
            let name = Tone::Plain.on(escape_controls(&judged.solution) + ": ");
            self.add(Block::Line(vec![name, self.span(Tone::Good, &Judging::NoFailure)]));
            self.paragraph(Tone::Plain, &Judging::Tried { problem: judged.problem, tried });
            if let Some(limits) = *limits {
                self.paragraph(Tone::Plain, &Judging::Used { usage: *usage, limits });
            }
        } else if !warnings.is_empty() {
            self.add(Block::Break);
        }
        self.warnings(judged, "");
    }

    pub(super) fn warnings(&mut self, judged: &Judged, prefix: &str) {
        for warning in judged.judgement.iter().flat_map(|judgement| &judgement.warnings) {
            let (label, text) = (self.language.say(&Label::Warning), self.language.say(warning));
            self.add(Block::Line(vec![
                Tone::Warning.on(label + ":"),
                Tone::Plain.on(format!(" {prefix}{text}")),
            ]));
        }
    }
}
