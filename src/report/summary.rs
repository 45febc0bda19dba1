//! What a class got wrong.

use std::cmp::Reverse;

use super::blocks::{Block, Report, Tone};
use super::solution::Judged;
use crate::characters::escape_controls;
use crate::judge::{Finding, Mistake, Verdict};
use crate::text::{Class, Language, Learning};

/// The students who made one mistake. Failures with no name are grouped by their verdict.
pub struct Group<'a> {
    pub mistake: Option<&'a Mistake>,
    verdict: Verdict,
    /// For each student, the index of the first result that shows it.
    pub members: Vec<usize>,
}

impl Group<'_> {
    fn fits(&self, Finding { mistake, complaint, .. }: &Finding) -> bool {
        match (self.mistake, mistake) {
            (Some(ours), Some(other)) => ours.id() == other.id(),
            (None, None) => self.verdict == complaint.verdict(),
            _ => false,
        }
    }

    pub fn title(&self, language: Language) -> String {
        match self.mistake {
            Some(mistake) => language.say(&Class::Named(mistake)),
            None => language.say(&Class::Unnamed(self.verdict)),
        }
    }
}

/// The commonest first. Those with no name come last, as each may hold many different mistakes.
pub fn groups(results: &[Judged]) -> Vec<Group<'_>> {
    let mut groups = Vec::<Group>::new();
    for (index, judged) in results.iter().enumerate() {
        for finding in judged.findings() {
            let Some(group) = groups.iter_mut().find(|group| group.fits(finding)) else {
                let (mistake, verdict) = (finding.mistake.as_ref(), finding.complaint.verdict());
                groups.push(Group { mistake, verdict, members: vec![index] });
                continue;
            };
            if group.members.iter().all(|&other| results[other].student != judged.student) {
                group.members.push(index);
            }
        }
    }
    groups.sort_by_key(|group| (group.mistake.is_none(), Reverse(group.members.len())));
    groups
}

impl Report {
    /// `learn` gives the command that shows a mistake's page.
    pub fn summary(&mut self, results: &[Judged], learn: impl Fn(&Mistake) -> String) {
        let groups = groups(results);
        if !groups.is_empty() {
            self.add(Block::Break);
            self.paragraph(Tone::Plain, &Class::AboutGroups);
        }
        for group in groups {
            let count = self.language.say(&Class::Students(group.members.len()));
            let title = format!("{}: {count}", group.title(self.language));
            self.add(Block::Heading(vec![Tone::Strong.on(title)]));
            let names = group.members.iter().map(|&index| escape_controls(&results[index].student));
            self.add(Block::Paragraph(Tone::Plain.on(Vec::from_iter(names).join(", "))));
            if let Some(mistake) = group.mistake {
                self.line(Tone::Plain, &Learning::PageCommand(&learn(mistake)));
            }
        }
    }
}
