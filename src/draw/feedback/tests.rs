use std::time::Duration;

use regex_lite::Regex;

use super::*;
use crate::error::CommandError;
use crate::judge::plan::MapKind;
use crate::judge::{
    AnswerFault, Band, Complaint, Difference, Judgement, Mistake, Tracing, Twin, Untraced, Warning,
};
use crate::{Map, Problem};

fn page_of(judgement: std::result::Result<Judgement, CommandError>, language: Language) -> String {
    let (solution, problem) = ("my.c".into(), Problem::Fire);
    let judged = Judged { solution, problem, language: None, judgement, saved: Vec::new() };
    page("my.c", &judged, language).unwrap()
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
