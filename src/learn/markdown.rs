//! Our own Markdown: taking it apart, and showing it in a page or a terminal.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use serde::{Serialize, Serializer};

use crate::characters::wrap;
use crate::report::{Block, Report, Tone};

/// It holds no text of a user's. The web app is given it as HTML.
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Markdown(pub String);

/// What stands under a heading of the form `ID: TITLE`.
pub(super) struct Section<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub body: &'a str,
}

/// `marks` starts each heading, as `##` does. Text before the first is left out.
pub(super) fn sections<'a>(text: &'a str, marks: &str) -> Vec<Section<'a>> {
    let heading = format!("{marks} ");
    let starts_a_line = |&at: &usize| at == 0 || text[..at].ends_with('\n');
    let starts = text.match_indices(&heading).map(|(at, _)| at).filter(starts_a_line);
    let bounds = Vec::from_iter(starts.chain([text.len()]));
    let section = |pair: &[usize]| {
        let (line, body) = text[pair[0] + heading.len()..pair[1]].split_once('\n')?;
        let (id, title) = line.trim_end().split_once(": ")?;
        Some(Section { id, title, body })
    };
    bounds.windows(2).map(|pair| section(pair).expect("a heading has an id")).collect()
}

impl<'a> Section<'a> {
    /// The parts that lines of `---` divide it into.
    pub fn parts(&self) -> [&'a str; 3] {
        let parts = Vec::from_iter(self.body.split("\n---\n").map(str::trim));
        parts.try_into().expect("a section has three parts")
    }

    /// What its fenced block of this kind holds.
    pub fn block(&self, kind: &str) -> Option<&'a str> {
        let (_, rest) = self.body.split_once(&format!("```{kind}\n"))?;
        rest.split("```").next()
    }
}

/// `lines` ends with a line end.
pub(super) fn fenced(kind: &str, lines: &str) -> String {
    format!("```{kind}\n{lines}```")
}

impl Markdown {
    pub(super) fn of(blocks: impl IntoIterator<Item = String>) -> Self {
        Self(Vec::from_iter(blocks).join("\n\n"))
    }

    pub fn html(&self) -> String {
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, Parser::new(&self.0));
        html
    }

    pub fn add_to(&self, report: &mut Report) {
        let mut text = String::new();
        let mut is_diff = false;
        for event in Parser::new(&self.0) {
            match event {
                Event::Text(words) => text += &words,
                Event::Code(code) => text += &format!("`{code}`"),
                Event::SoftBreak => text += " ",
                Event::Start(Tag::Paragraph | Tag::List(_)) => report.add(Block::Break),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) => {
                    is_diff = &*kind == "diff";
                    report.add(Block::Break);
                }
                Event::End(TagEnd::Strong | TagEnd::List(_)) => {}
                Event::End(end) => {
                    add_block(report, end, &text, is_diff);
                    text.clear();
                }
                _ => {}
            }
        }
    }
}

fn add_block(report: &mut Report, kind: TagEnd, text: &str, is_diff: bool) {
    match kind {
        TagEnd::Heading(_) => report.add(Block::Heading(vec![Tone::Strong.on(text)])),
        TagEnd::Item => {
            for (index, line) in wrap(text, report.width - 4).into_iter().enumerate() {
                let bullet = if index == 0 { '-' } else { ' ' };
                report.add(Block::Item(vec![Tone::Plain.on(format!("{bullet} {line}"))]));
            }
        }
        TagEnd::CodeBlock => {
            for line in text.lines() {
                let tone = match line.chars().next() {
                    Some('-') if is_diff => Tone::Bad,
                    Some('+') if is_diff => Tone::Good,
                    _ => Tone::Plain,
                };
                report.add(Block::Item(vec![tone.on(line)]));
            }
        }
        _ => report.add(Block::Paragraph(Tone::Plain.on(text))),
    }
}

impl From<&str> for Markdown {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl Serialize for Markdown {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.html())
    }
}
