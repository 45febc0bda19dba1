//! The simplest rules that give a program's answers.
//!
//! It starts from the true rules and adds a departure at a time. Only one that explains some answer
//! which was not explained is worth adding, and only the best few sets are built upon freely. The
//! others get a departure only if it explains all that they miss, which is quick to rule out.

use std::collections::HashSet;

use crate::Map;
use crate::judge::check::Reply;
use crate::judge::simulator::{Departure, Rules};

const MOST_DEPARTURES: usize = 7;
const SETS_KEPT: usize = 6;

pub(super) struct Fit {
    pub rules: Rules,
    /// The indexes of the answers that they do not give.
    pub misses: Vec<usize>,
}

/// The best sets of each size. Those with the fewest misses are first, and of them the simplest.
pub(super) fn best_fits(answers: &[(Map, Reply)]) -> Vec<Fit> {
    let gives = |rules: &Rules, index: usize| rules.explain(&answers[index].0, &answers[index].1);
    let fit = |rules: Rules| Fit {
        misses: (0..answers.len()).filter(|&index| !gives(&rules, index)).collect(),
        rules,
    };
    let rank = |fit: &Fit| (fit.misses.len(), fit.rules.complexity());

    let (mut fits, mut best, mut others) = (Vec::new(), vec![fit(Rules::default())], Vec::new());
    let mut seen = HashSet::new();
    for _ in 0..MOST_DEPARTURES {
        let exact = fits.iter().chain(&best).filter(|fit: &&Fit| fit.misses.is_empty());
        let to_beat = exact.map(|fit| fit.rules.complexity().0).min().unwrap_or(usize::MAX);
        let mut grown = Vec::new();
        for (place, Fit { rules, misses }) in best.iter().chain(&others).enumerate() {
            let helps = |rules: &Rules| match place < best.len() {
                true => misses.iter().any(|&index| gives(rules, index)),
                false => !misses.is_empty() && misses.iter().all(|&index| gives(rules, index)),
            };
            let larger = Departure::all().into_iter().filter_map(|departure| rules.with(departure));
            let promising = larger.filter(|rules| {
                rules.complexity().0 <= to_beat && helps(rules) && seen.insert(rules.clone())
            });
            grown.extend(promising.map(fit));
        }
        grown.sort_by_key(rank);
        fits.append(&mut best);
        // The many forms of one mistake must not crowd out the others.
        let mut kinds = HashSet::new();
        (best, others) = grown.into_iter().partition(|Fit { rules, .. }| {
            kinds.len() < SETS_KEPT
                && kinds.insert(Vec::from_iter(rules.mistakes().map(|(_, mistake)| mistake.id())))
        });
    }
    fits.append(&mut best);
    fits.sort_by_key(rank);
    fits
}
