//! Finds the statements of a source. It knows only as much grammar as the languages share, which is
//! enough because the source is known to build.

use std::ops::Range;

use super::tokens::{Syntax, Tokens};

/// Deeper nesting is left as it is, so that no source can overflow the stack.
pub(super) const MOST_DEPTH: usize = 64;

/// Each range is one of tokens.
pub(super) enum Statement {
    /// The condition of an `if` or a `while`.
    Test(Range<usize>),
    /// A loop over a collection. Python's `body` is only the first statement.
    ForEach { variables: Range<usize>, collection: Range<usize>, body: Range<usize> },
    /// A loop that counts, as `for (int y = 0; y < height; y++)` does.
    Count { counter: usize, body: Range<usize> },
    /// A `for` loop that does all of its work in its header, as `for (i = 0; a[i] != x; i++);` does.
    EmptyLoop(Range<usize>),
    /// What a `return` gives.
    Return(Range<usize>),
    /// An assignment, a call or a declaration, without its semicolon.
    Simple {
        tokens: Range<usize>,
        /// Whether it is the whole body of an `if` or a loop, with no braces around it.
        is_bare_body: bool,
    },
}

/// Those inside functions, or anywhere in a script. An inner one comes before the one that holds it.
pub(super) fn statements(tokens: &Tokens) -> Vec<Statement> {
    let mut parser = Parser { tokens, found: Vec::new(), depth: 0 };
    let is_script = matches!(tokens.syntax, Syntax::Python | Syntax::JavaScript);
    parser.block(0..tokens.list.len(), if is_script { Place::Code } else { Place::Declarations });
    parser.found
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// In a class, or outside every function.
    Declarations,
    Code,
    BareBody,
}

struct Parser<'a> {
    tokens: &'a Tokens<'a>,
    found: Vec<Statement>,
    depth: usize,
}

impl Parser<'_> {
    fn block(&mut self, range: Range<usize>, place: Place) {
        let mut at = range.start;
        while at < range.end {
            at = self.statement(at..range.end, place);
        }
    }

    /// Reads the statement at the start of `rest`, and gives its end.
    fn statement(&mut self, rest: Range<usize>, place: Place) -> usize {
        if rest.is_empty() || self.depth == MOST_DEPTH {
            return rest.end;
        }
        self.depth += 1;
        let end = match self.tokens.syntax {
            Syntax::Python => self.python_statement(rest),
            _ => self.braced_statement(rest, place),
        };
        self.depth -= 1;
        end
    }

    /// The lines of a body are read as they come, since their indentation changes nothing here.
    fn python_statement(&mut self, rest: Range<usize>) -> usize {
        let (tokens, first) = (self.tokens, rest.start);
        let end = self.end_of_simple(rest.clone());
        let colon = tokens.find(first..end, &[":"]).unwrap_or(end);
        match tokens.text(first) {
            "if" | "elif" | "while" => self.found.push(Statement::Test(first + 1..colon)),
            "for" => self.for_each(first + 1..colon, colon + 1..end),
            "else" | "try" | "except" | "finally" | "with" | "def" | "class" => {}
            "@" => return end,
            _ if colon + 1 == end => {}
            _ => return self.simple(rest, Place::Code),
        }
        colon + 1
    }

    fn braced_statement(&mut self, rest: Range<usize>, place: Place) -> usize {
        let (tokens, first) = (self.tokens, rest.start);
        let after_header = tokens.after(first + 1);
        let has_header = tokens.is_name(first) && tokens.text(first + 1) == "(";
        let mut body = |start: usize| self.statement(start..rest.end, Place::BareBody);
        match tokens.text(first) {
            "{" => {
                self.block(tokens.inside(first), Place::Code);
                tokens.after(first)
            }
            "else" | "do" | "try" | "finally" if !has_header => body(first + 1),
            "if" | "while" if has_header => {
                let mut end = body(after_header);
                if tokens.text(first) == "if" && tokens.text(end) == "else" {
                    end = body(end + 1);
                }
                self.found.push(Statement::Test(tokens.inside(first + 1)));
                end
            }
            "for" if has_header => {
                let end = body(after_header);
                if (after_header..end).all(|at| [";", "{", "}"].contains(&tokens.text(at))) {
                    self.found.push(Statement::EmptyLoop(first..end));
                }
                self.for_each(tokens.inside(first + 1), after_header..end);
                end
            }
            "case" | "default" => match tokens.find(rest.clone(), &[":", "->"]) {
                Some(arrow) if tokens.text(arrow) == "->" => body(arrow + 1),
                colon => colon.unwrap_or(first) + 1,
            },
            // A label, or `public:`.
            _ if tokens.text(first + 1) == ":" => first + 2,
            // A macro such as `FOR(i, n)`.
            name if has_header && name != "return" && self.is_macro_body(after_header) => {
                self.statement(after_header..rest.end, Place::BareBody)
            }
            _ => self.simple(rest, place),
        }
    }

    fn is_macro_body(&self, at: usize) -> bool {
        self.tokens.syntax == Syntax::C && self.tokens.is_name(at)
    }

    fn for_each(&mut self, header: Range<usize>, body: Range<usize>) {
        let tokens = self.tokens;
        let word = match tokens.syntax {
            Syntax::Python => "in",
            Syntax::JavaScript => "of",
            Syntax::C | Syntax::Java => ":",
        };
        if let Some(semicolon) = tokens.find(header.clone(), &[";"]) {
            let equals = tokens.find(header.start..semicolon, &["="]);
            self.found.extend(equals.map(|at| Statement::Count { counter: at - 1, body }));
        } else if let Some(at) = tokens.find(header.clone(), &[word]) {
            let (variables, collection) = (header.start..at, at + 1..header.end);
            self.found.push(Statement::ForEach { variables, collection, body });
        }
    }

    /// A definition is read here too: it is a statement that ends with its block.
    fn simple(&mut self, rest: Range<usize>, place: Place) -> usize {
        let (tokens, first) = (self.tokens, rest.start);
        let end = self.end_of_simple(rest.clone());
        let brace = tokens.find(first..end, &["{"]).filter(|&at| self.defines(first..at));
        if let Some(brace) = brace {
            let is_function = tokens.find(first..brace, &["("]).is_some();
            match tokens.is_block(brace) {
                true if is_function => self.block(tokens.inside(brace), Place::Code),
                true => self.block(tokens.inside(brace), Place::Declarations),
                false => self.blocks_within(tokens.inside(brace)),
            }
            return tokens.after(brace);
        }
        self.blocks_within(first..end);
        match tokens.text(first) {
            _ if place == Place::Declarations || first == end => {}
            "return" => self.found.push(Statement::Return(first + 1..end)),
            "break" | "continue" | "throw" | "goto" | "yield" => {}
            _ => {
                let is_bare_body = place == Place::BareBody;
                self.found.push(Statement::Simple { tokens: first..end, is_bare_body });
            }
        }
        end + usize::from(tokens.text(end) == ";")
    }

    /// Whether these tokens, before a brace, begin a function or a class.
    fn defines(&self, header: Range<usize>) -> bool {
        let tokens = self.tokens;
        let is_value = tokens.find(header.clone(), &["=", "return", "=>"]).is_some()
            && tokens.find(header.clone(), &["operator"]).is_none();
        let is_type = tokens.find(header.clone(), &["class", "struct", "enum"]).is_some();
        let has_parameters = tokens.text(header.end - 1) == ")";
        tokens.syntax != Syntax::Python
            && !is_value
            && (is_type || has_parameters || tokens.is_block(header.end))
    }

    /// The bodies of the functions that an expression holds.
    fn blocks_within(&mut self, range: Range<usize>) {
        let mut at = range.start;
        while at < range.end {
            if self.tokens.is_block(at) {
                self.block(self.tokens.inside(at), Place::Code);
                at = self.tokens.after(at);
            } else {
                at += 1;
            }
        }
    }

    fn end_of_simple(&self, rest: Range<usize>) -> usize {
        let tokens = self.tokens;
        let ends_at_line = |at: usize| match tokens.syntax {
            Syntax::Python => true,
            Syntax::JavaScript => {
                let starts_value = tokens.is_name(at) || ["++", "--"].contains(&tokens.text(at));
                starts_value && (tokens.ends_value(at - 1) || tokens.text(at - 1) == "return")
            }
            Syntax::C | Syntax::Java => false,
        };
        let is_end = |&at: &usize| {
            tokens.text(at) == ";"
                || at > rest.start && tokens.list[at].starts_line && ends_at_line(at)
        };
        tokens.top_level(rest.clone()).find(is_end).unwrap_or(rest.end)
    }
}
