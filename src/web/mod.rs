//! What the web app asks of the core, and is told, in JSON. `web/src/core/types.ts` has the same shapes.

mod edit;
mod findings;
mod judging;
mod maps;
mod stored;

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use judging::{Host, judge};

use crate::draw::viewer::Setting;
use crate::error::CommandError;
pub use crate::judge::Pending;
use crate::text::Language;
use crate::{Family, Goal, Problem};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    Catalogue(()),
    Recognise(judging::Solution),
    Show(maps::Request),
    Files(maps::Request),
    Finding(Value),
    Conclusion(Value),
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
    Ok(json!({ "error": message, "place": place }).to_string())
}

fn catalogue(language: Language) -> Value {
    let problem = |&problem: &Problem| {
        let spec = problem.spec();
        let movable: &[&str] = match spec.goal {
            Goal::Safehouse(_) => &[],
            Goal::Shelter(_) => &["Person", "Goal"],
            _ => &["Person"],
        };
        let setting = Setting::new(problem, language);
        json!({ "name": spec.name, "judge": spec.judge, "movable": movable, "setting": setting })
    };
    let families = language.help().iter().filter_map(|(key, about)| {
        Some((key.strip_prefix("family=")?.parse::<Family>().ok()?.name(), about))
    });
    json!({
        "problems": Vec::from_iter(Problem::ALL.iter().map(problem)),
        "families": Vec::from_iter(families),
    })
}

/// A problem, a family or a method, given by its name.
#[derive(Clone, Copy)]
struct Named<T>(T);

impl<'de, T: std::str::FromStr<Err: std::fmt::Display>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map(Self).map_err(Error::custom)
    }
}
