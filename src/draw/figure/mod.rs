//! A picture laid out as SVG: a title, a caption, a panel for the race or each method, and a legend.

mod cells;
pub(super) mod legend;
mod markers;
mod plan;
mod svg;

use std::io::Result;

use super::icons::Icons;
use super::palette::{FAINT, INK, Palette, Rgb};
use super::picture::{Picture, Still};
use crate::Move;
use crate::characters::wrap;
use crate::explain::{Frame, Moment, Scene};
use crate::report::{headline, narration, progress};
use crate::text::{Legend, Mark, Race};
use cells::{Cells, RULER_TEXT};
use legend::SAMPLE;
use markers::{Markers, STEP_OFF};
use plan::Plan;
use svg::{ADVANCE, Point, Set, Svg, text_width};

const MARGIN: f32 = 24.0;
const TITLE: f32 = 22.0;
const TEXT: f32 = 15.0;
const SMALL_TEXT: f32 = 13.0;
/// The distance between lines, as a share of their size.
const LEADING: f32 = 1.45;
/// The most room for a map, and the least width of its panel, alone and side by side.
const ALONE: (Point, f32) = ((1200.0, 1200.0), 620.0);
const SIDE_BY_SIDE: (Point, f32) = ((500.0, 900.0), 340.0);

/// A moment for each panel.
pub(super) type Shot<'a> = Vec<Moment<'a>>;

/// The layout that all shots share, so that nothing jumps in an animation.
pub(crate) struct Figure<'a> {
    picture: &'a Picture<'a>,
    scene: &'a Scene,
    plan: Plan,
    panel_width: f32,
    sentence_lines: usize,
    marks: Vec<Mark>,
    /// A picture of a race that is still open can be set as a question.
    shows_answer: bool,
}

impl<'a> Figure<'a> {
    pub fn still(picture: &'a Picture) -> Result<String> {
        let workings = &picture.subjects[0].workings;
        let shot = match picture.still {
            Still::Blank => vec![Moment::Blank],
            Still::Solved if workings.is_empty() => vec![Moment::Whole],
            Still::Solved => Moment::each(workings, u32::MAX),
            Still::At(now) => Moment::each(workings, now),
        };
        Self::new(picture, std::slice::from_ref(&shot)).svg(&shot)
    }

    pub fn new(picture: &'a Picture, shots: &[Shot]) -> Self {
        let scene = &picture.subjects[0].scene;
        let (room, least_width) = if shots[0].len() == 1 { ALONE } else { SIDE_BY_SIDE };
        let plan = Plan::new(scene, room);
        let last = &shots[shots.len() - 1];
        let shows_answer = last.iter().any(|moment| moment.is_decided(scene));
        let marks = legend::marks(scene, &shots[0], plan.numbers.is_some());
        let marks = if shows_answer { marks } else { legend::without_answer(marks) };
        let mut figure =
            Self { picture, scene, plan, marks, shows_answer, panel_width: 0.0, sentence_lines: 0 };
        figure.panel_width =
            least_width.max(figure.gutter() + plan.size.0 + figure.gap(Move::Right));
        let sentences = shots.iter().flatten().map(|&moment| figure.sentence(moment));
        let lines = sentences.map(|text| lines(&text, TEXT, figure.panel_width).len()).max();
        Self { sentence_lines: lines.unwrap_or(0), ..figure }
    }

    pub fn svg(&self, shot: &Shot) -> Result<String> {
        let &Picture { name, title, has_caption, language, .. } = self.picture;
        let width = shot.len() as f32 * (self.panel_width + MARGIN) - MARGIN;
        let headline =
            if self.shows_answer { language.say(&headline(self.scene)) } else { String::new() };
        let mut pen = Pen { svg: Svg::default(), left: MARGIN, top: MARGIN / 2.0, width };
        pen.paragraph(title.unwrap_or_default(), TITLE, Set::BoldLeft, INK);
        if has_caption && self.shows_decided_race() {
            pen.paragraph(&headline, TEXT, Set::Left, INK);
        }
        let top = pen.top;
        for (index, &moment) in shot.iter().enumerate() {
            let left = MARGIN + index as f32 * (self.panel_width + MARGIN);
            pen = Pen { left, top, width: self.panel_width, ..pen };
            self.panel(&mut pen, moment)?;
        }
        pen = Pen { left: MARGIN, width, ..pen };
        self.legend(&mut pen);
        let name = language.say(&Race::PictureTitle { title: name, case: self.scene.case });
        Ok(pen.svg.file((width + 2.0 * MARGIN, pen.top + MARGIN / 2.0), &name, &headline))
    }

    fn panel(&self, pen: &mut Pen, moment: Moment) -> Result<()> {
        let (scene, language) = (self.scene, self.picture.language);
        match moment {
            Moment::Blank | Moment::Whole => {}
            Moment::Second(second) => {
                let clock = match self.picture.still {
                    Still::At(_) => Race::LoneSecond(second),
                    _ => Race::Second { second, duration: scene.duration },
                };
                pen.paragraph(&language.say(&clock), TEXT, Set::BoldLeft, INK);
            }
            Moment::Step(working, now) => {
                pen.paragraph(language.method(working.method), TEXT + 2.0, Set::BoldLeft, INK);
                pen.line(&language.say(&progress(working, now)), SMALL_TEXT, Set::Left, FAINT);
            }
        }
        let corner = (pen.left + self.gutter(), (pen.top + 24.0 + self.gap(Move::Up)).round());
        let (plan, danger) = (Plan { corner, ..self.plan }, scene.problem.spec().danger);
        let (frame, palette) = (&Frame::new(scene, moment), Palette::of(danger));
        let cells = Cells { frame, plan, palette };
        cells.ground(&mut pen.svg)?;
        cells.rulers(&mut pen.svg, (self.gap(Move::Left), self.gap(Move::Up)));
        cells.details(&mut pen.svg);
        let (icons, shows_safe_exits) = (&Icons::of(danger), self.shows_decided_race());
        Markers { frame, plan, palette, icons, shows_safe_exits }.draw(&mut pen.svg);

        pen.top = corner.1 + plan.size.1 + self.gap(Move::Down);
        let bottom = pen.top + self.sentence_lines as f32 * (TEXT) * LEADING;
        pen.paragraph(&self.sentence(moment), TEXT, Set::Left, INK);
        pen.top = bottom + 16.0;
        Ok(())
    }

    /// In equal columns, of which the scale takes several.
    fn legend(&self, pen: &mut Pen) {
        let (problem, latest) = (self.scene.problem, &self.plan.latest.unwrap_or(0).to_string());
        let words = |mark| self.picture.language.say(&Legend { problem, mark, latest });
        let room = |mark, sample: f32| sample + text_width(&words(mark), SMALL_TEXT) + 10.0;
        let small = self.marks.iter().filter(|&&mark| mark != Mark::Scale);
        let column = small.map(|&mark| room(mark, SAMPLE)).fold(0.0, f32::max);
        let mut x = 0.0;
        for &mark in &self.marks {
            let (sample, sample_width) = legend::sample(mark, problem.spec().danger);
            if x + column > pen.width {
                (x, pen.top) = (0.0, pen.top + SAMPLE + 6.0);
            }
            pen.svg.place((pen.left + x, pen.top), &sample);
            let beside = (pen.left + x + sample_width + 6.0, pen.top + SAMPLE / 2.0);
            pen.svg.text(beside, SMALL_TEXT, Set::Left, INK, words(mark));
            x += (room(mark, sample_width) / column).ceil() * column;
        }
        pen.top += SAMPLE + 6.0;
    }

    fn sentence(&self, moment: Moment) -> String {
        match moment {
            Moment::Step(working, now) if self.picture.has_caption => {
                narration(self.scene, working, now, self.picture.language)
            }
            _ => String::new(),
        }
    }

    /// A method's panel shows its search, and not how the race ends.
    fn shows_decided_race(&self) -> bool {
        self.shows_answer && self.picture.methods.is_empty()
    }

    /// The room that is kept clear on one side of the map, where the route may step off.
    fn gap(&self, side: Move) -> f32 {
        let steps_off = self.shows_decided_race() && self.scene.step_off() == Some(side);
        if steps_off { STEP_OFF + 22.0 } else { 8.0 }
    }

    /// The room to the left of the map, with the numbers of its rows.
    fn gutter(&self) -> f32 {
        (text_width(&self.scene.map.height().to_string(), RULER_TEXT) + self.gap(Move::Left)).ceil()
    }
}

/// Writes downward from `top`, in a column of the figure.
struct Pen {
    svg: Svg,
    left: f32,
    top: f32,
    width: f32,
}

impl Pen {
    fn line(&mut self, text: &str, size: f32, set: Set, colour: Rgb) {
        self.top += size * LEADING;
        self.svg.text((self.left, self.top - size / 2.0), size, set, colour, text);
    }

    fn paragraph(&mut self, text: &str, size: f32, set: Set, colour: Rgb) {
        lines(text, size, self.width).iter().for_each(|line| self.line(line, size, set, colour));
    }
}

fn lines(text: &str, size: f32, width: f32) -> Vec<String> {
    let lines = wrap(text, (width / (size * ADVANCE)) as usize).into_iter();
    lines.filter(|line| !line.is_empty()).map(String::from).collect()
}
