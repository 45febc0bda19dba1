//! The lesson. A step of its text has three parts: what it tells, a question, and what it tells once
//! the reader has answered.

use serde::Serialize;

use super::drawn;
use super::markdown::{Markdown, Section, fenced, sections};
use super::statement::sample;
use crate::Problem;
use crate::explain::Scene;
use crate::report::Report;
use crate::text::{Language, Learning};

const FOR_METHODS: &str = "###.##/#.*.@#/#.##.#/#....#/###.##";

/// The map of each step. The last one has the statement's sample.
const MAPS: &[(&str, &str)] = &[
    ("race", "##.####/#*..@.#/#.###.#/#.....#/####.##"),
    ("rings", "......./..#..../..#*.../....##./@......"),
    ("queue", ".*../.#../...@"),
    ("fires", "*.....*/......./...@.../......./*......"),
    ("tie", "###.###/#@...*#/#######"),
    ("never", "#######/#*.#..#/#..#.@./#######"),
    ("two-pass", FOR_METHODS),
    ("lockstep", FOR_METHODS),
    ("from-exits", FOR_METHODS),
    ("agree", FOR_METHODS),
    ("cost", "........./........./....*..../...*@*.../....*..../........./........."),
];

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct LessonStep {
    pub id: &'static str,
    pub title: &'static str,
    /// Rows in the symbols of `fire`.
    pub map: String,
    pub intro: Markdown,
    pub question: Markdown,
    /// There are none if the answer is some of the map's cells.
    pub choices: Vec<Choice>,
    pub explanation: Markdown,
}

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    pub text: &'static str,
    pub is_right: bool,
}

pub fn steps(language: Language) -> Vec<LessonStep> {
    sections(language.teaching().lesson, "#").iter().map(step).collect()
}

fn step(section: &Section<'static>) -> LessonStep {
    let [intro, asked, explanation] = section.parts();
    let (question, choices) = asked.split_once("\n\n").unwrap_or((asked, ""));
    let choice = |line: &'static str| {
        let (checkbox, text) = line.split_once("] ").expect("a choice has a checkbox");
        Choice { text, is_right: checkbox.ends_with('x') }
    };
    let drawing = MAPS.iter().find(|(id, _)| *id == section.id);
    let map = drawing.map_or_else(|| sample(Problem::Fire), |(_, drawing)| drawn(drawing));
    LessonStep {
        id: section.id,
        title: section.title,
        map: map.to_string().trim_end().to_owned(),
        intro: intro.into(),
        question: question.into(),
        choices: choices.lines().map(choice).collect(),
        explanation: explanation.into(),
    }
}

/// The whole lesson as text. In place of a live map, each answer has the fire's times.
pub fn add_to(report: &mut Report) {
    let language = report.language;
    let say = |words| language.say(&words);
    Markdown::of([format!("# {}", say(Learning::LessonTitle)), say(Learning::AboutLessonMaps)])
        .add_to(report);
    for (number, step) in (1..).zip(steps(language)) {
        let right = step.choices.iter().find(|choice| choice.is_right);
        Markdown::of([
            format!("## {number}. {}", step.title),
            step.intro.0,
            fenced("", &format!("{}\n", step.map)),
            format!("{}: {}", say(Learning::Question), step.question.0),
            step.choices.iter().map(|choice| format!("- {}\n", choice.text)).collect(),
        ])
        .add_to(report);
        report.times(&Scene::new(Problem::Fire, 1, drawn(&step.map)));
        let answer = right.map(|right| format!("{}: {}", say(Learning::Answer), right.text));
        Markdown::of(answer.into_iter().chain([step.explanation.0])).add_to(report);
    }
}
