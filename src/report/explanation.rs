//! Why one answer is right.

use std::collections::{HashMap, HashSet};

use super::blocks::{Block, Report, Span, Tone};
use crate::explain::{Scene, Viewport};
use crate::text::{Race, Tip};
use crate::{Cell, ExitVerdict, Move, Position, Route, RouteError};

/// A taller or wider map is shown only around its finish, in a smaller frame.
const MOST_ROWS: usize = 40;
const PART: (usize, usize) = (13, 21);
const MOST_EXITS: usize = 8;
const MOST_MOVES: usize = 72;

pub fn headline(scene: &Scene) -> Race<'static> {
    let answer = scene.problem.brief_answer(&scene.answer);
    Race::Headline { problem: scene.problem, answer, ending: scene.ending() }
}

impl Report {
    pub fn case_title(&mut self, scene: &Scene) {
        let facts = format!(" ({}, {} x {})", scene.problem, scene.map.width(), scene.map.height());
        self.add(Block::Line(vec![
            self.span(Tone::Strong, &Race::Case(scene.case)),
            Tone::Plain.on(facts),
        ]));
    }

    pub fn explanation(&mut self, scene: &Scene) {
        let route = scene.why.route().map(Route::to_string);
        self.paragraph(if route.is_some() { Tone::Good } else { Tone::Bad }, &headline(scene));
        let route = route.unwrap_or_default();
        match route.len() {
            0 => {}
            1..=MOST_MOVES => self.line(Tone::Plain, &Race::Route(&route)),
            moves => {
                let ends =
                    Race::LongRoute { first: &route[..20], last: &route[moves - 20..], moves };
                let words = self.with_tip(&ends, Some(Tip::WholeRoute));
                self.add(Block::Line(vec![Tone::Plain.on(words)]));
            }
        }
        self.map(scene);
        if scene.map.fires().next().is_some() {
            self.times(scene);
        }
        self.exits(scene);
    }

    /// For a user who has asked about a wait. Most problems have none, so it is not said unasked.
    pub fn longest_wait(&mut self, scene: &Scene) {
        if let Some(head_start) = scene.why.head_start() {
            self.paragraph(
                Tone::Plain,
                &Race::TimeToSpare(scene.problem.spec().danger, head_start),
            );
        }
    }

    /// How the user's own `route` came out.
    pub fn replay(&mut self, scene: &Scene, route: &Route, result: Result<(), RouteError>) {
        let seconds = route.moves().len();
        self.add(Block::Break);
        match (result, scene.why.seconds()) {
            (Err(error), _) => {
                self.line(Tone::Bad, &Race::YourRouteFails(scene.problem.spec().danger, error))
            }
            (Ok(()), Some(shortest)) if (shortest as usize) < seconds => {
                self.line(Tone::Good, &Race::YourRouteIsLonger { seconds, shortest });
            }
            (Ok(()), _) => self.line(Tone::Good, &Race::YourRouteIsShortest),
        }
    }

    fn map(&mut self, scene: &Scene) {
        let view = self.viewport(scene, 1);
        let moves = |pair: &[Position]| {
            Some((pair[0], Move::ALL.into_iter().find(|&step| pair[0].after(step) == pair[1])?))
        };
        let mut leaves_by: HashMap<Position, Move> = scene
            .trail
            .windows(2)
            .filter(|pair| view.contains(pair[0]))
            .filter_map(moves)
            .collect();
        // At an edge, the last move also shows which way is out.
        if let Some(&last) = scene.why.route().and_then(|route| route.moves().last()) {
            leaves_by.insert(scene.finish(), last);
        }
        let is_caught = scene.is_cut_off();
        let title = match (is_caught, scene.trail.len()) {
            (true, _) => Race::BestTryTitle,
            (false, 1) => Race::MapTitle,
            (false, _) => Race::RouteTitle,
        };
        let symbols = scene.problem.shown_symbols();
        self.grid(scene, &title, &view, 1, |at| {
            let symbol = char::from(symbols.at(&scene.map, at));
            match (scene.map.cell(at), leaves_by.get(&at)) {
                (Some(Cell::Person), _) => Tone::Person.on(symbol),
                _ if is_caught && at == scene.finish() => Tone::Bad.on("!"),
                _ if scene.map.goal().door() == Some(at) => Tone::Strong.on(symbol),
                (_, Some(&step)) => Tone::Person.on(["^", "v", "<", ">"][step as usize]),
                (Some(Cell::Fire), _) => Tone::of(scene.problem.spec().danger).on(symbol),
                (Some(Cell::Wall), _) => Tone::Faint.on(symbol),
                _ => Tone::Plain.on(symbol),
            }
        });
    }

    pub fn times(&mut self, scene: &Scene) {
        let digits = scene.why.ignition_times().latest().unwrap_or(0).to_string().len();
        let view = self.viewport(scene, digits);
        let trail: HashSet<Position> =
            scene.trail.iter().copied().filter(|&at| view.contains(at)).collect();
        let danger = scene.problem.spec().danger;
        let title = Race::TimesTitle(danger);
        self.grid(scene, &title, &view, digits, |at| match scene.ignites(at) {
            Some(0) => Tone::of(danger).on("0"),
            Some(second) if trail.contains(&at) => Tone::Person.on(second.to_string()),
            Some(second) => Tone::Plain.on(second.to_string()),
            None if scene.map.cell(at) == Some(Cell::Wall) => Tone::Faint.on("#".repeat(digits)),
            None => Tone::Plain.on("."),
        });
    }

    fn viewport(&self, scene: &Scene, cell_width: usize) -> Viewport {
        let gutter = scene.map.height().to_string().len() + 4;
        let fitting = (self.width.saturating_sub(gutter) / (cell_width + 1)).max(1);
        let fits = scene.map.height() <= MOST_ROWS && scene.map.width() <= fitting;
        let (rows, columns) =
            if fits { (MOST_ROWS, fitting) } else { (PART.0, PART.1.min(fitting)) };
        Viewport::around(&scene.map, scene.finish(), rows, columns)
    }

    fn grid(
        &mut self,
        scene: &Scene,
        title: &Race,
        view: &Viewport,
        cell_width: usize,
        cell: impl Fn(Position) -> Span,
    ) {
        let mut heading = vec![self.span(Tone::Strong, title)];
        if view.is_part_of(&scene.map) {
            heading.push(self.span(Tone::Plain, &Race::WhereDecided(view)));
        }
        self.add(Block::Heading(heading));
        self.add(Block::Grid {
            first_row: view.rows.start + 1,
            cell_width,
            rows: view.cells(cell),
        });
    }

    fn exits(&mut self, scene: &Scene) {
        let (mut exits, danger) = (scene.exits_at_stake().peekable(), scene.problem.spec().danger);
        if exits.peek().is_some() {
            let beside_goal = scene.map.goal().door().is_some();
            self.heading(&Race::ExitsTitle { beside_goal, wait: scene.wait });
        }
        for exit in exits.by_ref().take(MOST_EXITS) {
            let verdict = exit.verdict();
            let times = Race::ExitTimes {
                danger,
                at: exit.position(),
                person: exit.person().unwrap_or(0),
                is_reached: matches!(verdict, ExitVerdict::Safe | ExitVerdict::GoalBurnsFirst),
                fire: exit.fire(),
            };
            let tone = if verdict == ExitVerdict::Safe { Tone::Good } else { Tone::Bad };
            let verdict = self.span(tone, &Race::ExitVerdict(danger, verdict));
            self.add(Block::Item(vec![self.span(Tone::Plain, &times), verdict]));
        }
        let rest: Vec<ExitVerdict> = exits.map(|exit| exit.verdict()).collect();
        if !rest.is_empty() {
            let count = |verdict| rest.iter().filter(|&&other| other == verdict).count();
            let (safe, ties) = (count(ExitVerdict::Safe), count(ExitVerdict::Tie));
            self.item(&Race::MoreExits { safe, ties, lost: rest.len() - safe - ties });
        }
    }
}
