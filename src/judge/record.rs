//! The judgement as it grows, and the watcher who is told of it.

use super::judgement::{Finding, Judgement, Step, Tried, Warning, Watcher};
use super::plan::MapKind;
use super::run::Run;
use super::tracing::{Tracing, Untraced};
use super::trial::{Result, Stop};

pub(super) struct Record<'a> {
    pub judgement: Judgement,
    watcher: &'a mut dyn Watcher,
    /// How far along the search is, from 0 to 1, and how far it will be when this stage ends.
    progress: [f64; 2],
}

impl<'a> Record<'a> {
    pub fn new(watcher: &'a mut dyn Watcher) -> Self {
        Self { judgement: Judgement::default(), watcher, progress: [0.0; 2] }
    }

    pub fn begin_stage(&mut self, index: usize, stages: usize) {
        self.progress = [index, index + 1].map(|done| done as f64 / stages as f64);
    }

    pub fn tell(&mut self, step: Step) {
        self.watcher.step(step, self.progress[0]);
    }

    pub fn count_test(&mut self, kind: MapKind, run: &Run) {
        if run.is_from_cache {
            return;
        }
        let tried = &mut self.judgement.tried;
        match tried.iter_mut().find(|tried| tried.kind == kind) {
            Some(tried) => (tried.maps, tried.runs) = (tried.maps + run.maps.len(), tried.runs + 1),
            None => tried.push(Tried { kind, maps: run.maps.len(), runs: 1 }),
        }
        // A run that is stopped counts once it is known to be the program's fault.
        if !run.is_over_a_limit() {
            self.count_usage(run);
        }
        // A stage's length is not known, so each run covers a little of what is left.
        self.progress[0] += (self.progress[1] - self.progress[0]) / 40.0;
        self.tell(Step::Trying(kind));
    }

    pub fn count_usage(&mut self, run: &Run) {
        self.judgement.usage = self.judgement.usage.max(run.usage);
    }

    pub fn forget_tests(&mut self) {
        (self.judgement.tried, self.judgement.usage) = Default::default();
    }

    pub fn warn(&mut self, warning: Warning) {
        self.judgement.warnings.push(warning);
    }

    pub fn report(&mut self, finding: Finding) -> Result<()> {
        let is_last = self.watcher.found(&finding).is_break();
        self.judgement.findings.push(finding);
        if is_last { Err(Stop::Finished) } else { Ok(()) }
    }

    /// Completes the last finding.
    pub fn add_tracing(&mut self, tracing: Tracing) -> Result<()> {
        let Some(finding) = self.judgement.findings.last_mut() else { return Ok(()) };
        finding.is_cut_short |= tracing.untraced == Some(Untraced::BudgetSpent);
        finding.tracing = tracing;
        if self.watcher.traced(finding).is_break() { Err(Stop::Finished) } else { Ok(()) }
    }
}
