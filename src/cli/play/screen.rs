//! One frame of `play`, as text with escape codes.

use std::collections::HashSet;

use super::player::{KEYS, Player};
use crate::Position;
use crate::cli::style::{self, BAD, FAINT, PLAIN, STRONG, Style};
use crate::cli::viewport::Viewport;
use crate::draw::{Look, story};
use crate::words::wrap;

const GO_HOME: &str = "\x1b[H";
const CLEAR_REST_OF_LINE: &str = "\x1b[K";
const CLEAR_REST_OF_SCREEN: &str = "\x1b[J";

pub(super) fn frame(player: &Player, columns: usize, rows: usize, in_colour: bool) -> String {
    // Writing in the last column would scroll some terminals.
    let columns = columns.saturating_sub(1);
    let (scene, second) = (&player.scene, player.second());
    let paint = |style: Style, text: &str| {
        if in_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    };
    let fit =
        |style: Style, text: &str| paint(style, &text.chars().take(columns).collect::<String>());
    let flow = |style: Style, items: &[&str]| -> Vec<String> {
        let glued: Vec<String> = items.iter().map(|item| item.replace(' ', "_")).collect();
        wrap(&glued.join("__ "), columns)
            .iter()
            .map(|line| fit(style, line.replace('_', " ").trim_end()))
            .collect()
    };

    let fire = format!("* {}", scene.problem.spec().danger.name());
    let mut below = flow(
        PLAIN,
        &["@ person", "o trail", ": within reach", &fire, "! caught", "D goal"]
            [..5 + usize::from(scene.map.goal().door().is_some())],
    );
    below.extend(flow(FAINT, &KEYS));
    let mut above: Vec<String> =
        wrap(&story::headline(scene), columns).iter().map(|line| fit(PLAIN, line)).collect();
    if rows < above.len() + below.len() + 6 {
        above.clear();
        below = vec![fit(FAINT, "q quit  space play  arrows step")];
    }

    let trail = scene.trail_until(second);
    let person = trail[trail.len() - 1];
    let view = Viewport::around(
        &scene.map,
        person,
        rows.saturating_sub(above.len() + below.len() + 3),
        columns / 2,
    );
    let is_shown =
        |at: &&Position| view.rows.contains(&at.row) && view.columns.contains(&at.column);
    let walked: HashSet<Position> = trail.iter().filter(is_shown).copied().collect();
    let cell = |at: Position| match scene.look(at, second) {
        _ if at == person && scene.is_caught(second) => paint(BAD, "! "),
        _ if at == person && scene.step_off(second).is_none() => paint(style::PERSON, "@ "),
        _ if scene.map.goal().door() == Some(at)
            && scene.ignites(at).is_none_or(|fire| fire > second) =>
        {
            paint(STRONG, "D ")
        }
        Look::Wall => paint(FAINT, "##"),
        Look::Burning(_) => paint(style::FIRE, "* "),
        _ if walked.contains(&at) => paint(style::PERSON, "o "),
        Look::Reach => paint(style::REACH, ": "),
        Look::Floor => ". ".to_owned(),
    };

    let state = match player.is_playing {
        true => "playing",
        false if second < scene.duration => "paused",
        false if scene.why.route().is_some() => "escaped",
        false => "no escape",
    };
    let part = view.describe(&scene.map).unwrap_or_default();
    let (case, cases, duration, speed) =
        (scene.case, player.maps.len(), scene.duration, player.speed);
    let mut lines = vec![fit(
        STRONG,
        &format!(
            "Case {case}/{cases}  second {second}/{duration}  {state}  speed {speed}x  {part}"
        ),
    )];
    lines.extend(above);
    lines.push(String::new());
    lines.extend(
        view.rows.clone().map(|row| {
            view.columns.clone().map(|column| cell(Position::new(row, column))).collect()
        }),
    );
    lines.push(String::new());
    lines.extend(below);
    lines.truncate(rows);
    format!("{GO_HOME}{}{CLEAR_REST_OF_SCREEN}", lines.join(&format!("{CLEAR_REST_OF_LINE}\r\n")))
}
