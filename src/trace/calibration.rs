//! Finds out which sites handle cells, and whose cells, from runs on known maps.
//!
//! On those maps the fire and the person are shut in separate rooms, far from the first row and
//! column. So a counter or a direction is not mistaken for a cell, and a site that stays in one room
//! belongs to that search.

use std::collections::BTreeSet;

use super::layout::{Layout, SHIFTS, is_near, touch};
use super::log::{Event, Log};
use super::rewrite::{Probed, Site, SiteKind};
use crate::map::positions;
use crate::{Map, Position, ignition_times, walking_times};

/// The first two differ in shape, and each of their starts has four open neighbours. The third has
/// only corridors, where even a faulty way of counting keeps step with the seconds.
pub const CALIBRATION_MAPS: [&str; 3] = [
    "#################/\
     #################/\
     ##########.######/\
     #########...#.###/\
     ########..*...###/\
     ####.####...#.###/\
     ##...####.#.#####/\
     ##.@..###.#...###/\
     ##....###########/\
     ###.#...#########/\
     #################/\
     #################",
    "#############/\
     #############/\
     #######...###/\
     #####...@..##/\
     #####.#...###/\
     ####..#.#####/\
     #############/\
     #############/\
     ####.########/\
     ###...#######/\
     ##..*..#.####/\
     ###.......###/\
     ###.##..*..##/\
     ##..###...###/\
     #############/\
     #############",
    "##########/\
     ##########/\
     ##@.##.*##/\
     ###.##.###/\
     ##..##..##/\
     ##.####.##/\
     ##..##..##/\
     ##########/\
     ##########",
];

/// Whose search it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Fire,
    Person,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Fire, Self::Person];

    pub(super) fn starts(self, map: &Map) -> Vec<Position> {
        match self {
            Self::Fire => map.fires().collect(),
            Self::Person => vec![map.start()],
        }
    }
}

/// What a site is for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Use {
    pub layout: Layout,
    pub reach: Reach,
    /// `None` if it serves both.
    pub role: Option<Role>,
}

/// The cells that a site handles, the narrowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// Only those where a search starts.
    Starts,
    /// A start, and then others: the cells that the search goes on from.
    FromStart,
    /// A start's neighbour, and then others.
    Neighbours,
    /// The whole map or its edge, with no search.
    All,
    /// It did not run on these maps. It has its array's layout.
    Unknown,
}

/// A known map, with the cells that each role can reach.
struct Rooms<'a> {
    map: &'a Map,
    log: &'a Log,
    cells: [BTreeSet<Position>; 2],
}

/// The use of each site that handles cells.
pub(super) fn calibrate(probed: &Probed, runs: &[(Map, Log)]) -> Vec<Option<Use>> {
    let rooms = Vec::from_iter(runs.iter().map(|(map, log)| Rooms::new(map, log)));
    let sites = 0..probed.sites.len();
    let fits_of = |site: usize| match probed.sites[site].kind {
        SiteKind::Return | SiteKind::Print => Vec::new(),
        _ => fits(site, &probed.literals, &rooms),
    };
    let fits = Vec::from_iter(sites.clone().map(fits_of));

    // A site that saw few cells fits several shifts. A program mostly keeps to one.
    let votes = |shift: &[i64; 2]| -> usize {
        let best = |fits: &Vec<(Use, usize)>| {
            fits.iter().filter(|(fit, _)| fit.layout.shift == *shift).map(|fit| fit.1).max()
        };
        fits.iter().filter_map(best).sum()
    };
    let usual = SHIFTS.into_iter().rev().max_by_key(votes);
    let best = |(fits, site): (&Vec<(Use, usize)>, &Site)| {
        // As in `board[y - 1][x - 1]`.
        let may_differ = site.spelling.replace(' ', "").matches("1]").count() > 1;
        let rank = |(fit, score): &&(Use, usize)| {
            let is_usual = Some(fit.layout.shift) == usual;
            (is_usual || may_differ, *score, is_usual)
        };
        fits.iter().rev().max_by_key(rank).map(|fit| fit.0)
    };
    let mut uses = Vec::from_iter(fits.iter().zip(&probed.sites).map(best));
    drop_false_takes(&probed.sites, &mut uses, &rooms);
    for site in sites.clone() {
        uses[site] = uses[site].or_else(|| inherited(site, &probed.sites, &uses, &rooms));
    }
    // `from[y][x] = cell` marks a cell. It does not queue the one that it stores.
    for (write, site) in sites.zip(&probed.sites) {
        if site.kind == SiteKind::Write && uses[write].is_some() {
            let stores = |other: &Site| site.value.is_some_and(|it| other.probes.contains(&it));
            let others = probed.sites.iter().zip(&mut uses).filter(|(other, _)| stores(other));
            others.for_each(|(_, its_use)| *its_use = None);
        }
    }
    uses
}

/// Not every variable that holds a start, and then other cells, is the one that a search goes on from.
fn drop_false_takes(sites: &[Site], uses: &mut [Option<Use>], rooms: &[Rooms]) {
    let is_variable =
        |&site: &usize| matches!(sites[site].kind, SiteKind::Assign | SiteKind::Operands);
    let variables = Vec::from_iter((0..sites.len()).filter(is_variable));
    for reach in [Reach::FromStart, Reach::Starts] {
        for &site in &variables {
            let Some(own) = uses[site].filter(|it| it.reach == reach) else { continue };
            // One that holds only starts is needed only if its search never got further.
            let is_better = |other: Use| {
                other.reach == Reach::FromStart && other.role.is_none_or(|it| Some(it) == own.role)
            };
            let is_needless = reach == Reach::Starts
                && variables.iter().filter_map(|&it| uses[it]).any(is_better);
            if is_needless || !rooms.iter().any(|rooms| rooms.is_gone_on_from(site, uses)) {
                uses[site] = None;
            }
        }
    }
}

/// Each use that the site's numbers allow, with a score for how well they fit it.
fn fits(site: usize, literals: &[i64], rooms: &[Rooms]) -> Vec<(Use, usize)> {
    let count = rooms.iter().flat_map(|rooms| rooms.numbers(site)).map(<[i64]>::len).min();
    let numbers = Vec::from_iter(rooms.iter().map(|rooms| Vec::from_iter(rooms.numbers(site))));
    let fit = |layout: Layout| {
        let (mut reach, mut roles, mut score) = (Reach::Starts, Vec::new(), 0);
        for (rooms, numbers) in rooms.iter().zip(&numbers).filter(|(_, all)| !all.is_empty()) {
            let cells = rooms.cells_by(layout, numbers)?;
            reach = reach.max(rooms.reach(&cells)?);
            roles.extend(Role::BOTH.into_iter().filter(|&role| rooms.serves(role, &cells)));
            score += rooms.score(&cells);
        }
        let role = roles.first().copied().filter(|first| roles.iter().all(|role| role == first));
        Some((Use { layout, reach, role: role.filter(|_| reach != Reach::All) }, score))
    };
    Layout::all(count.unwrap_or(0).min(8), literals).into_iter().filter_map(fit).collect()
}

/// The layout that the site's array or queue has elsewhere.
fn inherited(site: usize, sites: &[Site], uses: &[Option<Use>], rooms: &[Rooms]) -> Option<Use> {
    let array = |site: &Site| {
        let name = site.spelling.split(['[', '(']).next().filter(|name| !name.is_empty())?;
        Some((name.to_owned(), site.kind == SiteKind::Add, site.probes.len()))
    };
    let own = array(&sites[site])?;
    let others = sites.iter().zip(uses).filter(|(other, _)| array(other).as_ref() == Some(&own));
    let layout = others.filter_map(|(_, its_use)| *its_use).next()?.layout;
    let fits =
        |rooms: &Rooms| rooms.cells_by(layout, &Vec::from_iter(rooms.numbers(site))).is_some();
    let has_run = rooms.iter().any(|rooms| rooms.numbers(site).next().is_some());
    let reach = if has_run && !rooms.iter().any(|rooms| rooms.is_in_search(site, layout)) {
        Reach::All
    } else {
        Reach::Unknown
    };
    rooms.iter().all(fits).then_some(Use { layout, reach, role: None })
}

impl<'a> Rooms<'a> {
    fn new(map: &'a Map, log: &'a Log) -> Self {
        let cells = [ignition_times(map), walking_times(map)].map(|times| {
            positions(map.width(), map.height()).filter(|&at| times.at(at).is_some()).collect()
        });
        Self { map, log, cells }
    }

    fn numbers(&self, site: usize) -> impl Iterator<Item = &'a [i64]> {
        let events = self.log.events.iter().filter(move |event| event.site == site);
        events.map(|event| &event.numbers[..])
    }

    /// `None` if any is far from the map.
    fn cells_by(&self, layout: Layout, numbers: &[&[i64]]) -> Option<Vec<Position>> {
        let cell = |numbers| layout.cell(numbers, self.map).filter(|&at| is_near(self.map, at));
        numbers.iter().copied().map(cell).collect()
    }

    /// `None` if no search would handle these cells in this order.
    fn reach(&self, cells: &[Position]) -> Option<Reach> {
        let starts = Role::BOTH.map(|role| role.starts(self.map)).concat();
        if cells.iter().all(|cell| starts.contains(cell)) {
            Some(Reach::Starts)
        } else if starts.contains(&cells[0]) {
            Some(Reach::FromStart)
        } else if starts.iter().any(|&start| touch(start, cells[0])) {
            cells.iter().any(|&cell| cell != cells[0]).then_some(Reach::Neighbours)
        } else {
            // A loop that reads the map may set the starts apart.
            let mut others = self.cells.iter().flatten().filter(|cell| !starts.contains(cell));
            others.all(|cell| cells.contains(cell)).then_some(Reach::All)
        }
    }

    /// Whether all of its cells are in a room or beside one.
    fn is_in_search(&self, site: usize, layout: Layout) -> bool {
        let is_by_a_room = |at| self.cells.iter().flatten().any(|&cell| touch(cell, at));
        let cells = self.cells_by(layout, &Vec::from_iter(self.numbers(site)));
        cells.is_some_and(|cells| !cells.is_empty() && cells.into_iter().all(is_by_a_room))
    }

    /// Whether a search looks at the neighbours of the site's cells next. A constructor sees the same
    /// cells, but each just after it has itself been looked at.
    fn is_gone_on_from(&self, site: usize, uses: &[Option<Use>]) -> bool {
        let place = |event: &Event| {
            let its_use = uses[event.site]
                .filter(|it| event.site == site || it.reach == Reach::Neighbours)?;
            Some((event.site == site, its_use.layout.cell(&event.numbers, self.map)?))
        };
        let mut places = Vec::from_iter(self.log.events.iter().filter_map(place));
        places.dedup();
        let (mut gone_on, mut looked_at) = (0, 0);
        for pair in places.windows(2) {
            match (pair[0], pair[1]) {
                ((true, own), (false, next)) if touch(own, next) => gone_on += 1,
                ((false, last), (true, own)) if last == own => looked_at += 2,
                _ => {}
            }
        }
        gone_on > looked_at
    }

    /// Whether it comes to that room by its start, and not through a wall.
    fn serves(&self, role: Role, cells: &[Position]) -> bool {
        let first = cells.iter().find(|cell| self.cells[role as usize].contains(cell));
        first.is_some_and(|&first| role.starts(self.map).iter().any(|&start| touch(start, first)))
    }

    /// The right layout puts the most cells in the rooms, and the fewest off the map.
    fn score(&self, cells: &[Position]) -> usize {
        let starts = Role::BOTH.map(|role| role.starts(self.map)).concat();
        let points = |cell: &Position| match () {
            _ if starts.contains(cell) => 4,
            _ if self.cells.iter().any(|room| room.contains(cell)) => 3,
            _ => usize::from(self.map.contains(*cell)),
        };
        BTreeSet::from_iter(cells).into_iter().map(points).sum()
    }
}
