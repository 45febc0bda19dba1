//! One self-contained page: a title, a choice of case, and the viewer.

use std::io::{Error, Result};

use minijinja::{Environment, UndefinedBehavior, context};
use serde_json::json;

use super::picture::Picture;
use super::viewer::{self, SceneData, Setting};

/// Each imports only from those before it.
const SCRIPTS: &[&str] = &[
    include_str!("../viewer/scene.js"),
    include_str!("../viewer/frame.js"),
    include_str!("../viewer/camera.js"),
    include_str!("../viewer/cells.js"),
    include_str!("../viewer/painter.js"),
    include_str!("../viewer/panel.js"),
    include_str!("../viewer/viewer.js"),
    include_str!("page.js"),
];

pub(super) fn draw(picture: &Picture) -> Result<Vec<u8>> {
    let &Picture { subjects, methods, name, has_caption, language, .. } = picture;
    let scenes: Vec<SceneData> = subjects.iter().map(|one| SceneData::new(one, language)).collect();
    let setting = Setting::new(subjects[0].scene.problem, language);
    let options = json!({ "view": viewer::view_of(methods), "hasCaption": has_caption });
    let data = serde_json::to_string(&(setting, options, scenes))?;
    // As one module, the files need not import each other.
    let script = SCRIPTS.iter().flat_map(|file| file.lines());
    let script: Vec<&str> = script.filter(|line| !line.starts_with("import ")).collect();
    let filling = context! {
        title => name,
        language => language.code(),
        data => data.replace('<', "\\u003c"),
        style => [include_str!("page.css"), include_str!("../viewer/viewer.css")].concat(),
        script => script.join("\n"),
    };
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    // The name's extension has every value escaped, unless the template says otherwise.
    let page = templates.render_named_str("page.html", include_str!("page.html"), filling);
    page.map(String::into_bytes).map_err(Error::other)
}
