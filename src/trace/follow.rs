//! Turns a log into the story of two searches.
//!
//! A search takes a cell, looks at its neighbours, and marks or queues some of them. Each of those is
//! a *visit*, one second after the visit that it came from. So the seconds are known even if the
//! program never counts them, and so is the role where one queue or one function serves both.

use std::collections::BTreeMap;

use super::actions::{Action, Number, Trace, Verb, Visit};
use super::calibration::{Reach, Role, Use};
use super::layout::{gaps, touch};
use super::log::{Event, Log};
use super::rewrite::{Site, SiteKind};
use crate::{Map, Position};

pub(super) struct Follower<'a> {
    pub sites: &'a [Site],
    pub uses: &'a [Option<Use>],
    pub takes_turns: bool,
}

struct Following<'a> {
    follower: &'a Follower<'a>,
    map: &'a Map,
    trace: Trace,
    /// The visit last taken at a site of the fire's, of the person's, and of both.
    current: [Option<usize>; 3],
    /// Whose search is at work.
    role: Option<Role>,
    /// The cell that each variable stands for, and the action that set it.
    variables: BTreeMap<&'a str, (usize, Position)>,
}

const SHARED: usize = 2;

impl Follower<'_> {
    pub fn follow(&self, map: &Map, log: &Log) -> Trace {
        let (current, role, variables) = Default::default();
        let trace = Trace {
            is_cut_short: log.is_full,
            is_of_later_case: log.is_of_later_case,
            takes_turns: self.takes_turns,
            ..Trace::default()
        };
        let mut following = Following { follower: self, map, trace, current, role, variables };
        for role in Role::BOTH {
            for cell in role.starts(map) {
                following.new_visit(role, cell, None);
            }
        }
        for event in &log.events {
            following.add(event);
            let is_in_search = self.uses[event.site].is_some_and(|it| it.reach != Reach::All);
            if is_in_search && event.is_last {
                following.trace.is_cut_short = true;
                break;
            }
        }
        following.trace
    }
}

impl<'a> Following<'a> {
    fn add(&mut self, event: &Event) {
        let (site, its_use) = (&self.follower.sites[event.site], self.follower.uses[event.site]);
        let place = its_use.and_then(|it| Some((it, it.layout.cell(&event.numbers, self.map)?)));
        let others = its_use.map(|it| it.layout.others(&event.numbers)).unwrap_or_default();
        let value = event.value.as_ref().and_then(|value| value.parse::<i32>().ok());
        let stored = Vec::from_iter(others.into_iter().chain(value.map(i64::from)));
        let action = |verb, cell| Action {
            verb,
            line: site.line,
            cell,
            value: event.value.clone(),
            spelling: site.spelling.clone(),
            from: None,
            visit: None,
            site: event.site,
            stored: stored.clone(),
        };
        let is_loop_variable = site.kind == SiteKind::Assign && site.value.is_none();
        if let (SiteKind::Assign | SiteKind::Return | SiteKind::Add, None, &[number]) =
            (site.kind, place, &event.numbers[..])
            && !is_loop_variable
        {
            let after = self.trace.actions.len();
            self.trace.numbers.push(Number { line: site.line, value: number, after });
        }
        match (site.kind, place) {
            (SiteKind::Print, _) => self.trace.actions.push(action(Verb::Prints, None)),
            (SiteKind::Test, _) => {
                if let Some((cell, from)) = self.subject(site) {
                    self.trace.actions.push(Action { from, ..action(Verb::Tests, Some(cell)) });
                }
            }
            (SiteKind::Assign, None) if site.probes.len() == 1 => {
                // In `symbol = board[y][x]`, the variable stands for the cell that was read.
                self.name(site, self.just_read(site, event));
            }
            // Through a variable for its row, a test can read a cell that no site names.
            (SiteKind::Read, None) if event.value.is_some() => {
                self.trace.actions.push(action(Verb::Reads, None))
            }
            (_, None) => {}
            (SiteKind::Operands, Some((its_use, cell))) => {
                if matches!(its_use.reach, Reach::Starts | Reach::FromStart) {
                    self.take(action(Verb::Takes, Some(cell)), cell, its_use.role)
                }
            }
            (SiteKind::Assign, Some((its_use, cell))) => {
                match its_use.reach {
                    Reach::Starts | Reach::FromStart => {
                        self.take(action(Verb::Takes, Some(cell)), cell, its_use.role)
                    }
                    _ => self.look(action(Verb::Looks, Some(cell)), its_use),
                }
                let is_meant = |it: &Action| {
                    it.cell == Some(cell) && matches!(it.verb, Verb::Takes | Verb::Looks)
                };
                self.name(site, self.trace.actions.iter().rposition(is_meant));
            }
            (SiteKind::Read, Some((its_use, cell))) => {
                self.look(action(Verb::Reads, Some(cell)), its_use)
            }
            (kind, Some((its_use, cell))) => {
                let verb = if kind == SiteKind::Write { Verb::Writes } else { Verb::Adds };
                self.enter(action(verb, Some(cell)), cell, its_use);
            }
        }
    }

    /// Lets the site's variables stand for the cell of that action.
    fn name(&mut self, site: &'a Site, action: Option<usize>) {
        for variable in &site.variables {
            match action.and_then(|at| Some((at, self.trace.actions[at].cell?))) {
                Some(meaning) => self.variables.insert(variable, meaning),
                None => self.variables.remove(&variable[..]),
            };
        }
    }

    /// The last action, if it is a read of what this event assigns.
    fn just_read(&self, site: &Site, event: &Event) -> Option<usize> {
        let last = self.trace.actions.last()?;
        let is_within = (site.line..=site.last_line).contains(&last.line);
        let is_copied =
            event.value.is_some() && (last.value.is_none() || last.value == event.value);
        (last.verb == Verb::Reads && is_within && is_copied).then(|| self.trace.actions.len() - 1)
    }

    /// The cell that a test is about, and the visit that led there. If it speaks of a cell and of
    /// its neighbour, it is about the neighbour.
    fn subject(&self, test: &Site) -> Option<(Position, Option<usize>)> {
        let actions = &self.trace.actions;
        let named = test.variables.iter().filter_map(|name| self.variables.get(&name[..]));
        let last_named = named.max().map(|&(action, _)| &actions[action]);
        // A function that the test calls may read cells too.
        let reads = actions.iter().rev().take_while(|action| action.verb == Verb::Reads);
        let reads =
            reads.filter(|it| it.cell.is_some() && (test.line..=test.last_line).contains(&it.line));
        let mentions = Vec::from_iter(reads.chain(last_named));
        let is_own_cell =
            |it: &&&Action| it.from.map(|from| self.trace.visits[from].cell) == it.cell;
        let subject = mentions.iter().min_by_key(is_own_cell)?;
        Some((subject.cell?, subject.from))
    }

    /// The visit that a site of this use is going on from, as it handles `cell`.
    fn going_on_from(&mut self, its_use: Use, cell: Option<Position>) -> Option<usize> {
        let last_test = self.trace.actions.iter().rfind(|action| action.verb == Verb::Tests);
        match (its_use.reach, last_test) {
            (Reach::All, _) => {
                // A scan's variables may have the names that a search's had.
                let actions = &self.trace.actions;
                self.variables.retain(|_, (action, _)| actions[*action].from.is_none());
                return None;
            }
            (Reach::Unknown, Some(test)) if test.cell == cell => return test.from,
            _ => {}
        }
        self.role = its_use.role.or(self.role);
        let taken = |visit: &usize| self.trace.visits[*visit].last_taken;
        let own = self.role.and_then(|role| self.current[role as usize]);
        own.into_iter().chain(self.current[SHARED]).max_by_key(taken)
    }

    fn look(&mut self, action: Action, its_use: Use) {
        self.take_from_scan(&action, its_use);
        let from = self.going_on_from(its_use, action.cell);
        self.trace.actions.push(Action { from, ..action });
    }

    /// Some programs have no queue. They scan the map for the fire, and look around each cell of it.
    fn take_from_scan(&mut self, look: &Action, Use { reach, role, .. }: Use) {
        let Some(test) = self.trace.actions.last().filter(|it| it.verb == Verb::Tests) else {
            return;
        };
        let Some((cell, seen)) = test.cell.zip(look.cell).filter(|_| test.from.is_none()) else {
            return;
        };
        let is_visited =
            self.trace.visits.iter().any(|it| it.cell == cell && Some(it.role) == role);
        if reach == Reach::Neighbours && gaps(cell, seen).iter().sum::<usize>() == 1 && is_visited {
            self.take(Action { verb: Verb::Takes, value: None, ..test.clone() }, cell, role);
        }
    }

    fn take(&mut self, action: Action, cell: Position, role: Option<Role>) {
        let Trace { actions, visits, .. } = &self.trace;
        let taken_at = |visit: usize| Some(actions[visits[visit].last_taken?].site);
        // `cell = queue.pop(); y = cell.y; x = cell.x` takes it once.
        let last = self.current.into_iter().flatten().max_by_key(|&visit| visits[visit].last_taken);
        let is_here = |&visit: &usize| {
            visits[visit].cell == cell && role.is_none_or(|role| visits[visit].role == role)
        };
        let is_operand = self.follower.sites[action.site].kind == SiteKind::Operands;
        let is_again = |last| taken_at(last) == Some(action.site) && !is_operand;
        if last.is_some_and(|last| is_here(&last) && !is_again(last)) {
            return;
        }
        let here = Vec::from_iter((0..visits.len()).filter(is_here));
        let waiting = here.iter().filter(|&&visit| taken_at(visit) != Some(action.site));
        let unlikeliness = |&&visit: &&usize| {
            let is_other_search =
                !self.follower.takes_turns && Some(visits[visit].role) != self.role;
            (is_other_search, visits[visit].entered.is_none())
        };
        let visit = match waiting.min_by_key(unlikeliness).or(here.last()) {
            Some(&visit) => visit,
            None => match role.or(self.role) {
                Some(role) => self.new_visit(role, cell, None),
                None => return,
            },
        };
        self.trace.visits[visit].taken.get_or_insert(self.trace.actions.len());
        self.trace.visits[visit].last_taken = Some(self.trace.actions.len());
        self.current[role.map_or(SHARED, |role| role as usize)] = Some(visit);
        self.role = Some(self.trace.visits[visit].role);
        self.trace.actions.push(Action { from: Some(visit), ..action });
    }

    fn enter(&mut self, action: Action, cell: Position, its_use: Use) {
        let from =
            self.going_on_from(its_use, action.cell).filter(|_| its_use.reach != Reach::Starts);
        let visits = &self.trace.visits;
        let may_serve = |role: Role| its_use.role.is_none_or(|own| own == role);
        let start = visits.iter().position(|visit| {
            visit.cell == cell && visit.parent.is_none() && may_serve(visit.role)
        });
        let is_beside = |&from: &usize| touch(visits[from].cell, cell);
        let visit = match (its_use.reach, from) {
            (Reach::All, _) => None,
            (Reach::Neighbours, Some(from)) => Some(self.step(from, cell)),
            (_, Some(from)) if is_beside(&from) => Some(self.step(from, cell)),
            (Reach::Starts, _) if start.is_none() => {
                its_use.role.map(|role| self.new_visit(role, cell, None))
            }
            _ => start,
        };
        if let Some(visit) = visit {
            self.trace.visits[visit].entered.get_or_insert(self.trace.actions.len());
        }
        self.trace.actions.push(Action { from, visit, ..action });
    }

    /// The visit that comes of marking or queueing `cell`.
    fn step(&mut self, from: usize, cell: Position) -> usize {
        let visits = &self.trace.visits;
        let role = self.role.unwrap_or(visits[from].role);
        // In one queue for both, a cell that has burned since it was queued is taken as fire.
        let is_own = |visit: &Visit| visit.role == role && visit.cell == visits[from].cell;
        let parent = match visits[from].role == role {
            true => from,
            false => visits.iter().rposition(is_own).unwrap_or(from),
        };
        let is_same_step = |visit: &Visit| {
            visit.cell == cell
                && visit.parent == Some(parent)
                && visit.entered > visits[from].last_taken
        };
        match visits.iter().rposition(is_same_step) {
            // Many programs mark a cell only once they have taken it.
            _ if cell == visits[from].cell => parent,
            Some(visit) => visit,
            None => self.new_visit(role, cell, Some(parent)),
        }
    }

    fn new_visit(&mut self, role: Role, cell: Position, parent: Option<usize>) -> usize {
        let second = parent.map_or(0, |parent| self.trace.visits[parent].second + 1);
        let (entered, taken, last_taken) = Default::default();
        self.trace.visits.push(Visit { role, cell, second, parent, entered, taken, last_taken });
        self.trace.visits.len() - 1
    }
}
