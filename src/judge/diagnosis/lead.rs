//! A mistake that is confirmed, and that the search can go on past.

use crate::judge::mistake::Mistake;
use crate::judge::run::Failure;
use crate::judge::shrink::Aim;
use crate::judge::trial::Trial;

pub(in crate::judge) struct Lead<'a> {
    pub mistake: Mistake,
    /// Conditions under which this mistake is not excused.
    pub trial: Trial<'a>,
    /// An input that shows it, not yet shrunk.
    pub example: Failure,
    pub aim: Aim,
    /// Whether it is behind the failure that was looked into, and not only met on the way.
    pub is_cause: bool,
}
