//! What the web app asks of the core, and is told, as JSON. Each type that crosses derives
//! `Tsify`, which writes it into the TypeScript that the page is checked against.

mod class;
mod edit;
mod findings;
mod judging;
mod learning;
mod maps;
mod runner;
mod stored;
mod upload;

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use class::{class_page, class_zip, judge_submission};
pub use judging::judge;
pub use learning::teaching;
pub use runner::Host;
pub use upload::open_class;

use crate::draw::viewer::Setting;
use crate::error::{BrowserLimit, CommandError};
pub use crate::judge::Pending;
use crate::text::Language;
use crate::{Family, Goal, Problem};
use edit::Brush;
use stored::StoredValue;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    Catalogue(()),
    Recognise(judging::Solution),
    Show(maps::MapRequest),
    Files(maps::MapRequest),
    Finding(StoredValue),
    Conclusion(StoredValue),
    Limit(BrowserLimit),
}

/// Why the core could not do as it was asked.
#[derive(Serialize, Tsify)]
struct ErrorReply {
    error: String,
    /// A line and a column, counted from 1.
    place: Option<(u64, u64)>,
}

#[derive(Serialize, Tsify)]
struct Catalogue {
    problems: Vec<ProblemEntry>,
    families: Vec<FamilyEntry>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ProblemEntry {
    name: &'static str,
    judge: &'static str,
    /// Whether one input may hold several cases.
    is_counted: bool,
    /// Those of the person and the goal that may stand anywhere.
    movable: Vec<Brush>,
    #[tsify(type = "import('../../../src/draw/viewer/scene.js').Setting")]
    setting: Setting,
}

#[derive(Serialize, Tsify)]
struct FamilyEntry {
    name: &'static str,
    about: &'static str,
}

/// `language` is a tag such as `ko`. An error means that the question is not one of ours.
pub fn answer(language: &str, question: &str) -> serde_json::Result<String> {
    let language = Language::of_tag(language).unwrap_or_default();
    match serde_json::from_str(question)? {
        Question::Catalogue(()) => reply(language, Ok(catalogue(language))),
        Question::Recognise(solution) => reply(language, Ok(solution.recognised())),
        Question::Show(request) => reply(language, maps::show(&request, language)),
        Question::Files(request) => reply(language, maps::files(&request, language)),
        Question::Finding(stored) => reply(language, Ok(findings::finding(&stored, language))),
        Question::Conclusion(stored) => {
            reply(language, Ok(findings::conclusion(&stored, language)))
        }
        Question::Limit(limit) => reply(language, Ok(language.say(&limit))),
    }
}

/// A file's text, in whatever encoding it was saved.
pub fn decode(bytes: &[u8]) -> String {
    crate::characters::decoded(bytes).into_owned()
}

fn reply(
    language: Language,
    result: Result<impl Serialize, CommandError>,
) -> serde_json::Result<String> {
    let error = match result {
        Ok(value) => return serde_json::to_string(&value),
        Err(error) => error,
    };
    let (message, mut place) = (language.say(&error), None);
    if let CommandError::Unreadable { error, .. } = &error {
        place = error.line().zip(error.column());
    }
    serde_json::to_string(&ErrorReply { error: message, place })
}

fn catalogue(language: Language) -> Catalogue {
    let problem = |&problem: &Problem| {
        let spec = problem.spec();
        let movable = match spec.goal {
            Goal::Safehouse(_) => Vec::new(),
            Goal::Shelter(_) => vec![Brush::Person, Brush::Goal],
            _ => vec![Brush::Person],
        };
        let setting = Setting::new(problem, language);
        ProblemEntry {
            name: spec.name,
            judge: spec.judge,
            is_counted: spec.is_counted(),
            movable,
            setting,
        }
    };
    let family = |&(key, about): &(&str, _)| {
        let name = key.strip_prefix("family=")?.parse::<Family>().ok()?.name();
        Some(FamilyEntry { name, about })
    };
    Catalogue {
        problems: Problem::ALL.iter().map(problem).collect(),
        families: language.help().iter().filter_map(family).collect(),
    }
}

/// A problem, a family or a method, given by its name.
#[derive(Clone, Copy)]
struct Named<T>(T);

impl<'de, T: std::str::FromStr<Err: std::fmt::Display>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map(Self).map_err(Error::custom)
    }
}
