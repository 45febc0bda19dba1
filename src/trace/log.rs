//! Reads what the loggers write to standard error. A record is a line:
//!
//! ```text
//! \x01 PROBE WORD...        the probe saw a value: its numbers, or a word such as '#' or true
//! \x02 PROBE MILLISECONDS   so much time has passed since the last record of this kind
//! ```

use std::collections::BTreeMap;
use std::time::Duration;

use super::rewrite::{Site, SiteKind};

/// Each logger stops at these. Without the first, a loop that clears a table would fill the log.
pub(super) const MOST_OF_A_PROBE: usize = 2000;
pub(super) const MOST_IN_ALL: usize = 40_000;
/// No logger writes more, so anything longer is the program's own.
const MOST_WORDS: usize = 36;
const MOST_CHARACTERS: usize = 24;

/// One pass through a site.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub site: usize,
    /// Those that the site's probes saw, in the probes' order.
    pub numbers: Vec<i64>,
    /// It is safe to print.
    pub value: Option<String>,
    /// Whether the logger tells no more of this site.
    pub is_last: bool,
}

#[derive(Default)]
pub struct Log {
    pub events: Vec<Event>,
    /// Whether the logger stopped before the program did.
    pub is_full: bool,
    /// Whether earlier cases have been left out.
    pub is_of_later_case: bool,
}

impl Log {
    /// An event is complete when each probe of its site has logged once.
    pub fn read(stderr: &str, sites: &[Site]) -> Self {
        let mut sites_of = BTreeMap::<usize, Vec<usize>>::new();
        for (index, site) in sites.iter().enumerate() {
            site.all_probes().for_each(|probe| sites_of.entry(probe).or_default().push(index));
        }
        let mut latest = BTreeMap::<usize, (usize, &str)>::new();
        let mut counts = BTreeMap::<usize, usize>::new();
        // For each site, the count of the last record that is no part of its next event.
        let mut used = vec![0; sites.len()];
        let mut log = Self::default();
        for (count, (probe, words)) in (1..).zip(records(stderr, '\x01')) {
            let previous = latest.insert(probe, (count, words)).map_or(0, |it| it.0);
            let is_last =
                *counts.entry(probe).and_modify(|it| *it += 1).or_insert(1) == MOST_OF_A_PROBE;
            for &index in sites_of.get(&probe).into_iter().flatten() {
                let site = &sites[index];
                // A pass may skip a probe, as `board[y]?.[x]` does. Its values must not get into the next.
                if previous > used[index] {
                    used[index] = count - 1;
                }
                let is_new = |probe| latest.get(&probe).is_some_and(|it| it.0 > used[index]);
                if site.all_probes().all(is_new) {
                    used[index] = count;
                    let words = |probe: &usize| latest[probe].1;
                    let numbers = site.probes.iter().map(words).flat_map(numbers).collect();
                    let value = site.value.as_ref().map(words).and_then(one_word);
                    log.events.push(Event { site: index, numbers, value, is_last });
                }
            }
            log.is_full = count >= MOST_IN_ALL;
        }
        log
    }

    /// What this run did beyond a run on fewer cases. Each site is counted on its own, since a program
    /// may read all of its cases before it solves the first.
    pub fn after(self, earlier: &Self, sites: &[Site]) -> Self {
        let mut counts = BTreeMap::<usize, usize>::new();
        earlier.events.iter().for_each(|event| *counts.entry(event.site).or_default() += 1);
        let is_new = |event: &Event| {
            let count = counts.entry(event.site).or_default();
            std::mem::replace(count, count.saturating_sub(1)) == 0
        };
        let are_new = Vec::from_iter(self.events.iter().map(is_new));
        // One print of all the answers is in both runs, but it comes after the last case.
        let last_new = are_new.iter().rposition(|&is_new| is_new).unwrap_or(are_new.len());
        let is_kept = |(at, event): &(usize, Event)| {
            let is_last_print = *at > last_new && sites[event.site].kind == SiteKind::Print;
            are_new[*at] || is_last_print || event.is_last
        };
        let kept = self.events.into_iter().enumerate().filter(is_kept).map(|(_, event)| event);
        Self { events: kept.collect(), is_full: self.is_full, is_of_later_case: true }
    }
}

/// The line that took the most time, and its share of the whole in percent. There is none if much of
/// the time that the run `took` is not logged, as when one statement never ends.
pub fn busiest_line(stderr: &str, lines: &[usize], took: Duration) -> Option<(usize, u32)> {
    let mut times = BTreeMap::<usize, u64>::new();
    for (probe, milliseconds) in records(stderr, '\x02') {
        let milliseconds: u32 = milliseconds.trim().parse().ok()?;
        *times.entry(*lines.get(probe)?).or_default() += u64::from(milliseconds);
    }
    let total: u64 = times.values().sum();
    let (line, time) = times.into_iter().max_by_key(|&(_, time)| time)?;
    let least = (took / 2).max(Duration::from_millis(50));
    (Duration::from_millis(total) > least).then(|| (line, (100 * time / total) as u32))
}

/// The probe and the rest of each record that begins with `mark`.
fn records(stderr: &str, mark: char) -> impl Iterator<Item = (usize, &str)> {
    stderr.split(mark).skip(1).filter_map(|rest| {
        let (probe, words) = rest.split_once('\n')?.0.split_once(' ')?;
        Some((probe.parse().ok()?, words))
    })
}

fn numbers(words: &str) -> impl Iterator<Item = i64> {
    words.split_whitespace().take(MOST_WORDS).flat_map(str::parse::<i32>).map(i64::from)
}

fn one_word(words: &str) -> Option<String> {
    let word = words.trim();
    let is_plain = word == "' '" || word.bytes().all(|byte| byte.is_ascii_graphic());
    (is_plain && (1..=MOST_CHARACTERS).contains(&word.len())).then(|| word.into())
}
