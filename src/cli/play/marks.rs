//! The characters that stand for a frame's cells, and their legend.

use std::collections::HashSet;

use crate::explain::{Frame, Ground, Moment, Viewport};
use crate::report::{Span, Tone};
use crate::text::{Language, Legend, Mark};
use crate::{Method, Position};

/// The width of the numbers in a method's cells, or 0 if the map would not fit with them.
pub(super) fn digits(frame: &Frame, columns: usize) -> usize {
    let Moment::Step(working, _) = frame.moment else { return 0 };
    let greatest = working.steps.iter().map(|step| step.number).max().unwrap_or(0);
    let digits = greatest.to_string().len() + 1;
    if frame.scene.map.width() * (digits + 2) <= columns { digits } else { 0 }
}

/// A line for each mark.
pub(super) fn legend(frame: &Frame, digits: usize, language: Language) -> String {
    let method =
        if let Moment::Step(working, _) = frame.moment { Some(working.method) } else { None };
    let (is_race, is_inward) = (method.is_none(), method == Some(Method::FromExits));
    let scene = frame.scene;
    let marks = [
        ("@", Mark::Person, true),
        ("o", if scene.is_cut_off() { Mark::BestTry } else { Mark::Route }, is_race),
        (":", Mark::Reach, !is_inward && digits == 0),
        (":3", Mark::Visited, !is_inward && digits > 0),
        ("*", Mark::Fire, digits == 0),
        ("*3", Mark::FireTime, digits > 0),
        ("e", Mark::PresentSearch, is_inward && digits == 0),
        ("e3", Mark::Searching, is_inward && digits > 0),
        ("-", Mark::Searched, is_inward),
        ("+", Mark::Front, !is_race),
        ("!", Mark::Caught, is_race && scene.is_cut_off()),
        ("D", Mark::Goal, scene.map.goal().door().is_some()),
    ];
    let line = |&(symbol, mark, _): &(&str, Mark, bool)| {
        format!("{symbol} {}\n", language.say(&Legend { problem: scene.problem, mark, latest: "" }))
    };
    marks.iter().filter(|(.., is_shown)| *is_shown).map(line).collect()
}

/// Each is two columns wider than `digits`.
pub(super) fn cells(frame: &Frame, digits: usize, view: &Viewport) -> Vec<Vec<Span>> {
    let walked: HashSet<&Position> = frame.trail.iter().filter(|&&at| view.contains(at)).collect();
    let is_inside = frame.step_off.is_none() && frame.caught.is_none();
    view.cells(|at| {
        let look = frame.look(at);
        let (tone, symbol, number) = match look.ground {
            _ if frame.caught == Some(at) => (Tone::Bad, '!', None),
            _ if at == frame.person() && is_inside => (Tone::Person, '@', None),
            Ground::Wall => return Tone::Faint.on("#".repeat(digits + 2)),
            Ground::Burning(second) => {
                (Tone::of(frame.scene.problem.spec().danger), '*', Some(second))
            }
            _ if frame.scene.map.goal().door() == Some(at) => (Tone::Strong, 'D', None),
            _ if walked.contains(&at) => (Tone::Person, 'o', None),
            Ground::Reach => (Tone::Reach, ':', look.count),
            Ground::Searching => (Tone::Reach, 'e', look.count),
            Ground::Searched => (Tone::Faint, '-', None),
            Ground::Floor => (Tone::Plain, '.', None),
        };
        let (tone, front) = if look.is_front { (Tone::Front, "+") } else { (tone, "") };
        let number =
            number.filter(|_| digits > 0).map_or(String::new(), |number| number.to_string());
        tone.on(format!("{:1$}", format!("{symbol}{number}{front}"), digits + 2))
    })
}
