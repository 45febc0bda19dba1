//! Sites that handle the same cells as a step of the search, and are not one. The order of events tells them apart.

use super::rooms::Rooms;
use super::{Reach, Use};
use crate::trace::layout::touch;
use crate::trace::log::Event;
use crate::trace::rewrite::{Site, SiteKind};
use crate::{Cell, Position};

/// Not every variable that holds a start, and then other cells, is the one that a search goes on from.
pub(super) fn drop_false_takes(sites: &[Site], uses: &mut [Option<Use>], rooms: &[Rooms]) {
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

/// Not every call that adds cells to something puts them in a queue.
pub(super) fn drop_false_adds(sites: &[Site], uses: &mut [Option<Use>], rooms: &[Rooms]) {
    for (index, site) in sites.iter().enumerate().filter(|(_, site)| site.kind == SiteKind::Add) {
        // `from[y][x] = cell` marks a cell. It does not queue the one that it stores.
        let is_stored_by = |(write, its_use): (&Site, &Option<Use>)| {
            let stores_it = write.value.is_some_and(|value| site.probes.contains(&value));
            write.kind == SiteKind::Write && its_use.is_some() && stores_it
        };
        if sites.iter().zip(&*uses).any(is_stored_by)
            || rooms.iter().any(|rooms| {
                rooms.lists_candidates(index, sites, uses) || rooms.adds_walls(index, sites, uses)
            })
        {
            uses[index] = None;
        }
    }
}

impl Rooms<'_> {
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

    /// Whether the site adds a wall that no search then takes. A search that really goes through
    /// walls takes them too.
    fn adds_walls(&self, site: usize, sites: &[Site], uses: &[Option<Use>]) -> bool {
        let has_wall = |is_wanted: &dyn Fn(usize, Use) -> bool| {
            let cell = |event: &Event| {
                let its_use = uses[event.site].filter(|&it| is_wanted(event.site, it))?;
                self.map.cell(its_use.layout.cell(&event.numbers, self.map)?)
            };
            self.log.events.iter().filter_map(cell).any(|cell| cell == Cell::Wall)
        };
        let takes = |other: usize, its_use: Use| {
            matches!(sites[other].kind, SiteKind::Assign | SiteKind::Operands)
                && its_use.reach == Reach::FromStart
        };
        has_wall(&|other, its_use| other == site && its_use.reach == Reach::Neighbours)
            && !has_wall(&takes)
    }

    /// Whether the site only gathers the neighbours that a search is about to look at.
    fn lists_candidates(&self, site: usize, sites: &[Site], uses: &[Option<Use>]) -> bool {
        let place = |event: &Event| {
            let its_use = uses[event.site]
                .filter(|_| event.site == site || sites[event.site].kind == SiteKind::Assign)?;
            Some((
                event.site == site,
                its_use.reach,
                its_use.layout.cell(&event.numbers, self.map)?,
            ))
        };
        let places = Vec::from_iter(self.log.events.iter().filter_map(place));
        let mut added = places.iter().enumerate().filter(|(_, place)| place.0).peekable();
        let is_looked_at_next = |(at, &(_, _, cell)): (usize, &(bool, Reach, Position))| {
            let mut until_take =
                places[at + 1..].iter().take_while(|next| next.0 || next.1 == Reach::Neighbours);
            until_take.any(|next| !next.0 && next.2 == cell)
        };
        added.peek().is_some() && added.all(is_looked_at_next)
    }
}
