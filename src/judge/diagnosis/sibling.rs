//! Which problem a program solves. Its answers tell, and where it is too faulty to give any right
//! ones, the symbols in its source do.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io::Result;

use super::misprint::beats;
use super::plain::Sample;
use crate::Problem;
use crate::judge::trial::Trial;
use crate::problem::is_for_leetcode;

/// The person's symbol and one more sign will hardly be there by chance.
const TELLING: usize = 2;

/// How many signs of `problem` the source has. Without the person's symbol, it has none.
fn signs(problem: Problem, source: &str) -> usize {
    let spec = problem.spec();
    let quotes = |symbol: u8| {
        ['\'', '"']
            .iter()
            .any(|quote| source.contains(&format!("{quote}{}{quote}", char::from(symbol))))
    };
    match problem {
        Problem::HeadStart => 4 * usize::from(is_for_leetcode(source)),
        _ if !quotes(spec.symbols.person) => 0,
        _ => {
            1 + usize::from(quotes(spec.symbols.fire))
                + usize::from(source.contains(spec.impossible))
        }
    }
}

/// The problem that `source` looks written for. Of the two with the same symbols, it is BOJ's.
pub fn by_source(source: &str) -> Option<Problem> {
    let likeliest = Problem::ALL.iter().copied().max_by_key(|&problem| signs(problem, source));
    likeliest.filter(|&problem| signs(problem, source) >= TELLING)
}

/// Another problem, on which the program finds more than `to_beat` escapes, or which its source is
/// plainly for. With no number to beat, only the source is asked.
pub(super) async fn find(trial: &Trial<'_>, to_beat: Option<usize>) -> Result<Option<Problem>> {
    let source = trial.program.source.text;
    let is_named = |problem| signs(trial.problem, source) == 0 && signs(problem, source) >= TELLING;
    let mut siblings = Problem::ALL.to_vec();
    siblings
        .retain(|&problem| problem != trial.problem && (to_beat.is_some() || is_named(problem)));
    siblings.sort_by_key(|&problem| Reverse(signs(problem, source)));

    let mut named = Vec::new();
    for problem in siblings {
        let trial = trial.with_problem(problem);
        let sample = Sample::take(&trial).await?;
        if let Some(least) = to_beat
            && beats(&trial, &sample, least).await?
        {
            return Ok(Some(problem));
        } else if is_named(problem) {
            named.push((liveliness(&sample), problem));
        }
    }
    Ok(named.into_iter().max_by_key(|&(liveliness, _)| liveliness).map(|(_, problem)| problem))
}

/// A program that can read its input says different things of different maps, or at least sets to work.
fn liveliness(sample: &Sample) -> (usize, bool) {
    let runs = || sample.runs.iter().map(|(_, run)| run);
    let outputs: HashSet<&str> = runs().map(|run| run.stdout.trim()).chain([""]).collect();
    (outputs.len(), runs().any(|run| run.runs_away()))
}
