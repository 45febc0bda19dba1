//! What is said of each step of a method.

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
    let rest = conclusion(scene, working).into_iter().map(|sentence| language.say(&sentence));
    Vec::from_iter([sentence].into_iter().chain(rest)).join(" ")
}

/// What leads from the last step to the answer.
fn conclusion(scene: &Scene, working: &Working) -> Vec<Race<'static>> {
    let (problem, goal) = (scene.problem, scene.map.goal());
    let [.., before, last] = &working.steps[..] else { return Vec::new() };
    let (mut sentences, mut ending) = (Vec::new(), scene.ending());
    if last.event == Event::FindsExit {
        if before.event == Event::PersonWalks && before.number > last.number {
            sentences.push(Race::QueuedBeforeExit { second: before.number });
        }
        // A method stops at the exit, so it cannot tell whether the goal beyond has burnt.
        let goal_ignites = goal.door().and_then(|door| scene.ignites(door));
        if let Some(ignites) = goal_ignites.filter(|_| scene.why.route().is_none()) {
            sentences.push(Race::LastStepTooLate);
            ending = Ending::GoalBurnsFirst { ignites, person: last.number + 1 };
        } else if goal.last_step() > 0 {
            sentences.push(Race::LastStep(problem));
        }
    }
    let answer = problem.brief_answer(&scene.answer);
    sentences.push(match ending {
        // These answers do not follow from the exit alone.
        Ending::Waits { .. } | Ending::AnyWaitWorks | Ending::GoalBurnsFirst { .. } => {
            Race::Headline { problem, answer, ending }
        }
        _ => Race::Answer(answer),
    });
    sentences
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::random_maps;
    use crate::{Method, Problem};

    fn last_words(scene: &Scene, method: Method) -> String {
        let working = Working::new(scene, method);
        narration(scene, &working, working.last_step(), Language::English)
    }

    #[test]
    fn a_queue_that_has_run_ahead_of_its_exit_is_explained() {
        let scene = Scene::new(Problem::Fire, 1, "...\n...\n#..\n#@#\n.#.\n..#".parse().unwrap());
        assert_eq!(
            last_words(&scene, Method::TwoPass),
            "At second 2 the person is on the exit at row 3, column 3. The cells for second 3 \
             entered the queue while that exit was still waiting in it. They are not needed. One \
             more step leads out. Answer 3."
        );
        assert!(!last_words(&scene, Method::Lockstep).contains("queue"));
    }

    #[test]
    fn no_step_is_said_to_lead_into_a_safehouse_that_has_burnt() {
        let mut too_late = 0;
        for map in random_maps(Problem::HeadStart, 5, 6).take(3000) {
            let scene = Scene::new(Problem::HeadStart, 1, map);
            for &method in Method::CLASSIC.iter().filter(|_| scene.why.route().is_none()) {
                let words = last_words(&scene, method);
                assert!(!words.contains("leads to"), "{words}");
                if words.contains("at second") || words.contains("At second") {
                    assert!(words.contains("Answer -1: the safehouse catches fire at"), "{words}");
                    too_late += 1;
                }
            }
        }
        assert!(too_late > 0);
    }
}
