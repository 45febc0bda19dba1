//! Inputs and answers, byte for byte as the judges write them.

use super::{Layout, Problem};
use crate::map::{Answer, Cell, HeadStart, Map, Position};

/// The answer that stands for "any wait works".
pub(crate) const UNLIMITED_WAIT: u32 = 1_000_000_000;

impl Problem {
    /// A whole input file.
    pub(crate) fn input_text(self, maps: &[Map]) -> Vec<u8> {
        let mut text = self.count_line(maps.len());
        maps.iter().for_each(|map| self.write_case(map, &mut text));
        text
    }

    /// The line that opens a file of `cases` maps, if this problem has one.
    pub(crate) fn count_line(self, cases: usize) -> Vec<u8> {
        if self.spec().is_counted() { format!("{cases}\n").into_bytes() } else { Vec::new() }
    }

    pub(crate) fn write_case(self, map: &Map, text: &mut Vec<u8>) {
        let spec = self.spec();
        let symbols = |row| {
            (0..map.width()).map(move |column| self.symbol_at(map, Position::new(row, column)))
        };
        if spec.layout == Layout::Json {
            for row in 0..map.height() {
                text.extend_from_slice(if row == 0 { b"[[" } else { b",[" });
                text.extend(symbols(row).flat_map(|symbol| [symbol, b',']));
                text.pop();
                text.push(b']');
            }
            text.extend_from_slice(b"]\n");
        } else {
            let [first, second] = spec.in_header_order([map.width(), map.height()]);
            text.extend_from_slice(format!("{first} {second}\n").as_bytes());
            for row in 0..map.height() {
                text.extend(symbols(row));
                text.push(b'\n');
            }
        }
    }

    pub(crate) fn symbol_at(self, map: &Map, at: Position) -> u8 {
        let symbols = &self.spec().symbols;
        match (map.cell(at), symbols.door) {
            (Some(Cell::Floor), Some(door)) if map.goal().door() == Some(at) => door,
            (Some(Cell::Floor), _) => symbols.floor,
            (Some(Cell::Person), _) => symbols.person,
            (Some(Cell::Fire), _) => symbols.fire,
            (Some(Cell::Wall) | None, _) => symbols.wall,
        }
    }

    /// What the judge expects, given the answers.
    #[inline]
    pub(crate) fn answer_text(self, answers: impl ExactSizeIterator<Item = Answer>) -> Vec<u8> {
        let mut text = Vec::with_capacity(4 * answers.len());
        answers.for_each(|answer| self.write_answer(&answer, &mut text));
        text
    }

    #[inline]
    pub(crate) fn write_answer(self, answer: &Answer, text: &mut Vec<u8>) {
        match answer {
            Answer::Impossible => text.extend_from_slice(self.spec().impossible.as_bytes()),
            Answer::Seconds(seconds) | Answer::Wait(HeadStart::Seconds(seconds)) => {
                text.extend_from_slice(itoa::Buffer::new().format(*seconds).as_bytes());
            }
            Answer::Wait(HeadStart::Unlimited) => {
                text.extend_from_slice(itoa::Buffer::new().format(UNLIMITED_WAIT).as_bytes())
            }
            Answer::Route(route) => {
                text.extend_from_slice(format!("YES\n{}\n{route}", route.moves().len()).as_bytes());
            }
        }
        text.push(b'\n');
    }

    /// An answer on one line, for a table or a sentence.
    pub(crate) fn brief_answer(self, answer: &Answer) -> String {
        if let Answer::Route(route) = answer {
            return format!("YES {}", route.moves().len());
        }
        let mut text = Vec::new();
        self.write_answer(answer, &mut text);
        String::from_utf8_lossy(&text).trim_end().to_owned()
    }
}
