//! The icons of every picture, as paths that reach 10 units from their centre.

use serde::Serialize;

use super::palette::{INK, PAPER, Palette, Rgb};
use crate::problem::Danger;

pub(super) const RADIUS: f32 = 10.0;

/// A path, its colour, and the width of its line, or 0 to fill it.
pub(super) type Layer = (&'static str, Rgb, f32);

#[derive(Serialize)]
pub(super) struct Icons {
    pub fire: Vec<Layer>,
    pub person: Vec<Layer>,
    pub caught: Vec<Layer>,
    pub goal: Vec<Layer>,
    pub exit: Vec<Layer>,
}

const HALO: Layer = ("M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0z", PAPER, 0.0);
const DISC: &str = "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z";
const BUST: &str = "M-2.8-3.4a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0zM-5 5.4a5 4.8 0 0 1 10 0z";
const CROSS: &str = "M-3.6-3.6l7.2 7.2m0-7.2l-7.2 7.2";
const HOUSE: &str = "M-8.4 8.6V-1.8L0-9l8.4 7.2V8.6z";
const CORNERS: &str = "M-10.4-4.8v-5.6h5.6m9.6 0h5.6v5.6m0 9.6v5.6h-5.6m-9.6 0h-5.6v-5.6";
const FLAME: &str = "M.5-8.4C1-4.5 5.6-2.6 5.6 2a5.6 5.6 0 0 1-11.2 0c0-2 1-3.5 2.2-4.6c.3 1.6 1 2.3 1.7 2.5C-2.4-3-1.8-6.4 .5-8.4z";
const DROP: &str = "M0-7.8C2-4.2 5.2-1 5.2 2.2a5.2 5.2 0 0 1-10.4 0C-5.2-1-2-4.2 0-7.8z";
const GHOST: &str = "M-5.7 6.4V-1.2a5.7 5.7 0 0 1 11.4 0V6.4l-1.9-2-1.9 2-1.9-2-1.9 2-1.9-2z";
const EYES: &str = "M-2.3-1.6v.8m4.6-.8v.8";

impl Icons {
    pub fn of(danger: Danger) -> Self {
        let &Palette { scale: [darkest, ..], person, exit, .. } = Palette::of(danger);
        Self {
            fire: match danger {
                Danger::Fire => vec![HALO, (FLAME, darkest, 0.0)],
                Danger::Water => vec![HALO, (DROP, darkest, 0.0)],
                Danger::Monster => vec![HALO, (GHOST, darkest, 0.0), (EYES, PAPER, 2.4)],
            },
            person: vec![HALO, (DISC, person, 0.0), (BUST, PAPER, 0.0)],
            caught: vec![HALO, (DISC, INK, 0.0), (CROSS, PAPER, 2.2)],
            goal: vec![(HOUSE, PAPER, 0.0), (HOUSE, exit, 1.6)],
            exit: vec![(CORNERS, PAPER, 2.6), (CORNERS, exit, 1.6)],
        }
    }
}
