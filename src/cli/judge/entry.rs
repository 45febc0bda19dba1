//! A solution, with a name that tells it from the rest of its class.

use crate::class::ShortName;
use crate::native::Solution;

pub(super) struct Entry {
    pub solution: Solution,
    pub name: ShortName,
}
