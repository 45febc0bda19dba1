//! The numbers by which the engine chooses, with their reasons. None of them can change an answer.
//!
//! Costs are counted in cells moved from. The numbers are rough; `cargo bench --bench stages` shows
//! what a change to one does.

use std::ops::Range;

use crate::map::Map;

// Before the race begins.

/// On a map of so many bits, a start in a corridor goes straight to the board. The way is likely to
/// wind, and sweeping the map every second would cost more than the whole race. The pocket sweeps so
/// fast that it is passed over only for a straight corridor. Below this size a sweep is one vector, and
/// above it a wasted window is a small part of the time.
pub(super) const CRAMPED_BITS: Range<usize> = 257..1 << 14;

/// From this size, such a map still has beelines tried, which then costs little
/// beside a search.
pub(super) const LEAST_BEELINE_CELLS: usize = 4096;

/// How long to watch a window that is the whole map. Past this the way winds, and sweeps no longer pay.
pub(super) fn whole_window_seconds(map: &Map) -> usize {
    map.width() + map.height()
}

/// The same on a larger map. Each second costs what the board's set-up spends on a thousand cells.
pub(super) fn window_seconds(map: &Map) -> usize {
    8 + map.area() / 1024
}

/// Each fire may need a flood of the whole map, and one blocked beeline wastes them all.
pub(super) fn most_beeline_fires(map: &Map) -> usize {
    4 + map.area() / 4096
}

/// The pairs of an exit and a fire to compare, and the words to flood, for less than a search would cost.
pub(super) fn most_beeline_work(map: &Map) -> usize {
    512 + map.area() / 4
}

/// More fires than this are a broad front already, so they go to the wave without being listed.
pub(super) fn most_listed_fires(map: &Map) -> usize {
    16 + map.area() / 512
}

// On foot: the walk and the corridor, which need no set-up.

/// The cells to walk before paying for the queue or the wave. It is a fraction of their set-up,
/// since a race that has come so far seldom ends soon.
pub(super) fn first_walk(map: &Map) -> usize {
    map.area() / 2048
}

/// The same after one of them has given way, often to a corridor with a corner to get round.
pub(super) fn later_walk(map: &Map) -> usize {
    (2 * first_walk(map)).max(128)
}

/// The cells walked between two tries at a jump: enough to turn a corner. It grows by a quarter with
/// each failure, so a maze pays for few tries.
pub(super) const FIRST_WALK: usize = 16;

/// A jump of more seconds than this promises another, and earns as many cells of walking as it saved.
pub(super) const LONG_JUMP: usize = 16;

/// The largest front that is tried as a convoy. Each cell is compared with every other.
pub(super) const MOST_ABREAST: usize = 16;

/// The most runners in narrow corridors, which are kept in order by insertion.
pub(super) const MOST_RUNNERS: usize = 8;

/// What a runner's jump costs. Over shorter runs the queue is quicker.
pub(super) const JUMP_COST: isize = 8;

/// What runners may lose on short runs before they give way: three jumps, as around a hairpin.
pub(super) const JUMP_CREDIT: isize = 3 * JUMP_COST;

/// A run is measured this far at most, which bounds what is lost if it is not taken.
pub(super) const LONGEST_RUN: usize = 1024;

/// The words of a climb that cost as much as turning one block of the board on its side.
pub(super) const WORDS_A_BLOCK: usize = 128;

// The queue and the wave, which each cost a pass over the map to set up. The queue costs another to leave.

/// The work that one of them does on a front that would suit another before it gives way. It is about
/// the cost of those passes.
pub(super) fn first_patience(map: &Map) -> usize {
    64 + map.area() / 64
}

/// That work grows so many times at each hand-over, so that there are few.
pub(super) const PATIENCE_GROWTH: usize = 4;

/// The rounds in a row, of that much work each, in which the queue must see such a front.
pub(super) const UNSUITED_ROUNDS: usize = 2;

/// A small front is steady, as in a corridor, if its size changes at most once in so many seconds.
pub(super) const SECONDS_A_CHANGE: usize = 8;

/// The cells to a patch at which a front is broad, and the wave is worth setting up. A maze has about one.
pub(super) const BROAD_CELLS: usize = 2;

/// The same for the queue's entries, which list a broad front's cells about twice.
pub(super) const BROAD_ENTRIES: usize = 4;

/// Patches added to those counted, since any front is dense while it is young.
pub(super) const YOUNG_PATCHES: usize = 2;

/// The cells of a front that are enough to tell whether it is broad.
pub(super) const SAMPLE: usize = 64;

/// The cells that the queue moves in the time that the wave takes for one second of a patch.
pub(super) const CELLS_A_PATCH: usize = 2;

/// How far the wave may fall behind what the queue would have done, counted in cells that move for
/// a whole lap. It starts with the first, and can save up to the second.
pub(super) const FIRST_CREDIT: isize = 24;
pub(super) const MOST_CREDIT: isize = 256;

/// The queue lists its front several times over, so one larger than this stays on the board.
pub(super) fn most_queued(map: &Map) -> usize {
    1024 + map.area() / 256
}

/// The most cells, margins included, that the queue may lay out. It keeps a flat map's memory in bounds.
pub(super) fn most_queue_cells(map: &Map) -> usize {
    4096 + 4 * map.area()
}

/// The same for the wave, whose empty border is most of a narrow map's strips.
pub(super) fn most_wave_cells(map: &Map) -> usize {
    (1 << 20) + 3 * map.area()
}
