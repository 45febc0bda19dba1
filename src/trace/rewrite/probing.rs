//! Probes every statement that might handle a cell. Which of them do is found out later, by
//! running it.

use std::ops::Range;

use super::expressions::{Context, Prober};
use super::site::{Site, SiteKind};
use super::statements::Statement;
use super::tokens::Syntax;

const PRINTING: [&str; 9] =
    ["cout", "log", "print", "printf", "println", "putchar", "puts", "write", "writeSync"];
const STANDARD_ERROR: [&str; 3] = ["cerr", "err", "stderr"];

impl Prober<'_> {
    pub fn probe(&mut self, statement: Statement) {
        match statement {
            Statement::Test(condition) if self.is_worth_a_probe(&condition) => {
                self.expression(condition.clone(), Context::Test);
                let value = Some(self.edits.probe_condition(condition.clone()));
                let variables = self.variables(condition.clone());
                let site = self.site(SiteKind::Test, &condition);
                self.found.push(Site { value, variables, ..site });
            }
            Statement::Test(_) | Statement::EmptyLoop(_) => {}
            Statement::ForEach { variables, collection, body } => {
                self.for_each(variables, collection, body)
            }
            Statement::Count { counter, body } => self.forget_counter(counter, body),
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
            Statement::EmptyLoop(tokens) => self.edits.probe_after_loop(tokens),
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

    /// A counter has no probe. If it has the name of a search's variable, it is still not that cell.
    fn forget_counter(&mut self, counter: usize, body: Range<usize>) {
        let tokens = self.tokens;
        let lines = tokens.list[counter].line..=tokens.list[body.end - 1].line;
        let is_inner_test = |it: &&mut Site| it.kind == SiteKind::Test && lines.contains(&it.line);
        for test in self.found.iter_mut().filter(is_inner_test) {
            test.variables.retain(|name| name != tokens.text(counter));
        }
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
            if is_declaration && (sides.is_empty() || self.is_list_of_values(value.start)) {
                self.construction(part);
                continue;
            }
            self.expression(value.clone(), Context::Other);
            let Some(target) = sides.pop() else { continue };
            for earlier in sides.into_iter().filter(|_| !is_declaration) {
                self.expression(earlier, Context::Target);
            }
            self.assignment(target, value, is_declaration);
        }
    }

    /// `Cell next(y + dy, x + dx)` is an assignment too, and so is `Cell next = {y + dy, x + dx}`.
    fn construction(&mut self, declaration: Range<usize>) {
        let tokens = self.tokens;
        let Some(opener) =
            tokens.find(declaration.clone(), &["(", "{"]).filter(|&it| it > declaration.start)
        else {
            return;
        };
        let values = tokens.inside(opener);
        // A function that is declared here has types in its brackets.
        if !values.clone().any(|at| tokens.text(at) == "+") {
            return;
        }
        self.expression(values.clone(), Context::Other);
        self.operands(declaration.clone(), values.clone());
        let name = (declaration.start..opener).rfind(|&at| tokens.is_name(at)).unwrap_or(opener);
        let (probes, variables) = (self.arguments(values), self.variables(name..opener));
        self.found.push(Site { probes, variables, ..self.site(SiteKind::Assign, &declaration) });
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
        let spelling = self.container(target.clone());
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
}
