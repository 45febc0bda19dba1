//! The one rule for naming a mistake. A wrong name is worse than none, so a name needs both halves:
//!
//! 1. The program fails where the mistake predicts, in the way that it predicts.
//! 2. The program is right on the *controls*: like inputs on which the mistake cannot matter.
//!
//! A program that prints IMPOSSIBLE for every map meets the first half of many mistakes, and the
//! second half of none. Only [`Hypothesis::test`] makes a diagnosis that has a name.

use crate::Map;
use crate::judge::mistake::Mistake;
use crate::judge::plan::{Test, targeted};
use crate::judge::run::Run;
use crate::judge::shrink::{self, Shrunk};
use crate::judge::trial::{Result, Trial};

pub(super) struct Hypothesis<'a> {
    pub mistake: Mistake,
    /// In which this mistake is not excused.
    pub trial: Trial<'a>,
    /// With none, the failure that is looked into is the only evidence of the first half.
    pub fails_on: Vec<Test>,
    /// How many of those may pass, if the mistake shows on only some.
    pub may_pass: usize,
    /// Whether a failure is one that this mistake gives.
    pub predicts: Box<dyn Fn(&Run) -> bool>,
    /// There are none only if the mistake spoils every input.
    pub controls: Vec<Test>,
    pub control_trial: Trial<'a>,
    /// Whether a map may serve as the example. It is asked before a run, to save it.
    pub may_show: Box<dyn Fn(&Map) -> bool>,
    /// In which this mistake is excused. There is none if the search cannot get past it.
    pub excusing: Option<Trial<'a>>,
}

/// What the judge makes of a failure.
pub(in crate::judge) struct Diagnosis<'a> {
    pub mistake: Option<Mistake>,
    /// These two are as in a [`Hypothesis`].
    pub trial: Trial<'a>,
    pub excusing: Option<Trial<'a>>,
    /// The failure that was looked into, if the mistake is behind it and was not only met on the way.
    pub caused: Option<Run>,
    /// Whether the budget ran out before every diagnoser was asked.
    pub is_cut_short: bool,
    /// The hypothesis that passed its test, and a run that shows it.
    proof: Option<(Hypothesis<'a>, Run)>,
}

/// What a diagnoser gives. It is empty if the diagnoser has nothing to say.
pub(super) type Diagnoses<'a> = Result<Vec<Diagnosis<'a>>>;

/// Each map as a test of its own.
pub(super) fn each<'m>(maps: impl IntoIterator<Item = &'m Map>) -> Vec<Test> {
    maps.into_iter().map(Test::from).collect()
}

impl<'a> Hypothesis<'a> {
    /// That `mistake` makes the program fail as in `failure`, and that the search should pass over
    /// such failures. A diagnoser fills in the rest.
    pub fn new(mistake: Mistake, trial: &Trial<'a>, failure: &Run) -> Self {
        let symptom = failure.symptom();
        Self {
            mistake,
            trial: trial.clone(),
            fails_on: Vec::new(),
            may_pass: 0,
            predicts: Box::new(move |run| run.symptom() == symptom),
            controls: Vec::new(),
            control_trial: trial.clone(),
            may_show: Box::new(|_| true),
            excusing: Some(trial.excusing(|excused| excused.pass_over(failure))),
        }
    }

    /// The diagnosis, if both halves hold.
    pub async fn test(mut self, failure: &Run) -> Diagnoses<'a> {
        let (mut passes, mut failures) = (0, Vec::new());
        let is_unforeseen = |run: &Run| {
            if run.passed() {
                passes += 1;
                return passes > self.may_pass;
            }
            failures.push(run.clone());
            !(self.predicts)(run)
        };
        if self.trial.find(std::mem::take(&mut self.fails_on), is_unforeseen).await?.is_some() {
            return Ok(Vec::new());
        }

        let failure = self.trial.mark_again(failure);
        let caused = (!failure.passed() && (self.predicts)(&failure)).then_some(failure);
        // No other time-out has been confirmed with the whole limit.
        failures.retain(|run| !run.is_over_a_limit());
        let examples = caused.iter().chain(&failures);
        let Some(example) = examples.min_by_key(|run| !self.is_shown_alone(run)).cloned() else {
            return Ok(Vec::new());
        };

        let controls = std::mem::take(&mut self.controls);
        if self.control_trial.find(controls, |run| !run.passed()).await?.is_some() {
            return Ok(Vec::new());
        }
        Ok(vec![Diagnosis {
            mistake: Some(self.mistake.clone()),
            trial: self.trial.clone(),
            excusing: self.excusing.clone(),
            caused,
            is_cut_short: false,
            proof: Some((self, example)),
        }])
    }

    /// Whether all that is wrong with the run is this mistake.
    fn is_shown_alone(&self, run: &Run) -> bool {
        let is_mended = |excusing: &Trial| {
            excusing.problem == self.trial.problem && excusing.mark_again(run).passed()
        };
        run.maps.iter().all(&self.may_show) && self.excusing.as_ref().is_some_and(is_mended)
    }
}

impl<'a> Diagnosis<'a> {
    pub fn unnamed(trial: &Trial<'a>, failure: &Run) -> Self {
        // A start on the edge says little of the rest of the program, so it must not hide that.
        let is_on_edge =
            failure.is_wrong_answer() && failure.only_map().is_some_and(targeted::starts_on_edge);
        let excusing = trial.excusing(|excused| match is_on_edge {
            true => excused.blind_spots.push(targeted::starts_on_edge),
            false => excused.pass_over(failure),
        });
        let (trial, excusing, caused) = (trial.clone(), Some(excusing), Some(failure.clone()));
        Self { mistake: None, trial, excusing, caused, is_cut_short: false, proof: None }
    }

    /// A small input that shows the mistake. For an input that `is_given`, it is `failure`.
    pub async fn example(&self, failure: &Shrunk, is_given: bool) -> Result<Shrunk> {
        let other =
            self.proof.as_ref().filter(|(_, run)| !is_given && run.maps != failure.run.maps);
        let Some((hypothesis, run)) = other else {
            let run = self.caused.as_ref().unwrap_or(&failure.run).clone();
            return Ok(Shrunk { run, may_shrink_further: failure.may_shrink_further });
        };
        let was_alone = hypothesis.is_shown_alone(run);
        let shows = |run: &Run| {
            (hypothesis.predicts)(run) && (!was_alone || hypothesis.is_shown_alone(run))
        };
        shrink::keeping(&self.trial, run, &hypothesis.may_show, &shows).await
    }
}
