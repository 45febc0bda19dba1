//! Headers and rows of symbols.

use super::Check;
use super::kind::{Quantity, ViolationKind};
use crate::characters::escape_controls;

impl Check<'_> {
    /// The next line that is not blank, which stays unread.
    fn peek_line(&self) -> &[u8] {
        let mut lines = self.rest.trim_ascii_start().split(|byte| b"\r\n".contains(byte));
        lines.next().unwrap_or_default()
    }

    fn next_is_number(&self) -> bool {
        let line = self.peek_line();
        !line.is_empty() && line.iter().all(|byte| b"0123456789+- \t".contains(byte))
    }

    /// The next line as `N` numbers, each from 1 to `most`. Lines of anything else are passed over.
    fn numbers<const N: usize>(
        &mut self,
        wanted: [Quantity; N],
        most: usize,
    ) -> Option<[usize; N]> {
        loop {
            let line = self.next_line()?;
            let text = String::from_utf8_lossy(line);
            let words: Vec<&str> = text.split_ascii_whitespace().collect();
            let values: Result<Vec<i128>, _> = words.iter().map(|word| word.parse()).collect();
            let Some(values) = values.ok().and_then(|values| <[i128; N]>::try_from(values).ok())
            else {
                self.fault_at(0, ViolationKind::ExpectedNumbers(wanted.to_vec()));
                continue;
            };
            if text != words.join(" ") {
                self.fault_at(words[0].len(), ViolationKind::NumberSpacing);
            }
            for (index, ((quantity, word), value)) in
                wanted.into_iter().zip(&words).zip(values).enumerate()
            {
                let offset = if index == 0 { 0 } else { text.len() - word.len() };
                if !(1..=most as i128).contains(&value) {
                    self.fault_at(
                        offset,
                        ViolationKind::OutOfRange { quantity, value, least: 1, most },
                    );
                } else if *word != value.to_string() {
                    let written = (*word).to_owned();
                    self.fault_at(
                        offset,
                        ViolationKind::NumberSpelling { quantity, value, written },
                    );
                }
            }
            return Some(values.map(|value| value.clamp(0, usize::MAX as i128) as usize));
        }
    }

    pub(super) fn cases(&mut self, counted: bool) -> usize {
        let starts_with_sides =
            self.next_is_number() && self.peek_line().trim_ascii().contains(&b' ');
        let count = match counted {
            true if starts_with_sides => {
                self.fault(1, 1, ViolationKind::CountMissing);
                None
            }
            true => self.numbers([Quantity::Cases], self.spec.limits.cases).map(|[count]| count),
            false => Some(1),
        };
        let mut found = 0;
        loop {
            self.case = Some(found as u64 + 1).filter(|_| !self.rest.trim_ascii().is_empty());
            let wanted = self.spec.in_header_order(Quantity::SIDES);
            let Some(sides) = self.numbers(wanted, self.spec.limits.max_side) else { break };
            if Some(found) == count {
                self.fault_at(0, ViolationKind::ExtraCase { count: found });
            }
            self.rows(self.spec.in_header_order(sides));
            found += 1;
        }
        self.case = None;
        let count = count.unwrap_or(1);
        if found < count {
            self.fault(self.line.max(1), 1, ViolationKind::TooFewCases { found, count });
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
                        self.fault_at(length, ViolationKind::Repeated(byte.into()));
                    }
                } else if ![symbols.floor, symbols.wall, symbols.fire].contains(&byte) {
                    let found = format!("'{}'", escaped_first(&row[offset..]));
                    self.fault_at(length, ViolationKind::UnknownSymbol { found, symbols });
                }
                length += 1;
            }
            lengths.push((self.line, length));
        }

        if width != height
            && lengths.len() == width
            && lengths.iter().all(|&(_, length)| length == height)
        {
            let [first, _] = self.spec.in_header_order(Quantity::SIDES);
            self.fault(header, 1, ViolationKind::SwappedSides { first });
        } else {
            for &(line, length) in lengths.iter().filter(|&&(_, length)| length != width) {
                self.fault(line, length.min(width) + 1, ViolationKind::RowLength { length, width });
            }
            if lengths.len() != height {
                self.fault(header, 1, ViolationKind::RowCount { rows: lengths.len(), height });
            }
        }
        for (symbol, _) in unique.into_iter().filter(|&(_, seen)| seen == 0) {
            self.fault(header, 1, ViolationKind::Missing(symbol.into()));
        }
    }
}

/// The first character of `bytes`, which must not be empty, escaped if need be.
fn escaped_first(bytes: &[u8]) -> String {
    match bytes[..bytes.len().min(4)].utf8_chunks().next().and_then(|it| it.valid().chars().next())
    {
        Some(first) => escape_controls(&first.to_string()),
        None => format!("\\x{:02x}", bytes[0]),
    }
}
