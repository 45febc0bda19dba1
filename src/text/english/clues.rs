//! What is said of a failure that has no name.

use super::InEnglish;
use crate::judge::{Band, Clue, Difference, Pattern};
use crate::problem::Danger;

pub(super) fn twin(difference: &Difference, answer: &str) -> String {
    let change = match difference {
        Difference::Cells(cells) => {
            let places: Vec<String> = cells.iter().map(ToString::to_string).collect();
            format!("It differs only at {}", places.join(" and at "))
        }
        Difference::Without(Band { is_rows, first, .. }) => {
            format!("It lacks only {} {}", if *is_rows { "row" } else { "column" }, first + 1)
        }
        Difference::With(Band { is_rows, .. }) => {
            format!("It has only one more {} of floor", if *is_rows { "row" } else { "column" })
        }
    };
    format!("{change}, and its answer is {answer}.")
}

pub(super) fn clue(danger: Danger, clue: Clue) -> String {
    let danger = danger.english();
    match clue {
        Clue::RightOnEachAlone => "It is right on each of these maps alone.".into(),
        Clue::RightWhenMirrored => "It is right when the map is mirrored, left to right.".into(),
        Clue::RightWhenUpsideDown => "It is right when the map is upside down.".into(),
        Clue::RightWhenTransposed => {
            "It is right when the map's rows and columns are swapped.".into()
        }
        Clue::RightWithoutFire(at) => format!("It is right without the {danger} at {at}."),
        Clue::Always { pattern, wrong, tried } => {
            let always = match pattern {
                Pattern::FalseEscape => "it found an escape where there is none".into(),
                Pattern::GivesUp => "it gave up where there is an escape".into(),
                Pattern::TooEarly => "it got out too early, or where there is no escape".into(),
                Pattern::TooLate => "it got out too late, or gave up".into(),
                Pattern::WiderThanTall => "the map was wider than tall".into(),
                Pattern::TallerThanWide => "the map was taller than wide".into(),
                Pattern::NotSquare => "the map was not square".into(),
                Pattern::SeveralFires => format!("more than one cell started with {danger} in it"),
                Pattern::SeveralExits => "the map had more than one exit".into(),
            };
            format!("It was wrong on {wrong} of {tried} small maps, and each time {always}.")
        }
    }
}
