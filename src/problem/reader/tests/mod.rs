mod batches;
mod pastes;
mod slips;

use std::io;

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::ReadErrorKind::*;
use crate::testing::{levels, random_maps};

/// Hands out its bytes in pieces of the given lengths, over and over.
struct Dribble<'a>(&'a [u8], std::iter::Cycle<std::slice::Iter<'a, usize>>);

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(*self.1.next().unwrap());
        self.0.read(&mut buffer[..length])
    }
}

/// The maps up to the first error, and that error in full, read in batches as the command does.
fn outcome(bytes: &[u8], pieces: &[usize], level: Level) -> (Vec<Map>, Option<String>) {
    let mut maps = Vec::new();
    let mut read = || {
        let mut reader = Reader::new(Dribble(bytes, pieces.iter().cycle()), None)?;
        reader.cases.level = level;
        let mut slots = vec![Map::blank(); 20];
        while reader.has_more() {
            maps.extend_from_slice(reader.read_batch(&mut slots)?);
        }
        Ok(())
    };
    let error = read().err().map(|error: ReadError| format!("{error:#}"));
    (maps, error)
}

fn maps_of(bytes: impl AsRef<[u8]>) -> Vec<Map> {
    let (maps, error) = outcome(bytes.as_ref(), &[usize::MAX], Level::new());
    assert_eq!(error, None, "in {:?}", String::from_utf8_lossy(bytes.as_ref()));
    maps
}

fn error_of(bytes: impl AsRef<[u8]>) -> ReadError {
    let read =
        Reader::new(bytes.as_ref(), None).and_then(|reader| reader.collect::<Result<Vec<_>, _>>());
    read.expect_err(&String::from_utf8_lossy(bytes.as_ref()))
}

fn some_input(problem: Problem, seed: u64, most_side: usize) -> (Vec<Map>, String) {
    let count = if problem.spec().is_counted() { 4 } else { 1 };
    let maps: Vec<Map> =
        random_maps(problem, seed, most_side).skip(seed as usize % 13).take(count).collect();
    let text = problem.input_text(&maps).unwrap();
    (maps, text)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

/// The same input as people bring it.
fn disguises(problem: Problem, text: &str) -> Vec<Vec<u8>> {
    let crate::problem::Symbols { person, fire, .. } = problem.spec().symbols;
    let is_row = |line: &str| !line.starts_with(|c: char| c.is_ascii_digit() || c == '[');
    let spaced_by = |gap: &str| {
        let spaced = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(gap);
        text.lines()
            .map(|line| if is_row(line) { spaced(line) } else { line.to_owned() } + "\n")
            .collect::<String>()
    };
    let mixed: String = text
        .lines()
        .zip(["\n", "\r\n", "\r"].iter().cycle())
        .map(|(line, end)| format!("{line}{end}"))
        .collect();
    let mut forms = vec![
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        mixed,
        text.trim_end().to_owned(),
        format!("{text}\u{1A}"),
        format!("{}\u{1A}", text.trim_end()),
        format!("\n\n{}", text.replace('\n', "\n\n \n")),
        format!("\t{}", text.replace('\n', " \t\n    ")),
        text.replace('\n', " "),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{A0}").replace('\n', "\u{200B}\n\u{FEFF}").replace(',', ",\u{A0}"),
        text.replace('.', ".\u{200B}"),
        text.replace(',', " ,\n "),
        format!("\u{FEFF}{text}"),
        format!("예제 입력 1 복사\n{text}"),
        format!("## Sample Input #1\n\n```text\n{text}```\n"),
        format!("[Sample 1]\n~~~\n{text}~~~"),
        spaced_by(" "),
        spaced_by("\t").replace('\n', "  "),
        [person, fire].map(char::from).into_iter().fold(text.to_owned(), |text, symbol| {
            text.replace(symbol, &symbol.to_lowercase().to_string())
        }),
    ];
    if text.starts_with('[') {
        forms.extend([format!("grid = {text}"), format!("Example 1:\nInput: grid =\n{text}")]);
    }
    let mut forms: Vec<Vec<u8>> = forms.into_iter().map(String::into_bytes).collect();
    forms.push([&encoding_rs::EUC_KR.encode("예제 입력 1 복사\r\n").0, text.as_bytes()].concat());
    forms.extend([
        utf16(text, u16::to_le_bytes),
        utf16(&format!("예제 입력\r\n{text}"), u16::to_be_bytes),
    ]);
    forms
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn writing_then_reading_gives_the_same_maps(problem in prop::sample::select(Problem::ALL), seed: u64) {
        let (maps, text) = some_input(problem, seed, 128);
        prop_assert_eq!(Reader::new(text.as_bytes(), None).unwrap().problem(), problem);
        for level in levels() {
            prop_assert_eq!(outcome(text.as_bytes(), &[usize::MAX], level), (maps.clone(), None));
        }
    }

    #[test]
    fn every_accepted_form_gives_the_same_maps(problem in prop::sample::select(Problem::ALL), seed: u64, pieces in prop::collection::vec(1..200usize, 1..4)) {
        let (maps, text) = some_input(problem, seed, 64);
        for form in disguises(problem, &text) {
            prop_assert_eq!(outcome(&form, &pieces, Level::new()), (maps.clone(), None), "{}", String::from_utf8_lossy(&form));
        }
    }

    #[test]
    fn a_count_or_header_may_be_left_out(problem in prop::sample::select(Vec::from_iter(Problem::in_rows())), seed: u64) {
        let (maps, text) = some_input(problem, seed, 16);
        let uncounted = if problem.spec().is_counted() { text.split_once('\n').unwrap().1 } else { &text };
        prop_assert_eq!(&maps_of(uncounted), &maps);
        let bare: String = uncounted.lines().skip(1).take(maps[0].height()).map(|row| format!("{row}\n")).collect();
        // On one line and with no header, single cells could be a row or a column.
        let is_clear = |form: &Vec<u8>| form.contains(&b'\n') || form.contains(&b'\r') || maps[0].width() > 1 && !form.contains(&b'\t');
        for form in disguises(problem, &bare).into_iter().filter(is_clear) {
            prop_assert_eq!(&maps_of(&form), &maps[..1], "{}", String::from_utf8_lossy(&form));
        }
    }

    #[test]
    fn damaged_input_reads_the_same_however_it_is_split(
        problem in prop::sample::select(Problem::ALL),
        seed: u64,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, prop::sample::select(&b"\n\r #.@*JDS019-[],`\x1a\0\xa0\xe2x"[..])), 1..4),
        pieces in prop::collection::vec(1..100usize, 1..4),
    ) {
        for mut form in disguises(problem, &some_input(problem, seed, 16).1) {
            for (place, removed, inserted) in &edits {
                let at = place.index(form.len());
                form.splice(at..form.len().min(at + removed), [*inserted]);
            }
            prop_assert_eq!(outcome(&form, &pieces, levels().last().unwrap()), outcome(&form, &[usize::MAX], Level::new()));
        }
    }

    #[test]
    fn an_unknown_symbol_is_found_wherever_it_lies(seed: u64, place: prop::sample::Index) {
        let mut text = some_input(Problem::Fire, seed, 128).1.into_bytes();
        let cells: Vec<usize> = (0..text.len()).filter(|&at| b"#.*".contains(&text[at])).collect();
        let at = *place.get(&cells);
        text[at] = b'%';
        let (error, lines) = (error_of(&text), text[..at].split(|&byte| byte == b'\n').collect::<Vec<_>>());
        let place = (Some(lines.len() as u64), Some(lines[lines.len() - 1].len() as u64 + 1));
        prop_assert_eq!((error.kind(), (error.line(), error.column())), (UnknownSymbol, place));
    }

    #[test]
    fn any_bytes_give_maps_or_a_printable_error(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        let (_, error) = outcome(&bytes, &[7], Level::new());
        prop_assert!(!error.unwrap_or_default().contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn bad_input_is_named_with_its_place() {
    for (text, kind, line, column) in [
        ("", Empty, 1, 1),
        ("Sample Input\n", Empty, 2, 1),
        ("1\n3 2\n#@#\n##\n", RowLength, 4, 3),
        ("1\n3 2\n#@#\n####\n", RowLength, 4, 4),
        ("1\n3 2\n# @ # #\n# # #\n", RowLength, 3, 6),
        ("1\n4 3\n#@#\n####\n####\n", RowLength, 3, 4),
        ("#@#\n##\n", RowLength, 2, 3),
        ("1 4 2 ## #@ .. ##", SwappedSides, 1, 12),
        ("1\n3 2\n#@#\n", RowCount, 3, 4),
        ("1\n3 1\n#@#\n###\n", RowCount, 4, 1),
        ("2\n3 2\n#@#\n1 1\n@\n", RowCount, 4, 1),
        ("1\n3 2\n#@\n##\n##\n", SwappedSides, 3, 3),
        ("1\n2 3\n#@#\n###\n", SwappedSides, 3, 3),
        ("1\n2 4\n# # # #\n# @ . #\n", SwappedSides, 3, 4),
        ("1 2 3 #@# ###", SwappedSides, 1, 9),
        ("1 3 2 #@####", RowLength, 1, 10),
        ("3 1\n#J#\n", SwappedSides, 2, 2),
        ("5 #@#\n", UnknownSymbol, 1, 1),
        ("1\n3 1\n#@x\n", UnknownSymbol, 3, 3),
        ("1\n3 1\n#@#x\n", UnknownSymbol, 3, 4),
        ("1\n3 2\n#@#\n1##\n", UnknownSymbol, 4, 1),
        ("1\n3 1\n\u{A0}#@＃\n", UnknownSymbol, 3, 4),
        ("#ab#\n#@.#\n", UnknownSymbol, 1, 2),
        ("1\n3 1\n#.#\n", Person, 3, 4),
        ("1\n3 1\n@.@\n", Person, 3, 3),
        ("1 3\nS.*\n", Goal, 2, 4),
        ("1 3\nSDD\n", Goal, 2, 3),
        ("2\n1 1\n@\n", CaseCount, 3, 2),
        ("1\n1 1\n@\n1 1\n@\n", CaseCount, 4, 1),
        ("1\n1 1\n@\n%%%\n", CaseCount, 4, 1),
        ("1\n0 3\n", Header, 2, 1),
        ("1\n3 -1\n", Header, 2, 3),
        ("2\n1 1\n@\n1.5 1\n@\n", Header, 4, 1),
        ("1\n#@#\n", Header, 2, 1),
        ("1\n32769 32768\n", TooLarge, 2, 1),
        ("1\n1 99999999999999999999999\n", TooLarge, 2, 1),
        ("1\n30000 30000\n@..\n", RowLength, 3, 4),
        ("1\0\n\0@\0", Binary, 1, 1),
        ("1\n2 2\n@J\n..\n", Ambiguous, 3, 1),
        ("[[0,0],[0]]", RowLength, 1, 11),
        ("[[0],[0,0]]", RowLength, 1, 11),
        ("[[0,3]]", UnknownSymbol, 1, 5),
        ("[[0,0]", UnknownSymbol, 1, 7),
        ("[[1,0]]", Person, 1, 3),
        ("[[0,2]]", Goal, 1, 5),
    ] {
        let error = error_of(text);
        assert_eq!(
            (error.kind(), error.line(), error.column()),
            (kind, Some(line), Some(column)),
            "{text:?}: {error:#}"
        );
    }
}

#[test]
fn a_message_shows_the_line_with_controls_escaped() {
    let expected = "case 1, line 3, column 3: unknown symbol '\\u{1b}'\n 3 | #@\\u{1b}[2J\n   |   ^\nhelp: a fire map is made of @ * # .";
    assert_eq!(format!("{:#}", error_of("1\n3 1\n#@\u{1B}[2J\n")), expected);
    let long =
        format!("{:#}", error_of(format!("1\n1000 1\n@{}?{}", ".".repeat(500), ".".repeat(498))));
    assert!(long.contains(&format!("…{0}?{1}…", ".".repeat(36), ".".repeat(35))), "{long}");
}

#[test]
fn the_caret_allows_for_wide_characters() {
    let message = format!("{:#}", error_of("맵 = [[0,3]]"));
    assert!(message.contains("\n 1 | 맵 = [[0,3]]\n   |          ^\n"), "{message}");
}

#[test]
fn short_titles_in_cp949_are_read_as_korean() {
    for title in ["입력", "예제", "반례 1", "예제 입력 1 복사", "테스트 케이스"] {
        let input = [&encoding_rs::EUC_KR.encode(title).0, &b"\n@"[..]].concat();
        assert!(Reader::new(&input[..], None).unwrap().notes()[0].ends_with(title));
    }
}

#[test]
fn an_answer_in_cp949_is_compared_however_late_it_comes() {
    let text = format!("1\n5000 1\n@{}\n정답: 7\n", ".".repeat(4999));
    let bytes = encoding_rs::EUC_KR.encode(&text).0;
    let mut reader = Reader::new(&bytes[..], None).unwrap();
    assert_eq!(reader.by_ref().flatten().count(), 1);
    assert_eq!(
        reader.notes(),
        ["the pasted answer 7 on line 4 is wrong: the answer to case 1 is 1"]
    );
}

#[test]
fn titles_leave_a_note_and_fences_do_not() {
    let reader = Reader::new("예제 입력 1\n```\n@\n```".as_bytes(), None).unwrap();
    assert_eq!(reader.notes(), ["passed over line 1: 예제 입력 1"]);
}

#[test]
fn the_problem_can_be_named() {
    let read = |text: &str, problem| {
        Reader::new(text.as_bytes(), Some(problem))
            .and_then(|reader| reader.collect::<Result<Vec<_>, _>>())
    };
    assert_eq!(read("1 2\nJ.", Problem::FireUva).unwrap()[0].width(), 2);
    assert!(
        format!("{:#}", read("1 1\nJ", Problem::Fire).unwrap_err())
            .ends_with("use --problem fire-uva")
    );
    assert_eq!(read("1 1\nJ", Problem::HeadStart).unwrap_err().kind(), Header);
}

#[test]
fn a_person_far_into_a_large_map_still_tells_the_problem() {
    let text =
        format!("700 800\n{}{}A\n", format!("{}\n", ".".repeat(800)).repeat(699), ".".repeat(799));
    let map = &maps_of(text)[0];
    assert_eq!((map.goal(), map.start()), (crate::Goal::Edge, crate::Position::new(699, 799)));
}

#[test]
fn a_failed_read_is_never_taken_for_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    for text in ["", "#@#\n", "1 1\n@\n", "2\n1 1\n@\n1"] {
        let read = Reader::new(text.as_bytes().chain(Broken), None)
            .and_then(|reader| reader.collect::<Result<Vec<_>, _>>());
        assert_eq!(read.unwrap_err().kind(), Io, "{text:?}");
    }
}
