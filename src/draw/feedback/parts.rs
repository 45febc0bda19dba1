//! What the students' pages and the class's page share.

use std::io::Result;

use minijinja::{Value, context};

use crate::draw::page::{embedded_style_and_script, filled};
use crate::learn::mistakes::MistakePage;
use crate::report::Judged;
use crate::text::{Class, Language, Learning};

/// Every page has it, so that a later run knows which files it may replace.
pub(crate) const MARK: &str = r#"<meta name="generator" content="fire-escape judge">"#;

/// What all the pages of one class have in common.
#[derive(Clone, Copy)]
pub(crate) struct Readers<'a> {
    pub language: Language,
    /// The address at which they can get the command, if the web app did the judging.
    pub command_page: Option<&'a str>,
}

impl Readers<'_> {
    /// For the pages that the command writes itself.
    #[cfg(any(test, feature = "cli"))]
    pub fn of_the_command(language: Language) -> Self {
        Self { language, command_page: None }
    }

    /// There is one only where the result speaks of the command.
    pub(super) fn command_link(self, judged: &Judged) -> Result<Option<Value>> {
        let text = self.language.say(&Class::GetTheCommand);
        let link = |address| {
            filled(r#"<a href="{{ address }}">{{ text }}</a>"#, context! { address, text })
        };
        let address = self.command_page.filter(|_| judged.needs_the_command());
        Ok(address.map(link).transpose()?.map(Value::from_safe_string))
    }
}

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
