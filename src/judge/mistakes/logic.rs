//! Mistakes that show on small maps.

use anyhow::Result;

use super::models::{MODELS, Model, Prediction};
use super::{Case, Diagnosis, named_if};
use crate::generate::{Dice, Sketch, Turn};
use crate::judge::check::Reply;
use crate::judge::plan::{random, targeted, with_goal_of};
use crate::map::Question;
use crate::{Cell, Family, Generator, Map, Problem, solve};

/// The share of the program's errors that a model must explain.
const EXPLAINED: f64 = 0.95;
/// The share of a model's errors that the program must make.
const PREDICTED: f64 = 0.7;
const LEAST_MATCHES: usize = 4;
/// A fault that needs a larger map than this is not one of these.
const SMALL: usize = 2500;

pub(super) fn stale_state(case: Case) -> Diagnosis {
    let (maps, map) = (&case.failure.maps, case.map());
    // Answers that run together, or stop after the first, are not stale state.
    let is_garbled = case.failure.run.verdict == Some(crate::judge::Verdict::WrongAnswer)
        && case.failure.run.replies.is_none();
    if maps.len() < 2 || is_garbled || case.growth.is_some() || !case.trial.passes_each(maps)? {
        return Ok(None);
    }
    let mut passes_after_another = false;
    for other in ["@", "###/#@#/###", "#####/#*.@./#####"]
        .map(|drawing| with_goal_of(case.trial.problem, &targeted::sketch(drawing)?))
        .into_iter()
        .flatten()
    {
        passes_after_another =
            passes_after_another || case.trial.run(&[other, map.clone()])?.passed();
    }
    let hint = "It is right on each of these maps alone, and wrong when one follows the other. What does an earlier case leave behind?";
    named_if(
        passes_after_another
            || maps.len() == 2 && case.trial.run(&[maps[1].clone(), maps[0].clone()])?.passed(),
        "stale-state",
        hint,
    )
}

/// Sets the program's answers against those of programs with known mistakes.
pub(super) fn by_model(case: Case) -> Diagnosis {
    let (problem, map) = (case.trial.problem, case.map());
    if map.area() > SMALL || case.is_over_a_limit() {
        return Ok(None);
    }
    let reply = case.quick.replies(std::slice::from_ref(map))?[0];
    let forms = MODELS
        .iter()
        .flat_map(|model| (0..model.forms).map(move |form| Suspect { problem, model, form }));
    let suspects: Vec<Suspect> = forms.filter(|suspect| suspect.explains(map, reply)).collect();
    if suspects.is_empty() {
        return Ok(None);
    }

    let (mut dice, mut pool) = (Dice::new(1), targeted::all(problem));
    pool.extend((0..1500).map(|number| random::map(problem, &mut dice, 4 + number % 5)));
    dice.shuffle(&mut pool);
    let is_cheap = case.trial.batch() > 1 && reply != Reply::Garbled;
    let (general, each) = if is_cheap { (400, 25) } else { (40, 6) };
    let mut probes = pool[..general].to_vec();
    for suspect in &suspects {
        let have = probes.iter().filter(|map| suspect.fails_on(map)).count();
        let more =
            pool[general..].iter().filter(|map| suspect.fails_on(map) && !probes.contains(map));
        probes.extend(more.take(usize::saturating_sub(each, have)).cloned().collect::<Vec<_>>());
    }
    let replies = case.quick.replies(&probes)?;

    let agreement = |suspect: &Suspect| {
        let seen = || probes.iter().zip(replies.iter().copied());
        let matches = seen().filter(|&(map, reply)| suspect.explains(map, reply)).count();
        let explained =
            matches as f64 / replies.iter().filter(|&&reply| reply != Reply::Right).count() as f64;
        let predicted =
            matches as f64 / probes.iter().filter(|map| suspect.fails_on(map)).count() as f64;
        (matches >= LEAST_MATCHES && explained >= EXPLAINED && predicted >= PREDICTED)
            .then_some(explained * predicted)
    };
    let borne_out =
        suspects.iter().rev().filter_map(|suspect| Some((agreement(suspect)?, suspect.model)));
    borne_out
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(Ok(None), |(_, model)| named_if(true, model.id, model.hint))
}

struct Suspect {
    problem: Problem,
    model: &'static Model,
    form: usize,
}

impl Suspect {
    /// The prediction for `map`, if it would be judged wrong.
    fn error_on(&self, map: &Map) -> Option<Prediction> {
        let prediction = (self.model.predict)(map, self.form);
        let is_wrong = match (prediction, solve(map)) {
            // Any safe route is right, however long.
            (Prediction::Exactly(Some(length)), Some(best))
                if self.problem.spec().question == Question::Route =>
            {
                length < best
            }
            (Prediction::Exactly(answer), right) => answer != right,
            _ => prediction == Prediction::Wrong,
        };
        is_wrong.then_some(prediction)
    }

    fn fails_on(&self, map: &Map) -> bool {
        self.error_on(map).is_some()
    }

    fn explains(&self, map: &Map, reply: Reply) -> bool {
        match self.error_on(map) {
            Some(Prediction::Exactly(answer)) => reply == Reply::Wrong(answer.map(i64::from)),
            Some(_) => reply != Reply::Right,
            None => false,
        }
    }
}

/// With no fire and one exit, side passages fool a count of pops, and only loops fool a stack.
pub(super) fn search_order(case: Case) -> Diagnosis {
    let (problem, run) = (case.trial.problem, &case.failure.run);
    if case.failure.maps.len() > 1
        || case.map().area() > SMALL
        || run.first_wrong().is_none()
        || problem.spec().question == Question::Route
    {
        return Ok(None);
    }
    // The share of maps with too long an answer, if that is the only error.
    let too_long = |family: Family| -> Result<Option<f64>> {
        let mut generator = Generator::new(Problem::Fire, 1);
        let calm = |turn: usize| {
            let mut sketch = Sketch::of(&generator.map(family, 9, 7 + turn % 3).ok()?);
            sketch.replace(Cell::Fire, Cell::Floor);
            if family == Family::Snake {
                sketch.put(crate::Position::new(1, 1), Cell::Wall);
            }
            for spare in sketch.to_map()?.exits().into_iter().skip(1) {
                sketch.put(spare, Cell::Wall);
            }
            with_goal_of(problem, &sketch.turned(Turn::ALL[turn % 8]))
        };
        let maps: Vec<Map> = (0..16).filter_map(calm).collect();
        let mut longer = 0;
        for (map, reply) in maps.iter().zip(case.quick.replies(&maps)?) {
            match (reply, solve(map)) {
                (Reply::Right, _) => {}
                (Reply::Wrong(Some(said)), Some(right))
                    if said > right.into() && said <= map.area() as i64 =>
                {
                    longer += 1
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(f64::from(longer) / maps.len() as f64))
    };
    if too_long(Family::Snake)? != Some(0.0) {
        return Ok(None);
    }
    match (too_long(Family::Maze)?, too_long(Family::Hall)?) {
        (Some(0.0), Some(0.2..)) => named_if(
            true,
            "depth-first",
            "It is right where there is one way to go, and too slow where there are several. In what order does it take cells from its list?",
        ),
        (Some(0.4..), Some(0.8..)) => named_if(
            true,
            "pops-as-time",
            "It is right in a plain corridor, but every side passage adds to its answer. What exactly makes its clock tick?",
        ),
        _ => Ok(None),
    }
}
