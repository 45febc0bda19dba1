use std::collections::BTreeSet;

use pulldown_cmark::{Event, Parser};

use super::lesson::steps;
use super::markdown::Markdown;
use super::mistakes::{MistakePage, ids};
use super::solutions::{SOLUTIONS, is_comment};
use super::statement::{Limits, Statement, sample};
use crate::judge::Mistake;
use crate::text::Language;
use crate::{Map, Problem, solve};

fn is_korean(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

/// It is in its language, and has no mark that Markdown took for something else, or left unread.
fn check(Markdown(text): &Markdown, language: Language) {
    assert_eq!(is_korean(text), language == Language::Korean, "{text}");
    let prose = String::from_iter(text.split("```").step_by(2));
    for event in Parser::new(&prose) {
        match event {
            Event::Text(words) => assert!(!words.contains(['*', '`']), "{words} in {text}"),
            Event::Html(html) | Event::InlineHtml(html) => panic!("{html} in {text}"),
            _ => {}
        }
    }
}

#[test]
fn every_mistake_has_a_page_in_every_language() {
    assert_eq!(BTreeSet::from_iter(ids()), BTreeSet::from_iter(Mistake::IDS.iter().copied()));
    for &language in Language::ALL {
        for id in ids() {
            let MistakePage { text, code, cure, .. } = MistakePage::new(id, language).expect(id);
            [text, code, cure].iter().for_each(|part| check(part, language));
        }
    }
}

#[test]
fn the_manual_lists_every_mistake_by_its_title() {
    let manual = include_str!("../../docs/mistakes.md");
    for id in ids() {
        let title = MistakePage::new(id, Language::English).unwrap().title;
        assert!(manual.contains(&format!("| `{id}` | {title} |")), "{id}");
    }
}

#[test]
fn the_lesson_asks_the_same_in_every_language() {
    let outline = |language| {
        Vec::from_iter(steps(language).into_iter().map(|step| {
            [step.intro, step.question, step.explanation].iter().for_each(|it| check(it, language));
            let rights = Vec::from_iter(step.choices.iter().map(|choice| choice.is_right));
            assert!(rights.is_empty() || rights.iter().filter(|&&right| right).count() == 1);
            (step.id, rights)
        }))
    };
    assert_eq!(outline(Language::English), outline(Language::Korean));
}

#[test]
fn the_lessons_maps_have_the_answers_that_it_gives() {
    let steps = steps(Language::English);
    let answer = |id| {
        let step = steps.iter().find(|step| step.id == id).unwrap();
        solve(&step.map.parse::<Map>().unwrap())
    };
    assert_eq!(
        ["race", "tie", "two-pass", "from-exits", "siblings"].map(answer),
        [Some(6), None, Some(5), Some(5), Some(4)]
    );
}

#[test]
fn each_statement_has_a_valid_sample_with_the_answer_that_it_works_out() {
    let answer = |problem: Problem| problem.answer_text(&[sample(problem)]).unwrap();
    assert_eq!(
        [Problem::Fire, Problem::Slikar, Problem::Monsters, Problem::HeadStart].map(answer),
        ["4\n", "6\n", "YES\n3\nRDD\n", "1\n"]
    );
    for &problem in Problem::ALL {
        assert!(problem.allows(&sample(problem)), "{problem}");
        for &language in Language::ALL {
            check(&Statement::new(problem, language, Limits::OfItsJudge).text, language);
        }
    }
}

#[test]
fn a_worked_example_draws_each_second() {
    let text = Statement::new(Problem::HeadStart, Language::English, Limits::OfItsJudge).text.0;
    let frames = "\
0     1     2     3
@.*   @**   ***   ***
.##   .##   @##   *##
..D   ..D   ..D   @.D

4     5
***   ***
*##   *##
*@D   **@
";
    assert!(text.contains(frames), "{text}");
}

#[test]
fn a_methods_solutions_have_the_same_comments_in_each_language() {
    let comments = |source: String| {
        let lines = source.lines().filter(|line| is_comment(line));
        Vec::from_iter(lines.map(|line| line.trim_start_matches([' ', '#', '/']).to_owned()))
    };
    for solution in SOLUTIONS {
        let first = SOLUTIONS.iter().find(|other| other.method == solution.method).unwrap();
        for &language in Language::ALL {
            let found = comments(solution.source(Some(language)));
            assert_eq!(found, comments(first.source(Some(language))));
            assert!(found.iter().all(|line| is_korean(line) == (language == Language::Korean)));
        }
        assert_eq!(comments(solution.source(None)), [""; 0]);
    }
}
