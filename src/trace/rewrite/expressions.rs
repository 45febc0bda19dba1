//! Probes the indexes, the elements and the additions within an expression.

use std::collections::BTreeMap;
use std::ops::Range;

use super::edits::Edits;
use super::site::{Site, SiteKind};
use super::statements::MOST_DEPTH;
use super::tokens::{Syntax, Tokens};

/// How the names of the functions that add to a queue, a set or a map begin.
const ADDING: [&str; 11] = [
    "add", "append", "emplace", "enq", "heappush", "insert", "offer", "push", "put", "set",
    "unshift",
];
/// The methods that stand for an index.
const INDEXING: [&str; 4] = ["at", "charAt", "get", "has"];
/// A probe cannot go around an expression that has one of these at its top level.
const NO_VALUE: [&str; 9] = ["=", ";", "=>", "...", "for", "lambda", "function", "yield", "await"];

pub(super) struct Prober<'a> {
    pub tokens: &'a Tokens<'a>,
    pub edits: Edits<'a>,
    pub found: Vec<Site>,
    /// The names that `#define` gives to numbers. An array's size must stay a constant.
    constants: Vec<&'a str>,
    /// For each kind, the site of the last assignment and the token after it.
    pub last_assignments: BTreeMap<SiteKind, (Site, usize)>,
    depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Context {
    Test,
    Target,
    Other,
}

impl<'a> Prober<'a> {
    pub fn new(tokens: &'a Tokens<'a>) -> Self {
        let constant = |line: &'a str| match Vec::from_iter(line.split_whitespace())[..] {
            ["#define", name, ..] => Some(name),
            _ => None,
        };
        let constants = tokens.source.lines().filter_map(constant).collect();
        let edits = Edits::new(tokens);
        Self {
            tokens,
            edits,
            found: Vec::new(),
            constants,
            last_assignments: BTreeMap::new(),
            depth: 0,
        }
    }

    pub fn expression(&mut self, range: Range<usize>, context: Context) {
        if self.depth == MOST_DEPTH {
            return;
        }
        self.depth += 1;
        let (tokens, mut at) = (self.tokens, range.start);
        while at < range.end {
            at = if tokens.is_block(at) {
                tokens.after(at)
            } else if tokens.is_name(at) && !tokens.is_member(at) && !self.is_keyword(at) {
                let chain = at..tokens.end_of_chain(at).min(range.end);
                self.access(chain.clone(), context);
                chain.end
            } else {
                at + 1
            };
        }
        self.depth -= 1;
    }

    fn access(&mut self, chain: Range<usize>, context: Context) {
        let tokens = self.tokens;
        let (before, after) = (tokens.text(chain.start.wrapping_sub(1)), tokens.text(chain.end));
        if ["sizeof", "decltype"].contains(&tokens.text(chain.start)) {
            return;
        }
        let is_comparison = ["==", "===", "!=", "!==", "<=", ">="].contains(&after);
        let is_changed = context == Context::Target
            || after.ends_with('=') && !is_comparison
            || [before, after].iter().any(|sign| ["++", "--"].contains(sign));
        let kind = if is_changed { SiteKind::Write } else { SiteKind::Read };
        let Some(mut site) = self.chain(chain.clone(), kind) else { return };
        // Outside a test, a chain may be a whole row, or a call that gives nothing.
        let is_element = site.probes.len() > 1 && tokens.text(chain.end - 1) == "]";
        let is_place = is_changed || ["&", "new", "del", "delete"].contains(&before);
        if (context == Context::Test || is_element) && !is_place {
            site.value = Some(self.edits.probe_value(chain));
        }
        self.found.push(site);
    }

    /// Probes the indexes and the calls of a chain. It gives a site if any index can vary.
    pub fn chain(&mut self, chain: Range<usize>, kind: SiteKind) -> Option<Site> {
        let (tokens, mut probes) = (self.tokens, Vec::new());
        for opener in tokens.top_level(chain.clone()).filter(|&at| tokens.after(at) > at + 1) {
            let (inside, name) = (tokens.inside(opener), tokens.text(opener - 1));
            self.expression(inside.clone(), Context::Other);
            let has_one_argument = tokens.find(inside.clone(), &[","]).is_none();
            let is_index = tokens.text(opener) == "["
                || INDEXING.contains(&name) && tokens.is_member(opener - 1) && has_one_argument;
            if is_index && self.is_worth_a_probe(&inside) {
                probes.push(self.edits.probe_value(inside));
            } else if ADDING.iter().any(|start| name.to_lowercase().starts_with(start)) {
                // The first argument of `heappush` is the whole heap.
                let heap = tokens.find(inside.clone(), &[","]).filter(|_| name == "heappush");
                let inside = heap.map_or(inside.start, |comma| comma + 1)..inside.end;
                // In `rows.get(y).set(x, 0)` the row is in the chain.
                let probes = [std::mem::take(&mut probes), self.arguments(inside)].concat();
                let spelling = self.container(chain.clone());
                self.found.push(Site { probes, spelling, ..self.site(SiteKind::Add, &chain) });
            }
        }
        let spelling = tokens.spelling(chain.clone());
        (!probes.is_empty()).then(|| Site { probes, spelling, ..self.site(kind, &chain) })
    }

    /// What a chain adds to: `self.queue` for `self.queue.append(cell)`, or `push()` for `push(cell)`.
    pub fn container(&self, chain: Range<usize>) -> String {
        let tokens = self.tokens;
        let opener = tokens.find(chain.clone(), &["(", "["]).unwrap_or(chain.end);
        match tokens.text(opener) {
            "(" if opener > chain.start + 2 => tokens.spelling(chain.start..opener - 2),
            "(" => tokens.spelling(chain.start..opener) + "()",
            _ => tokens.spelling(chain.start..opener),
        }
    }

    pub fn arguments(&mut self, range: Range<usize>) -> Vec<usize> {
        let (tokens, mut probes) = (self.tokens, Vec::new());
        if tokens.find(range.clone(), &["for", "lambda"]).is_some() {
            return probes;
        }
        let mut arguments = tokens.split(range, ",");
        while let Some(argument) = arguments.pop() {
            if self.is_list_of_values(argument.start) {
                arguments.extend(tokens.split(tokens.inside(argument.start), ","));
            } else if self.is_worth_a_probe(&argument) {
                probes.insert(0, self.edits.probe_value(argument));
            }
        }
        probes
    }

    /// In C and Java, `{y, x}` is no expression.
    pub fn is_list_of_values(&self, at: usize) -> bool {
        self.tokens.text(at) == "{" && matches!(self.tokens.syntax, Syntax::C | Syntax::Java)
    }

    /// Whether it is an expression whose value can vary, and that a probe can go around.
    pub fn is_worth_a_probe(&self, range: &Range<usize>) -> bool {
        let tokens = self.tokens;
        let is_barred = |at: usize| match (tokens.text(at), tokens.syntax) {
            (":" | "::", syntax) => syntax == Syntax::Python,
            ("->", syntax) => syntax == Syntax::Java,
            ("*", Syntax::Python) => at == range.start,
            (text, _) => NO_VALUE.contains(&text),
        };
        let varies = |at: usize| {
            let text = tokens.text(at);
            let is_literal = ["true", "false", "null", "NULL"].contains(&text);
            let is_template = text.starts_with('`') && text.contains("${");
            is_template || tokens.is_name(at) && !is_literal && !self.constants.contains(&text)
        };
        range.clone().any(varies)
            && !tokens.top_level(range.clone()).any(is_barred)
            && !self.is_list_of_values(range.start)
            && !self.holds_block(range)
    }

    pub fn holds_block(&self, range: &Range<usize>) -> bool {
        range.clone().any(|at| self.tokens.is_block(at))
    }

    /// One that may stand before a bracket, as in `x in [1, 2]`.
    pub fn is_keyword(&self, at: usize) -> bool {
        let words =
            ["and", "const", "else", "for", "if", "in", "is", "let", "not", "or", "var", "auto"];
        words.contains(&self.tokens.text(at))
    }

    pub fn variables(&self, range: Range<usize>) -> Vec<String> {
        let names = range.filter(|&at| self.tokens.is_name(at) && !self.is_keyword(at));
        names.map(|at| self.tokens.text(at).into()).collect()
    }

    pub fn site(&self, kind: SiteKind, range: &Range<usize>) -> Site {
        let [line, last_line] = [range.start, range.end - 1].map(|at| self.tokens.list[at].line);
        let (probes, value, spelling, variables) = Default::default();
        Site { kind, line, last_line, probes, value, spelling, variables }
    }
}
