//! One frame of `play`, as text with escape codes.

use console::truncate_str;

use super::marks;
use super::player::Player;
use crate::characters::wrap;
use crate::cli::output::paint;
use crate::explain::{Frame, Viewport};
use crate::report::{Span, Tone, headline, narration, progress};
use crate::text::{Language, Play, PlayState, Race};

const GO_HOME: &str = "\x1b[H";
const CLEAR_REST_OF_LINE: &str = "\x1b[K";
const CLEAR_REST_OF_SCREEN: &str = "\x1b[J";
const NO_BREAK_SPACE: &str = "\u{A0}";
/// The room that is kept for a step's sentence, so that the map does not jump.
const SENTENCE: usize = 170;

pub(super) fn frame(
    player: &Player,
    columns: usize,
    rows: usize,
    language: Language,
    in_colour: bool,
) -> String {
    // Writing in the last column would scroll some terminals.
    let columns = columns.saturating_sub(1);
    let (scene, frame) = (&player.scene, Frame::new(&player.scene, player.moment()));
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
    let plain = |text: &str| -> Vec<String> {
        wrap(text, columns).iter().map(|line| fit(Tone::Plain, line)).collect()
    };

    let mut above = plain(&language.say(&headline(scene)));
    if let Some(working) = &player.working {
        let counts = language.say(&progress(working, player.now()));
        above = plain(&format!("{}: {counts}", language.method(working.method)));
        let room = above.len() + SENTENCE.div_ceil(columns.max(1));
        above.extend(plain(&narration(scene, working, player.now(), language)));
        above.resize(above.len().max(room), String::new());
    }
    let digits = marks::digits(&frame, columns);
    let mut below = flow(Tone::Plain, &marks::legend(&frame, digits, language));
    below.extend(flow(Tone::Faint, &language.say(&Play::Keys)));
    if rows < above.len() + below.len() + 6 {
        above.clear();
        below = vec![fit(Tone::Faint, &language.say(&Play::FewKeys))];
    }

    let room = rows.saturating_sub(above.len() + below.len() + 3);
    let view = Viewport::around(&scene.map, frame.focus(), room, columns / (digits + 2));
    let mut status = language.say(&status(player));
    if view.is_part_of(&scene.map) {
        status += &format!("  {}", language.say(&Race::Part(&view)));
    }

    let mut lines = vec![fit(Tone::Strong, &status)];
    lines.extend(above);
    lines.push(String::new());
    lines.extend(
        marks::cells(&frame, digits, &view)
            .into_iter()
            .map(|row| row.into_iter().map(show).collect()),
    );
    lines.push(String::new());
    lines.extend(below);
    lines.truncate(rows);
    format!("{GO_HOME}{}{CLEAR_REST_OF_SCREEN}", lines.join(&format!("{CLEAR_REST_OF_LINE}\r\n")))
}

fn status(player: &Player) -> Play {
    let (scene, now, end) = (&player.scene, player.now(), player.end);
    let state = match player.is_playing {
        true => PlayState::Playing,
        false if now < end => PlayState::Paused,
        false if scene.why.route().is_some() => PlayState::Escaped,
        false => PlayState::NoEscape,
    };
    let (case, cases) = (scene.case, player.maps.len());
    let clock = player.working.is_none().then_some((now, end));
    Play::Status { case, cases, clock, state, speed: player.speed }
}
