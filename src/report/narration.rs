//! What is said of each step of a method.

use super::explanation::headline;
use crate::explain::{Ending, Event, Scene, Working};
use crate::text::{Language, Narration, Race};

/// The last step also gives the answer, unless the method gave up.
pub fn narration(scene: &Scene, working: &Working, now: u32, language: Language) -> String {
    let step = &working.steps[now as usize];
    let sentence = language.say(&Narration {
        problem: scene.problem,
        method: working.method,
        event: step.event,
        number: &step.number.to_string(),
        exit: &step.exit.map(|exit| language.say(&exit)).unwrap_or_default(),
    });
    if now < working.last_step() || step.event == Event::GivesUp {
        return sentence;
    }
    let answer = match scene.ending() {
        // These answers do not follow from the exit alone.
        Ending::Waits { .. } | Ending::AnyWaitWorks | Ending::GoalBurnsFirst { .. } => {
            headline(scene)
        }
        _ => Race::Answer(scene.problem.brief_answer(&scene.answer)),
    };
    format!("{sentence} {}", language.say(&answer))
}

pub fn progress(working: &Working, now: u32) -> Race<'static> {
    let step = &working.steps[now as usize];
    Race::Progress {
        step: now as usize,
        steps: working.last_step() as usize,
        front: step.front.len(),
        visited: step.visited,
    }
}
