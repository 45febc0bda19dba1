//! A race in words.

use super::Scene;
use crate::map::Question;
use crate::words::count_of;
use crate::{Exit, ExitVerdict, Goal, HeadStart, Reason};

/// The judge's answer and its cause, in a sentence.
pub(crate) fn headline(scene: &Scene) -> String {
    let (spec, why) = (scene.problem.spec(), &scene.why);
    let answer = scene.problem.brief_answer(&scene.answer);
    let seconds = count_of(why.seconds().unwrap_or(0), "second");
    let goal = goal_name(scene);
    let cause = match (why.reason(), spec.question, why.head_start()) {
        (Some(reason), ..) => return format!("Answer {answer}: {}.", why_not(scene, reason)),
        (None, Question::Wait, Some(HeadStart::Seconds(wait))) => {
            format!(
                "the person can wait {} and still reach {goal}, {seconds} away",
                count_of(wait, "second")
            )
        }
        (None, Question::Wait, _) => {
            format!("any wait works, because the {} never reaches {goal}", spec.danger.name())
        }
        _ if scene.map.goal() == Goal::Outside => {
            format!("the person is out in {seconds}, stepping off the map from {}", scene.finish())
        }
        _ => format!("the person reaches {goal} at {} in {seconds}", scene.finish()),
    };
    format!("Answer {answer}: {cause}.")
}

fn goal_name(scene: &Scene) -> &'static str {
    match scene.map.goal() {
        Goal::Outside | Goal::Edge => "the edge",
        Goal::Shelter(_) => "the den",
        Goal::Safehouse(_) => "the safehouse",
    }
}

fn why_not(scene: &Scene, reason: Reason) -> String {
    let (danger, goal) = (scene.problem.spec().danger.name(), goal_name(scene));
    let exit = match reason {
        Reason::NoExit if scene.map.goal().door().is_some() => {
            return format!("there is no exit: walls surround {goal}");
        }
        Reason::NoExit => return "there is no exit: the whole edge is wall".to_owned(),
        Reason::WalledIn => return format!("the person is walled in, with no way to {goal}"),
        Reason::FireWins(exit) => exit,
    };
    let (at, person, fire) =
        (exit.position(), exit.person().unwrap_or(0), exit.fire().unwrap_or(0));
    match exit.verdict() {
        ExitVerdict::Tie => {
            format!(
                "at best it is a tie, which the {danger} wins: both reach the exit at {at} at second {person}"
            )
        }
        ExitVerdict::GoalBurnsFirst => {
            let burns = scene.map.goal().door().and_then(|door| scene.ignites(door)).unwrap_or(0);
            format!(
                "{goal} ignites at second {burns}, and the person cannot be there before second {}",
                person + 1
            )
        }
        _ => format!(
            "the {danger} is first at every exit; the closest miss is at {at}, with the {danger} at second {fire} and the person at {person}"
        ),
    }
}

/// How much time there is to spare, if the person escapes.
pub(crate) fn head_start(scene: &Scene) -> Option<String> {
    let danger = scene.problem.spec().danger.name();
    Some(match scene.why.head_start()? {
        HeadStart::Unlimited => {
            format!("The person could wait for ever: the {danger} never reaches the way out.")
        }
        HeadStart::Seconds(0) => {
            "There is no second to spare: after any wait, there is no escape.".to_owned()
        }
        HeadStart::Seconds(wait) => format!(
            "The person could wait {} and still escape, but not {}.",
            count_of(wait, "second"),
            wait + 1
        ),
    })
}

pub(crate) fn verdict(scene: &Scene, exit: &Exit) -> String {
    let danger = scene.problem.spec().danger.name();
    match exit.verdict() {
        ExitVerdict::Safe => "safe".to_owned(),
        ExitVerdict::Tie => format!("a tie, which the {danger} wins"),
        ExitVerdict::FireFirst => format!("the {danger} is first"),
        ExitVerdict::GoalBurnsFirst => "the safehouse burns first".to_owned(),
        ExitVerdict::Unreachable => "walled off".to_owned(),
    }
}

/// What the times in the cells mean.
pub(crate) fn times_label(scene: &Scene) -> String {
    match scene.problem.spec().danger.name() {
        "fire" => "ignites at second".to_owned(),
        danger => format!("{danger} arrives at second"),
    }
}

/// A verdict's name in JSON.
pub(crate) fn verdict_id(verdict: ExitVerdict) -> &'static str {
    match verdict {
        ExitVerdict::Safe => "safe",
        ExitVerdict::Tie => "tie",
        ExitVerdict::FireFirst => "fire-first",
        ExitVerdict::GoalBurnsFirst => "goal-burns-first",
        ExitVerdict::Unreachable => "unreachable",
    }
}

impl crate::problem::Danger {
    pub(crate) fn name(self) -> &'static str {
        ["fire", "water", "monster"][self as usize]
    }
}
