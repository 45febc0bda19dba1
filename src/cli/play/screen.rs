//! One frame of `play`, as text with escape codes.

use std::collections::HashSet;

use console::truncate_str;

use super::player::Player;
use crate::Position;
use crate::characters::wrap;
use crate::cli::output::paint;
use crate::explain::{Look, Scene, Viewport};
use crate::report::{Span, Tone, headline};
use crate::text::{Label, Language, Play, PlayState, Race};

const GO_HOME: &str = "\x1b[H";
const CLEAR_REST_OF_LINE: &str = "\x1b[K";
const CLEAR_REST_OF_SCREEN: &str = "\x1b[J";
const NO_BREAK_SPACE: &str = "\u{A0}";

pub(super) fn frame(
    player: &Player,
    columns: usize,
    rows: usize,
    language: Language,
    in_colour: bool,
) -> String {
    // Writing in the last column would scroll some terminals.
    let columns = columns.saturating_sub(1);
    let (scene, second) = (&player.scene, player.second());
    let show = |span: Span| if in_colour { paint(&span) } else { span.text };
    let fit = |tone: Tone, text: &str| show(tone.on(truncate_str(text, columns, "")));
    // Each line of `items` stays whole, and as many as fit share a row.
    let flow = |tone: Tone, items: &str| -> Vec<String> {
        let glued = items.replace(' ', NO_BREAK_SPACE).replace('\n', "   ");
        wrap(&glued, columns)
            .iter()
            .map(|row| fit(tone, &row.replace(NO_BREAK_SPACE, " ")))
            .collect()
    };

    let headline = language.say(&headline(scene));
    let mut above: Vec<String> =
        wrap(&headline, columns).iter().map(|line| fit(Tone::Plain, line)).collect();
    let mut below = flow(Tone::Plain, &legend(scene, language));
    below.extend(flow(Tone::Faint, &language.say(&Play::Keys)));
    if rows < above.len() + below.len() + 6 {
        above.clear();
        below = vec![fit(Tone::Faint, &language.say(&Play::FewKeys))];
    }

    let trail = scene.trail_until(second);
    let room = rows.saturating_sub(above.len() + below.len() + 3);
    let view = Viewport::around(&scene.map, trail[trail.len() - 1], room, columns / 2);
    let mut status = language.say(&status(player));
    if view.is_part_of(&scene.map) {
        status += &format!("  {}", language.say(&Race::Part(&view)));
    }

    let mut lines = vec![fit(Tone::Strong, &status)];
    lines.extend(above);
    lines.push(String::new());
    lines.extend(
        cells(scene, second, &view).into_iter().map(|row| row.into_iter().map(show).collect()),
    );
    lines.push(String::new());
    lines.extend(below);
    lines.truncate(rows);
    format!("{GO_HOME}{}{CLEAR_REST_OF_SCREEN}", lines.join(&format!("{CLEAR_REST_OF_LINE}\r\n")))
}

fn status(player: &Player) -> Play {
    let (scene, second) = (&player.scene, player.second());
    let state = match player.is_playing {
        true => PlayState::Playing,
        false if second < scene.duration => PlayState::Paused,
        false if scene.why.route().is_some() => PlayState::Escaped,
        false => PlayState::NoEscape,
    };
    let (case, cases) = (scene.case, player.maps.len());
    Play::Status { case, cases, second, duration: scene.duration, state, speed: player.speed }
}

/// A line for each mark.
fn legend(scene: &Scene, language: Language) -> String {
    let mut marks = vec![
        ('@', language.say(&Label::Person)),
        ('o', language.say(&Label::Trail)),
        (':', language.say(&Label::WithinReach)),
        ('*', language.say(&scene.problem.spec().danger)),
        ('!', language.say(&Label::Caught)),
    ];
    marks.extend(scene.map.goal().door().map(|_| ('D', language.say(&Label::Goal))));
    marks.iter().map(|(mark, meaning)| format!("{mark} {meaning}\n")).collect()
}

fn cells(scene: &Scene, second: u32, view: &Viewport) -> Vec<Vec<Span>> {
    let trail = scene.trail_until(second);
    let person = trail[trail.len() - 1];
    let walked: HashSet<Position> = trail.iter().copied().filter(|&at| view.contains(at)).collect();
    view.cells(|at| match scene.look(at, second) {
        _ if at == person && scene.is_caught(second) => Tone::Bad.on("! "),
        _ if at == person && scene.step_off(second).is_none() => Tone::Person.on("@ "),
        Look::Wall => Tone::Faint.on("##"),
        Look::Burning(_) => Tone::Fire.on("* "),
        _ if scene.map.goal().door() == Some(at) => Tone::Strong.on("D "),
        _ if walked.contains(&at) => Tone::Person.on("o "),
        Look::Reach => Tone::Reach.on(": "),
        Look::Floor => Tone::Plain.on(". "),
    })
}
