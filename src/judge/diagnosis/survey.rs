//! Asks a program about small maps, until one set of departures from the rules stands out.
//!
//! Each round fits rules to the answers so far. Then it asks about fresh maps on which those rules
//! differ from their rivals: the same with one departure fewer or one more, and any that fit as well.
//! It also asks at the borders of each departure, where a mistake that is only similar would differ.

use std::collections::HashSet;
use std::io::Result;
use std::time::Duration;

use super::fit::{Fit, best_fits};
use super::lead::Lead;
use crate::generate::{Dice, Sketch};
use crate::judge::check::Reply;
use crate::judge::edits;
use crate::judge::leeway::Leeway;
use crate::judge::plan::{random, targeted};
use crate::judge::run::Failure;
use crate::judge::shrink::{Aim, size};
use crate::judge::simulator::{Departure, Rules};
use crate::judge::trial::Trial;
use crate::{Explanation, Map, solve};

const MOST_ROUNDS: usize = 10;
const MOST_TIME: Duration = Duration::from_secs(15);
/// The answers that a departure must account for, and no other, before it is named.
const LEAST_SUPPORT: usize = 5;
/// For so many of those, one wrong answer may be left for another mistake to explain.
const SUPPORT_FOR_A_MISS: usize = 16;
/// A departure that shows on fewer maps of the pool than this is rare.
const RARE: usize = 40;
/// The random maps that are looked through for one that a departure spoils, if the pool has none.
const MOST_DRAWS: usize = 40_000;

#[derive(Default)]
pub(in crate::judge) struct Survey {
    /// Maps to ask about.
    pool: Vec<Map>,
    replies: Vec<(Map, Reply)>,
    /// From 1 to 8. The quicker a program answers, the more it is asked.
    effort: usize,
    /// Whether its answer to a map depends on the maps before it.
    has_memory: bool,
    /// Departures whose borderland has been asked about.
    surrounded: Vec<Departure>,
}

/// Programs often treat these maps apart, in ways that their other answers do not show.
fn is_special(map: &Map) -> bool {
    map.fire.count() == 0 || map.goal().door().is_none() && map.is_exit(map.start())
}

impl Survey {
    /// Looks for departures beyond those that `trial` already excuses, and excuses them too.
    /// `None` means that the rules stay as they were.
    pub async fn diagnose<'a>(
        &mut self,
        trial: &mut Trial<'a>,
        map: &Map,
        failure: &Failure,
    ) -> Result<Option<Vec<Lead<'a>>>> {
        let asking = trial.for_at_most(MOST_TIME);
        if self.pool.is_empty() {
            self.begin(&asking, failure.run.usage.time).await?;
        }
        let known = &trial.leeway.rules;
        let keeps_known = |rules: &Rules| known.mistakes().all(|(_, mistake)| rules.make(&mistake));
        if is_special(map) {
            // It is no evidence of a mistake, but it may tell which form a known one has.
            let answers = [self.answers(&trial.leeway), vec![(map, &failure.run.reply)]].concat();
            let Fit { rules, misses } = best_fits(&answers).swap_remove(0);
            if misses.is_empty()
                && keeps_known(&rules)
                && rules.complexity().0 == known.complexity().0
            {
                trial.leeway.rules = rules;
                return Ok(Some(Vec::new()));
            }
        } else if !self.has_asked(map) {
            self.replies.push((map.clone(), failure.run.reply.clone()));
        }
        let Some(rules) =
            self.settle(&asking).await?.filter(|rules| rules != known && keeps_known(rules))
        else {
            return Ok(None);
        };
        let mut leads = Vec::new();
        for (departure, _) in rules.mistakes().filter(|(_, mistake)| !known.make(mistake)) {
            leads.extend(self.lead(&asking, &rules, departure, map, failure).await?);
        }
        leads.sort_by_key(|lead| !lead.is_cause);
        trial.leeway.rules = rules;
        Ok(Some(leads))
    }

    /// The answers so far that `leeway` does not excuse as a known mistake.
    pub fn unexcused<'s>(&'s self, leeway: &Leeway) -> Vec<(&'s Map, &'s Reply)> {
        let mut answers = self.answers(leeway);
        answers.retain(|(map, reply)| **reply == Reply::Right || !leeway.excuses(map, reply));
        answers
    }

    fn answers(&self, leeway: &Leeway) -> Vec<(&Map, &Reply)> {
        let replies = self.replies.iter().map(|(map, reply)| (map, reply));
        replies.filter(|(map, reply)| **reply != Reply::Garbled && !leeway.covers(map)).collect()
    }

    fn has_asked(&self, map: &Map) -> bool {
        self.replies.iter().any(|(asked, _)| asked == map)
    }

    async fn begin(&mut self, trial: &Trial<'_>, time_for_a_run: Duration) -> Result<()> {
        let (problem, mut dice) = (trial.problem, Dice::new(1));
        let mut pool = targeted::all(problem);
        pool.extend((0..2500).map(|number| random::map(problem, &mut dice, 4 + number % 5)));
        let mut seen = HashSet::new();
        pool.retain(|map| !is_special(map) && seen.insert(map.clone()));
        dice.shuffle(&mut pool);

        let at_once = trial.maps_in_a_file();
        if at_once > 1 {
            let (forwards, mut backwards) = (&pool[..at_once], pool[..at_once].to_vec());
            backwards.reverse();
            let runs = trial.run_all(&[forwards, &backwards]).await?;
            let both = runs[0].replies.as_ref().zip(runs[1].replies.as_ref());
            self.has_memory = both.is_none_or(|(one, other)| one.iter().ne(other.iter().rev()));
        }
        let at_once = trial.lanes() * if self.has_memory { 1 } else { at_once };
        let a_second = at_once as f64 / (time_for_a_run.as_secs_f64() + 0.005);
        self.effort = (a_second as usize / 50).clamp(1, 8);
        self.ask(trial, pool[..8 * self.effort].to_vec()).await?;
        self.pool = pool;
        Ok(())
    }

    async fn ask(&mut self, trial: &Trial<'_>, maps: Vec<Map>) -> Result<()> {
        let mut trial = trial.clone();
        trial.leeway.one_map_a_run |= self.has_memory;
        let replies = trial.replies(&maps).await?;
        self.replies.extend(maps.into_iter().zip(replies));
        Ok(())
    }

    async fn settle(&mut self, trial: &Trial<'_>) -> Result<Option<Rules>> {
        for round in 0..MOST_ROUNDS {
            let answers = self.answers(&trial.leeway);
            let fits = best_fits(&answers);
            let is_hopeless = round > 0 && fits[0].misses.len() > self.effort + 2;
            let is_proven = is_proven(&fits[0], &answers);
            let fresh = if is_hopeless { Vec::new() } else { self.fresh_maps(&fits, trial) };
            if fresh.is_empty() {
                return Ok(is_proven.then(|| fits[0].rules.clone()));
            }
            self.ask(trial, fresh).await?;
        }
        Ok(None)
    }

    /// Maps not yet asked about, on which the best of `fits` could turn out to be wrong.
    fn fresh_maps(&mut self, fits: &[Fit], trial: &Trial) -> Vec<Map> {
        let (best, effort, leeway) = (&fits[0].rules, self.effort, &trial.leeway);
        let mut fresh = Vec::new();
        for (departure, _) in best.mistakes() {
            if !self.surrounded.contains(&departure) {
                self.surrounded.push(departure);
                fresh.extend(self.borderland(best, departure));
            }
        }
        let fewer = best.mistakes().map(|(departure, _)| (best.without(departure), 5 + 3 * effort));
        let equal = fits[1..].iter().take_while(|fit| fit.misses.len() == fits[0].misses.len());
        let more = Departure::all().into_iter().filter_map(|departure| best.with(departure));
        let rivals =
            equal.map(|fit| (fit.rules.clone(), 2 + effort)).chain(more.map(|more| (more, effort)));

        // Those that were asked about come first, so that they count towards each rival's share.
        let asked = self.replies.iter().map(|(map, _)| map);
        let mut seen = HashSet::new();
        let maps = asked.chain(&self.pool).filter(|&map| seen.insert(map) && !leeway.covers(map));
        let mut maps: Vec<(&Map, Option<i64>, bool)> =
            maps.map(|map| (map, best.verdict(map), false)).collect();
        for (rival, share) in fewer.chain(rivals) {
            let telling =
                maps.iter_mut().filter(|(map, verdict, _)| rival.verdict(map) != *verdict);
            telling.take(share).for_each(|(_, _, is_chosen)| *is_chosen = true);
            // Chosen maps move up behind them, so that one map serves for many rivals.
            maps.sort_by_key(|&(_, _, is_chosen)| !is_chosen);
        }
        fresh.extend(maps.iter().filter(|map| map.2).map(|map| map.0.clone()));

        let mut seen = HashSet::new();
        fresh.retain(|map| trial.problem.allows(map) && !leeway.covers(map));
        fresh.retain(|map| !self.has_asked(map) && seen.insert(map.clone()));
        fresh
    }

    /// Where a mistake that is only like `departure` would differ from it: on the maps that it spoils
    /// with the widest margins, and on maps just beyond those that it spoils.
    fn borderland(&mut self, rules: &Rules, departure: Departure) -> Vec<Map> {
        self.breed(rules, departure);
        let mut spoiled: Vec<&Map> =
            self.pool.iter().filter(|map| shows(rules, departure, map)).collect();
        let mut dice = Dice::new(2);
        let beyond = spoiled.iter().filter_map(|map| neighbour(map, rules, departure, &mut dice));
        let mut maps: Vec<Map> = beyond.take(4 + 4 * self.effort).collect();
        spoiled.sort_by_cached_key(|map| Explanation::new(map).margin());
        let widest =
            spoiled.iter().take(1 + self.effort).chain(spoiled.iter().rev().take(1 + self.effort));
        maps.extend(widest.map(|&map| map.clone()));
        maps
    }

    /// If few maps show `departure`, more are made from those that do.
    fn breed(&mut self, rules: &Rules, departure: Departure) {
        let others = rules.without(departure);
        let is_telling = |map: &Map| !is_special(map) && rules.verdict(map) != others.verdict(map);
        let at_hand = self.replies.iter().map(|(map, _)| map).chain(&self.pool);
        let parents: Vec<&Map> = at_hand.filter(|map| is_telling(map)).take(RARE).collect();
        if parents.len() < RARE {
            let changed = parents.iter().flat_map(|map| edits::cell_changes(&Sketch::of(map)));
            let mut children: Vec<Map> =
                changed.filter_map(|sketch| sketch.to_map()).filter(is_telling).collect();
            Dice::new(4).shuffle(&mut children);
            self.pool.extend(children.into_iter().take(RARE));
        }
    }

    /// The smallest map at hand on which `departure` shows, if possible with no other that does.
    async fn lead<'a>(
        &self,
        trial: &Trial<'a>,
        rules: &Rules,
        departure: Departure,
        failing: &Map,
        failure: &Failure,
    ) -> Result<Option<Lead<'a>>> {
        let (all, others) = (rules.clone(), rules.without(departure));
        let mut trial = trial.clone();
        trial.leeway.rules = others.clone();
        let is_cause = all.explain(failing, &failure.run.reply)
            && !others.explain(failing, &failure.run.reply);
        let asked = self.replies.iter().map(|(map, _)| map);
        let maps = [failing].into_iter().chain(&self.pool).chain(asked);
        let mut examples: Vec<&Map> = maps.filter(|map| shows(rules, departure, map)).collect();
        // One that mostly undoes another spoils very few maps.
        let (mut dice, draws) = (Dice::new(5), if examples.is_empty() { MOST_DRAWS } else { 0 });
        let drawn = (0..draws).map(|_| random::map(trial.problem, &mut dice, 7));
        let drawn = drawn.filter(|map| !is_special(map)).find(|map| shows(rules, departure, map));
        examples.extend(&drawn);
        examples.sort_by_cached_key(|map| (others.fail_on(map), size(map)));

        for map in examples.into_iter().filter(|map| !trial.leeway.covers(map)).take(20) {
            let run = trial.run_one(map).await?;
            if !run.passed() && rules.explain(map, &run.reply) {
                let (is_alone, rules) = (!others.fail_on(map), rules.clone());
                let aim = Aim {
                    allows: Box::new(move |map| {
                        shows(&all, departure, map) && !(is_alone && others.fail_on(map))
                    }),
                    shows: Box::new(move |Failure { maps, run }| {
                        rules.explain(&maps[0], &run.reply)
                    }),
                };
                let example = Failure { maps: vec![map.clone()], run };
                return Ok(departure.mistake().map(|mistake| Lead {
                    mistake,
                    trial,
                    example,
                    aim,
                    is_cause,
                }));
            }
        }
        Ok(None)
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

/// Every error that the rules predict was made, each departure accounts for enough answers, and
/// hardly any wrong answer is left over.
fn is_proven(Fit { rules, misses }: &Fit, answers: &[(&Map, &Reply)]) -> bool {
    let support = |(departure, _)| {
        let others = rules.without(departure);
        answers
            .iter()
            .filter(|(map, reply)| !others.explain(map, reply) && rules.explain(map, reply))
            .count()
    };
    let least = rules.mistakes().map(support).min().unwrap_or(0);
    misses.iter().all(|&index| !rules.fail_on(answers[index].0))
        && least >= LEAST_SUPPORT
        && misses.len() * SUPPORT_FOR_A_MISS <= least
}
