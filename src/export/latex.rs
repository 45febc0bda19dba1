//! A statement in LaTeX.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::learn::statement::Statement;

/// It knows only the Markdown that the statements use.
pub(super) fn latex(Statement { title, text }: &Statement) -> String {
    let mut latex = format!("\\problemname{{{title}}}\n\n");
    for event in Parser::new(&text.0) {
        latex += &match event {
            Event::Text(text) => text.into_string(),
            Event::Code(code) => format!("\\texttt{{{}}}", code.replace('#', "\\#")),
            Event::Start(Tag::Heading { .. }) => "\\section*{".into(),
            Event::End(TagEnd::Heading(_)) => "}\n\n".into(),
            Event::Start(Tag::List(_)) => "\\begin{itemize}\n".into(),
            Event::End(TagEnd::List(_)) => "\\end{itemize}\n\n".into(),
            Event::Start(Tag::Item) => "  \\item ".into(),
            Event::Start(Tag::CodeBlock(_)) => "\\begin{verbatim}\n".into(),
            Event::End(TagEnd::CodeBlock) => "\\end{verbatim}\n\n".into(),
            Event::End(TagEnd::Paragraph) => "\n\n".into(),
            Event::SoftBreak | Event::End(TagEnd::Item) => "\n".into(),
            _ => continue,
        };
    }
    latex
}
