//! The steps of the classic methods.

use super::InEnglish;
use super::race::goal;
use crate::explain::Event;
use crate::search::Method::{FromExits, Lockstep, TwoPass};
use crate::text::Narration;

impl InEnglish for Narration<'_> {
    fn english(&self) -> String {
        let &Self { problem, method, event, number, exit } = self;
        let danger = problem.spec().danger.english();
        match (event, method) {
            (Event::Begins, TwoPass) => format!(
                "First fill in a table of when the {danger} reaches each cell. Then move the \
                 person, checking each step against it."
            ),
            (Event::Begins, Lockstep) => format!(
                "Each second, the {danger} moves first, and then the person. Whoever reaches a \
                 cell first keeps it."
            ),
            (Event::Begins, _) => format!(
                "Search inward from each exit in turn. An exit is usable if its search meets the \
                 person before any {danger}."
            ),
            (Event::BeginsAfterWait, _) => format!(
                "The person has waited until second {number}. {}",
                Self { event: Event::Begins, ..*self }.english()
            ),
            (Event::FireSpreads, TwoPass) => format!(
                "First pass: write {number} in the table for the next cells that the {danger} \
                 reaches."
            ),
            (Event::FireSpreads, _) => {
                format!(
                    "Second {number}: the {danger} goes first, and takes every free cell beside it."
                )
            }
            (Event::PersonWalks, TwoPass) => format!(
                "Second pass: at second {number} the person moves, but only into cells that the \
                 {danger} reaches later, or never."
            ),
            (Event::PersonWalks, _) => {
                format!(
                    "Second {number}: the person steps into every neighbouring cell that is \
                     still free."
                )
            }
            (Event::SearchBegins, _) => format!("A new search begins at the exit at {exit}."),
            (Event::SearchWidens, _) => {
                format!("At distance {number} from {exit}, there is no person and no {danger} yet.")
            }
            (Event::Usable, _) => format!(
                "At distance {number} the search meets the person, before any {danger}. The exit \
                 at {exit} is the best so far."
            ),
            (Event::Tie, _) => format!(
                "At distance {number} the search meets both the person and the {danger}. The \
                 {danger} wins a tie, so the exit at {exit} is not usable."
            ),
            (Event::FireNearer, _) => format!(
                "At distance {number} the search meets the {danger} first, so the exit at {exit} \
                 is not usable."
            ),
            (Event::TooFar, _) => format!(
                "At distance {number} the search stops: the exit at {exit} cannot beat the best \
                 so far."
            ),
            (Event::DeadEnd, _) => format!(
                "After distance {number} no cell is left to search: walls block the way to the \
                 exit at {exit}."
            ),
            (Event::FindsExit, FromExits) => format!(
                "No other exit can beat the one at {exit}, which the person reaches at \
                 second {number}."
            ),
            (Event::FindsExit, _) => {
                format!("At second {number} the person is on the exit at {exit}.")
            }
            (Event::FindsNoExit, FromExits) => "No exit is usable.".into(),
            (Event::FindsNoExit, _) => {
                "The person has no cell left to step into, and has reached no exit.".into()
            }
            (Event::GivesUp, _) => {
                "The method is stopped here, before it finishes: it searches the same cells \
                 again for each exit."
                    .into()
            }
            (Event::AlreadyThere, _) => {
                format!("The person starts in {}, so there is nothing to search.", goal(problem))
            }
        }
    }
}
