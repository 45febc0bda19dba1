//! The quickest escape that a program believes in, given its times for the fire.

use std::iter;

use super::NEVER;
use super::departure::Departure::*;
use super::departure::{Rules, SideFault};
use crate::map::{Grid, positions};
use crate::search::Flood;
use crate::{Goal, Map, Move, Position, Route, walking_times};

pub(super) struct Person<'a> {
    pub rules: &'a Rules,
    pub map: &'a Map,
    pub fire: &'a Grid<u32>,
    /// The seconds spent at the start before the first step.
    pub wait: u32,
}

impl Person<'_> {
    /// The seconds of walking. With a `route`, the person takes only its moves.
    pub fn escape(&self, route: Option<&Route>) -> Option<u32> {
        let Self { map, fire, wait, .. } = *self;
        let is_on_route = |steps: u32, step: Option<Move>| {
            route.is_none_or(|route| route.moves().get(steps as usize).copied() == step)
        };
        let may_step = |from: Position, steps, step| {
            let is_open = fire[from.after(step)] > 0;
            is_open && is_on_route(steps, Some(step)) && self.may_pass(from, wait + steps)
        };
        let mut flood = Flood::new(map, [map.start()]);
        let (_, steps) = iter::from_fn(|| flood.next_where(may_step))
            .find(|&(at, steps)| is_on_route(steps, None) && self.may_leave(at, wait + steps))?;
        let seconds = steps + map.goal().last_step();
        self.is_still_searching(wait + seconds).then_some(seconds)
    }

    /// Whether the person is at least `lead` seconds ahead of the fire. The true rules ask for 1.
    fn is_ahead(&self, at: Position, second: u32, lead: u32) -> bool {
        match self.fire[at] {
            _ if second == self.wait && self.rules.has(StartIsSafe) => true,
            NEVER => !self.rules.has(UnreachedBurns),
            ignites => second + lead <= ignites,
        }
    }

    fn may_pass(&self, at: Position, second: u32) -> bool {
        let rules = self.rules;
        let is_careful = rules.has(Underfoot) || rules.has(UnderfootBeforeExit);
        let lead = 1 + u32::from(is_careful) - u32::from(rules.has(Tie));
        rules.has(TestsOnlyExits) || self.is_ahead(at, second, lead)
    }

    fn may_leave(&self, at: Position, second: u32) -> bool {
        let Self { rules, map, fire, .. } = *self;
        let allows_tie = rules.has(Tie) || rules.has(TieAtExit);
        let lead = 1 + u32::from(rules.has(Underfoot)) - u32::from(allows_tie);
        let is_safe = self.is_ahead(at, second, lead);
        if let Some(door) = map.goal().door() {
            let is_closed = match map.goal() {
                Goal::Safehouse(_) => fire[door] < second + 1 + u32::from(rules.has(StrictAtGoal)),
                _ if rules.has(FloodsGoalAfterTie) => fire[door] < second + 1,
                _ => rules.has(FloodsGoal) && fire[door] < second + 1 + lead,
            };
            return map.is_exit(at) && is_safe && !is_closed;
        }
        let Some((odd, fault)) = rules.odd_side() else { return map.is_exit(at) && is_safe };

        let is_on = |side| !map.contains(at.after(side));
        let (place, other_length) =
            if odd == Move::Down { (at.row, map.width()) } else { (at.column, map.height()) };
        let by_odd_side = match fault {
            SideFault::NeverHolds => false,
            SideFault::HoldsACellEarly => is_safe && !map.contains(at.after(odd).after(odd)),
            SideFault::AllowsTie => is_on(odd) && self.is_ahead(at, second, 0),
            SideFault::IgnoresFire => is_on(odd),
            SideFault::KeepsFireOut => is_on(odd) && is_safe,
            SideFault::UnreachedBurns => is_on(odd) && is_safe && fire[at] != NEVER,
            SideFault::EqualsOtherLength => is_safe && place + 1 == other_length,
            SideFault::ReachesOtherLength => is_safe && place + 1 >= other_length,
        };
        by_odd_side || is_safe && Move::ALL.into_iter().any(|side| side != odd && is_on(side))
    }

    fn is_still_searching(&self, second: u32) -> bool {
        let Self { rules, map, fire, .. } = *self;
        let grace =
            |departure| if let StopsWithFire(grace) = departure { Some(grace) } else { None };
        let Some(grace) = rules.find(grace) else { return true };
        let trail = rules.has(FireSparesTrail).then(|| walking_times(map));
        let is_spared =
            |at| trail.as_ref().and_then(|trail| trail.at(at)).is_some_and(|walk| walk < fire[at]);
        positions(map.width(), map.height())
            .any(|at| fire[at] != NEVER && !is_spared(at) && second <= fire[at] + grace)
    }
}
