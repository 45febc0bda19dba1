//! What the viewer is given to replay a program's run.

use serde::Serialize;

use super::{SceneData, index, name};
use crate::characters::escape_controls;
use crate::draw::picture::Subject;
use crate::explain::Scene;
use crate::judge::{Replay, Tracing};
use crate::report::{ReplayStep, replay_steps, shown_step};
use crate::text::{Language, Mark, Traced};
use crate::trace::{Role, Verb};

const MARKS: [Mark; 6] =
    [Mark::FireTime, Mark::Visited, Mark::FirstFire, Mark::Person, Mark::Exit, Mark::Wall];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReplayData {
    scene: SceneData,
    source: Vec<String>,
    steps: Vec<StepData>,
    wrong: Option<WrongData>,
    is_cut_short: bool,
}

#[derive(Serialize)]
struct WrongData {
    /// The one at which it shows, counted from 0. Its line and its cell may be others.
    step: usize,
    sentence: String,
    line: Option<usize>,
    cell: Option<usize>,
}

/// A cell is its index in reading order.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StepData {
    line: usize,
    cell: Option<usize>,
    sentence: String,
    is_fire: Option<bool>,
    /// The second at which that search is in the cell, if this step puts it there.
    enters: Option<u32>,
    is_take: bool,
    /// The seconds up to which the true fire and the true person are shown beside it.
    truth: [u32; 2],
}

impl ReplayData {
    pub fn new(tracing: &Tracing, language: Language) -> Option<Self> {
        let replay @ Replay { problem, case, map, source, trace, .. } = tracing.replay.as_ref()?;
        let subject =
            Subject { scene: Scene::new(*problem, *case, map.clone()), workings: Vec::new() };
        let (scene, danger) = (&subject.scene, problem.spec().danger);
        let steps = replay_steps(replay, language);

        let mut clocks = [None; 2];
        let step = |ReplayStep { action, role, second, cell, sentence, .. }: &ReplayStep| {
            let is_take = action.verb == Verb::Takes;
            if let Some(role) = role.filter(|_| is_take) {
                clocks[role as usize] = second.map(|second| second + 1);
            }
            // If the two take turns, the true fire keeps to the person's clock.
            let [fire, person] = clocks;
            StepData {
                line: action.line,
                cell: cell.map(|cell| index(scene, cell)),
                sentence: sentence.clone(),
                is_fire: role.map(|role| role == Role::Fire),
                enters: action.visit.map(|visit| trace.visits[visit].second),
                is_take,
                truth: [if trace.takes_turns { person.or(fire) } else { fire.max(person) }, person]
                    .map(Option::unwrap_or_default),
            }
        };
        let wrong = match (&tracing.step, &tracing.repeat) {
            (Some(step), _) => Some((Traced::Step(danger, step), step.line, step.cell)),
            (_, &Some((repeat, _))) => {
                Some((Traced::Repeat(danger, repeat), Some(repeat.line), Some(repeat.cell)))
            }
            _ => None,
        };
        let wrong =
            shown_step(replay, &steps).zip(wrong).map(|(step, (what, line, cell))| WrongData {
                step,
                sentence: language.say(&what),
                line,
                cell: cell.map(|cell| index(scene, cell)),
            });
        let goal = map.goal().door().map(|_| Mark::Goal);
        let marks = MARKS.map(|mark| if mark == Mark::Exit { goal.unwrap_or(mark) } else { mark });
        let legends = vec![("replay", marks.map(name).into())];
        Some(Self {
            scene: SceneData { legends, ..SceneData::new(&subject, language) },
            source: source
                .lines()
                .map(|line| escape_controls(&line.replace('\t', "    ")))
                .collect(),
            steps: steps.iter().map(step).collect(),
            wrong,
            is_cut_short: trace.is_cut_short,
        })
    }
}
