//! Crashes, bad accesses, and the lines that they are on.

use std::time::Duration;

use super::fake::*;
use super::learner::{self, Slip};
use crate::judge::*;
use crate::{Map, solve};

const SOURCE: &str = "one\ntwo\n\tthree\nfour";
const BAD_INDEX: &str = "my.c:3:9: runtime error: index -1 out of bounds for type 'char [1000]'";

/// It answers as `answer` does, and its checked build stops on the maps that `strays` picks.
fn checked<'a>(
    answer: impl Fn(&Map) -> Option<u32> + 'a,
    strays: impl Fn(&Map) -> bool + 'a,
) -> Fake<'a> {
    let mut fake = Fake::new(move |job| match maps_in(job) {
        maps if job.is_checked && maps.iter().any(&strays) => crashing(Crash::Status(1), BAD_INDEX),
        maps => printing(maps.iter().map(&answer)),
    });
    (fake.source, fake.has_checked_build) = (SOURCE, true);
    fake
}

#[test]
fn each_languages_message_gives_its_error_and_the_users_line() {
    for (message, error, line) in [
        (
            "Traceback:\n  File \"my.c\", line 4, in <module>\n  File \"my.c\", line 3, in f\n    x\nIndexError: no\n",
            "IndexError: no",
            Some(3),
        ),
        (
            "Exception in thread \"main\" java.lang.NumberFormatException: For \"#\"\n\tat java.base/A.b(A.java:1)\n\tat Main.f(my.c:3)\n\tat Main.main(my.c:4)",
            "NumberFormatException: For \"#\"",
            Some(3),
        ),
        (
            "my.c:3\nthree\n^\n\nTypeError: no\n    at f (my.c:3:9)\n    at g (my.c:4:1)",
            "TypeError: no",
            Some(3),
        ),
        (
            "thread 'main' panicked at my.c:3:5:\nindex out of bounds\nnote: x",
            "index out of bounds",
            Some(3),
        ),
        ("error[E0308]: mismatched types\n --> my.c:3:5", "mismatched types", Some(3)),
        (
            "In file included from my.c:1:\nmy.c:4:1:   required from here\nmy.c:3:2: error: expected ';'",
            "expected ';'",
            Some(3),
        ),
        (
            "In file included from my.c:1:\nmy.c:3:1:   required from here\n/usr/x.h:9:2: error: no match",
            "no match",
            Some(3),
        ),
        (
            "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n #0 0x1 in f dummy.c:2\n #1 0x2 in main my.c:3",
            "heap-buffer-overflow",
            Some(3),
        ),
        (
            "==1==ERROR: AddressSanitizer: attempting double-free on 0x1 in thread T0:\n #1 0x2 in main my.c:3",
            "attempting double-free",
            Some(3),
        ),
        (
            "==1==ERROR: AddressSanitizer: attempting free on address which was not malloc()-ed: 0x1",
            "attempting free on address which was not malloc()-ed",
            None,
        ),
        ("my.c:99:1: error: \u{1b}[2J", "\\u{1b}[2J", None),
    ] {
        let location = ErrorLocation::find(message, SourceCode { name: "my.c", text: SOURCE });
        assert_eq!(
            location,
            ErrorLocation {
                error: Some(error.into()),
                line: line.map(|line| (line, "three".into()))
            }
        );
    }
}

#[test]
fn a_full_heap_is_the_memory_limit_and_any_other_crash_is_itself() {
    let complaint =
        |stderr| Fake::new(move |_| crashing(Crash::Status(1), stderr)).finding().complaint;
    assert_eq!(complaint("MemoryError"), Complaint::OutOfMemory { megabytes: 256 });
    assert_eq!(complaint("IndexError"), Complaint::Crash(Crash::Status(1)));
}

#[test]
fn the_search_goes_on_past_a_crash_to_a_slip_and_to_another_crash() {
    let mut fake = Fake::new(|job| match maps_in(job) {
        maps if maps.iter().any(|map| map.fire.count() == 0) => {
            crashing(Crash::Status(1), "my.c:2")
        }
        maps if maps.iter().any(|map| map.fire.count() == 5) => {
            crashing(Crash::Status(1), "my.c:4")
        }
        maps => printing(maps.iter().map(|map| learner::solve(map, &[Slip::Lead(0)]))),
    });
    fake.source = SOURCE;
    let found: Vec<_> = fake
        .until(plan::MapKind::Reordered)
        .findings()
        .into_iter()
        .map(|found| (found.mistake, found.location.line_number()))
        .collect();
    assert_eq!(
        found,
        [(Some(Mistake::NeedsAFire), Some(2)), (Some(Mistake::Tie), None), (None, Some(4))]
    );
}

#[test]
fn a_crash_on_a_kind_of_map_is_named_only_if_like_maps_get_the_right_answers() {
    let first_id = |answer: fn(&Map) -> Option<u32>| {
        let is_thin = |map: &Map| map.width().min(map.height()) == 1;
        let fake = Fake::new(move |job| match maps_in(job) {
            maps if maps.iter().any(is_thin) => crashing(Crash::Status(1), ""),
            maps => printing(maps.iter().map(answer)),
        });
        id(&fake.finding())
    };
    assert_eq!(first_id(solve), "thin-map");
    // That is also the answer to most maps of two rows.
    assert_eq!(first_id(|_| Some(1)), "unknown");
}

#[test]
fn a_stack_that_ends_is_deep_only_on_a_long_way() {
    let overflowing = |most: u32| {
        Fake::new(move |job| match maps_in(job).iter().any(|map| solve(map) > Some(most)) {
            true => crashing(Crash::Status(1), "RecursionError: maximum recursion depth exceeded"),
            false => printing(maps_in(job).iter().map(solve)),
        })
    };
    assert_eq!(overflowing(500).finding().mistake, Some(Mistake::DeepRecursion));
    assert_eq!(overflowing(2).finding().mistake, None);
}

#[test]
fn a_bad_access_that_does_no_harm_is_only_a_warning() {
    let at_left_edge = |map: &Map| map.start().column == 0;
    let mut fake = checked(|map| learner::solve(map, &[Slip::Lead(0)]), |_| true);
    (fake.options.budget, fake.limits.time) = (Some(Duration::ZERO), Duration::from_secs(20));
    let Judgement { findings, warnings, .. } = fake.judge();
    assert!(matches!(
        &findings[..],
        [Finding { mistake: Some(Mistake::Tie), location: ErrorLocation { line: None, .. }, .. }]
    ));
    assert!(
        matches!(warnings.last(), Some(Warning::Undefined(location)) if location.line_number() == Some(3))
    );

    // Here it does harm only at the greatest width, but a wider array would only hide it.
    let finding = checked(
        |map| solve(map).filter(|_| !at_left_edge(map) || map.width() < 1000),
        at_left_edge,
    )
    .finding();
    assert_eq!(
        (finding.mistake, finding.location.line_number()),
        (Some(Mistake::OutOfBounds), Some(3))
    );
}

#[test]
fn an_array_that_is_too_short_gets_its_line_too() {
    let is_widest = |map: &Map| map.width() == 1000;
    let finding = checked(|map| solve(map).filter(|_| !is_widest(map)), is_widest).finding();
    assert_eq!(
        (finding.mistake, finding.location.line_number()),
        (Some(Mistake::SmallArray { side: 1000 }), Some(3))
    );
}
