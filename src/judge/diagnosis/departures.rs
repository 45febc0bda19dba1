//! Asks a program about small maps, until one set of departures from the rules stands out.
//!
//! Each round fits rules to the answers so far. Then it asks about fresh maps on which those rules
//! differ from their rivals: the same with one departure fewer or one more, and any that fit as well.
//! It also asks about near misses, where a mistake that is only similar would differ.

use std::collections::HashSet;

use super::fit::{Fit, best_fits};
use super::hypothesis::{Diagnoses, Hypothesis};
use crate::generate::{Dice, Sketch};
use crate::judge::check::Reply;
use crate::judge::edits::{self, SMALL};
use crate::judge::plan::{FULL_FILE, Test, random, targeted};
use crate::judge::run::Run;
use crate::judge::shrink::size;
use crate::judge::simulator::{Departure, Rules};
use crate::judge::trial::{Result, Trial};
use crate::{Explanation, Map, solve};

const MOST_ROUNDS: usize = 10;
const POOL: usize = 2500;
/// The answers that a departure must account for, and no other, before it is named. The program must
/// also walk out of as many maps, since very many rules predict that it never does.
const LEAST_SUPPORT: usize = 5;
/// For so many of those, one wrong answer may be left for another mistake to explain.
const SUPPORT_FOR_A_MISS: usize = 16;
/// A departure that shows on fewer maps of the pool than this is rare.
const RARE: usize = 40;
/// The random maps that are looked through for one that a departure spoils, if the pool has none.
const MOST_DRAWS: usize = 40_000;

pub(super) async fn diagnose<'a>(trial: &Trial<'a>, failure: &Run) -> Diagnoses<'a> {
    let Some(map) = failure.only_map().filter(|_| failure.is_wrong_answer()) else {
        return Ok(Vec::new());
    };
    let mut questions = Questions::begin(trial).await?;
    if map.area() <= SMALL && !is_special(map) {
        questions.answers.push((map.clone(), failure.reply.clone()));
    }
    let Some(mut rules) = questions.settle().await? else { return Ok(Vec::new()) };
    if map.area() <= SMALL && is_special(map) {
        // It is no evidence of a mistake, but it may tell which form a mistake has.
        let answers = [&questions.answers[..], &[(map.clone(), failure.reply.clone())]].concat();
        let fit = best_fits(&answers).swap_remove(0);
        if fit.misses.is_empty() && fit.rules.complexity().0 == rules.complexity().0 {
            rules = fit.rules;
        }
    }
    let known = &trial.excused.rules;
    let keeps_known =
        known.iter().flat_map(Rules::mistakes).all(|(_, mistake)| rules.has_mistake(&mistake));
    if known.contains(&rules) || !keeps_known {
        return Ok(Vec::new());
    }
    let mut diagnoses = Vec::new();
    for (departure, _) in rules.mistakes() {
        if let Some(hypothesis) = questions.hypothesis(trial, &rules, departure, failure) {
            diagnoses.extend(hypothesis.test(failure).await?);
        }
    }
    // Those that are behind this failure come first.
    diagnoses.sort_by_key(|diagnosis| diagnosis.caused.is_none());
    Ok(diagnoses)
}

/// Programs often treat these maps apart, in ways that their other answers do not show.
fn is_special(map: &Map) -> bool {
    map.fire.count() == 0 || targeted::starts_on_edge(map)
}

struct Questions<'a> {
    trial: Trial<'a>,
    /// Maps to ask about.
    pool: Vec<Map>,
    asked: HashSet<Map>,
    /// Those of the replies that are well formed.
    answers: Vec<(Map, Reply)>,
    /// The cheaper an answer is, the more are asked for.
    effort: usize,
}

impl<'a> Questions<'a> {
    async fn begin(trial: &Trial<'a>) -> Result<Self> {
        let (mut trial, mut pool) = (trial.clone(), targeted::all(trial.problem));
        pool.extend(random::small(trial.problem).take(POOL));
        let mut seen = HashSet::new();
        pool.retain(|map| {
            !is_special(map) && !trial.excused.is_in_blind_spot(map) && seen.insert(map.clone())
        });
        Dice::new(1).shuffle(&mut pool);

        // If an answer depends on the maps before it, each map needs a run of its own.
        let first = &pool[..pool.len().min(trial.maps_in_a_run()).min(FULL_FILE)];
        if first.len() > 1 {
            let runs =
                trial.run_each([first.to_vec(), first.iter().rev().cloned().collect()]).await?;
            let both = runs[0].replies.as_ref().zip(runs[1].replies.as_ref());
            trial.excused.one_map_a_run =
                both.is_none_or(|(one, other)| one.iter().ne(other.iter().rev()));
        }
        let effort = if trial.maps_in_a_run() > 1 { 8 } else { trial.program.scaled(1) };
        let first =
            Vec::from_iter(pool.iter().take(trial.maps_in_a_run().max(8 * effort)).cloned());
        let mut questions =
            Self { trial, pool, asked: HashSet::new(), answers: Vec::new(), effort };
        questions.ask(first).await?;
        Ok(questions)
    }

    async fn ask(&mut self, maps: Vec<Map>) -> Result<()> {
        let replies = self.trial.replies(&maps).await?;
        self.asked.extend(maps.iter().cloned());
        self.answers
            .extend(maps.into_iter().zip(replies).filter(|(_, reply)| *reply != Reply::Garbled));
        Ok(())
    }

    /// The rules that give the program's answers, once there is nothing left to ask.
    async fn settle(&mut self) -> Result<Option<Rules>> {
        let mut probed = Vec::new();
        for round in 0..MOST_ROUNDS {
            let fits = best_fits(&self.answers);
            let best = &fits[0];
            if round > 0 && best.misses.len() > self.effort + 2 {
                break;
            }
            let mut fresh = Vec::new();
            for (departure, _) in best.rules.mistakes() {
                if !probed.contains(&departure) {
                    probed.push(departure);
                    fresh.extend(self.near_misses(&best.rules, departure));
                }
            }
            fresh.extend(self.telling_maps(&fits));
            let (Trial { problem, excused, .. }, mut seen) = (&self.trial, self.asked.clone());
            fresh.retain(|map| {
                problem.allows(map) && !excused.is_in_blind_spot(map) && seen.insert(map.clone())
            });
            if fresh.is_empty() {
                return Ok(self.supports(best).then(|| best.rules.clone()));
            }
            self.ask(fresh).await?;
        }
        Ok(None)
    }

    /// Whether there are enough answers to tell, and hardly any wrong one is left over.
    fn supports(&self, Fit { rules, misses }: &Fit) -> bool {
        let support = |(departure, _)| {
            let others = rules.without(departure);
            let needs_it = |(map, reply): &&(Map, Reply)| {
                rules.explain(map, reply) && !others.explain(map, reply)
            };
            self.answers.iter().filter(needs_it).count()
        };
        let least = rules.mistakes().map(support).min().unwrap_or(0);
        let escapes = self.answers.iter().filter(|(map, _)| rules.walk_out_of(map)).count();
        least.min(escapes) >= LEAST_SUPPORT
            && misses.len() * SUPPORT_FOR_A_MISS <= least
            && misses.iter().all(|&index| !rules.fail_on(&self.answers[index].0))
    }

    /// Maps on which the best of `fits` and its rivals answer differently, and some that it escapes from.
    fn telling_maps(&self, fits: &[Fit]) -> Vec<Map> {
        let (best, effort) = (&fits[0].rules, self.effort);
        let fewer = best.mistakes().map(|(departure, _)| (best.without(departure), 5 + 3 * effort));
        let equal = fits[1..].iter().take_while(|fit| fit.misses.len() == fits[0].misses.len());
        let equal = equal.map(|fit| (fit.rules.clone(), 2 + effort));
        let more = Departure::all().into_iter().filter_map(|one| Some((best.with(one)?, effort)));

        // Those that are answered come first, so that they count towards each rival's share.
        let unasked = self.pool.iter().filter(|map| !self.asked.contains(map));
        let maps = self.answers.iter().map(|(map, _)| map).chain(unasked);
        let mut maps = Vec::from_iter(maps.map(|map| (map, best.verdict(map), false)));
        let escapes = maps.iter_mut().filter(|(map, ..)| best.walk_out_of(map));
        escapes.take(LEAST_SUPPORT).for_each(|(_, _, is_chosen)| *is_chosen = true);
        for (rival, share) in fewer.chain(equal).chain(more) {
            let telling =
                maps.iter_mut().filter(|(map, verdict, _)| rival.verdict(map) != *verdict);
            telling.take(share).for_each(|(_, _, is_chosen)| *is_chosen = true);
            // Chosen maps move up behind them, so that one map serves for many rivals.
            maps.sort_by_key(|&(_, _, is_chosen)| !is_chosen);
        }
        maps.into_iter()
            .filter(|&(_, _, is_chosen)| is_chosen)
            .map(|(map, ..)| map.clone())
            .collect()
    }

    /// Where a mistake that is only like `departure` would differ from it: on the maps that it spoils
    /// with the widest margins, and on maps just beyond those that it spoils.
    fn near_misses(&mut self, rules: &Rules, departure: Departure) -> Vec<Map> {
        self.pool.extend(self.breed(rules, departure));
        let mut spoiled =
            Vec::from_iter(self.pool.iter().filter(|map| shows(rules, departure, map)));
        let mut dice = Dice::new(2);
        let beyond = spoiled.iter().filter_map(|map| neighbour(map, rules, departure, &mut dice));
        let mut maps: Vec<Map> = beyond.take(4 + 4 * self.effort).collect();
        spoiled.sort_by_cached_key(|map| Explanation::new(map).margin());
        let widest =
            spoiled.iter().take(1 + self.effort).chain(spoiled.iter().rev().take(1 + self.effort));
        maps.extend(widest.map(|&map| map.clone()));
        maps
    }

    /// If few maps show `departure`, more that are made from those that do.
    fn breed(&self, rules: &Rules, departure: Departure) -> Vec<Map> {
        let others = rules.without(departure);
        let is_telling = |map: &Map| !is_special(map) && rules.verdict(map) != others.verdict(map);
        let at_hand = self.answers.iter().map(|(map, _)| map).chain(&self.pool);
        let parents: Vec<&Map> = at_hand.filter(|map| is_telling(map)).take(RARE).collect();
        if parents.len() == RARE {
            return Vec::new();
        }
        let changed = parents.iter().flat_map(|map| edits::cell_changes(&Sketch::of(map)));
        let mut children =
            Vec::from_iter(changed.filter_map(|it| self.trial.fair_map(&it)).filter(is_telling));
        children.retain(|map| !self.trial.excused.is_in_blind_spot(map));
        Dice::new(4).shuffle(&mut children);
        children.truncate(RARE);
        children
    }

    /// `None` if the departure spoils no map, but only ever undoes another.
    fn hypothesis(
        &self,
        trial: &Trial<'a>,
        rules: &Rules,
        departure: Departure,
        failure: &Run,
    ) -> Option<Hypothesis<'a>> {
        let (all, others) = (rules.clone(), rules.without(departure));
        let is_spoiled =
            |map: &Map| shows(rules, departure, map) && !trial.excused.is_in_blind_spot(map);
        // One that mostly undoes another spoils very few maps.
        let drawn = || {
            random::small(trial.problem)
                .take(MOST_DRAWS)
                .find(|map| !is_special(map) && is_spoiled(map))
        };
        let at_hand = failure
            .maps
            .iter()
            .filter(|map| !is_special(map))
            .chain(&self.pool)
            .filter(|map| is_spoiled(map));
        let example =
            at_hand.min_by_key(|map| (others.fail_on(map), size(map))).cloned().or_else(drawn)?;
        let (is_alone, most_cells) = (!others.fail_on(&example), example.area());

        let explained = self.answers.iter().filter(|(map, reply)| rules.explain(map, reply));
        let (spoiled, controls): (Vec<Map>, Vec<Map>) =
            explained.map(|(map, _)| map.clone()).partition(|map| is_spoiled(map));
        let in_runs = |maps: Vec<Map>| {
            Vec::from_iter(maps.chunks(self.trial.maps_in_a_run()).map(Test::from))
        };
        let mut fails_on = vec![Test::from(&example)];
        fails_on.extend(in_runs(spoiled));

        let excusing = trial.excusing(|excused| excused.rules.push(rules.clone()));
        let strict = trial.excusing(|excused| excused.rules = vec![others.clone()]);
        let predicted = all.clone();
        Some(Hypothesis {
            fails_on,
            predicts: Box::new(move |run| {
                let mut replies = run.maps.iter().zip(run.replies.iter().flatten());
                run.is_wrong_answer() && replies.all(|(map, reply)| predicted.explain(map, reply))
            }),
            controls: in_runs(controls),
            control_trial: excusing.clone(),
            may_show: Box::new(move |map| {
                map.area() <= most_cells
                    && shows(&all, departure, map)
                    && !(is_alone && others.fail_on(map))
            }),
            excusing: Some(excusing),
            ..Hypothesis::new(departure.mistake()?, &strict, failure)
        })
    }
}

/// Whether `rules` fail on `map`, and would answer otherwise without `departure`.
fn shows(rules: &Rules, departure: Departure, map: &Map) -> bool {
    rules.verdict(map) != rules.without(departure).verdict(map) && rules.fail_on(map)
}

/// `map` with the person or a fire a step away, where `departure` no longer matters but the race is
/// still close. A mistake that went a second further would matter there.
fn neighbour(map: &Map, rules: &Rules, departure: Departure, dice: &mut Dice) -> Option<Map> {
    let mut maps: Vec<Map> =
        edits::moves(&Sketch::of(map)).iter().filter_map(Sketch::to_map).collect();
    maps.retain(|map| !is_special(map) && !shows(rules, departure, map));
    dice.shuffle(&mut maps);
    let can_escape = |map: &Map| solve(map).is_some();
    maps.into_iter().min_by_key(|other| can_escape(other) != can_escape(map))
}
