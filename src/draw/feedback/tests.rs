use std::slice;
use std::time::Duration;

use base64::prelude::*;
use regex_lite::Regex;

use super::*;
use crate::error::CommandError;
use crate::judge::plan::MapKind;
use crate::judge::{
    AnswerFault, Band, Complaint, Difference, Finding, Judgement, Mistake, Tracing, Twin, Untraced,
    Warning,
};
use crate::report::Judged;
use crate::text::Language;
use crate::{Map, Problem};

fn page_of(judgement: std::result::Result<Judgement, CommandError>, language: Language) -> String {
    let (solution, problem) = ("my.c".into(), Problem::Fire);
    let judged = Judged {
        solution,
        student: "my".into(),
        problem,
        language: None,
        judgement,
        saved: Vec::new(),
    };
    student_page("my.c", &judged, Readers::of_the_command(language)).unwrap()
}

/// A corridor of `length` cells, with the person at its closed end.
fn corridor(length: usize) -> Map {
    let wall = "#".repeat(length + 1);
    format!("{wall}\n#@{}\n{wall}", ".".repeat(length - 1)).parse().unwrap()
}

fn wrong_on(map: Map) -> Finding {
    let complaint = Complaint::WrongAnswer { case: None, fault: AnswerFault::Missing };
    Finding { complaint, maps: vec![map], ..Finding::default() }
}

#[test]
fn a_student_is_told_of_no_option_and_no_budget() {
    let judgement = || Judgement {
        findings: vec![Finding {
            mistake: Some(Mistake::SiblingProblem(Problem::Slikar)),
            is_cut_short: true,
            tracing: Tracing { untraced: Some(Untraced::BudgetSpent), ..Tracing::default() },
            ..wrong_on(corridor(100))
        }],
        warnings: vec![
            Warning::BudgetRanOut(MapKind::Extreme),
            Warning::NearTimeLimit { took: Duration::from_secs(3), limit: Duration::from_secs(4) },
            Warning::NearMemoryLimit { megabytes: 250, limit: 256 },
            Warning::NotSaved { folder: "coach".into(), cause: std::io::ErrorKind::Other.into() },
        ],
        ..Judgement::default()
    };
    let refused = || CommandError::ToolNeedsRights { tool: "cc".into(), said: Vec::new() };
    let unseen = Regex::new("(?s)<style>.*?</style>|<script.*?</script>").unwrap();
    for &language in Language::ALL {
        let [judged, not_judged] = [Ok(judgement()), Err(refused())]
            .map(|judgement| unseen.replace_all(&page_of(judgement, language), "").into_owned());
        assert!(judged.contains("250 MB") && not_judged.contains("cc"));
        for words in [judged, not_judged] {
            assert!(!["--", "budget", "coach"].iter().any(|word| words.contains(word)), "{words}");
        }
    }
}

#[test]
fn a_twin_is_given_as_a_file_and_as_text() {
    for (length, text) in [(3, " #  @  . "), (20, "#@..................\n")] {
        let (map, band) = (corridor(length - 1), Band { is_rows: false, first: 2, length: 1 });
        let file = BASE64_STANDARD.encode(Problem::Fire.input_bytes(slice::from_ref(&map)));
        let twin = Some(Twin { map, difference: Difference::Without(band) });
        let findings = vec![Finding { twin, ..wrong_on(corridor(length)) }];
        let page = page_of(Ok(Judgement { findings, ..Judgement::default() }), Language::English);
        let link = format!(r#"download="twin-1.txt" href="data:text/plain;base64,{file}">"#);
        assert!(page.contains(&link) && page.contains(text), "{length}");
    }
}

fn handed_in(student: &str, mistakes: &[Option<Mistake>]) -> Judged {
    let finding =
        |mistake: &Option<Mistake>| Finding { mistake: mistake.clone(), ..wrong_on(corridor(3)) };
    Judged {
        solution: format!("{student}.py"),
        student: student.into(),
        problem: Problem::Fire,
        language: None,
        judgement: Ok(Judgement {
            findings: mistakes.iter().map(finding).collect(),
            ..Judgement::default()
        }),
        saved: Vec::new(),
    }
}

#[test]
fn the_class_page_counts_students_and_puts_the_commonest_named_mistake_first() {
    let [tie, file] = [Mistake::Tie, Mistake::LocalFile].map(Some);
    let results = [
        handed_in("kim", &[None, file.clone()]),
        handed_in("kim", &[file.clone(), None]),
        handed_in("kim", &[file]),
        handed_in("lee", &[None, tie.clone()]),
        handed_in("park", &[tie, None]),
        handed_in("choi", &[]),
    ];
    let page =
        class_page(&results, &vec![None; 6], Readers::of_the_command(Language::English)).unwrap();
    let table = page.split("table").find(|part| part.contains(r#"scope="row""#)).unwrap();
    let words = Regex::new(r"(\s*<[^>]*>\s*)+").unwrap().replace_all(table, "|");
    let expected = "|tie|2 students|lee, park|local-file|1 student|kim|\
                    wrong answer with no known mistake|3 students|kim, lee, park";
    assert!(words.contains(expected), "{words}");
    assert!(page.contains("Of 6 solutions, 5 failed and 1 passed every test.</p>"));
}

#[test]
fn a_mistakes_section_can_be_shown_to_the_class() {
    for &language in Language::ALL {
        let page = class_page(
            &[handed_in("kim", &[Some(Mistake::Tie)])],
            &[None],
            Readers::of_the_command(language),
        )
        .unwrap();
        let section = page.split("section").find(|part| part.contains("<h2>")).unwrap();
        let (in_sight, folded) = section.split_once("<details>").unwrap();
        assert!(in_sight.contains("<svg") && !in_sight.contains("IMPOSSIBLE"), "{in_sight}");
        assert!(folded.contains("IMPOSSIBLE") && !section.contains("kim"));
    }
}

#[test]
fn a_students_name_stays_text_in_the_class_page_and_its_links() {
    let name = "javascript:<b>\"#?%";
    let results = [handed_in(name, &[Some(Mistake::Tie)])];
    let page = class_page(
        &results,
        &[Some(format!("{name}.html"))],
        Readers::of_the_command(Language::English),
    )
    .unwrap();
    assert!(page.contains(r#"href="javascript%3A%3Cb%3E%22%23%3F%25.html">javascript:&lt;b&gt;"#));
    assert!(!page.contains("<b>"));
}
