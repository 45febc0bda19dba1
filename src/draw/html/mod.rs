//! One self-contained page. Its script only shows the times and the trail that are written into it.

use std::collections::BTreeMap;
use std::io::{Error, Result};

use base64::prelude::*;
use minijinja::{Environment, UndefinedBehavior, context};
use serde::Serialize;

use super::palette::{FLOOR, HEAT, PERSON, REACH, Rgb, WALL};
use crate::explain::Scene;
use crate::map::positions;
use crate::report::{headline, time_to_spare};
use crate::text::{Language, Race};
use crate::{Cell, ExitVerdict, Position};

/// The script's `Data`.
#[derive(Serialize)]
struct Data {
    heat: [Rgb; 5],
    floor: Rgb,
    wall: Rgb,
    person: Rgb,
    reach: Rgb,
    words: BTreeMap<&'static str, &'static str>,
    cases: Vec<Case>,
}

/// The script's `Case`. A cell is its index in reading order, and lists of numbers are [`packed`].
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    number: usize,
    headline: String,
    head_start: Option<String>,
    danger: String,
    times_label: String,
    width: usize,
    height: usize,
    wait: u32,
    duration: u32,
    latest: Option<u32>,
    /// Seconds, with -1 for never and -2 for a wall.
    ignites: String,
    walk: String,
    reached: String,
    trail: String,
    caught: bool,
    step_off: Option<(i8, i8)>,
    door: Option<usize>,
    exits: Vec<(usize, bool, String)>,
}

pub(super) fn draw(scenes: &[Scene], title: &str, language: Language) -> Result<Vec<u8>> {
    let data = Data {
        heat: HEAT,
        floor: FLOOR,
        wall: WALL,
        person: PERSON,
        reach: REACH,
        words: language.page().iter().copied().collect(),
        cases: scenes.iter().map(|scene| case(scene, language)).collect(),
    };
    let filling = context! {
        title,
        language => language.code(),
        words => data.words.clone(),
        data => serde_json::to_string(&data)?.replace('<', "\\u003c"),
        style => include_str!("page.css"),
        script => [include_str!("race.js"), include_str!("view.js"), include_str!("controls.js")].concat(),
    };
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    // The name's extension has every value escaped, unless the template says otherwise.
    let page = templates.render_named_str("page.html", include_str!("page.html"), filling);
    page.map(String::into_bytes).map_err(Error::other)
}

fn case(scene: &Scene, language: Language) -> Case {
    let danger = scene.problem.spec().danger;
    let (map, why) = (&scene.map, &scene.why);
    let index = |at: Position| at.row * map.width() + at.column;
    let times = |second: &dyn Fn(Position) -> Option<u32>| {
        let absent = |at| if map.cell(at) == Some(Cell::Wall) { -2 } else { -1 };
        packed(
            positions(map.width(), map.height())
                .map(|at| second(at).map_or_else(|| absent(at), i64::from)),
        )
    };
    Case {
        number: scene.case,
        headline: language.say(&headline(scene)),
        head_start: time_to_spare(scene).map(|sentence| language.say(&sentence)),
        danger: language.say(&danger),
        times_label: language.say(&Race::Scale(danger)),
        width: map.width(),
        height: map.height(),
        wait: scene.wait,
        duration: scene.duration,
        latest: why.ignition_times().latest(),
        ignites: times(&|at| scene.ignites(at)),
        walk: times(&|at| why.walking_times().at(at)),
        reached: times(&|at| scene.reached(at)),
        trail: packed(scene.trail.iter().map(|&at| index(at) as i64)),
        caught: scene.is_caught(scene.duration),
        step_off: scene.step_off(scene.duration),
        door: map.goal().door().map(index),
        exits: why
            .exits()
            .iter()
            .map(|exit| {
                (
                    index(exit.position()),
                    exit.verdict() == ExitVerdict::Safe,
                    language.say(&Race::ExitVerdict(danger, exit.verdict())),
                )
            })
            .collect(),
    }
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
