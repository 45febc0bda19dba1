//! The reader's strict twin: the statement's exact bytes and limits, and every breach of them.

use std::fmt;

use super::read::escaped_first;
use super::{Layout, Problem, Spec};
use crate::words::count_of;

/// One way in which an input departs from its statement.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    pub case: Option<usize>,
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(case) = self.case {
            write!(f, "case {case}, ")?;
        }
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

/// Calls `report` for every violation, and returns the number of cases. After each one it reads on
/// as if that had been mended, so one slip gives one message.
pub(crate) fn validate(text: &[u8], problem: Problem, report: &mut dyn FnMut(Violation)) -> usize {
    let mut check =
        Check { spec: problem.spec(), rest: text, line: 0, indent: 0, case: None, report };
    if text.starts_with(&[0xFF, 0xFE]) || text.starts_with(&[0xFE, 0xFF]) {
        check.fault(1, 1, "the file is UTF-16; save it as ASCII".into());
        return 0;
    }
    if let Some(rest) = text.strip_prefix("\u{FEFF}".as_bytes()) {
        check.fault(1, 1, "the file starts with a byte order mark".into());
        check.rest = rest;
    }
    match check.spec.layout {
        Layout::Rows { counted, .. } => check.cases(counted),
        Layout::Json => check.array(),
    }
}

struct Check<'a> {
    spec: &'static Spec,
    rest: &'a [u8],
    /// The number of the line last taken, and the spaces that were before it.
    line: usize,
    indent: usize,
    case: Option<usize>,
    report: &'a mut dyn FnMut(Violation),
}

impl<'a> Check<'a> {
    fn fault(&mut self, line: usize, column: usize, cause: String) {
        (self.report)(Violation { case: self.case, line, column, cause });
    }

    /// A fault `offset` bytes into what [`Check::next_line`] last gave.
    fn fault_at(&mut self, offset: usize, cause: String) {
        self.fault(self.line.max(1), self.indent + offset + 1, cause);
    }

    /// The next line that is not blank, without the spaces around it.
    fn next_line(&mut self) -> Option<&'a [u8]> {
        while !self.rest.is_empty() {
            let end = self.rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            let (ending, fault) = match rest {
                [] => (0, Some("the last line does not end with LF")),
                [b'\r', b'\n', ..] => (2, Some("the line ends with CR LF, not LF")),
                [b'\r', ..] => (1, Some("the line ends with CR, not LF")),
                _ => (1, None),
            };
            (self.rest, self.line) = (&rest[ending..], self.line + 1);
            let text = line.trim_ascii();
            if text.is_empty() {
                self.fault(self.line, 1, "the line is blank".into());
                continue;
            }
            self.indent = line.len() - line.trim_ascii_start().len();
            if self.indent > 0 {
                self.fault(self.line, 1, "the line starts with white space".into());
            }
            if self.indent + text.len() < line.len() {
                self.fault_at(text.len(), "the line ends with white space".into());
            }
            if let Some(fault) = fault {
                self.fault(self.line, line.len() + 1, fault.into());
            }
            return Some(text);
        }
        None
    }

    fn next_is_number(&self) -> bool {
        let line = self.rest.trim_ascii_start().split(|byte| b"\r\n".contains(byte)).next();
        line.is_some_and(|line| {
            !line.is_empty() && line.iter().all(|byte| b"0123456789+- \t".contains(byte))
        })
    }

    /// The next line as `N` numbers, each from 1 to `most`. Lines of anything else are passed over.
    fn numbers<const N: usize>(&mut self, names: [&str; N], most: usize) -> Option<[usize; N]> {
        let expected = format!("expected the {}", names.join(" and the "));
        loop {
            let line = self.next_line()?;
            let text = String::from_utf8_lossy(line);
            let words: Vec<&str> = text.split_ascii_whitespace().collect();
            let values: Result<Vec<i128>, _> = words.iter().map(|word| word.parse()).collect();
            let Some(values) = values.ok().and_then(|values| <[i128; N]>::try_from(values).ok())
            else {
                self.fault_at(0, format!("{expected} on this line"));
                continue;
            };
            if text != words.join(" ") {
                self.fault_at(words[0].len(), "the numbers must be separated by one space".into());
            }
            for (index, ((name, word), value)) in names.iter().zip(&words).zip(values).enumerate() {
                let offset = if index == 0 { 0 } else { text.len() - word.len() };
                if !(1..=most as i128).contains(&value) {
                    let range = if most == usize::MAX {
                        "at least 1".into()
                    } else {
                        format!("from 1 to {most}")
                    };
                    self.fault_at(offset, format!("the {name} is {value}, but must be {range}"));
                } else if *word != value.to_string() {
                    self.fault_at(
                        offset,
                        format!("the {name} must be written {value}, not {word}"),
                    );
                }
            }
            return Some(values.map(|value| value.clamp(0, usize::MAX as i128) as usize));
        }
    }

    fn cases(&mut self, counted: bool) -> usize {
        let first_line = self
            .rest
            .trim_ascii_start()
            .split(|byte| b"\r\n".contains(byte))
            .next()
            .unwrap_or_default();
        let starts_with_sides = self.next_is_number() && first_line.trim_ascii().contains(&b' ');
        let count = match counted {
            true if starts_with_sides => {
                self.fault(1, 1, "the number of cases is missing".into());
                None
            }
            true => self.numbers(["number of cases"], self.spec.limits.cases).map(|[count]| count),
            false => Some(1),
        };
        let mut found = 0;
        loop {
            self.case = Some(found + 1).filter(|_| !self.rest.trim_ascii().is_empty());
            let names = self.spec.in_header_order(["width", "height"]);
            let Some(sides) = self.numbers(names, self.spec.limits.max_side) else { break };
            if Some(found) == count {
                self.fault_at(0, format!("there must be only {}", count_of(found, "case")));
            }
            self.rows(self.spec.in_header_order(sides));
            found += 1;
        }
        self.case = None;
        if found < count.unwrap_or(1) {
            let cause = format!(
                "the file ends after {}, but must have {}",
                count_of(found, "case"),
                count.unwrap_or(1)
            );
            self.fault(self.line.max(1), 1, cause);
        }
        found
    }

    fn rows(&mut self, [width, height]: [usize; 2]) {
        let (symbols, header) = (self.spec.symbols, self.line);
        let mut unique: Vec<(u8, usize)> =
            [symbols.person].into_iter().chain(symbols.door).map(|symbol| (symbol, 0)).collect();
        let mut lengths = Vec::new();
        while !self.rest.trim_ascii_start().is_empty() && !self.next_is_number() {
            let Some(row) = self.next_line() else { break };
            let mut length = 0;
            // The later bytes of a UTF-8 character are neither cells nor columns.
            for (offset, &byte) in row.iter().enumerate().filter(|&(offset, &byte)| {
                !(byte & 0xC0 == 0x80 && offset > 0 && row[offset - 1] >= 0x80)
            }) {
                if let Some((_, seen)) = unique.iter_mut().find(|(symbol, _)| *symbol == byte) {
                    *seen += 1;
                    if *seen > 1 {
                        self.fault_at(
                            length,
                            format!("a map must have only one '{}'", byte as char),
                        );
                    }
                } else if ![symbols.floor, symbols.wall, symbols.fire].contains(&byte) {
                    self.fault_at(
                        length,
                        format!("'{}' is not one of {symbols}", escaped_first(&row[offset..])),
                    );
                }
                length += 1;
            }
            lengths.push((self.line, length));
        }

        if width != height
            && lengths.len() == width
            && lengths.iter().all(|&(_, length)| length == height)
        {
            let [first, _] = self.spec.in_header_order(["width", "height"]);
            self.fault(header, 1, format!("width and height are swapped: the {first} comes first"));
        } else {
            for &(line, length) in lengths.iter().filter(|&&(_, length)| length != width) {
                self.fault(
                    line,
                    length.min(width) + 1,
                    format!("the row has {}, but the width is {width}", count_of(length, "cell")),
                );
            }
            if lengths.len() != height {
                self.fault(
                    header,
                    1,
                    format!(
                        "the map has {}, but the height is {height}",
                        count_of(lengths.len(), "row")
                    ),
                );
            }
        }
        for (symbol, _) in unique.into_iter().filter(|&(_, seen)| seen == 0) {
            self.fault(header, 1, format!("the map has no '{}'", symbol as char));
        }
    }

    /// One line of the form `[[0,1],[2,0]]`.
    fn array(&mut self) -> usize {
        let Some(line) = self.next_line() else {
            self.fault(1, 1, "the file holds no array".into());
            return 0;
        };
        self.case = Some(1);
        match line.strip_prefix(b"[[").and_then(|inner| inner.strip_suffix(b"]]")) {
            Some(inner) => self.array_rows(&String::from_utf8_lossy(inner)),
            None => self.fault_at(0, "the array must fill one line, from [[ to ]]".into()),
        }
        while self.next_line().is_some() {
            self.fault_at(0, "the file must have only one line".into());
        }
        1
    }

    fn array_rows(&mut self, inner: &str) {
        let (symbols, limits) = (self.spec.symbols, self.spec.limits);
        let rows: Vec<Vec<&str>> = inner.split("],[").map(|row| row.split(',').collect()).collect();
        let (width, height) = (rows[0].len(), rows.len());
        let mut offset = 2;
        for (row, cells) in rows.iter().enumerate() {
            if cells.len() != width {
                self.fault_at(
                    offset - 1,
                    format!(
                        "row {} has {}, but the first has {width}",
                        row + 1,
                        count_of(cells.len(), "cell")
                    ),
                );
            }
            for (column, cell) in cells.iter().enumerate() {
                let is_corner =
                    (row, column) == (0, 0) || (row + 1, column + 1) == (height, cells.len());
                match *cell.as_bytes() {
                    [symbol] if symbol == symbols.floor => {}
                    [symbol] if symbols.read(symbol).is_some() && !is_corner => {}
                    _ if is_corner => {
                        self.fault_at(offset, "the first and last cells must be 0".into())
                    }
                    _ => self.fault_at(offset, format!("{cell:?} is not one of {symbols}")),
                }
                offset += cell.chars().count() + 1;
            }
            offset += 2;
        }
        for (name, side) in [("height", height), ("width", width)] {
            if !(limits.min_side..=limits.max_side).contains(&side) {
                self.fault_at(
                    0,
                    format!(
                        "the {name} is {side}, but must be from {} to {}",
                        limits.min_side, limits.max_side
                    ),
                );
            }
        }
        if width * height > limits.cells {
            self.fault_at(
                0,
                format!(
                    "the map has {} cells, but may have at most {}",
                    width * height,
                    limits.cells
                ),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(problem: Problem, text: &str) -> Vec<(usize, usize)> {
        let mut found = Vec::new();
        validate(text.as_bytes(), problem, &mut |fault| found.push((fault.line, fault.column)));
        found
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
