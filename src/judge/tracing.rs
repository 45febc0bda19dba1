//! Runs a program with probes in it, to say where it goes wrong or where its time goes.

use std::time::Duration;

use super::check::Reply;
use super::complaint::Complaint;
use super::location::shown;
use super::plan::{random, targeted};
use super::run::Run;
use super::runner::STDERR_KEPT;
use super::trial::{Result, Trial, is_large};
use crate::trace::{self, Log, Probed, Repeat, Sample, Syntax, Trace, Tracer, WrongStep};
use crate::{Map, Problem};

/// A log has room for the searches of so many cells.
pub const MOST_TRACED_CELLS: usize = 400;
/// The loggers have room for a probe on each byte of this.
pub const MOST_TRACED_KILOBYTES: usize = 64;

/// A narrow win, a far way out with more to search behind it, a tie at the exit, and a way out that the
/// fire has crossed. They show how a program decides that the person is out.
const ENDINGS: [&str; 4] = [
    "######/#*.@../######",
    "#########/#@......#/#######.#/#.......#/#####.###",
    "##.##/#..*#/#@###/#####",
    "#.###/#.###/#.*##/#.###/#@###/#####",
];
const RANDOM_MAPS: usize = 4;
/// A search with no marks queues its cells many times over before the person is out.
const OPEN_ROOM: &str = "#######/#*....#/#.....#/#.....#/#####.#/#@#####/#.#####/#.....#/#####.#";
/// If the time is spread more evenly than this, a cell that is queued again tells more than a line.
const TELLING_PERCENT: u32 = 25;
/// The side at which a slow kind of map is drawn.
const SMALL_SIDE: usize = 10;

/// What watching the program has shown.
#[derive(Clone, Debug, Default)]
pub struct Tracing {
    pub step: Option<WrongStep>,
    pub busiest: Option<BusiestLine>,
    /// With the map that it is on.
    pub repeat: Option<(Repeat, Map)>,
    /// Why there is no step, or no replay.
    pub untraced: Option<Untraced>,
    /// The number and the text of each line that these speak of. They are safe to print.
    pub lines: Vec<(usize, String)>,
    pub replay: Option<Replay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BusiestLine {
    pub line: usize,
    pub percent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untraced {
    Language,
    Problem,
    LongSource,
    TooLarge,
    BudgetSpent,
    /// Its searches could not be made out.
    Unclear,
    /// They were, but not well enough to blame a step.
    NoSureStep,
}

/// One run, action by action.
#[derive(Clone, Debug)]
pub struct Replay {
    pub problem: Problem,
    /// Counted from 1.
    pub case: usize,
    pub map: Map,
    pub source: String,
    pub trace: Trace,
    /// The action at which the wrong step shows.
    pub wrong_action: Option<usize>,
}

/// Finds what there is to say of a run, whether or not it failed.
pub(super) async fn trace(trial: &Trial<'_>, run: &Run) -> Result<Tracing> {
    let source = trial.program.source.text;
    let Some(syntax) = trial.program.language.and_then(Syntax::of) else {
        return Ok(Untraced::Language.into());
    };
    if source.len() > MOST_TRACED_KILOBYTES * 1024 {
        return Ok(Untraced::LongSource.into());
    }
    let probed = trace::with_probes(source, syntax);
    let is_a_race = !trial.problem.spec().is_corner_to_corner();
    let mut tracing = match (run.is_over_a_limit(), is_a_race) {
        (false, true) => ended_run(trial, run, &probed).await?,
        (false, false) => Untraced::Problem.into(),
        (true, true) => repeated_cell(trial, run, &probed).await?,
        (true, false) => Tracing::default(),
    };
    if run.is_over_a_limit() {
        let least = if tracing.repeat.is_some() { TELLING_PERCENT } else { 0 };
        let busiest = busiest_line(trial, run, syntax).await?;
        tracing.busiest = busiest.filter(|busiest| busiest.percent >= least);
    }
    let mut lines = Vec::from_iter(tracing.step.iter().flat_map(WrongStep::lines));
    lines.extend(tracing.busiest.map(|busiest| busiest.line));
    lines.extend(tracing.repeat.as_ref().map(|(repeat, _)| repeat.line));
    let with_text = |line: usize| Some((line, shown(source.lines().nth(line - 1)?)));
    tracing.lines = lines.into_iter().filter_map(with_text).collect();
    Ok(tracing)
}

async fn ended_run(trial: &Trial<'_>, run: &Run, probed: &Probed) -> Result<Tracing> {
    // The cases before the wrong one may have left something behind. Those after it cannot matter.
    let wrong_case = run.complaint.as_ref().and_then(Complaint::wrong_case);
    let case = wrong_case.unwrap_or(0);
    let (maps, map) = (&run.maps[..=case], &run.maps[case]);
    if maps.iter().map(Map::area).sum::<usize>() > MOST_TRACED_CELLS {
        return Ok(Untraced::TooLarge.into());
    }
    let Some(watched) = Watched::new(trial, probed).await? else {
        return Ok(Untraced::Unclear.into());
    };
    let (plain, traced) = (trial.run(maps).await?, watched.trial.run(maps).await?);
    if traced.stdout != plain.stdout || traced.ended_well() != plain.ended_well() {
        return Ok(Untraced::Unclear.into());
    }
    let mut log = log_of(&traced, probed);
    if case > 0 {
        let earlier = log_of(&watched.trial.run(&maps[..case]).await?, probed);
        log = log.after(&earlier, &probed.sites);
    }
    let trace = watched.tracer.follow(map, &log);

    let mut tracing = Tracing::default();
    let mut wrong_action = None;
    if plain.complaint.as_ref().and_then(Complaint::wrong_case) == Some(case) {
        let printed = if let Reply::Wrong { seconds, .. } = plain.reply { seconds } else { None };
        let samples = watched.samples().await?;
        (tracing.step, wrong_action) =
            watched.tracer.wrong_step((map, &trace), printed, &samples).unzip();
    }
    tracing.untraced = wrong_case.filter(|_| tracing.step.is_none()).map(|_| Untraced::NoSureStep);
    tracing.replay = Some(watched.replay(case + 1, map, trace, wrong_action));
    Ok(tracing)
}

async fn repeated_cell(trial: &Trial<'_>, run: &Run, probed: &Probed) -> Result<Tracing> {
    let mut tracing = Tracing::default();
    let Some(watched) = Watched::new(trial, probed).await? else { return Ok(tracing) };

    let own = run.only_map().filter(|map| map.area() <= MOST_TRACED_CELLS).cloned();
    let of_its_kind = run.series.and_then(|series| series.maps(trial, SMALL_SIDE).pop());
    let maps =
        own.iter().cloned().chain(of_its_kind).chain(targeted::drawn(trial.problem, &[OPEN_ROOM]));
    for map in maps {
        let log = log_of(&watched.trial.run(&map).await?, probed);
        let trace = watched.tracer.follow(&map, &log);
        let (repeat, wrong_action) = trace.most_repeated(&map).unzip();
        if repeat.is_some() || own.as_ref() == Some(&map) {
            tracing.replay = Some(watched.replay(1, &map, trace, wrong_action));
        }
        if let Some(repeat) = repeat {
            tracing.repeat = Some((repeat, map));
            break;
        }
    }
    Ok(tracing)
}

async fn busiest_line(trial: &Trial<'_>, run: &Run, syntax: Syntax) -> Result<Option<BusiestLine>> {
    let timed = trace::with_timers(trial.program.source.text, syntax);
    // A short run on a large input would end while the program was still reading it.
    let trial = match is_large(&run.maps) {
        true => trial.with_whole_limit(),
        false => trial.with_limit(trial.short_limit),
    };
    let run = trial.rewritten_as(&timed.text).run(&run.maps[..]).await?;
    // If the program floods standard error, only the end of the log is left.
    let logged = if has_whole_log(&run) { run.usage.time } else { Duration::ZERO };
    let busiest = trace::busiest_line(&run.stderr, &timed.lines, logged);
    Ok(busiest.map(|(line, percent)| BusiestLine { line, percent }))
}

/// A program with its probes, and what the calibration has shown of it.
struct Watched<'a> {
    trial: Trial<'a>,
    probed: &'a Probed,
    tracer: Tracer<'a>,
}

impl<'a> Watched<'a> {
    async fn new(trial: &Trial<'a>, probed: &'a Probed) -> Result<Option<Self>> {
        let trial = trial.rewritten_as(&probed.text).with_limit(trial.short_limit);
        let maps = targeted::drawn(trial.problem, &trace::CALIBRATION_MAPS);
        let runs = trial.run_each(&maps).await?;
        let logs = Vec::from_iter(maps.into_iter().zip(runs.iter().map(|run| log_of(run, probed))));
        Ok(Tracer::new(probed, &logs).map(|tracer| Self { trial, probed, tracer }))
    }

    async fn samples(&self) -> Result<Vec<Sample>> {
        let mut maps = targeted::drawn(self.trial.problem, &ENDINGS);
        maps.extend(random::small(self.trial.problem).take(RANDOM_MAPS));
        let runs = self.trial.run_each(&maps).await?;
        let sample = |(map, run): (Map, Run)| {
            let trace = self.tracer.follow(&map, &log_of(&run, self.probed));
            Sample { map, trace, is_right: run.reply == Reply::Right }
        };
        Ok(maps.into_iter().zip(runs).map(sample).collect())
    }

    fn replay(&self, case: usize, map: &Map, trace: Trace, wrong_action: Option<usize>) -> Replay {
        let (problem, source) = (self.trial.problem, self.trial.program.source.text.into());
        Replay { problem, case, map: map.clone(), source, trace, wrong_action }
    }
}

fn log_of(run: &Run, probed: &Probed) -> Log {
    Log::read(if has_whole_log(run) { &run.stderr } else { "" }, &probed.sites)
}

/// The program's own messages may push the start of the log out.
fn has_whole_log(run: &Run) -> bool {
    (run.stderr.len() as u64) < STDERR_KEPT
}

impl From<Untraced> for Tracing {
    fn from(reason: Untraced) -> Self {
        Self { untraced: Some(reason), ..Self::default() }
    }
}
