//! What the students' pages and the class's page share.

use std::io::Result;

use minijinja::{Value, context};

use crate::draw::page::{embedded_style_and_script, filled};
use crate::learn::mistakes::MistakePage;
use crate::text::{Language, Learning};

/// Every page has it, so that a later run knows which files it may replace.
pub(crate) const MARK: &str = r#"<meta name="generator" content="fire-escape judge">"#;

/// A whole page around the HTML of its `body`.
pub(super) fn laid_out(
    title: &str,
    body: String,
    has_viewer: bool,
    language: Language,
) -> Result<String> {
    let (viewer_style, script) = has_viewer.then(embedded_style_and_script).unwrap_or_default();
    let filling = context! {
        title,
        viewer_style,
        script,
        body => Value::from_safe_string(body),
        language => language.code(),
        mark => Value::from_safe_string(MARK.into()),
    };
    filled(include_str!("layout.html"), filling)
}

/// The reader unfolds it, and then its cure.
pub(super) fn folded(page: &MistakePage, language: Language) -> Result<Value> {
    let filling = context! {
        title => language.say(&Learning::PageTitle),
        text => Value::from_safe_string(page.text.html() + &page.code.html()),
        cure_title => language.say(&Learning::CureTitle),
        cure => Value::from_safe_string(page.cure.html()),
    };
    filled(include_str!("mistake.html"), filling).map(Value::from_safe_string)
}
