//! Programs that read or print something other than they should, and may have the race wrong too.

use super::fake::*;
use super::learner::{self, Slip};
use crate::judge::*;
use crate::{Problem, Reader, solve};

type Misprint = fn(String) -> String;

/// The findings for a program that allows ties, and whose output is changed by `misprint`.
fn printed_as(misprint: Misprint) -> Vec<Finding> {
    let program =
        |job: Job| saying(misprint(String::from_utf8(allowing_ties(job).stdout).unwrap()));
    Fake::new(program).on_targeted_maps().findings()
}

fn allowing_ties(job: Job) -> Outcome {
    printing(maps_in(job).iter().map(|map| learner::solve(map, &[Slip::Lead(0)])))
}

#[test]
fn a_misprint_is_named_and_then_seen_past() {
    use Mistake::*;
    let own_word = |said: &str| WrongWord { said: said.into(), right: "IMPOSSIBLE" };
    let cases: [(Misprint, &[_]); 12] = [
        (|output| output.replace("IMPOSSIBLE\n", ""), &[SilentWhenTrapped]),
        (
            |output| {
                output.lines().map(|line| format!("IMPOSSIBLE\n{line}\nIMPOSSIBLE\n")).collect()
            },
            &[AnswersTwice],
        ),
        (
            |output| {
                let (traps, escapes): (Vec<&str>, _) =
                    output.lines().partition(|line| line.len() > 9);
                [escapes, traps].concat().join("\n")
            },
            &[OutOfOrder],
        ),
        (|output| output.replace("IMPOSSIBLE", "Impossible"), &[LetterCase]),
        (|output| output.replace("IMPOSSIBLE", "-1"), &[own_word("-1")]),
        (|output| output.replace("IMPOSSIBLE", "no way"), &[own_word("no way")]),
        (|output| output.replace('\n', "\n[1, 2] done\n"), &[DebugOutput]),
        (|output| output.lines().map(|line| format!("7\n{line}\n")).collect(), &[DebugOutput]),
        (|output| output.lines().map(|line| format!("Case 1: {line}\n")).collect(), &[DebugOutput]),
        (|output| output.replace('\n', "\nIMPOSSIBLE\n"), &[AnswersTwice]),
        (|output| format!("start\n{}", output.to_lowercase()), &[DebugOutput, LetterCase]),
        (|output| output.lines().next().unwrap_or_default().to_owned(), &[QuitsEarly]),
    ];
    for (misprint, expected) in cases {
        let found: Vec<_> =
            printed_as(misprint).into_iter().map(|finding| finding.mistake).collect();
        assert_eq!(found, Vec::from_iter(expected.iter().cloned().chain([Tie]).map(Some)));
    }
}

#[test]
fn output_that_cannot_be_mended_is_not_taken_for_a_misprint() {
    let mistakes = |misprint: Misprint| -> Vec<_> {
        printed_as(misprint).into_iter().filter_map(|finding| finding.mistake).collect()
    };
    assert_eq!(mistakes(|_| String::new()), [Mistake::NoOutput]);
    assert_eq!(mistakes(|_| "7 7".into()), []);
    let [glued, tie] = &printed_as(|output| output.replace('\n', ""))[..] else { panic!() };
    assert_eq!((&glued.mistake, glued.maps.len()), (&None, 2));
    assert_eq!(tie.mistake, Some(Mistake::Tie));
}

#[test]
fn a_program_that_reads_its_own_file_is_given_it_but_only_inside_its_folder() {
    let mut fake = Fake::new(|job| {
        assert!(job.local_files.iter().all(|path| path.is_relative() && !path.starts_with("..")));
        let has_file = job.local_files.contains(&"data/5427.txt".into());
        if has_file { allowing_ties(job) } else { crashing(Crash::Status(1), "") }
    });
    fake.source = r#"open("data/5427.txt"); open("../up.txt"); open("/root.txt")"#;
    assert_eq!(fake.on_targeted_maps().ids(), ["local-file", "tie"]);
}

#[test]
fn another_format_is_recognised_in_a_faulty_program_too() {
    let mut sibling = Fake::solving(Problem::FireUva, |map| {
        learner::solve(map, &[Slip::NeverIs(-1)]).map(i64::from)
    });
    sibling.options.problem = Some(Problem::Fire);
    let found: Vec<_> = sibling
        .on_targeted_maps()
        .findings()
        .into_iter()
        .map(|finding| (finding.problem, finding.mistake))
        .collect();
    let expected = [
        (Problem::Fire, Some(Mistake::SiblingProblem(Problem::FireUva))),
        (Problem::FireUva, Some(Mistake::UnreachedBurns)),
    ];
    assert_eq!(found, expected);

    let height_first = Fake::new(|job| {
        let as_uva = String::from_utf8_lossy(job.input).replace('@', "J").replace('*', "F");
        let maps =
            Reader::new(as_uva.as_bytes(), Some(Problem::FireUva)).into_iter().flatten().flatten();
        printing(maps.map(|map| learner::solve(&map, &[Slip::Lead(0)])))
    });
    assert_eq!(height_first.on_targeted_maps().ids(), ["swapped-sides", "tie"]);
}

#[test]
fn the_map_that_is_complained_of_is_the_first_that_is_wrong() {
    let findings = Fake::new(|_| saying("7\n")).on_targeted_maps().findings();
    let [Finding { maps, complaint, mistake: None, .. }] = &findings[..] else {
        panic!("{findings:?}")
    };
    assert_eq!((maps.len(), complaint.wrong_case()), (1, Some(0)));
    assert_ne!(solve(&maps[0]), Some(7));
}

#[test]
fn prints_that_swamp_a_large_map_are_no_second_mistake() {
    let fake = Fake::new(|job| {
        let Outcome { stdout, .. } = right(job);
        match job.input.len() {
            ..3000 => saying([b"debug\n", &stdout[..]].concat()),
            length => Outcome { end: End::OutOfTime, ..saying("debug\n".repeat(2 * length)) },
        }
    });
    assert_eq!(fake.ids(), ["debug-output"]);
}

#[test]
fn what_is_wrong_behind_a_local_file_is_found_or_else_said_to_be_possible() {
    let mut fake =
        Fake::new(|job| match (job.local_files.is_empty(), job.input.contains(&b'\r')) {
            (true, _) => crashing(Crash::Status(1), "Error: ENOENT"),
            (false, false) => crashing(Crash::Status(1), "TypeError: no rows"),
            (false, true) => allowing_ties(job),
        });
    fake.source = "readFileSync('input.txt')";
    assert_eq!(fake.on_targeted_maps().ids(), ["local-file", "windows-line-ends", "tie"]);

    let mut fake = Fake::new(|_| crashing(Crash::Status(1), "Error: ENOENT"));
    fake.source = "readFileSync('/home/kim/input.txt')";
    let Judgement { findings, warnings, .. } = fake.judge();
    assert_eq!(Vec::from_iter(findings.iter().map(id)), ["local-file"]);
    assert!(matches!(warnings[..], [Warning::MayHideMore]));
}

#[test]
fn a_wrong_word_is_shown_where_there_is_no_escape_and_quoted_as_it_was_printed() {
    let fake = Fake::new(|job| {
        let answer =
            |map| learner::solve(map, &[Slip::MissesEdgeAtStart, Slip::DiesUnderfoot]).unwrap_or(0);
        printing(maps_in(job).iter().map(|map| Some(answer(map))))
    });
    let findings = fake.on_targeted_maps().findings();
    assert_eq!(
        (id(&findings[0]), solve(&findings[0].maps[0]), findings.len()),
        ("wrong-word", None, 3)
    );
    for Finding { complaint, stdout, .. } in &findings {
        let Complaint::WrongAnswer { fault: AnswerFault::Differs { said, .. }, .. } = complaint
        else {
            panic!("{complaint:?}")
        };
        assert_eq!(said, stdout.trim());
    }
}

#[test]
#[ignore = "it takes several seconds"]
fn numbers_that_are_right_by_chance_are_no_sign_of_another_form_of_input() {
    for (noise, numbers) in (0..40).flat_map(|noise| [(noise, 3), (noise, 5)]) {
        let fake = Fake::new(|job| {
            let sum: usize =
                job.input.iter().enumerate().map(|(at, &byte)| at * usize::from(byte)).sum();
            saying(format!("{}\n", 2 + (sum + noise) / 7 % numbers))
        });
        assert_eq!(fake.on_targeted_maps().finding().mistake, None, "{noise} {numbers}");
    }
}
