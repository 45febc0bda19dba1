//! A report quotes a long output where it goes wrong.

use super::fake::*;
use super::learner::{self, Slip};
use crate::Map;
use crate::judge::*;
use crate::report::{Block, Report, quoted_part};

/// The last finding on a given input of 100 cases, of which only case 65 is a tie.
fn on_many_cases(program: impl Fn(Job) -> Outcome) -> Finding {
    let map = |case| if case == 65 { "#.*\n#@#\n###" } else { "#.#\n#@#\n###" };
    let maps: Vec<Map> = (1..=100).map(|case| map(case).parse().unwrap()).collect();
    let mut fake = Fake::new(program);
    fake.options.given = vec![("many.in".into(), maps)];
    fake.findings().pop().unwrap()
}

/// It allows ties, and `form` gives what it prints for each answer.
fn printing_as(form: fn(String) -> String) -> impl Fn(Job) -> Outcome {
    move |job| {
        let answer = |map| match learner::solve(map, &[Slip::Lead(0)]) {
            Some(seconds) => form(seconds.to_string()),
            None => form("IMPOSSIBLE".into()),
        };
        saying(maps_in(job).iter().map(answer).collect::<String>())
    }
}

/// The lines of the right answer, and of the output. What the web app stores must give the same.
fn quoted(finding: &Finding) -> [Vec<String>; 2] {
    let boxes = |finding: &Finding| {
        let mut report = Report::new(Default::default(), 100);
        report.evidence(finding);
        let line = |block: &Block| match block {
            Block::Item(spans) => Some(spans.iter().map(|span| span.text.as_str()).collect()),
            _ => None,
        };
        let runs = report.runs().map(|run| run.iter().filter_map(line).collect::<Vec<String>>());
        let mut boxes = Vec::from_iter(runs.filter(|lines| !lines.is_empty()));
        <[_; 2]>::try_from(boxes.split_off(boxes.len() - 2)).unwrap()
    };
    assert_eq!(boxes(&Finding { stdout: quoted_part(finding), ..finding.clone() }), boxes(finding));
    boxes(finding)
}

#[test]
fn a_late_wrong_answer_is_marked_in_both_boxes() {
    let [right, output] = quoted(&on_many_cases(printing_as(|answer| answer + "\n")));
    assert_eq!(right[5..8], ["  64 | 2", "> 65 | IMPOSSIBLE", "  66 | 2"]);
    assert_eq!(output[5..8], ["  64 | 2", "> 65 | 2", "  66 | 2"]);
}

#[test]
fn it_is_found_among_blank_lines_and_within_a_long_line() {
    let [_, spaced] = quoted(&on_many_cases(printing_as(|answer| answer + "\n\n")));
    assert_eq!(spaced[6], "> 129 | 2");
    let [_, one_line] = quoted(&on_many_cases(printing_as(|answer| answer + "  ")));
    assert_eq!(one_line, [format!("...{}", "2  ".repeat(36))]);
}

#[test]
fn it_is_found_among_lines_for_debugging_that_have_been_reported() {
    let finding = on_many_cases(printing_as(|answer| format!("solving case\n{answer}\n")));
    let [right, output] = quoted(&finding);
    assert_eq!((&*right[6], &*output[6]), ("> 65 | IMPOSSIBLE", "> 130 | 2"));
}

#[test]
fn an_output_that_ends_early_or_late_is_quoted_at_its_end() {
    let stops = |job: Job| printing(maps_in(job).iter().take(40).map(crate::solve));
    let crashes = |job: Job| match maps_in(job).len() {
        ..=40 => right(job),
        _ => Outcome { end: End::Crash(Crash::Abort), ..stops(job) },
    };
    for finding in [on_many_cases(stops), on_many_cases(crashes)] {
        let [right, output] = quoted(&finding);
        assert_eq!((&*right[6], &*output[output.len() - 1]), ("> 41 | 2", "  40 | 2"));
    }
    let goes_on = |job: Job| saying([right(job).stdout, b"done\n".to_vec()].concat());
    let [_, output] = quoted(&on_many_cases(goes_on));
    assert_eq!(output[5..], ["  100 | 2", "> 101 | done"]);
}
