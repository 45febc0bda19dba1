//! A batch takes a short cut through small maps of one size. The iterator never does, so it is the twin.

use super::*;
use crate::{Family, Generator};

fn one_by_one(bytes: &[u8]) -> (Vec<Map>, Option<String>) {
    let mut maps = Vec::new();
    let read = Reader::new(bytes, None)
        .and_then(|mut reader| reader.try_for_each(|map| map.map(|map| maps.push(map))));
    (maps, read.err().map(|error| format!("{error:#}")))
}

/// Runs of maps of one size, long enough for the short cut.
fn runs(problem: Problem, sizes: &[(usize, usize)], length: usize) -> (Vec<Map>, String) {
    let mut generator = Generator::new(problem, 1);
    let sizes = sizes.iter().flat_map(|&size| std::iter::repeat_n(size, length));
    let map = |(width, height)| generator.map(Family::Scatter, width, height).unwrap();
    let maps = Vec::from_iter(sizes.map(map));
    let text = problem.input_text(&maps).unwrap();
    (maps, text)
}

#[test]
fn runs_of_one_size_give_their_maps() {
    let sizes = [(1, 2), (3, 3), (7, 8), (8, 7), (15, 4), (63, 2), (64, 5), (2, 200), (50, 50)];
    for problem in Problem::in_rows() {
        let (maps, text) = runs(problem, &sizes, 700);
        for (level, piece) in levels().zip([usize::MAX, 1000, 77, 4096]) {
            assert!(outcome(text.as_bytes(), &[piece], level) == (maps.clone(), None), "{problem}");
        }
    }
}

#[test]
fn every_byte_of_a_repeated_case_is_checked() {
    for (width, height) in [(3, 2), (12, 10)] {
        let text = runs(Problem::Fire, &[(width, height)], 44).1.into_bytes();
        let case = text.len() / 44;
        for at in 40 * case..41 * case + 1 {
            for byte in *b"#.*@\n2?" {
                let mut damaged = text.clone();
                damaged[at] = byte;
                let found = outcome(&damaged, &[usize::MAX], Level::new());
                assert!(found == one_by_one(&damaged), "{:?} at {at}: {:?}", byte as char, found.1);
            }
        }
    }
}

#[test]
fn a_person_must_stand_on_a_cell() {
    let text = runs(Problem::Fire, &[(2, 2)], 44).1.into_bytes();
    let person = 400 + text[400..].iter().position(|&byte| byte == b'@').unwrap();
    // The person moves to every byte nearby, line ends and headers too.
    for at in person - 10..person + 10 {
        let mut damaged = text.clone();
        (damaged[person], damaged[at]) = (b'.', b'@');
        assert!(outcome(&damaged, &[usize::MAX], Level::new()) == one_by_one(&damaged), "{at}");
    }
}

#[test]
fn a_count_holds_within_a_run() {
    let text = runs(Problem::Fire, &[(9, 9)], 60).1;
    for count in ["", "33", "34", "40", "59", "60", "61"] {
        let text = text.replacen("60", count, 1);
        let found = outcome(text.as_bytes(), &[usize::MAX], Level::new());
        assert_eq!(found.1.is_none(), ["", "60"].contains(&count));
        assert!(found == one_by_one(text.as_bytes()), "{count}");
    }
}

#[test]
fn a_run_may_be_cut_short_anywhere() {
    let text = runs(Problem::Fire, &[(1, 1)], 60).1;
    for text in (200..text.len()).map(|length| format!("{}\n", &text[..length])) {
        let found = outcome(text.as_bytes(), &[usize::MAX], Level::new());
        assert!(found == one_by_one(text.as_bytes()), "{text:?}");
    }
}

#[test]
fn answers_pasted_under_a_run_are_checked() {
    let (maps, text) = runs(Problem::Fire, &[(1, 1)], 60);
    let answers = "1\n".repeat(50) + "7\n" + &"1\n".repeat(9);
    let text = format!("{text}Output\n{answers}");
    let mut reader = Reader::new(text.as_bytes(), None).unwrap();
    let (mut slots, mut batches) = (vec![Map::blank(); 64], Vec::new());
    while reader.has_more() {
        batches.push(reader.read_batch(&mut slots).unwrap().to_vec());
    }
    assert!(batches.concat() == maps && batches.len() < maps.len());
    assert!(reader.notes().last().unwrap().ends_with("case 51 is 1"), "{:?}", reader.notes());
}
