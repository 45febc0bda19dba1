//! What the students' pages and the class's page share.

use std::io::Result;

use html_escape::encode_text;
use minijinja::{Value, context};

use crate::draw::page::{embedded_style_and_script, filled};
use crate::learn::mistakes::MistakePage;
use crate::report::{Block, Report, Span, Tone};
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

pub(super) fn html(report: &Report) -> Value {
    let table = |class: &str, rows: &[Vec<Span>]| {
        let row = |cells: &Vec<Span>| {
            cells.iter().fold("<tr>".to_owned(), |row, cell| row + "<td>" + &span(cell))
        };
        format!("<table class=\"{class}\">{}</table>", String::from_iter(rows.iter().map(row)))
    };
    let content = |block: &Block| match block {
        Block::Paragraph(text) => span(text),
        Block::Line(spans) | Block::Item(spans) | Block::Heading(spans) => {
            spans.iter().map(span).collect()
        }
        Block::Break => String::new(),
        Block::Grid { rows, .. } => table("grid", rows),
        Block::Table { rows, .. } => table("figures", rows),
    };
    let element = |run: &[Block]| {
        let tag = match run[0] {
            Block::Item(_) => "pre",
            Block::Heading(_) => "h3",
            Block::Paragraph(_) | Block::Line(_) => "p",
            _ => "div",
        };
        format!("<{tag}>{}</{tag}>\n", Vec::from_iter(run.iter().map(content)).join("\n"))
    };
    Value::from_safe_string(report.runs().map(element).collect())
}

fn span(Span { tone, text }: &Span) -> String {
    match tone {
        Tone::Plain => encode_text(text).into_owned(),
        _ => format!("<span class=\"{tone:?}\">{}</span>", encode_text(text)),
    }
}
