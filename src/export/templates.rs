//! The files of a package that are templates, filled in for one problem.

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Error, UndefinedBehavior, context};
use regex_lite::Regex;

use crate::generate::Dice;
use crate::judge::plan::{MOST_CELLS, Test, targeted};
use crate::map::Question;
use crate::{Goal, Problem};

pub(super) struct Filled {
    pub statement: String,
    /// The statement in English and in Korean, for DOMjudge, which shows no LaTeX.
    pub page: String,
    pub settings: String,
    /// The problem's symbols and limits, in C++.
    pub constants: String,
}

pub(super) fn fill(problem: Problem, seed: u64) -> Result<Filled, Error> {
    let spec = problem.spec();
    let (goal, title) = match spec.goal {
        Goal::Shelter(_) => ("shelter", "Ahead of the Flood"),
        Goal::Edge => ("edge", "Ahead of the Monsters"),
        _ => ("outside", "Ahead of the Fire"),
    };
    let [width_first, _] = spec.in_header_order([true, false]);
    let facts = context! {
        goal,
        title,
        uuid => uuid(problem, seed),
        person => char::from(spec.symbols.person),
        fire => char::from(spec.symbols.fire),
        wall => char::from(spec.symbols.wall),
        floor => char::from(spec.symbols.floor),
        door => spec.symbols.door.map(char::from),
        impossible => spec.impossible,
        counted => spec.is_counted(),
        width_first,
        prints_route => spec.question == Question::Route,
        most_cases => Some(spec.limits.cases).filter(|&most| most < usize::MAX),
        most_side => spec.limits.max_side,
        most_cells => MOST_CELLS,
        megabytes => spec.megabytes.max(512),
    };
    let mut templates = Environment::new();
    templates
        .set_syntax(SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build()?);
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    let statement = templates.render_str(include_str!("statement.tex"), facts.clone())?;
    let in_korean = templates.render_str(include_str!("statement.ko.tex"), facts.clone())?;
    let versions = vec![
        context! { code => "en", statement => as_html(&statement), headings => vec!["Sample input", "Sample output"] },
        context! { code => "ko", statement => as_html(&in_korean), headings => vec!["예제 입력", "예제 출력"] },
    ];
    let sample = |Test { maps, .. }| {
        vec![
            problem.input_text(&maps).unwrap_or_default(),
            problem.answer_text(&maps).unwrap_or_default(),
        ]
    };
    let samples = Vec::from_iter(targeted::samples(problem).into_iter().map(sample));
    Ok(Filled {
        statement,
        page: templates
            .render_str(include_str!("statement.html"), context! { title, versions, samples })?,
        settings: templates.render_str(include_str!("problem.yaml"), facts.clone())?,
        constants: templates.render_str(include_str!("constants.cpp"), facts)?,
    })
}

/// Knows only the LaTeX that the statements use.
fn as_html(latex: &str) -> String {
    let rules = [
        (r"\\problemname\{(.*)\}", "<h1>$1</h1>"),
        (r"\\section\*\{(.*)\}", "<h2>$1</h2>"),
        (r"\\texttt\{\\?(.*?)\}", "<code>$1</code>"),
        (r"\\begin\{itemize\}", "<ul>"),
        (r"\\end\{itemize\}", "</ul>"),
        (r"\\item", "<li>"),
        (r"\$(\d+)\$", "$1"),
        (r"\$(.*?)\$", "<var>$1</var>"),
        (r"\\le", "≤"),
        (r"\\cdot", "×"),
        (r"\n\n([^<])", "\n<p>$1"),
    ];
    rules.iter().fold(latex.to_owned(), |text, (pattern, html)| {
        Regex::new(pattern).expect("the pattern is valid").replace_all(&text, *html).into_owned()
    })
}

/// A random identifier in the form that the format asks for, fixed by the problem and the seed.
fn uuid(problem: Problem, seed: u64) -> String {
    let mut dice = Dice::new(seed ^ (problem as u64) << 56);
    let digit =
        |place| if place == 'x' { char::from(b"0123456789abcdef"[dice.below(16)]) } else { place };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}
