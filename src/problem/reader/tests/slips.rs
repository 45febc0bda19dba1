//! A line that might be part of a map is never passed over: a damaged input gives the same maps, or an
//! error.

use proptest::sample::{Index, select};

use super::*;
use crate::{Family, Generator};

const TITLES: &[&str] = &[
    "Input",
    "Case 1:",
    "Sample Input 1",
    "입력",
    "## Test",
    "map = \"\"\"",
    "```",
    "```text",
    "---",
    "2)",
    "ans:",
    "Output",
    "// first",
    "$ cat",
];
const STRAYS: &str =
    "xXoOGgaAsSDdjJfFmM@*#0129-_=+,;:'\"`~|/\\<>()[]{}?!$% \t\n\0\u{1A}\u{200B}é불＃";

/// An input of one or two maps, and one row of it.
#[derive(Debug)]
struct Paste {
    problem: Problem,
    maps: Vec<Map>,
    lines: Vec<String>,
    row: usize,
    /// Whether that row is all of its map, or all of its line, with nothing to give its length.
    is_unchecked: bool,
}

fn pastes() -> impl Strategy<Value = Paste> {
    let shapes = prop::collection::vec((select(Family::ALL), 1..7usize, 1..5usize), 1..3);
    let between = select(&["", "Next", "예제 2", "====================", "```\n```"][..]);
    let looks = (any::<[bool; 3]>(), between, select(&["", "", "", " "][..]));
    let parts = (select(Problem::ALL), any::<u64>(), shapes, looks, any::<Index>());
    parts.prop_filter_map("no such input", |(problem, seed, shapes, looks, row)| {
        let ([has_headers, has_count, is_double_spaced], between, gap) = looks;
        let mut generator = Generator::new(problem, seed);
        let maps =
            shapes.iter().map(|&(family, width, height)| generator.map(family, width, height));
        let maps: Vec<Map> = maps.collect::<Result<_, _>>().ok()?;

        let (mut lines, mut rows) = (Vec::new(), Vec::new());
        if has_headers && has_count && problem.spec().is_counted() {
            lines.push(maps.len().to_string());
        }
        for map in &maps {
            let mut text = Vec::new();
            problem.write_case(map, &mut text);
            let text = String::from_utf8(text).unwrap();
            // An array has no header. It has a line for each row instead, or a single line.
            let text = if has_headers { text.replace("],", "],\n") } else { text };
            for line in text.lines() {
                if line.contains(' ') {
                    lines.extend(has_headers.then(|| line.to_owned()));
                    continue;
                }
                let is_thin = map.width().min(map.height()) == 1;
                rows.push((lines.len(), is_thin && !has_headers && problem != Problem::HeadStart));
                lines.push(Vec::from_iter(line.chars().map(String::from)).join(gap));
                lines.extend(is_double_spaced.then(String::new));
            }
            lines.push(between.to_owned());
        }
        let &(row, is_unchecked) = row.get(&rows);
        let paste = Paste { problem, maps, lines, row, is_unchecked };
        // Maps of a single row need more than a blank line between them.
        (paste.read().as_ref() == Some(&paste.maps)).then_some(paste)
    })
}

impl Paste {
    fn read(&self) -> Option<Vec<Map>> {
        self.read_with(&self.lines[self.row])
    }

    fn read_with(&self, row: &str) -> Option<Vec<Map>> {
        Reader::new(self.with(row).as_bytes(), None).ok()?.collect::<Result<_, _>>().ok()
    }

    fn with(&self, row: &str) -> String {
        let mut lines = self.lines.clone();
        lines[self.row] = row.to_owned();
        lines.join("\n")
    }

    fn assert_never_misread(&self, row: &str) {
        assert!(self.read_with(row).is_none_or(|maps| maps == self.maps), "{:?}", self.with(row));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn one_slip_in_a_row_never_gives_another_map(
        paste in pastes(),
        stray in select(Vec::from_iter(STRAYS.chars())),
    ) {
        let row = &paste.lines[paste.row];
        let is_symbol = |problem: Problem| stray.is_ascii() && problem.spec().symbols.read(stray as u8).is_some();
        // In a lone row or column, a cell more or less makes another map that is just as good.
        let is_visible = !" \t\n\u{1A}\u{200B}".contains(stray) && !Problem::in_rows().any(is_symbol);
        let can_show = !paste.is_unchecked || is_visible;
        for at in 0..=row.len() {
            let (before, after) = row.split_at(at);
            if can_show {
                paste.assert_never_misread(&format!("{before}{stray}{after}"));
            }
            let Some(after) = after.get(1..) else { continue };
            // Without its person, a lone row of two cells such as `#1` or `*/` has become a title.
            let is_person = row.as_bytes()[at] == paste.problem.spec().symbols.person;
            let is_title = paste.is_unchecked && row.replace(' ', "").len() < 3;
            // Another problem's person makes a map of that problem.
            let is_other_map = is_person && (is_title || Problem::in_rows().any(is_symbol));
            if can_show && !is_symbol(paste.problem) && !is_other_map {
                paste.assert_never_misread(&format!("{before}{stray}{after}"));
            }
            if !paste.is_unchecked {
                paste.assert_never_misread(&format!("{before}{after}"));
            }
        }
    }

    #[test]
    fn a_row_joined_to_a_title_never_gives_another_map(paste in pastes(), title in select(TITLES)) {
        let row = &paste.lines[paste.row];
        // A fence ends a map. The rows that it sets apart may then be a rule, or part of another map.
        let may_be_apart = paste.lines[paste.row + 1].is_empty() || paste.maps.len() > 1;
        let ends_the_map = title.starts_with("```") && may_be_apart;
        for space in ["", " "] {
            paste.assert_never_misread(&format!("{title}{space}{row}"));
            // A lone row's person may become a word's capital, as in `Jans`.
            let is_word = paste.is_unchecked && space.is_empty() && title.starts_with(char::is_lowercase);
            if !is_word && !ends_the_map {
                paste.assert_never_misread(&format!("{row}{space}{title}"));
            }
        }
    }
}
