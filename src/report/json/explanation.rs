//! `explain --json`.

use serde::Serialize;

use crate::explain::Scene;
use crate::{ExitVerdict, HeadStart, Reason, Route, RouteError};

#[derive(Serialize)]
struct Explanation {
    case: usize,
    problem: &'static str,
    width: usize,
    height: usize,
    answer: Option<u32>,
    route: Option<String>,
    head_start: Option<Wait>,
    reason: Option<&'static str>,
    exits: Vec<Exit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<Replay>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Wait {
    Unlimited,
    #[serde(untagged)]
    Seconds(u32),
}

#[derive(Serialize)]
struct Exit {
    row: usize,
    column: usize,
    person: Option<u32>,
    fire: Option<u32>,
    verdict: &'static str,
}

#[derive(Serialize)]
struct Replay {
    legal: bool,
    r#move: Option<usize>,
    message: Option<String>,
}

/// `replay` is how the user's own route came out, if there is one.
pub fn explanation(scene: &Scene, replay: Option<Result<(), RouteError>>) -> impl Serialize {
    let why = &scene.why;
    Explanation {
        case: scene.case,
        problem: scene.problem.name(),
        width: scene.map.width(),
        height: scene.map.height(),
        answer: scene.answer.number(),
        route: why.route().map(Route::to_string),
        head_start: why.head_start().map(|wait| match wait {
            HeadStart::Seconds(seconds) => Wait::Seconds(seconds),
            HeadStart::Unlimited => Wait::Unlimited,
        }),
        reason: why.reason().map(|reason| match reason {
            Reason::NoExit => "no-exit",
            Reason::WalledIn => "walled-in",
            Reason::FireWins(_) => "fire-wins",
        }),
        exits: why.exits().iter().map(exit).collect(),
        replay: replay.map(Result::err).map(|error| Replay {
            legal: error.is_none(),
            r#move: error.map(|error| error.move_number()),
            message: error.map(|error| error.to_string()),
        }),
    }
}

fn exit(exit: &crate::Exit) -> Exit {
    Exit {
        row: exit.position().row + 1,
        column: exit.position().column + 1,
        person: exit.person(),
        fire: exit.fire(),
        verdict: match exit.verdict() {
            ExitVerdict::Safe => "safe",
            ExitVerdict::Tie => "tie",
            ExitVerdict::FireFirst => "fire-first",
            ExitVerdict::GoalBurnsFirst => "goal-burns-first",
            ExitVerdict::Unreachable => "unreachable",
        },
    }
}
