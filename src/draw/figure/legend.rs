//! Which marks a picture has, and a sample of each.

use super::cells::count_colour;
use super::markers::EXIT_BARS;
use super::svg::{Set, Svg, square};
use crate::draw::icons::Icons;
use crate::draw::palette::{INK, Palette};
use crate::explain::{Ground, Moment, Scene};
use crate::map::{Grid, positions};
use crate::problem::Danger;
use crate::text::Mark;
use crate::{Cell, ExitVerdict, Method};

pub(super) const SAMPLE: f32 = 22.0;
const SCALE: f32 = 112.0;

/// The marks that frames like those at `moments` may show, in the legend's order.
pub(in crate::draw) fn marks(scene: &Scene, moments: &[Moment], has_numbers: bool) -> Vec<Mark> {
    let shows = |method| {
        moments
            .iter()
            .any(|moment| matches!(moment, Moment::Step(working, _) if working.method == method))
    };
    let (is_whole, is_moving) =
        (matches!(moments, [Moment::Whole]), matches!(moments, [Moment::Second(_)]));
    let is_method = matches!(moments, [Moment::Step(..), ..]);
    let (is_race, walks) =
        (is_whole || is_moving, shows(Method::TwoPass) || shows(Method::Lockstep));
    let has_fire = scene.map.fires().next().is_some();
    let spreads = has_fire && (is_race || walks || is_method && scene.wait > 0);
    let has_route = is_race && (scene.trail.len() > 1 || scene.step_off().is_some());
    let has_bar = |is_safe: bool| {
        let mut exits = scene.exits().filter(|_| scene.map.goal().door().is_none());
        exits.any(|exit| is_safe == (is_race && exit.verdict() == ExitVerdict::Safe))
    };
    let cells = || positions(scene.map.width(), scene.map.height());
    let is_wall = |at| scene.map.cell(at) == Some(Cell::Wall);
    let has_floor = !is_whole || cells().any(|at| !is_wall(at) && scene.ignites(at).is_none());
    let marks = [
        (Mark::Scale, spreads),
        (Mark::FireTime, spreads && has_numbers),
        (Mark::PersonTime, has_route),
        (Mark::Visited, walks && has_numbers),
        (Mark::Searching, shows(Method::FromExits) && has_numbers),
        (Mark::FirstFire, has_fire),
        (if is_moving { Mark::Person } else { Mark::Start }, true),
        (if scene.is_cut_off() { Mark::BestTry } else { Mark::Route }, has_route),
        (Mark::Caught, is_race && scene.is_cut_off()),
        (Mark::Goal, scene.map.goal().door().is_some()),
        (Mark::SafeExit, has_bar(true)),
        (Mark::Exit, has_bar(false)),
        (Mark::PresentExit, is_method),
        (Mark::Front, is_method && !moments.iter().all(|moment| moment.is_decided(scene))),
        (Mark::Reach, is_moving || (walks && !has_numbers)),
        (Mark::PresentSearch, shows(Method::FromExits) && !has_numbers),
        (Mark::Searched, shows(Method::FromExits)),
        (if is_whole && has_fire { Mark::NeverBurns } else { Mark::Floor }, has_floor),
        (Mark::Wall, cells().any(is_wall)),
    ];
    marks.into_iter().filter(|&(_, is_shown)| is_shown).map(|(mark, _)| mark).collect()
}

/// The same, but for those whose names would tell how the race ends.
pub(super) fn without_answer(marks: Vec<Mark>) -> Vec<Mark> {
    let neutral = |mark| match mark {
        Mark::Caught => None,
        Mark::BestTry => Some(Mark::Route),
        Mark::SafeExit => Some(Mark::Exit),
        _ => Some(mark),
    };
    let mut marks = Vec::from_iter(marks.into_iter().filter_map(neutral));
    marks.dedup();
    marks
}

/// A sample of a mark, as SVG that is [`SAMPLE`] high, and its width.
pub(in crate::draw) fn sample(mark: Mark, danger: Danger) -> (String, f32) {
    let (palette, icons, mut svg) = (Palette::of(danger), Icons::of(danger), Svg::default());
    let (half, centre) = (SAMPLE / 2.0, (SAMPLE / 2.0, SAMPLE / 2.0));
    let level = [[(4.0, half), (SAMPLE - 4.0, half)]];
    let tile = |svg: &mut Svg, ground| {
        svg.rectangles((0.0, 0.0), (SAMPLE, SAMPLE), &Grid::new(1, 1, palette.colour(ground, 4)));
    };
    let counted = |svg: &mut Svg, ground| {
        tile(svg, ground);
        svg.text(centre, 13.0, Set::BoldCentred, count_colour(palette, ground), 3);
    };
    match mark {
        Mark::Scale => {
            let colour = |second| palette.colour(Ground::Burning(second as u32), 27);
            let colours = Grid::from_fn(28, 1, |at| colour(at.column));
            svg.rectangles((0.0, 3.0), (SCALE, SAMPLE - 6.0), &colours);
            return (svg.0, SCALE);
        }
        Mark::FireTime => {
            tile(&mut svg, Ground::Burning(3));
            svg.text((2.0, 6.0), 9.0, Set::Left, INK, 7);
        }
        Mark::PersonTime => svg.badge(centre, 9.5, 12.0, palette.person, 3),
        Mark::Visited => counted(&mut svg, Ground::Reach),
        Mark::Searching => counted(&mut svg, Ground::Searching),
        Mark::Fire | Mark::FirstFire => {
            tile(&mut svg, Ground::Burning(0));
            svg.icon(centre, half - 1.5, &icons.fire);
        }
        Mark::Person | Mark::Start => svg.icon(centre, half, &icons.person),
        Mark::Caught => svg.icon(centre, half, &icons.caught),
        Mark::PresentExit => svg.icon(centre, half - 2.0, &icons.exit),
        Mark::Goal => svg.icon(centre, half, &icons.goal),
        Mark::Route | Mark::BestTry => svg.lines(level, 4.0, palette.person, 1.0),
        Mark::Exit => svg.lines(level, EXIT_BARS[0], palette.exit, 1.0),
        Mark::SafeExit => svg.lines(level, EXIT_BARS[1], palette.exit, 1.0),
        Mark::Front => svg.lines([square(centre, half - 2.0)], 2.5, palette.front, 1.0),
        Mark::Reach => tile(&mut svg, Ground::Reach),
        Mark::PresentSearch => tile(&mut svg, Ground::Searching),
        Mark::Searched => tile(&mut svg, Ground::Searched),
        Mark::Floor | Mark::NeverBurns => tile(&mut svg, Ground::Floor),
        Mark::Wall => tile(&mut svg, Ground::Wall),
    }
    (svg.0, SAMPLE)
}
