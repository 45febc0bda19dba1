//! Puts probes into a source. A probe is a call that logs a value and gives it back.

use std::ops::Range;

use super::tokens::{Syntax, Tokens};

/// The text that goes before and after each token. What is added later goes outside.
pub(super) struct Edits<'a> {
    tokens: &'a Tokens<'a>,
    around: Vec<(String, String)>,
    /// The line of each probe.
    pub lines: Vec<usize>,
}

impl<'a> Edits<'a> {
    pub fn new(tokens: &'a Tokens<'a>) -> Self {
        Self { tokens, around: vec![Default::default(); tokens.list.len()], lines: Vec::new() }
    }

    /// `x` becomes `probe(7, (x))`.
    pub fn probe_value(&mut self, range: Range<usize>) -> usize {
        let (probe, call) = self.new_probe(range.start);
        self.wrap(range, &format!("{call}("), "))");
        probe
    }

    /// It logs true or false, whatever the condition's type.
    pub fn probe_condition(&mut self, range: Range<usize>) -> usize {
        let to_truth = if self.tokens.syntax == Syntax::Python { "not not (" } else { "!!(" };
        self.wrap(range.clone(), to_truth, ")");
        self.probe_value(range)
    }

    /// It logs each item that a Python loop takes from the collection.
    pub fn probe_items(&mut self, collection: Range<usize>) -> usize {
        let (probe, call) = self.new_probe(collection.start);
        self.wrap(collection, &format!("({call}item) for item in ("), "))");
        probe
    }

    /// It logs the variable that the token `name` names, each time that `body` begins.
    pub fn probe_variable(&mut self, name: usize, body: Range<usize>) -> usize {
        let (probe, call) = self.new_probe(name);
        self.wrap(body, &format!("{{{call}{});", self.tokens.text(name)), "}");
        probe
    }

    /// It logs that the statement has been run.
    pub fn probe_end(&mut self, statement: Range<usize>, is_bare_body: bool) -> usize {
        let (probe, call) = self.new_probe(statement.start);
        self.wrap(statement.clone(), "", &format!(";{call}0)"));
        if is_bare_body {
            let semicolon = usize::from(self.tokens.text(statement.end) == ";");
            self.wrap(statement.start..statement.end + semicolon, "{", "}");
        }
        probe
    }

    /// It logs that the whole loop has been run.
    pub fn probe_after_loop(&mut self, tokens: Range<usize>) -> usize {
        let (probe, call) = self.new_probe(tokens.start);
        self.wrap(tokens, "{", &format!("{call}0);}}"));
        probe
    }

    /// Its number, and its call up to the value.
    fn new_probe(&mut self, at: usize) -> (usize, String) {
        let probe = self.lines.len();
        self.lines.push(self.tokens.list[at].line);
        let class = if self.tokens.syntax == Syntax::Java { "FireEscapeLogger." } else { "" };
        (probe, format!("{class}fire_escape_probe({probe},"))
    }

    fn wrap(&mut self, range: Range<usize>, before: &str, after: &str) {
        self.around[range.start].0.insert_str(0, before);
        self.around[range.end - 1].1.push_str(after);
    }

    /// The source with its probes, and with the logger that they call.
    pub fn finish(&self) -> String {
        let (source, mut edited, mut at) = (self.tokens.source, String::new(), 0);
        for (token, (before, after)) in self.tokens.list.iter().zip(&self.around) {
            // In `return-x`, the probe's name must not run into the keyword.
            let space = if at == token.start && !before.is_empty() { " " } else { "" };
            edited.extend([&source[at..token.start], space, before, token.text, after]);
            at = token.start + token.text.len();
        }
        edited += &source[at..];
        match self.tokens.syntax {
            Syntax::Python => {
                // These imports must come first.
                let future = edited.rfind("from __future__ import");
                let line_end = future.and_then(|start| Some(start + edited[start..].find('\n')?));
                let (imports, rest) = edited.split_at(line_end.unwrap_or(0));
                [imports, include_str!("loggers/logger.py"), rest].join("\n")
            }
            Syntax::C => [include_str!("loggers/logger.h"), &edited, ""].join("\n"),
            // These may have to begin with a package or a directive.
            Syntax::JavaScript => [&edited, include_str!("loggers/logger.js")].join("\n;"),
            Syntax::Java => [&edited, include_str!("loggers/Logger.java")].join("\n"),
        }
    }
}
