//! A source as names, literals and signs, with each bracket paired. Comments are left out.

use std::ops::Range;

use regex_lite::Regex;

use crate::characters::escape_controls;

/// The languages that can be traced. C stands for C++ too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Python,
    JavaScript,
    C,
    Java,
}

impl Syntax {
    pub fn of(language: &str) -> Option<Self> {
        match language {
            "Python" | "PyPy" => Some(Self::Python),
            "JavaScript" => Some(Self::JavaScript),
            "C" | "C++" => Some(Self::C),
            "Java" => Some(Self::Java),
            _ => None,
        }
    }

    /// Comments, and whatever else is no part of a statement.
    fn ignored(self) -> &'static str {
        match self {
            Self::Python => r"#.*|\\\r?\n",
            _ => r"//.*|/\*(?s:.*?)\*/|(?m:^)[ \t]*#(?:\\\r?\n|.)*",
        }
    }
}

const LONG_STRING: &str = r#"(?s:"""(?:\\.|.)*?"""|'''(?:\\.|.)*?'''|`(?:\\.|[^`])*`)"#;
const STRING: &str = r#"(?s:"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')"#;
const NUMBER: &str = r"\d(?:[\w.]|'\d)*";
const NAME: &str = r"(?:[\w$]|[^\x00-\x7f])+";
const SIGN: &str = r"=>|->|::|\+\+|--|&&|\|\||<<=?|>>=|\.\.\.|\?\.|[-+*/%&|^<>=!]==?|\S";
const REGEX_LITERAL: &str = r"^/(?:\\.|\[[^\]\n]*\]|[^/\n])+/";

pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    /// Counted from 1.
    pub line: usize,
    pub starts_line: bool,
    /// Of an opening bracket, the index of the one that closes it.
    closer: Option<usize>,
}

pub struct Tokens<'a> {
    pub syntax: Syntax,
    pub source: &'a str,
    pub list: Vec<Token<'a>>,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str, syntax: Syntax) -> Self {
        let compiled = |pattern: &str| Regex::new(pattern).expect("the pattern is valid");
        let ignored = syntax.ignored();
        let piece = compiled(&format!("({ignored})|{LONG_STRING}|{STRING}|{NUMBER}|{NAME}|{SIGN}"));
        let regex_literal = compiled(REGEX_LITERAL);

        let mut tokens = Self { syntax, source, list: Vec::new() };
        let (mut at, mut line, mut starts_line) = (0, 1, true);
        while let Some(found) = piece.captures_at(source, at) {
            let whole = found.get(0).expect("a match has a whole");
            let (start, mut text) = (whole.start(), whole.as_str());
            let line_ends = source[at..start].matches('\n').count();
            (line, starts_line) = (line + line_ends, starts_line || line_ends > 0);
            if found.get(1).is_none() {
                let wants_value = !tokens.ends_value(tokens.list.len().wrapping_sub(1));
                if syntax == Syntax::JavaScript && text == "/" && wants_value {
                    text = regex_literal.find(&source[start..]).map_or(text, |all| all.as_str());
                }
                tokens.list.push(Token { text, start, line, starts_line, closer: None });
                starts_line = false;
            }
            (at, line) = (start + text.len(), line + text.matches('\n').count());
        }
        tokens.pair_brackets();
        tokens
    }

    fn pair_brackets(&mut self) {
        let mut open = Vec::new();
        for at in 0..self.list.len() {
            match self.text(at) {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => {
                    if let Some(opener) = open.pop() {
                        self.list[opener].closer = Some(at);
                    }
                }
                "<" => self.list[at].closer = self.end_of_type_arguments(at),
                _ => {}
            }
        }
    }

    /// The `>` of `pair<int, int>`. Without this, its comma would split an expression.
    fn end_of_type_arguments(&self, opener: usize) -> Option<usize> {
        if !matches!(self.syntax, Syntax::C | Syntax::Java) {
            return None;
        }
        let mut depth = 0;
        for at in opener..self.list.len() {
            match self.text(at) {
                "<" => depth += 1,
                ">" if depth == 1 => return Some(at),
                ">" => depth -= 1,
                "," | "::" | "*" | "?" | "." => {}
                "[" if self.text(at + 1) == "]" => {}
                "]" if self.text(at - 1) == "[" => {}
                text if text.starts_with(char::is_alphanumeric) => {}
                _ => return None,
            }
        }
        None
    }

    /// Empty past either end.
    pub fn text(&self, at: usize) -> &'a str {
        self.list.get(at).map_or("", |token| token.text)
    }

    /// The source of these tokens, on one line and safe to print.
    pub fn spelling(&self, range: Range<usize>) -> String {
        let last = &self.list[range.end - 1];
        let source = &self.source[self.list[range.start].start..last.start + last.text.len()];
        escape_controls(&Vec::from_iter(source.split_whitespace()).join(" "))
    }

    /// A keyword counts as a name.
    pub fn is_name(&self, at: usize) -> bool {
        self.text(at).starts_with(|first: char| first.is_alphabetic() || "_$".contains(first))
    }

    /// Whether an expression could end with this token.
    pub fn ends_value(&self, at: usize) -> bool {
        let text = self.text(at);
        let wants_more = ["const", "let", "var", "new", "return", "typeof"].contains(&text);
        let is_word = text.ends_with(|last: char| last.is_alphanumeric() || "_$".contains(last));
        is_word && !wants_more
            || text.ends_with([')', ']', '}', '"', '\'', '`'])
            || ["++", "--"].contains(&text)
    }

    /// The next token, or the one after its closer if it opens a bracket.
    pub fn after(&self, at: usize) -> usize {
        self.list.get(at).and_then(|token| token.closer).unwrap_or(at) + 1
    }

    /// What a bracket holds.
    pub fn inside(&self, opener: usize) -> Range<usize> {
        opener + 1..(self.after(opener) - 1).max(opener + 1)
    }

    /// The tokens that are in no bracket of the range. Each opener stands for its bracket.
    pub fn top_level(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&at| Some(self.after(at)))
            .take_while(move |&at| at < range.end)
    }

    /// The first of these signs or words at the top level.
    pub fn find(&self, range: Range<usize>, wanted: &[&str]) -> Option<usize> {
        self.top_level(range).find(|&at| wanted.contains(&self.text(at)))
    }

    /// The pieces between the separators at the top level.
    pub fn split(&self, range: Range<usize>, separator: &str) -> Vec<Range<usize>> {
        let ends = self.top_level(range.clone()).filter(|&at| self.text(at) == separator);
        let mut start = range.start;
        let piece = |end| std::mem::replace(&mut start, end + 1)..end;
        ends.chain([range.end]).map(piece).filter(|piece| !piece.is_empty()).collect()
    }

    /// The end of a name with all that is hung on it, such as `rows.get(i)[j]`.
    pub fn end_of_chain(&self, name: usize) -> usize {
        let mut at = name + 1;
        loop {
            let is_new_statement = self.syntax == Syntax::Python
                && self.list.get(at).is_some_and(|token| token.starts_line);
            at = match self.text(at) {
                _ if is_new_statement => return at,
                "[" | "(" => self.after(at),
                "?." if self.text(at + 1) == "[" => at + 1,
                _ if self.is_member(at + 1) && self.is_name(at + 1) => at + 2,
                _ => return at,
            };
        }
    }

    /// Whether it follows a dot or the like.
    pub fn is_member(&self, at: usize) -> bool {
        match self.text(at.wrapping_sub(1)) {
            "." | "?." => true,
            "->" | "::" => self.syntax == Syntax::C,
            _ => false,
        }
    }

    /// Whether it opens a block of statements, and not a list of values.
    pub fn is_block(&self, at: usize) -> bool {
        self.text(at) == "{"
            && match self.syntax {
                Syntax::Python => false,
                Syntax::JavaScript => [")", "=>"].contains(&self.text(at.wrapping_sub(1))),
                Syntax::C | Syntax::Java => self.inside(at).any(|at| self.text(at) == ";"),
            }
    }
}
