//! Self-contained pages: a title and the viewer, with a choice of case or with a program's run.

use std::io::{Error, Result};

use minijinja::{Environment, UndefinedBehavior, Value, context};
use serde::Serialize;
use serde_json::json;

use super::picture::{Picture, Subject};
use super::viewer::{self, ReplayData, SceneData, Setting};
use crate::explain::Scene;
use crate::judge::Tracing;
use crate::text::Language;

/// Each imports only from those before it.
const VIEWER: &[&str] = &[
    include_str!("../viewer/scene.js"),
    include_str!("../viewer/frame.js"),
    include_str!("../viewer/camera.js"),
    include_str!("../viewer/cells.js"),
    include_str!("../viewer/painter.js"),
    include_str!("../viewer/panel.js"),
    include_str!("../viewer/viewer.js"),
];
const VIEWER_STYLE: &str = include_str!("../viewer/viewer.css");

pub(super) fn draw(picture: &Picture) -> Result<Vec<u8>> {
    let &Picture { subjects, methods, name, has_caption, language, .. } = picture;
    let scenes: Vec<SceneData> = subjects.iter().map(|one| SceneData::new(one, language)).collect();
    let setting = Setting::new(subjects[0].scene.problem, language);
    let options = json!({ "view": viewer::view_of(methods), "hasCaption": has_caption });
    let filling = context! {
        title => name,
        language => language.code(),
        data => as_data(&(setting, options, scenes))?,
        style => [include_str!("page.css"), VIEWER_STYLE].concat(),
        script => script(&[include_str!("page.js")]),
    };
    filled(include_str!("page.html"), filling).map(String::into_bytes)
}

/// `None` if there is no replay. `title` is safe to print.
pub(crate) fn replay_page(
    title: &str,
    tracing: &Tracing,
    language: Language,
) -> Result<Option<String>> {
    let Some(replay) = replay_element(tracing, language)? else { return Ok(None) };
    let (style, script) = embedded_style_and_script();
    let style = include_str!("page.css").to_owned() + &style;
    let filling = context! { title, language => language.code(), replay, style, script };
    filled(include_str!("page.html"), filling).map(Some)
}

pub(super) fn replay_element(tracing: &Tracing, language: Language) -> Result<Option<Value>> {
    let Some(replay) = &tracing.replay else { return Ok(None) };
    let data = (Setting::new(replay.problem, language), ReplayData::new(tracing, language));
    embedded("run-replay", &data).map(Some)
}

pub(super) fn race_element(scene: Scene, has_caption: bool, language: Language) -> Result<Value> {
    let setting = Setting::new(scene.problem, language);
    let scene = SceneData::new(&Subject { scene, workings: Vec::new() }, language);
    embedded("race-viewer", &(setting, json!({ "hasCaption": has_caption }), scene))
}

/// An element that `start.js` starts from its `data`.
fn embedded(tag: &str, data: &impl Serialize) -> Result<Value> {
    let data = as_data(data)?;
    Ok(Value::from_safe_string(format!(
        r#"<{tag}><script type="application/json">{data}</script></{tag}>"#
    )))
}

/// What a page needs once, for all of its races and replays.
pub(super) fn embedded_style_and_script() -> (String, String) {
    let style = [VIEWER_STYLE, include_str!("../viewer/replay.css")].concat();
    (
        style,
        script(&[
            include_str!("../viewer/replay.js"),
            include_str!("start.js"),
            include_str!("embedded.js"),
        ]),
    )
}

/// As one module, the files need not import each other.
fn script(after_viewer: &[&str]) -> String {
    let lines = VIEWER.iter().chain(after_viewer).flat_map(|file| file.lines());
    Vec::from_iter(lines.filter(|line| !line.starts_with("import "))).join("\n")
}

/// JSON that cannot end the element that holds it.
fn as_data(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?.replace('<', "\\u003c"))
}

/// Every value is escaped, unless it or the template says otherwise.
pub(super) fn filled(template: &str, filling: Value) -> Result<String> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    // It is the name's extension that turns the escaping on.
    templates.render_named_str("page.html", template, filling).map_err(Error::other)
}
