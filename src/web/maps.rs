//! One case of an input, for the viewer or as files.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::edit::Edit;
use crate::draw::figure::Figure;
use crate::draw::viewer::SceneData;
use crate::draw::{CELLS_AN_EXIT, Picture, Still, Subject, load};
use crate::error::CommandError;
use crate::explain::{Scene, Working};
use crate::text::{Label, Language};
use crate::{Map, Method, Problem, ReadError, ReadErrorKind, Reader};

#[derive(Deserialize, Tsify)]
pub(super) struct MapRequest {
    text: String,
    /// Counted from 1. Past the end, it is the last.
    case: usize,
    /// `race`, a method's name, or `all`.
    view: String,
    #[tsify(optional)]
    edit: Option<Edit>,
    /// The second or the step that a picture is to show, if not the end.
    #[tsify(optional)]
    at: Option<u32>,
}

#[derive(Serialize, Tsify)]
pub(super) struct Shown {
    /// The input after the edit, if that changed it.
    text: Option<String>,
    problem: &'static str,
    cases: usize,
    notes: Vec<String>,
    #[tsify(type = "import('../../../src/draw/viewer/scene.js').SceneData")]
    scene: SceneData,
}

#[derive(Serialize, Tsify)]
pub(super) struct Files {
    input: String,
    svg: String,
}

pub(super) struct Input {
    pub problem: Problem,
    pub maps: Vec<Map>,
    notes: Vec<String>,
}

impl Input {
    pub fn read(text: &str, language: Language) -> Result<Self, CommandError> {
        match Self::read_any(text, language) {
            Ok(input) if !input.maps.is_empty() => Ok(input),
            // The reader's advice for an empty input is about a terminal.
            Err(error) if error.kind() != ReadErrorKind::Empty => Err(error.into()),
            _ => Err(CommandError::NothingToDraw),
        }
    }

    fn read_any(text: &str, language: Language) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes(), None)?;
        let maps: Vec<Map> = reader.by_ref().collect::<Result<_, _>>()?;
        let notes = reader.noted().all.iter().map(|note| language.say(note)).collect();
        Ok(Self { problem: reader.problem(), maps, notes })
    }
}

impl MapRequest {
    fn index(&self, input: &Input) -> usize {
        self.case.clamp(1, input.maps.len()) - 1
    }

    fn methods(&self) -> Vec<Method> {
        let is_shown = |method: &Method| [method.name(), "all"].contains(&self.view.as_str());
        Method::CLASSIC.iter().copied().filter(is_shown).collect()
    }

    fn subject(&self, input: &Input) -> Result<Subject, CommandError> {
        let (index, most_cells) = (self.index(input), Working::MOST_CELLS);
        if load(&input.maps[index]) > most_cells {
            let (case, cells_an_exit) = (index + 1, CELLS_AN_EXIT);
            return Err(CommandError::TooLargeToShow { case, most_cells, cells_an_exit });
        }
        let scene = Scene::new(input.problem, index + 1, input.maps[index].clone());
        let workings = self.methods().into_iter().map(|one| Working::new(&scene, one)).collect();
        Ok(Subject { scene, workings })
    }
}

pub(super) fn show(request: &MapRequest, language: Language) -> Result<Shown, CommandError> {
    let (mut input, mut text) = (Input::read(&request.text, language)?, None);
    if let Some(edit) = &request.edit {
        let (index, before) = (request.index(&input), (input.problem, input.maps.clone()));
        edit.apply(&mut input.problem, &mut input.maps, index)?;
        if (input.problem, &input.maps) != (before.0, &before.1) {
            text = input.problem.input_text(&input.maps).ok();
            input.notes.clear();
        }
    }
    let scene = SceneData::new(&request.subject(&input)?, language);
    let Input { problem, maps, notes } = input;
    Ok(Shown { text, problem: problem.name(), cases: maps.len(), notes, scene })
}

pub(super) fn files(request: &MapRequest, language: Language) -> Result<Files, CommandError> {
    let input = Input::read(&request.text, language)?;
    let svg = Figure::still(&Picture {
        subjects: &[request.subject(&input)?],
        methods: &request.methods(),
        still: request.at.map_or(Still::Solved, Still::At),
        name: &language.say(&Label::UntitledPicture),
        title: None,
        has_caption: true,
        language,
    })?;
    Ok(Files { input: input.problem.input_text(&input.maps).unwrap_or_default(), svg })
}
