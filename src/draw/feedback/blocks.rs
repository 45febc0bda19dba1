//! A report's blocks as HTML.

use html_escape::encode_text;
use minijinja::Value;

use crate::report::{Block, Report, Span, Tone};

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
