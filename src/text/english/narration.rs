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
                "First fill in a table of when the {danger} reaches each cell. Then walk the \
                 person, checking each step against it."
            ),
            (Event::Begins, Lockstep) => format!(
                "Each second the {danger} advances, and then the person. Whoever comes first \
                 keeps the cell."
            ),
            (Event::Begins, _) => format!(
                "Search inward from each exit in turn. It is usable if the search meets the \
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
                "Second pass: at second {number} the person steps on, but only into cells that \
                 the {danger} reaches later, or never."
            ),
            (Event::PersonWalks, _) => {
                format!(
                    "Second {number}: the person steps into every next cell that is still free."
                )
            }
            (Event::SearchBegins, _) => format!("A new search begins at the exit at {exit}."),
            (Event::SearchWidens, _) => {
                format!("At distance {number} from {exit}, there is no person and no {danger} yet.")
            }
            (Event::Usable, _) => format!(
                "At distance {number} it meets the person, before any {danger}. The exit at \
                 {exit} is the best so far."
            ),
            (Event::Tie, _) => format!(
                "At distance {number} it meets both, and the {danger} wins a tie. The exit at \
                 {exit} is lost."
            ),
            (Event::FireNearer, _) => format!(
                "At distance {number} it meets the {danger} first. The exit at {exit} is lost."
            ),
            (Event::TooFar, _) => format!(
                "At distance {number} it stops: the exit at {exit} cannot beat the best so far."
            ),
            (Event::DeadEnd, _) => format!(
                "After distance {number} no cell is left: the exit at {exit} is walled off."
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
                "It is stopped here, unfinished: each exit searches the same cells again.".into()
            }
            (Event::AlreadyThere, _) => {
                format!("The person starts in {}, so there is nothing to search.", goal(problem))
            }
        }
    }
}
