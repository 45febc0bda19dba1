//! The reader's strict twin: the statement's exact bytes and limits, and every kind of them.

mod array;
mod kind;
mod message;
mod rows;

pub use kind::Violation;
pub(crate) use kind::{Quantity, ViolationKind};

use super::{Layout, Problem, Spec};

impl Problem {
    /// Holds `input` to the statement's exact bytes and limits, where a [`Reader`](crate::Reader)
    /// forgives. It gives the number of cases, or every violation.
    ///
    /// ```
    /// use fire_escape::Problem;
    /// assert_eq!(Problem::Fire.validate("1\n2 1\n@.\n"), Ok(1));
    ///
    /// let found = Problem::Fire.validate("1\n2 1\n@. \n").unwrap_err();
    /// assert_eq!((found[0].case(), found[0].line(), found[0].column()), (Some(1), 3, 3));
    /// assert!(found[0].to_string().ends_with("the line ends with white space"));
    /// ```
    pub fn validate(self, input: impl AsRef<[u8]>) -> Result<usize, Vec<Violation>> {
        let mut found = Vec::new();
        let cases = self.each_violation(input.as_ref(), &mut |violation| found.push(violation));
        if found.is_empty() { Ok(cases) } else { Err(found) }
    }

    /// Calls `report` for every violation, and returns the number of cases. After each one it reads on
    /// as if that had been mended, so one slip gives one message.
    pub(crate) fn each_violation(self, text: &[u8], report: &mut dyn FnMut(Violation)) -> usize {
        let mut check =
            Check { spec: self.spec(), rest: text, line: 0, indent: 0, case: None, report };
        if text.starts_with(&[0xFF, 0xFE]) || text.starts_with(&[0xFE, 0xFF]) {
            check.fault(1, 1, ViolationKind::Utf16);
            return 0;
        }
        if let Some(rest) = text.strip_prefix("\u{FEFF}".as_bytes()) {
            check.fault(1, 1, ViolationKind::ByteOrderMark);
            check.rest = rest;
        }
        match check.spec.layout {
            Layout::Rows { counted, .. } => check.cases(counted),
            Layout::Json => check.array(),
        }
    }
}

struct Check<'a> {
    spec: &'static Spec,
    rest: &'a [u8],
    /// The number of the line last taken, and the spaces that were before it.
    line: usize,
    indent: usize,
    case: Option<u64>,
    report: &'a mut dyn FnMut(Violation),
}

impl<'a> Check<'a> {
    fn fault(&mut self, line: usize, column: usize, kind: ViolationKind) {
        let (line, column) = (line as u64, column as u64);
        (self.report)(Violation { case: self.case, line, column, kind });
    }

    /// A fault `offset` bytes into what [`Check::next_line`] last gave.
    fn fault_at(&mut self, offset: usize, kind: ViolationKind) {
        self.fault(self.line.max(1), self.indent + offset + 1, kind);
    }

    /// The next line that is not blank, without the spaces around it.
    fn next_line(&mut self) -> Option<&'a [u8]> {
        while !self.rest.is_empty() {
            let end = self.rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            let (ending, fault) = match rest {
                [] => (0, Some(ViolationKind::NoLastLineEnd)),
                [b'\r', b'\n', ..] => (2, Some(ViolationKind::CrLf)),
                [b'\r', ..] => (1, Some(ViolationKind::Cr)),
                _ => (1, None),
            };
            (self.rest, self.line) = (&rest[ending..], self.line + 1);
            let text = line.trim_ascii();
            if text.is_empty() {
                self.fault(self.line, 1, ViolationKind::BlankLine);
                continue;
            }
            self.indent = line.len() - line.trim_ascii_start().len();
            if self.indent > 0 {
                self.fault(self.line, 1, ViolationKind::LeadingSpace);
            }
            if self.indent + text.len() < line.len() {
                self.fault_at(text.len(), ViolationKind::TrailingSpace);
            }
            if let Some(fault) = fault {
                self.fault(self.line, line.len() + 1, fault);
            }
            return Some(text);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(problem: Problem, text: &str) -> Vec<(u64, u64)> {
        let found = problem.validate(text).err().unwrap_or_default();
        found.iter().map(|violation| (violation.line, violation.column)).collect()
    }

    #[test]
    fn each_slip_is_reported_once_at_its_place() {
        for (problem, text, expected) in [
            (Problem::Fire, "1\n2 1\n@.\n", &[][..]),
            (Problem::Fire, "1\r\n2 1\r\n@.", &[(1, 2), (2, 4), (3, 3)]),
            (
                Problem::Fire,
                "\u{FEFF}1\n\n 2  1 \n@.\n\n",
                &[(1, 1), (2, 1), (3, 1), (3, 6), (3, 3), (5, 1)],
            ),
            (Problem::Fire, "01\n2 1\n@é\n", &[(1, 1), (3, 2)]),
            (Problem::Fire, "2 1\n@.\n", &[(1, 1)]),
            (Problem::Fire, "1\n1 2\n@.\n", &[(2, 1)]),
            (Problem::Fire, "2\n2 2\n@@\n.\n1 1\n.\n", &[(3, 2), (4, 2), (5, 1)]),
            (Problem::Fire, "101\n1 1\n@\n", &[(1, 1), (3, 1)]),
            (Problem::Fire, "", &[(1, 1)]),
            (Problem::FireSingle, "1 1\nJ\n1 1\nJ\n", &[(3, 1)]),
            (Problem::FireSingle, "1 2\nJf\n", &[(2, 2)]),
            (Problem::Slikar, &format!("1 51\nS{}\n", ".".repeat(50)), &[(1, 3), (1, 1)]),
            (Problem::HeadStart, "[[0,1],[2,0]]\n", &[]),
            (Problem::HeadStart, "[[1,3],[2, 0]]\n", &[(1, 3), (1, 5), (1, 11)]),
            (Problem::HeadStart, "[[0,0]]\n", &[(1, 1)]),
        ] {
            assert_eq!(places(problem, text), expected, "{text:?}");
        }
    }
}
