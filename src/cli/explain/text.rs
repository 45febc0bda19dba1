//! An explanation for people.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::cli::style::{self, BAD, FAINT, GOOD, PLAIN, STRONG, Style};
use crate::cli::viewport::{Viewport, text_width};
use crate::draw::{Scene, story};
use crate::map::positions;
use crate::words::{count_of, wrap};
use crate::{Cell, ExitVerdict, Move, Position, Route, RouteError};

/// A taller or wider map is shown only around its finish, in a smaller frame.
const MOST_ROWS: usize = 40;
const PART: (usize, usize) = (13, 21);
const MOST_EXITS: usize = 8;
const MOST_MOVES: usize = 72;

pub(in crate::cli) fn write(out: &mut impl Write, scene: &Scene) -> io::Result<()> {
    let width = text_width();
    let style = if scene.why.route().is_some() { GOOD } else { BAD };
    for line in wrap(&story::headline(scene), width) {
        writeln!(out, "{style}{line}{style:#}")?;
    }
    if let Some(sentence) = story::head_start(scene) {
        writeln!(out, "{sentence}")?;
    }
    if let Some(route) = scene.why.route().map(Route::to_string).filter(|route| !route.is_empty()) {
        match route.len() {
            ..=MOST_MOVES => writeln!(out, "Route: {route}")?,
            moves => writeln!(
                out,
                "Route: {}...{} ({moves} moves; --json has them all)",
                &route[..20],
                &route[moves - 20..]
            )?,
        }
    }
    write_map(out, scene, width)?;
    if scene.map.fires().next().is_some() {
        write_times(out, scene, width)?;
    }
    write_exits(out, scene)
}

fn write_map(out: &mut impl Write, scene: &Scene, width: usize) -> io::Result<()> {
    let arrow = |pair: &[Position]| {
        let step = Move::ALL.into_iter().position(|step| pair[0].after(step) == pair[1]);
        Some((pair[0], ["^", "v", "<", ">"][step?]))
    };
    let outside = scene
        .why
        .route()
        .and_then(|route| route.moves().last())
        .map(|&step| [scene.finish(), scene.finish().after(step)]);
    let mut marks: HashMap<Position, &str> =
        outside.and_then(|pair| arrow(&pair)).into_iter().collect();
    let view = viewport(scene, width, 1);
    let is_shown = |pair: &&[Position]| {
        view.rows.contains(&pair[0].row) && view.columns.contains(&pair[0].column)
    };
    marks.extend(scene.trail.windows(2).filter(is_shown).filter_map(arrow));
    let is_caught = scene.is_caught(scene.duration);
    if is_caught {
        marks.insert(scene.finish(), "!");
    } else if scene.map.goal().door().is_some() {
        marks.remove(&scene.finish());
    }

    let title = match (is_caught, scene.trail.len()) {
        (true, _) => "The best try, caught at !",
        (false, 1) => "The map",
        (false, _) => "The route",
    };
    let symbols = scene.problem.shown_symbols();
    write_grid(out, scene, title, &view, 1, |at| {
        let symbol = char::from(symbols.at(&scene.map, at)).to_string();
        match (scene.map.cell(at), marks.get(&at)) {
            (Some(Cell::Person), _) => (style::PERSON, symbol),
            (_, Some(&mark)) => (if mark == "!" { BAD } else { style::PERSON }, mark.to_owned()),
            (Some(Cell::Fire), _) => (style::FIRE, symbol),
            (Some(Cell::Wall), _) => (FAINT, symbol),
            _ if scene.map.goal().door() == Some(at) => (STRONG, "D".to_owned()),
            _ => (PLAIN, symbol),
        }
    })
}

fn write_times(out: &mut impl Write, scene: &Scene, width: usize) -> io::Result<()> {
    let digits = scene.why.ignition_times().latest().unwrap_or(0).to_string().len();
    let view = viewport(scene, width, digits);
    let shown = |at: &&Position| view.rows.contains(&at.row) && view.columns.contains(&at.column);
    let trail: Vec<Position> = scene.trail.iter().filter(shown).copied().collect();
    let title = format!("Each cell: {} (. is never)", story::times_label(scene));
    write_grid(out, scene, &title, &view, digits, |at| match scene.ignites(at) {
        Some(0) => (style::FIRE, "0".to_owned()),
        Some(second) => {
            (if trail.contains(&at) { style::PERSON } else { PLAIN }, second.to_string())
        }
        None if scene.map.cell(at) == Some(Cell::Wall) => (FAINT, "#".repeat(digits)),
        None => (PLAIN, ".".to_owned()),
    })
}

fn viewport(scene: &Scene, width: usize, cell_width: usize) -> Viewport {
    let fitting =
        (width.saturating_sub(scene.map.height().to_string().len() + 4) / (cell_width + 1)).max(1);
    let fits = scene.map.height() <= MOST_ROWS && scene.map.width() <= fitting;
    let (rows, columns) = if fits { (MOST_ROWS, fitting) } else { (PART.0, PART.1.min(fitting)) };
    Viewport::around(&scene.map, scene.finish(), rows, columns)
}

fn write_grid(
    out: &mut impl Write,
    scene: &Scene,
    title: &str,
    view: &Viewport,
    cell_width: usize,
    cell: impl Fn(Position) -> (Style, String),
) -> io::Result<()> {
    let part = view
        .describe(&scene.map)
        .map(|part| format!(", where it is decided ({part})"))
        .unwrap_or_default();
    writeln!(out, "\n{STRONG}{title}{STRONG:#}{part}")?;
    let gutter = view.rows.end.to_string().len() + 2;
    for offset in positions(view.columns.len(), view.rows.len()) {
        let at = Position::new(view.rows.start + offset.row, view.columns.start + offset.column);
        if offset.column == 0 {
            write!(out, "{FAINT}{:>gutter$} |{FAINT:#}", at.row + 1)?;
        }
        let (style, text) = cell(at);
        let end = if at.column + 1 == view.columns.end { "\n" } else { "" };
        write!(out, " {style}{text:>cell_width$}{style:#}{end}")?;
    }
    Ok(())
}

fn write_exits(out: &mut impl Write, scene: &Scene) -> io::Result<()> {
    let exits = scene.why.exits();
    if exits.is_empty() {
        return Ok(());
    }
    let title = if scene.map.goal().door().is_some() {
        "Exits (the cells beside the goal)"
    } else {
        "Exits"
    };
    writeln!(out, "\n{STRONG}{title}{STRONG:#}")?;
    let when =
        |second: Option<u32>| second.map_or("never".to_owned(), |second| format!("at {second}"));
    for exit in exits.iter().take(MOST_EXITS) {
        let style = if exit.verdict() == ExitVerdict::Safe { GOOD } else { BAD };
        let (person, danger, fire) =
            (when(exit.person()), scene.problem.spec().danger.name(), when(exit.fire()));
        writeln!(
            out,
            "  {}: person {person}, {danger} {fire}: {style}{}{style:#}",
            exit.position(),
            story::verdict(scene, exit)
        )?;
    }
    if let Some(rest) = exits.get(MOST_EXITS..).filter(|rest| !rest.is_empty()) {
        let count = |verdict| rest.iter().filter(|exit| exit.verdict() == verdict).count();
        let (safe, ties) = (count(ExitVerdict::Safe), count(ExitVerdict::Tie));
        writeln!(
            out,
            "  and {} more: {safe} safe, {}, {} lost",
            rest.len(),
            count_of(ties, "tie"),
            rest.len() - safe - ties
        )?;
    }
    Ok(())
}

pub(super) fn write_replay(
    out: &mut impl Write,
    scene: &Scene,
    route: &Route,
    result: Result<(), RouteError>,
) -> io::Result<()> {
    let seconds = route.moves().len();
    match (result, scene.why.seconds()) {
        (Err(error), _) => writeln!(out, "\n{BAD}Your route fails:{BAD:#} {error}."),
        (Ok(()), Some(best)) if (best as usize) < seconds => {
            writeln!(
                out,
                "\n{GOOD}Your route works,{GOOD:#} in {}; the shortest takes {best}.",
                count_of(seconds, "second")
            )
        }
        (Ok(()), _) => writeln!(out, "\n{GOOD}Your route works,{GOOD:#} and none is shorter."),
    }
}
