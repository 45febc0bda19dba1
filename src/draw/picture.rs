//! What is to be drawn, whatever the format.

use crate::explain::{Scene, Working};
use crate::text::Language;
use crate::{Map, Method};

pub(crate) const CELLS_AN_EXIT: usize = 12;

/// The work and the memory that it takes to show a map, in cells.
pub(crate) fn load(map: &Map) -> usize {
    map.area() + CELLS_AN_EXIT * map.exits().count()
}

/// A case, and any methods at work on it.
pub(crate) struct Subject {
    pub scene: Scene,
    pub workings: Vec<Working>,
}

/// What a still picture shows.
#[derive(Clone, Copy)]
pub(crate) enum Still {
    /// The whole race, or the last step of each method.
    Solved,
    Blank,
    /// One second of the race, or one step of each method.
    At(u32),
}

/// Its texts are safe to print.
pub(crate) struct Picture<'a> {
    /// One or more, all of one problem.
    pub subjects: &'a [Subject],
    /// The methods that are shown in place of the race.
    pub methods: &'a [Method],
    pub still: Still,
    /// What a window or a screen reader calls it.
    pub name: &'a str,
    /// Written above a figure.
    pub title: Option<&'a str>,
    pub has_caption: bool,
    pub language: Language,
}
