//! Mistakes that show on small maps.

use std::io::Result;

use super::evidence::{Diagnosis, Evidence};
use super::mistake::Mistake;
use super::models::{MODELS, Model, Prediction};
use crate::generate::{Dice, Sketch, Turn};
use crate::judge::check::Reply;
use crate::judge::complaint::Verdict;
use crate::judge::plan::{random, targeted, with_goal_of};
use crate::judge::trial::Trial;
use crate::map::Question;
use crate::{Cell, Family, Generator, Map, Position, Problem, solve};

/// The share of the program's errors that a model must explain.
const EXPLAINED: f64 = 0.95;
/// The share of a model's errors that the program must make.
const PREDICTED: f64 = 0.7;
const LEAST_MATCHES: usize = 4;
/// A fault that needs a larger map than this is not one of these.
const SMALL: usize = 2500;

pub(super) async fn stale_state(evidence: Evidence<'_>) -> Diagnosis {
    let Evidence { trial, failure, growth, .. } = evidence;
    let maps = &failure.maps;
    // Answers that run together, or stop after the first, are not stale state.
    let is_garbled =
        failure.run.verdict() == Some(Verdict::WrongAnswer) && failure.run.replies.is_none();
    if maps.len() < 2 || is_garbled || growth.is_some() || !trial.passes_each(maps).await? {
        return Ok(None);
    }
    // It must be able to answer a second case at all.
    let others = ["@", "###/#@#/###", "#####/#*.@./#####"]
        .map(|drawing| with_goal_of(trial.problem, &targeted::sketch(drawing)?));
    let after_others = others.into_iter().flatten().map(|other| [other, evidence.map().clone()]);
    let reversed = (maps.len() == 2).then(|| [maps[1].clone(), maps[0].clone()]);
    for pair in after_others.chain(reversed) {
        if trial.run(&pair).await?.passed() {
            return Ok(Some(Mistake::StaleState));
        }
    }
    Ok(None)
}

/// Sets the program's answers against those of programs with known mistakes.
pub(super) async fn by_model(evidence: Evidence<'_>) -> Diagnosis {
    let (quick, map) = (evidence.quick, evidence.map());
    if map.area() > SMALL || evidence.failure.run.is_over_a_limit() {
        return Ok(None);
    }
    let (problem, reply) = (quick.problem, quick.reply(map).await?);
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
    let is_cheap = quick.maps_in_a_file() > 1 && reply != Reply::Garbled;
    let (general, each) = if is_cheap { (400, 25) } else { (40, 6) };
    let mut probes = pool[..general].to_vec();
    for suspect in &suspects {
        let have = probes.iter().filter(|map| suspect.fails_on(map)).count();
        let more =
            pool[general..].iter().filter(|map| suspect.fails_on(map) && !probes.contains(map));
        probes.extend(more.take(usize::saturating_sub(each, have)).cloned().collect::<Vec<_>>());
    }
    let replies = quick.replies(&probes).await?;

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
    let confirmed =
        suspects.iter().rev().filter_map(|suspect| Some((agreement(suspect)?, suspect.model)));
    Ok(confirmed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, model)| model.mistake.clone()))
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
pub(super) async fn search_order(evidence: Evidence<'_>) -> Diagnosis {
    let Evidence { quick, failure, .. } = evidence;
    if failure.maps.len() > 1
        || evidence.map().area() > SMALL
        || failure.run.first_wrong().is_none()
        || quick.problem.spec().question == Question::Route
        || too_long(quick, Family::Snake).await? != Some(0.0)
    {
        return Ok(None);
    }
    Ok(match (too_long(quick, Family::Maze).await?, too_long(quick, Family::Hall).await?) {
        (Some(0.0), Some(0.2..)) => Some(Mistake::DepthFirst),
        (Some(0.4..), Some(0.8..)) => Some(Mistake::PopsAsTime),
        _ => None,
    })
}

/// The share of a family's maps that get too long an answer, if that is the only error.
async fn too_long(trial: Trial<'_>, family: Family) -> Result<Option<f64>> {
    let mut generator = Generator::new(Problem::Fire, 1);
    let calm = |(number, turn): (usize, Turn)| {
        let mut sketch = Sketch::of(&generator.map(family, 9, 7 + number % 3).ok()?);
        sketch.replace(Cell::Fire, Cell::Floor);
        if family == Family::Snake {
            sketch.put(Position::new(1, 1), Cell::Wall);
        }
        for spare in sketch.to_map()?.exits().into_iter().skip(1) {
            sketch.put(spare, Cell::Wall);
        }
        with_goal_of(trial.problem, &sketch.turned(turn))
    };
    let maps: Vec<Map> = Turn::ALL.repeat(2).into_iter().enumerate().filter_map(calm).collect();
    let mut longer = 0;
    for (map, reply) in maps.iter().zip(trial.replies(&maps).await?) {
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
}
