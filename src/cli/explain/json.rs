//! An explanation for programs. The fields are a promise: add to them, never change them.

use serde::Serialize;
use serde_json::{Value, json};

use crate::draw::{Scene, story};
use crate::{HeadStart, Reason, Route, RouteError};

#[derive(Serialize)]
struct Case {
    case: usize,
    problem: &'static str,
    width: usize,
    height: usize,
    answer: Option<u32>,
    route: Option<String>,
    head_start: Value,
    reason: Option<&'static str>,
    exits: Vec<Exit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<Replay>,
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

pub(super) fn line(
    scene: &Scene,
    replay: Option<Result<(), RouteError>>,
) -> serde_json::Result<String> {
    let why = &scene.why;
    let exit = |exit: &crate::Exit| Exit {
        row: exit.position().row + 1,
        column: exit.position().column + 1,
        person: exit.person(),
        fire: exit.fire(),
        verdict: story::verdict_id(exit.verdict()),
    };
    serde_json::to_string(&Case {
        case: scene.case,
        problem: scene.problem.name(),
        width: scene.map.width(),
        height: scene.map.height(),
        answer: scene.answer.number(),
        route: why.route().map(Route::to_string),
        head_start: match why.head_start() {
            None => Value::Null,
            Some(HeadStart::Seconds(wait)) => json!(wait),
            Some(HeadStart::Unlimited) => json!("unlimited"),
        },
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
    })
}
