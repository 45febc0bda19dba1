//! One self-contained page. Its script only shows the times and the trail that are written into it.

use anyhow::Result;
use base64::prelude::*;
use serde::Serialize;

use super::palette::{FLOOR, HEAT, PERSON, REACH, Rgb, WALL};
use super::{Scene, markup_text, story};
use crate::map::positions;
use crate::{Cell, ExitVerdict, Position};

/// The script's `Data`.
#[derive(Serialize)]
struct Data {
    heat: [Rgb; 5],
    floor: Rgb,
    wall: Rgb,
    person: Rgb,
    reach: Rgb,
    cases: Vec<Case>,
}

/// The script's `Case`. A cell is its index in reading order, and lists of numbers are [`packed`].
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    number: usize,
    headline: String,
    head_start: Option<String>,
    danger: &'static str,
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

pub(super) fn draw(scenes: &[Scene], title: &str) -> Result<Vec<u8>> {
    let data = Data {
        heat: HEAT,
        floor: FLOOR,
        wall: WALL,
        person: PERSON,
        reach: REACH,
        cases: scenes.iter().map(case).collect(),
    };
    let data = serde_json::to_string(&data)?.replace('<', "\\u003c");
    let title = markup_text(title);
    let script =
        [include_str!("race.js"), include_str!("view.js"), include_str!("controls.js")].concat();
    let page = format!(
        include_str!("page.html"),
        title = title,
        style = include_str!("page.css"),
        data = data,
        script = script
    );
    Ok(page.into_bytes())
}

fn case(scene: &Scene) -> Case {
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
        headline: story::headline(scene),
        head_start: story::head_start(scene),
        danger: scene.problem.spec().danger.name(),
        times_label: story::times_label(scene),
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
                    story::verdict(scene, exit),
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
