//! What the viewer is given. Its scripts only show what has been worked out here.

mod replay;

use std::collections::BTreeMap;

use base64::prelude::*;
use serde::Serialize;

pub(crate) use replay::ReplayData;

use super::figure::legend;
use super::icons::Icons;
use super::palette::Palette;
use super::picture::Subject;
use crate::explain::{Event, Moment, Scene, Step, Working};
use crate::map::positions;
use crate::report::{headline, narration};
use crate::text::{Language, Legend, Mark, Narration, Race};
use crate::{Cell, ExitVerdict, Method, Position, Problem};

/// The colours and words that all scenes of a problem share.
#[derive(Serialize)]
pub(crate) struct Setting {
    palette: &'static Palette,
    icons: Icons,
    words: BTreeMap<&'static str, &'static str>,
    danger: String,
    verdicts: BTreeMap<String, String>,
    /// Each mark's sample as SVG, its width, and its words.
    marks: BTreeMap<String, (String, f32, String)>,
    events: Vec<String>,
    /// For each method, the sentence for each of the `events`.
    sentences: BTreeMap<&'static str, Vec<String>>,
}

/// A cell is its index in reading order, and long lists of numbers are [`packed`].
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SceneData {
    number: usize,
    headline: String,
    width: usize,
    height: usize,
    wait: u32,
    duration: u32,
    latest: u32,
    /// Seconds, with -1 for never and -2 for a wall.
    ignites: String,
    earliest: String,
    trail: String,
    is_cut_off: bool,
    step_off: Option<usize>,
    door: Option<usize>,
    /// Each with its verdict.
    exits: Vec<(usize, String)>,
    workings: Vec<WorkingData>,
    /// The marks of each view that there is.
    legends: Vec<(&'static str, Vec<String>)>,
}

/// All but `cells` have a number for each step.
#[derive(Serialize)]
struct WorkingData {
    method: &'static str,
    conclusion: String,
    events: String,
    numbers: String,
    exits: String,
    focuses: String,
    visited: String,
    ends: String,
    cells: String,
}

/// The name of the view that shows these methods.
pub(super) fn view_of(methods: &[Method]) -> &'static str {
    match methods {
        [] => "race",
        [one] => one.name(),
        _ => "all",
    }
}

impl Setting {
    pub fn new(problem: Problem, language: Language) -> Self {
        use ExitVerdict::{FireFirst, GoalBurnsFirst, Safe, Tie, Unreachable};
        let danger = problem.spec().danger;
        let verdict = |verdict| (name(verdict), language.say(&Race::ExitVerdict(danger, verdict)));
        let mark = |mark| {
            let (sample, width) = legend::sample(mark, danger);
            let words = language.say(&Legend { problem, mark, latest: "{latest}" });
            (name(mark), (sample, width, words))
        };
        let sentences = |&method: &Method| {
            let (number, exit) = ("{number}", "{exit}");
            let say = |event| language.say(&Narration { problem, method, event, number, exit });
            (method.name(), Event::ALL.map(say).into())
        };
        Self {
            palette: Palette::of(danger),
            icons: Icons::of(danger),
            words: language.page().iter().copied().collect(),
            danger: language.say(&danger),
            verdicts: [Safe, Tie, FireFirst, GoalBurnsFirst, Unreachable].map(verdict).into(),
            marks: Mark::ALL.map(mark).into(),
            events: Event::ALL.map(name).into(),
            sentences: Method::CLASSIC.iter().map(sentences).collect(),
        }
    }
}

impl SceneData {
    pub fn new(Subject { scene, workings }: &Subject, language: Language) -> Self {
        let map = &scene.map;
        let times = |second: &dyn Fn(Position) -> Option<u32>| {
            let absent = |at| if map.cell(at) == Some(Cell::Wall) { -2 } else { -1 };
            let cells = positions(map.width(), map.height());
            packed(cells.map(|at| second(at).map_or_else(|| absent(at), i64::from)))
        };
        let legend = |shown: &[Working]| {
            let methods: Vec<Method> = shown.iter().map(|working| working.method).collect();
            let marks = legend::marks(scene, &Moment::each(shown, 0), true);
            (view_of(&methods), marks.into_iter().map(name).collect())
        };
        let views = [&[][..]].into_iter().chain(workings.chunks(1));
        Self {
            number: scene.case,
            headline: language.say(&headline(scene)),
            width: map.width(),
            height: map.height(),
            wait: scene.wait,
            duration: scene.duration,
            latest: scene.why.ignition_times().latest().unwrap_or(0),
            ignites: times(&|at| scene.ignites(at)),
            earliest: times(&|at| scene.earliest(at)),
            trail: packed_cells(scene, scene.trail.iter().copied().map(Some)),
            is_cut_off: scene.is_cut_off(),
            step_off: scene.step_off().map(|step| step as usize),
            door: map.goal().door().map(|door| index(scene, door)),
            exits: (scene.exits())
                .map(|exit| (index(scene, exit.position()), name(exit.verdict())))
                .collect(),
            workings: workings.iter().map(|one| WorkingData::new(scene, one, language)).collect(),
            legends: views
                .chain((workings.len() > 1).then_some(&workings[..]))
                .map(legend)
                .collect(),
        }
    }
}

impl WorkingData {
    fn new(scene: &Scene, working: &Working, language: Language) -> Self {
        let steps = &working.steps;
        let each = |number: fn(&Step) -> u32| packed(steps.iter().map(|step| number(step).into()));
        Self {
            method: working.method.name(),
            conclusion: narration(scene, working, working.last_step(), language),
            events: each(|step| step.event as u32),
            numbers: each(|step| step.number),
            exits: packed_cells(scene, steps.iter().map(|step| step.exit)),
            focuses: packed_cells(scene, (0..steps.len()).map(|step| working.focus(step))),
            visited: each(|step| step.visited),
            ends: each(|step| step.front.end),
            cells: packed_cells(scene, working.cells.iter().copied().map(Some)),
        }
    }
}

fn name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}")
}

fn index(scene: &Scene, at: Position) -> usize {
    at.row * scene.map.width() + at.column
}

fn packed_cells(scene: &Scene, cells: impl Iterator<Item = Option<Position>>) -> String {
    packed(cells.map(|at| at.map_or(-1, |at| index(scene, at) as i64)))
}

/// Numbers as base 64 of seven-bit groups, lowest first. Codes 0 and 1 are -1 and -2. The rest give
/// the difference from the last real number, which is small, with its sign in the lowest bit.
fn packed(numbers: impl Iterator<Item = i64>) -> String {
    let (mut bytes, mut last) = (Vec::new(), 0);
    for number in numbers {
        let mut code = if number < 0 {
            -1 - number
        } else {
            let difference = number - std::mem::replace(&mut last, number);
            2 + 2 * difference.abs() + i64::from(difference < 0)
        };
        while code >= 128 {
            bytes.push(code as u8 | 128);
            code >>= 7;
        }
        bytes.push(code as u8);
    }
    BASE64_STANDARD.encode(bytes)
}
