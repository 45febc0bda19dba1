//! A problem's statement. Each language has one template, which the problem's facts fill in.

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Error, UndefinedBehavior, Value, context};

use super::drawn;
use super::markdown::Markdown;
use crate::explain::Scene;
use crate::judge::plan::MOST_CELLS;
use crate::map::Question;
use crate::problem::UNLIMITED_WAIT;
use crate::text::Language;
use crate::{Goal, Map, Position, Problem};

/// So many maps stand side by side, which fits a phone.
const FRAMES_A_LINE: usize = 4;

pub struct Statement {
    pub title: String,
    /// All that follows the title.
    pub text: Markdown,
}

/// Whose limits of time, memory and size a statement gives.
#[derive(Clone, Copy, PartialEq)]
pub enum Limits {
    OfItsJudge,
    OfAPackage,
}

impl Statement {
    pub fn new(problem: Problem, language: Language, limits: Limits) -> Self {
        let maps = [sample(problem)];
        let filling = context! {
            is_package => limits == Limits::OfAPackage,
            sample => problem.input_text(&maps).expect("the sample has the problem's goal"),
            answer => problem.answer_text(&maps).expect("the sample has the problem's goal"),
            frames => frames(&Scene::new(problem, 1, sample(problem))),
            ..facts(problem)
        };
        let page = filled(language.teaching().statement, filling).expect("the template is valid");
        let (title, text) = page.split_once('\n').expect("a title comes first");
        Self { title: title.trim_start_matches("# ").to_owned(), text: text.into() }
    }
}

/// The map of its worked example. The statement's last paragraph describes it.
pub fn sample(problem: Problem) -> Map {
    drawn(match problem.spec().goal {
        Goal::Outside => "##.##/#*.##/##@.#/###.#/###.#",
        Goal::Edge => "##.##/#M.##/##A.#/###.#/###.#",
        Goal::Shelter(_) => "*.D./XSX./X...",
        Goal::Safehouse(_) => "[[0,0,1],[0,2,2],[0,0,0]]",
    })
}

/// What a template may say of a problem.
pub fn facts(problem: Problem) -> Value {
    let spec = problem.spec();
    let [width_first, _] = spec.in_header_order([true, false]);
    context! {
        goal => match spec.goal {
            Goal::Outside => "outside",
            Goal::Edge => "edge",
            Goal::Shelter(_) => "shelter",
            Goal::Safehouse(_) => "safehouse",
        },
        judge => spec.judge,
        function => spec.function,
        person => char::from(spec.symbols.person),
        fire => char::from(spec.symbols.fire),
        wall => char::from(spec.symbols.wall),
        floor => char::from(spec.symbols.floor),
        door => spec.symbols.door.map(char::from),
        impossible => spec.impossible,
        unlimited => UNLIMITED_WAIT,
        counted => spec.is_counted(),
        width_first,
        prints_route => spec.question == Question::Route,
        most_cases => Some(spec.limits.cases).filter(|&most| most < usize::MAX),
        least_side => spec.limits.min_side,
        most_side => spec.limits.max_side,
        map_cells => spec.limits.cells,
        most_cells => MOST_CELLS,
        seconds => spec.seconds,
        megabytes => spec.megabytes,
        has_extra_limits => spec.has_extra_limits,
    }
}

/// For plain text, so nothing is escaped.
pub fn filled(template: &str, filling: Value) -> Result<String, Error> {
    let mut templates = Environment::new();
    templates
        .set_syntax(SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build()?);
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.render_str(template, filling)
}

/// The map after each second that the person spends on it, under the number of that second.
fn frames(scene: &Scene) -> String {
    let (map, symbols) = (&scene.map, scene.problem.shown_symbols());
    let symbol = |second: u32, at: Position| {
        let person = scene.trail[second.saturating_sub(scene.wait) as usize];
        char::from(match symbols.at(map, at) {
            _ if at == person => symbols.person,
            _ if scene.ignites(at).is_some_and(|ignites| ignites <= second) => symbols.fire,
            _ if at == map.start() => symbols.floor,
            unchanged => unchanged,
        })
    };
    let frame = |second: u32| {
        let row = |row| {
            (0..map.width()).map(|column| symbol(second, Position::new(row, column))).collect()
        };
        let number = format!("{second:<0$}", map.width());
        Vec::from_iter([number].into_iter().chain((0..map.height()).map(row)))
    };
    let side_by_side = |frames: &[Vec<String>]| {
        let line = |index: usize| {
            let pieces = Vec::from_iter(frames.iter().map(|frame| frame[index].as_str()));
            pieces.join("   ").trim_end().to_owned() + "\n"
        };
        String::from_iter((0..=map.height()).map(line))
    };
    let frames = Vec::from_iter((0..scene.wait + scene.trail.len() as u32).map(frame));
    Vec::from_iter(frames.chunks(FRAMES_A_LINE).map(side_by_side)).join("\n")
}
