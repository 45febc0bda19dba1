//! Probes every place in a source that might handle a cell. Which of them do is found out later, by
//! running it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::edits::Edits;
use super::statements::{MOST_DEPTH, Statement};
use super::tokens::{Syntax, Tokens};

/// A place in the source, and the probes that tell what happens there.
#[derive(Clone, Debug)]
pub struct Site {
    pub kind: SiteKind,
    pub line: usize,
    pub last_line: usize,
    /// Those whose values may name a cell.
    pub probes: Vec<usize>,
    /// The probe of what is read, written, assigned or found true.
    pub value: Option<usize>,
    /// How the source spells what is read, written or added to: `board[y][x]`, or `queue`.
    pub spelling: String,
    /// The variables that it sets or tests.
    pub variables: Vec<String>,
}

impl Site {
    pub fn all_probes(&self) -> impl Iterator<Item = usize> {
        self.probes.iter().copied().chain(self.value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SiteKind {
    /// `board[y][x]`
    Read,
    /// `board[y][x] = '*'`
    Write,
    /// `queue.push(y, x)`, or `queue[tail] = cell`
    Add,
    /// `y, x = queue.pop()`, or `for (cell : cells)`
    Assign,
    /// The `y` and `dy[i]` of `ny = y + dy[i]`
    Operands,
    Test,
    Return,
    Print,
}

/// How the names of the functions that add to a queue, a set or a map begin.
const ADDING: [&str; 11] = [
    "add", "append", "emplace", "enq", "heappush", "insert", "offer", "push", "put", "set",
    "unshift",
];
/// The methods that stand for an index.
const INDEXING: [&str; 4] = ["at", "charAt", "get", "has"];
const PRINTING: [&str; 9] =
    ["cout", "log", "print", "printf", "println", "putchar", "puts", "write", "writeSync"];
const STANDARD_ERROR: [&str; 3] = ["cerr", "err", "stderr"];
/// A probe cannot go around an expression that has one of these at its top level.
const NO_VALUE: [&str; 9] = ["=", ";", "=>", "...", "for", "lambda", "function", "yield", "await"];

pub(super) struct Sites<'a> {
    tokens: &'a Tokens<'a>,
    pub edits: Edits<'a>,
    pub found: Vec<Site>,
    /// The names that `#define` gives to numbers. An array's size must stay a constant.
    constants: Vec<&'a str>,
    /// For each kind, the site of the last assignment and the token after it.
    last_assignments: BTreeMap<SiteKind, (Site, usize)>,
    depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Context {
    Test,
    Target,
    Other,
}

impl<'a> Sites<'a> {
    pub fn new(tokens: &'a Tokens<'a>) -> Self {
        let constant = |line: &'a str| match Vec::from_iter(line.split_whitespace())[..] {
            ["#define", name, ..] if !["X", "Y", "x", "y"].contains(&name) => Some(name),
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

    pub fn probe(&mut self, statement: Statement) {
        match statement {
            Statement::Test(condition) if self.is_worth_a_probe(&condition) => {
                self.expression(condition.clone(), Context::Test);
                let value = Some(self.edits.probe_condition(condition.clone()));
                let variables = self.variables(condition.clone());
                let site = self.site(SiteKind::Test, &condition);
                self.found.push(Site { value, variables, ..site });
            }
            Statement::Test(_) => {}
            Statement::ForEach { variables, collection, body } => {
                self.for_each(variables, collection, body)
            }
            Statement::Return(result) => {
                self.expression(result.clone(), Context::Other);
                if self.is_result(&result) {
                    let probes = vec![self.edits.probe_value(result.clone())];
                    self.found.push(Site { probes, ..self.site(SiteKind::Return, &result) });
                }
            }
            Statement::Simple { tokens: range, is_bare_body } => {
                self.simple(range.clone());
                let names = self.variables(range.clone());
                let has = |words: &[&str]| names.iter().any(|name| words.contains(&&name[..]));
                if has(&PRINTING) && !has(&STANDARD_ERROR) && !self.holds_block(&range) {
                    let probes = vec![self.edits.probe_end(range.clone(), is_bare_body)];
                    self.found.push(Site { probes, ..self.site(SiteKind::Print, &range) });
                }
            }
        }
    }

    /// Probes only the end of each statement, so that the probes take little of the time themselves.
    pub fn time(&mut self, statement: Statement) {
        match statement {
            Statement::Simple { tokens, is_bare_body } => {
                self.edits.probe_end(tokens, is_bare_body)
            }
            Statement::Test(condition) if self.is_worth_a_probe(&condition) => {
                self.edits.probe_condition(condition)
            }
            Statement::Return(result) if self.is_result(&result) => self.edits.probe_value(result),
            _ => return,
        };
    }

    /// In C, a call that is returned may give nothing.
    fn is_result(&self, result: &Range<usize>) -> bool {
        let may_be_void =
            self.tokens.syntax == Syntax::C && self.tokens.text(result.end - 1) == ")";
        self.is_worth_a_probe(result) && !may_be_void
    }

    fn for_each(&mut self, variables: Range<usize>, collection: Range<usize>, body: Range<usize>) {
        let tokens = self.tokens;
        let is_declared = |&at: &usize| {
            let is_last = at + 1 == variables.end || [",", "]", "}"].contains(&tokens.text(at + 1));
            tokens.is_name(at) && is_last
        };
        // In `pair<int, int> cell`, the variables come after the type.
        let after_type = variables.clone().rfind(|&at| tokens.text(at) == ">");
        let names = (after_type.unwrap_or(variables.start)..variables.end).filter(is_declared);
        let probes = match tokens.syntax {
            _ if collection.is_empty() => return,
            Syntax::Python => vec![self.edits.probe_items(collection)],
            _ if body.is_empty() => return,
            _ => names.map(|name| self.edits.probe_variable(name, body.clone())).collect(),
        };
        let site = self.site(SiteKind::Assign, &variables);
        self.found.push(Site { probes, variables: self.variables(variables), ..site });
    }

    fn simple(&mut self, statement: Range<usize>) {
        let tokens = self.tokens;
        let parts = match tokens.syntax {
            Syntax::Python => vec![statement.clone()],
            _ => tokens.split(statement.clone(), ","),
        };
        // In `int a[3], b[3]` the type is followed by a name. Those brackets hold no index.
        let after_first = tokens.after(tokens.end_of_chain(statement.start) - 1);
        let after_type = tokens.top_level(after_first..statement.end);
        let after_type =
            after_type.into_iter().find(|&at| !["<", "*", "&"].contains(&tokens.text(at)));
        let is_declaration = matches!(tokens.syntax, Syntax::C | Syntax::Java)
            && after_type.is_some_and(|at| tokens.is_name(at));
        for part in parts {
            let mut sides = tokens.split(part.clone(), "=");
            let Some(value) = sides.pop() else { continue };
            if !(is_declaration && sides.is_empty()) {
                self.expression(value.clone(), Context::Other);
            }
            let Some(target) = sides.pop() else { continue };
            for earlier in sides.into_iter().filter(|_| !is_declaration) {
                self.expression(earlier, Context::Target);
            }
            self.assignment(target, value, is_declaration);
        }
    }

    fn assignment(&mut self, target: Range<usize>, value: Range<usize>, is_declaration: bool) {
        let tokens = self.tokens;
        let is_element = !is_declaration
            && tokens.is_name(target.start)
            && !self.is_keyword(target.start)
            && tokens.end_of_chain(target.start) == target.end
            && tokens.find(target.clone(), &["["]).is_some();
        if !is_element {
            if !is_declaration {
                self.expression(target.clone(), Context::Target);
            }
            if self.is_worth_a_probe(&value) {
                self.operands(target.start..value.end, value.clone());
                let probe = self.edits.probe_value(value.clone());
                let site = self.site(SiteKind::Assign, &(target.start..value.end));
                let variables = self.variables(target.clone());
                self.add_assignment(
                    Site { probes: vec![probe], value: Some(probe), variables, ..site },
                    target.start..value.end,
                );
            }
            return;
        }
        let write = self.chain(target.clone(), SiteKind::Write);
        // Around the whole, a probe sees the value as it is stored. Python does not allow that.
        let start = if tokens.syntax == Syntax::Python { value.start } else { target.start };
        let probe = self.edits.probe_value(start..value.end);
        let spelling = tokens.spelling(target.start..target.start + 1);
        let add = Site { probes: vec![probe], spelling, ..self.site(SiteKind::Add, &target) };
        self.found.extend(write.map(|write| Site { value: Some(probe), ..write }));
        self.add_assignment(add, target.start..value.end);
    }

    /// They show the cell that a search is going on from, however it came by that cell.
    fn operands(&mut self, assignment: Range<usize>, value: Range<usize>) {
        let (tokens, mut probes) = (self.tokens, Vec::new());
        for sum in tokens.split(value, ",") {
            let operands = tokens.split(sum, "+");
            let is_factor = |at: usize| {
                let is_word = tokens.ends_value(at) && !self.is_keyword(at);
                is_word
                    || tokens.is_member(at + 1)
                    || ["(", "[", "*", "/", "%"].contains(&tokens.text(at))
            };
            let is_term = |it: &Range<usize>| {
                self.is_worth_a_probe(it) && tokens.top_level(it.clone()).all(is_factor)
            };
            if operands.len() == 2 && operands.iter().all(is_term) {
                probes.extend(operands.into_iter().map(|operand| self.edits.probe_value(operand)));
            }
        }
        if !probes.is_empty() {
            self.add_assignment(
                Site { probes, ..self.site(SiteKind::Operands, &assignment) },
                assignment,
            );
        }
    }

    /// A row and a column are often set one after the other, so each two are a site too.
    fn add_assignment(&mut self, site: Site, range: Range<usize>) {
        self.found.push(site.clone());
        if let Some((last, end)) =
            self.last_assignments.insert(site.kind, (site.clone(), range.end))
            && range.start <= end + 1
        {
            let probes = [last.probes, site.probes].concat();
            let variables = [last.variables, site.variables].concat();
            self.found.push(Site { probes, variables, ..last });
        }
    }

    fn expression(&mut self, range: Range<usize>, context: Context) {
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
    fn chain(&mut self, chain: Range<usize>, kind: SiteKind) -> Option<Site> {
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
                let spelling = tokens.spelling(chain.start..chain.start + 1);
                self.found.push(Site { probes, spelling, ..self.site(SiteKind::Add, &chain) });
            }
        }
        let spelling = tokens.spelling(chain.clone());
        (!probes.is_empty()).then(|| Site { probes, spelling, ..self.site(kind, &chain) })
    }

    fn arguments(&mut self, range: Range<usize>) -> Vec<usize> {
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
    fn is_list_of_values(&self, at: usize) -> bool {
        self.tokens.text(at) == "{" && matches!(self.tokens.syntax, Syntax::C | Syntax::Java)
    }

    /// Whether it is an expression whose value can vary, and that a probe can go around.
    fn is_worth_a_probe(&self, range: &Range<usize>) -> bool {
        let tokens = self.tokens;
        let is_barred = |at: usize| match (tokens.text(at), tokens.syntax) {
            (":" | "::", syntax) => syntax == Syntax::Python,
            ("->", syntax) => syntax == Syntax::Java,
            ("*", Syntax::Python) => at == range.start,
            (text, _) => NO_VALUE.contains(&text),
        };
        let varies = |at: usize| {
            let is_literal = ["true", "false", "null", "NULL"].contains(&tokens.text(at));
            tokens.is_name(at) && !is_literal && !self.constants.contains(&tokens.text(at))
        };
        range.clone().any(varies)
            && !tokens.top_level(range.clone()).any(is_barred)
            && !self.is_list_of_values(range.start)
            && !self.holds_block(range)
    }

    fn holds_block(&self, range: &Range<usize>) -> bool {
        range.clone().any(|at| self.tokens.is_block(at))
    }

    /// One that may stand before a bracket, as in `x in [1, 2]`.
    fn is_keyword(&self, at: usize) -> bool {
        let words =
            ["and", "const", "else", "for", "if", "in", "is", "let", "not", "or", "var", "auto"];
        words.contains(&self.tokens.text(at))
    }

    fn variables(&self, range: Range<usize>) -> Vec<String> {
        let names = range.filter(|&at| self.tokens.is_name(at) && !self.is_keyword(at));
        names.map(|at| self.tokens.text(at).into()).collect()
    }

    fn site(&self, kind: SiteKind, range: &Range<usize>) -> Site {
        let [line, last_line] = [range.start, range.end - 1].map(|at| self.tokens.list[at].line);
        let (probes, value, spelling, variables) = Default::default();
        Site { kind, line, last_line, probes, value, spelling, variables }
    }
}
