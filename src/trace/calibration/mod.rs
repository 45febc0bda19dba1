//! Finds out which sites handle cells, and whose cells, from runs on known maps.
//!
//! On those maps the fire and the person are shut in separate rooms, far from the first row and
//! column. So a counter or a direction is not mistaken for a cell, and a site that stays in one room
//! belongs to that search.

mod lookalikes;
mod rooms;

use super::layout::{Layout, SHIFTS};
use super::log::Log;
use super::rewrite::{Probed, Site, SiteKind};
use crate::{Map, Position};
use lookalikes::{drop_false_adds, drop_false_takes};
use rooms::Rooms;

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
    for site in sites {
        uses[site] = uses[site].or_else(|| inherited(site, &probed.sites, &uses, &rooms));
    }
    drop_false_adds(&probed.sites, &mut uses, &rooms);
    uses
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
