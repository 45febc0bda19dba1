//! What is to be drawn, whatever the format.

use crate::Method;
use crate::explain::{Scene, Working};
use crate::text::Language;

/// A case, and any methods at work on it.
pub(crate) struct Subject {
    pub scene: Scene,
    pub workings: Vec<Working>,
}

/// Its texts are safe to print.
pub(crate) struct Picture<'a> {
    /// One or more, all of one problem.
    pub subjects: &'a [Subject],
    /// The methods that are shown in place of the race.
    pub methods: &'a [Method],
    /// What a window or a screen reader calls it.
    pub name: &'a str,
    /// Written above a figure.
    pub title: Option<&'a str>,
    pub has_caption: bool,
    pub language: Language,
}
