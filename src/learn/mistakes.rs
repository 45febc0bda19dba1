//! A page for each mistake. Its text has three parts: why it happens, what to see on the map, and the
//! cure. `examples.md` has the map and the code.

use serde::Serialize;

use super::markdown::{Markdown, Section, fenced, sections};
use crate::text::{Language, Learning};
use crate::{Map, Problem, Reader};

const EXAMPLES: &str = include_str!("examples.md");

#[derive(Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct MistakePage {
    pub id: &'static str,
    pub title: &'static str,
    /// The title of the group that it is listed in.
    pub group: &'static str,
    pub input: &'static str,
    /// What the input holds.
    #[serde(skip)]
    pub problem: Problem,
    #[serde(skip)]
    pub maps: Vec<Map>,
    /// Why it happens, and an input that shows it.
    pub text: Markdown,
    /// What the code usually looks like.
    pub code: Markdown,
    /// It has no heading, as a page folds it away.
    pub cure: Markdown,
}

pub fn ids() -> impl Iterator<Item = &'static str> {
    sections(EXAMPLES, "##").into_iter().map(|example| example.id)
}

impl MistakePage {
    pub fn new(id: &str, language: Language) -> Option<Self> {
        let with_id = |text| sections(text, "##").into_iter().find(|section| section.id == id);
        let groups = sections(language.teaching().mistakes, "#");
        let (group, prose) = groups.iter().find_map(|group| Some((group, with_id(group.body)?)))?;
        let example = with_id(EXAMPLES)?;
        let [why, on_the_map, cure] = prose.parts();
        let (input, diff) = (example.block("input")?, example.block("diff")?);
        let reader = Reader::new(input.as_bytes(), None).ok()?;
        let problem = reader.problem();
        let maps: Vec<Map> = reader.collect::<Result<_, _>>().ok()?;
        let evidence = evidence(&example, problem, &maps, on_the_map, language)?;
        let say = |words| language.say(&words);
        Some(Self {
            id: prose.id,
            title: prose.title,
            group: group.title,
            input,
            problem,
            maps,
            text: Markdown::of([why.to_owned(), evidence]),
            code: Markdown::of([
                format!("## {}", say(Learning::WrongCodeTitle(written_in(example.title)))),
                fenced("", &shown_diff(diff, Side::Wrong)),
            ]),
            cure: Markdown::of([
                cure.to_owned(),
                say(Learning::AboutDiff),
                fenced("diff", &shown_diff(diff, Side::Both)),
            ]),
        })
    }
}

/// The input, its answer, and what the mistake makes of it.
fn evidence(
    example: &Section,
    problem: Problem,
    maps: &[Map],
    on_the_map: &str,
    language: Language,
) -> Option<String> {
    let say = |words| language.say(&words);
    let mut blocks = vec![
        format!("## {}", say(Learning::ExampleTitle(problem))),
        fenced("", example.block("input")?),
        say(Learning::RightAnswer),
        fenced("", &problem.answer_text(maps).ok()?),
    ];
    if let Some(output) = example.block("prints") {
        blocks.extend([say(Learning::Prints), fenced("", output)]);
    }
    blocks.push(on_the_map.to_owned());
    if let Some(arguments) = example.block("generate") {
        let command = format!("fire-escape generate {arguments}");
        blocks.extend([say(Learning::LargeInput), fenced("", &command)]);
    }
    Some(blocks.join("\n\n"))
}

fn written_in(file: &str) -> &'static str {
    match file.rsplit('.').next() {
        Some("cpp") => "C++",
        Some("java") => "Java",
        Some("js") => "JavaScript",
        _ => "Python",
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    /// The code with the mistake.
    Wrong,
    /// That and the cure, with their marks.
    Both,
}

/// Each hunk loses the indent that its lines share, so that it fits a narrow screen.
fn shown_diff(diff: &str, side: Side) -> String {
    let hunk = |hunk: &str| {
        let lines = hunk.lines().map(|line| line.split_at(1));
        let lines = Vec::from_iter(lines.filter(|&(mark, _)| side == Side::Both || mark != "+"));
        let indent_of = |code: &str| code.bytes().take_while(|&byte| byte == b' ').count();
        let indent = lines.iter().map(|(_, code)| indent_of(code)).min().unwrap_or(0);
        let shown = |(mark, code): &(&str, &str)| match side {
            Side::Wrong => format!("{}\n", &code[indent..]),
            Side::Both => format!("{mark} {}\n", &code[indent..]),
        };
        String::from_iter(lines.iter().map(shown))
    };
    let hunks = diff.split("@@\n").map(hunk).filter(|hunk| !hunk.is_empty());
    Vec::from_iter(hunks).join("...\n")
}
