//! The longest wait before a run to the safehouse, in linear time.
//!
//! If the person is `walk` seconds from the safehouse and the fire is `burn`, no wait beyond
//! `burn - walk` can work, and one second less always does. At exactly `burn - walk` both arrive
//! together. That is safe if they come from different neighbours and fatal if from the same one, so
//! one race settles it, with no binary search.

use super::flood::{Flood, ignition_time};
use crate::map::{Cell, HeadStart, Map};

pub(super) fn at_safehouse(
    map: &Map,
    solve: impl FnOnce(&Map) -> Option<u32>,
) -> Option<HeadStart> {
    let door = map.goal().door()?;
    let walk = Flood::new(map, [door]).distance_to(Cell::Person)?;
    let Some(burn) = ignition_time(map, door) else {
        return Some(HeadStart::Unlimited);
    };
    let latest = burn.checked_sub(walk)?;
    let works = after_waiting(map, latest).and_then(|later| solve(&later)).is_some();
    latest.checked_sub(u32::from(!works)).map(HeadStart::Seconds)
}

/// The map as it stands after `wait` seconds, unless the person has burned by then.
pub(crate) fn after_waiting(map: &Map, wait: u32) -> Option<Map> {
    let mut later = map.clone();
    for (at, _) in Flood::new(map, map.fires()).take_while(|&(_, second)| second <= wait) {
        later.fire.set(map.bit(at));
    }
    (!later.fire.get(map.bit(map.start()))).then_some(later)
}
