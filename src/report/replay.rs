//! A program's run on one input: all that it printed, and each step in words.

use super::blocks::{Block, Column, Report, Tone};
use crate::Position;
use crate::characters::escape_controls;
use crate::judge::{GivenRun, Judgement, Replay};
use crate::text::{Judging, Label, Language, Traced};
use crate::trace::{Action, Role, Verb};

/// Of standard output, and again of standard error.
const MOST_CHARACTERS: usize = 100_000;

/// An action, with those before it that only prepare it.
pub struct ReplayStep<'a> {
    pub action: &'a Action,
    /// Its index in the trace.
    pub index: usize,
    pub role: Option<Role>,
    /// The second of the cell that the search is going on from.
    pub second: Option<u32>,
    /// If it is on the map.
    pub cell: Option<Position>,
    pub sentence: String,
}

pub fn replay_steps(replay: &Replay, language: Language) -> Vec<ReplayStep<'_>> {
    let (actions, visits) = (&replay.trace.actions, &replay.trace.visits);
    let is_for_a_test = |read: usize| {
        let user = actions[read..].iter().find(|action| action.verb != Verb::Reads);
        user.is_some_and(|user| user.verb == Verb::Tests && user.line <= actions[read].line)
    };
    let (mut steps, mut reads) = (Vec::new(), Vec::new());
    for (index, action) in actions.iter().enumerate() {
        match action.verb {
            Verb::Reads if action.value.is_some() && is_for_a_test(index) => reads.push(action),
            // Its cell is not known, which is not to say that it is off the map.
            Verb::Reads if action.cell.is_none() => {}
            Verb::Looks if replay.wrong_action != Some(index) => {}
            _ => {
                let visit = action.visit.or(action.from).map(|visit| &visits[visit]);
                let cell = action.cell.filter(|&cell| replay.map.contains(cell));
                let sentence = language.say(&Traced::Action { action, cell, reads: &reads });
                let role = visit.map(|visit| visit.role);
                let second = action.from.map(|visit| visits[visit].second);
                steps.push(ReplayStep { action, index, role, second, cell, sentence });
                reads.clear();
            }
        }
    }
    steps
}

/// The one of `steps` at which the run goes wrong.
pub fn shown_step(replay: &Replay, steps: &[ReplayStep]) -> Option<usize> {
    let wrong = replay.wrong_action?;
    steps.iter().rposition(|step| step.index <= wrong)
}

impl Report {
    /// What matters most comes last, where a terminal shows it.
    pub fn traced_run(&mut self, solution: &str, judgement: &Judgement, lists_steps: bool) {
        let verdict = match judgement.findings.first() {
            Some(finding) => self.span(Tone::Bad, &Judging::Title(finding)),
            None => self.span(Tone::Good, &Traced::RightOutput),
        };
        self.add(Block::Line(vec![Tone::Plain.on(format!("{solution}: ")), verdict]));
        let Some(run) = &judgement.given_run else {
            return judgement.findings.iter().for_each(|finding| self.evidence(finding));
        };
        self.given_run(run);
        if let Some(replay) = run.tracing.replay.as_ref().filter(|_| lists_steps) {
            self.replay_table(replay);
        }
        for finding in &judgement.findings {
            self.add(Block::Break);
            self.paragraph(Tone::Plain, &finding.complaint);
            self.location(&finding.location);
            self.cause(finding);
        }
        self.tracing(judgement.problem, &run.tracing);
    }

    pub fn given_run(&mut self, GivenRun { stdout, stderr, .. }: &GivenRun) {
        self.whole_stream(&Judging::ItsOutput, stdout);
        if !stderr.is_empty() {
            self.whole_stream(&Judging::AllItsErrors, stderr);
        }
    }

    fn whole_stream(&mut self, title: &Judging, text: &str) {
        self.heading(title);
        let shown: String = text.chars().take(MOST_CHARACTERS).collect();
        for line in shown.lines() {
            let line = escape_controls(&line.replace('\t', "    "));
            self.add(Block::Item(vec![Tone::Plain.on(line)]));
        }
        if text.is_empty() {
            self.item(&Judging::Nothing);
        } else if shown.len() < text.len() {
            self.paragraph(Tone::Faint, &Traced::OutputCut { characters: MOST_CHARACTERS });
        }
    }

    fn replay_table(&mut self, replay: &Replay) {
        let (language, danger) = (self.language, replay.problem.spec().danger);
        let steps = replay_steps(replay, language);
        let wrong = shown_step(replay, &steps);
        let row = |(number, step): (usize, &ReplayStep)| {
            let who = match step.role {
                Some(Role::Fire) => Tone::of(danger).on(language.say(&danger)),
                Some(Role::Person) => Tone::Person.on(language.say(&Label::Person)),
                None => Tone::Plain.on(""),
            };
            let (mark, tone) =
                if wrong == Some(number) { (">", Tone::Bad) } else { ("", Tone::Plain) };
            let second = step.second.map(|second| second.to_string()).unwrap_or_default();
            vec![
                tone.on(format!("{mark} {}", step.action.line)),
                who,
                Tone::Faint.on(second),
                tone.on(&step.sentence),
            ]
        };
        let headings = [Label::Line, Label::Search, Label::Second, Label::Step];
        let headings = headings.map(|label| self.span(Tone::Faint, &label)).into();
        let rows = [headings].into_iter().chain(steps.iter().enumerate().map(row)).collect();
        let columns = &[Column::Right(6), Column::Left(0), Column::Right(0), Column::Left(0)];
        self.heading(&Traced::StepsTitle { case: replay.case });
        self.add(Block::Table { columns, rows });
        if replay.trace.is_cut_short {
            self.paragraph(Tone::Faint, &Traced::StepsCut);
        }
    }
}
