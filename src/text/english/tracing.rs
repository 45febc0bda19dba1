//! What watching a program has shown.

use super::InEnglish;
use crate::Position;
use crate::judge::{BusiestLine, MOST_TRACED_CELLS, MOST_TRACED_KILOBYTES, Untraced};
use crate::problem::Danger;
use crate::text::{Traced, values_read};
use crate::trace::{Action, Ending, Origin, Read, Repeat, Role, StepFault, Verb, WrongStep};

impl InEnglish for Traced<'_> {
    fn english(&self) -> String {
        match *self {
            Self::StepTitle => "The first wrong step".into(),
            Self::Step(danger, step) => wrong_step(danger, step),
            Self::Read(Read { spelling, value, origin }) => {
                let written = match *origin {
                    None => String::new(),
                    Some(Origin::Misread) => ", which is not what the map has in that cell".into(),
                    Some(Origin::Written { line }) => format!(", which line {line} wrote"),
                    Some(Origin::WrittenElsewhere { line, cell }) => {
                        format!(", which line {line} wrote to another cell: {cell}")
                    }
                };
                format!("Here {spelling} is {value}{written}.")
            }
            Self::BusiestTitle => "Where the time goes".into(),
            Self::Busiest(BusiestLine { line, percent }) => {
                format!("Line {line} took more time than any other: about {percent}% of the run \
                    that was measured.")
            }
            Self::RepeatTitle => "The same cell is handled many times".into(),
            Self::Repeat(danger, Repeat { role, cell, line, is_queued, times, is_at_least }) => {
                let (who, verb) = (who(role, danger), if is_queued { "queues" } else { "takes" });
                let least = if is_at_least { "at least " } else { "" };
                format!(
                    "On this small map, in the search for {who}, line {line} {verb} the cell at \
                     {cell} {least}{times} times. A search needs each cell only once."
                )
            }
            Self::Untraced(Untraced::Language) => {
                "Only a source file in Python, C, C++, Java or JavaScript can be followed step by step."
                    .into()
            }
            Self::Untraced(Untraced::Problem) => {
                "A solution to this problem cannot be followed step by step.".into()
            }
            Self::Untraced(Untraced::LongSource) => format!(
                "A source of more than {MOST_TRACED_KILOBYTES} KB is too long to follow step by step."
            ),
            Self::Untraced(Untraced::TooLarge) => format!(
                "An input of more than {MOST_TRACED_CELLS} cells is too large to follow step by step."
            ),
            Self::Untraced(Untraced::BudgetSpent) => "The judge ran out of time before it could follow this program step by step.".into(),
            Self::Untraced(Untraced::Unclear) => {
                "The judge could not follow this program's searches step by step.".into()
            }
            Self::Untraced(Untraced::NoSureStep) => {
                "The judge could not follow this program well enough to say which step is wrong.".into()
            }
            Self::StepsTitle { case: 1 } => "Each step".into(),
            Self::StepsTitle { case } => format!("Each step (case {case})"),
            Self::RightOutput => "right on this input".into(),
            Self::StepsCut => "The program went on, but no more was recorded.".into(),
            Self::OutputCut { characters } => {
                format!("Only {characters} characters of it are shown.")
            }
            Self::Action { action, cell, reads } => self::action(action, cell, reads),
            Self::Watch(command) => format!("Watch it run: {command}"),
        }
    }
}

fn who(role: Role, danger: Danger) -> String {
    match role {
        Role::Fire => format!("the {}", danger.english()),
        Role::Person => "the person".into(),
    }
}

fn place(cell: Option<Position>) -> String {
    cell.map_or("a place off the map".into(), |cell| cell.to_string())
}

fn wrong_step(danger: Danger, step: &WrongStep) -> String {
    let (fire, cell) = (who(Role::Fire, danger), place(step.cell));
    let who = who(step.role.unwrap_or(Role::Person), danger);
    let line = step.line.map_or("The program".into(), |line| format!("Line {line}"));
    let if_line =
        |sentence: &str| step.line.map(|_| format!(" {line} {sentence}")).unwrap_or_default();
    match step.fault {
        StepFault::NeverStarts => format!(
            "The search for {who} never starts from {cell}.{}",
            if_line("adds the starting cells to the queue.")
        ),
        StepFault::NeverTaken { second } => format!(
            "{line} brings {who} to {cell} at second {second}, but the search never goes on from \
             there."
        ),
        StepFault::Dropped { second } => format!(
            "{line} stops {who} at {cell}, at second {second}. The search should go on from there."
        ),
        StepFault::NeverLooks { from } => format!(
            "From {from}, the search for {who} never looks at the cell beside it, at {cell}.{}",
            if_line("is where it starts to pick a neighbour.")
        ),
        StepFault::StopsLooking { from } => format!(
            "{line} is the last check before {who} stops looking around {from}. The search never \
             tries {cell}."
        ),
        StepFault::TurnedAway { second } if step.role == Some(Role::Fire) => {
            format!("{line} keeps {who} out of {cell}, which it should reach at second {second}.")
        }
        StepFault::TurnedAway { second } => {
            format!(
                "{line} keeps {who} out of {cell}, although that cell is safe at second {second}."
            )
        }
        StepFault::PersonFirst { second } => format!(
            "{line} keeps {who} out of {cell}, which it should reach at second {second}. The person \
             moved before {who} in that second, and took the cell."
        ),
        StepFault::StartsElsewhere => {
            format!(
                "{line} puts {who} at {cell}. That is not a starting cell, and no step on this map led there."
            )
        }
        StepFault::EntersWall => format!("{line} lets {who} into the wall at {cell}."),
        StepFault::EntersGoal => {
            format!("{line} lets {who} into the goal at {cell}, which it may never enter.")
        }
        StepFault::LeavesMap { from } => {
            format!(
                "{line} lets {who} step off the map from {from}, as if there were a cell there."
            )
        }
        StepFault::Jumps { from } => {
            format!("{line} moves {who} from {from} to {cell}, which is not one step away.")
        }
        StepFault::EntersFire { second, burns } => format!(
            "{line} lets {who} into {cell} at second {second}, although {fire} gets there at \
             second {burns}."
        ),
        StepFault::WrongTime { value, right } => format!(
            "{line} stores the time {value} for {who} at {cell}. By the program's own way of \
             counting, it should be {right}."
        ),
        StepFault::OutOfOrder { second, waiting } => format!(
            "{line} takes a cell that {who} reaches at second {second}, while a cell reached at \
             second {waiting} is still waiting. A search must finish each second before the next."
        ),
        StepFault::FireAhead { fire: second, person } => format!(
            "{line} brings {fire} to {cell} too early: {fire} has reached second {second} while \
             the person is still at second {person}."
        ),
        StepFault::FireBehind { second, fire: so_far } => format!(
            "{line} lets the person into {cell} at second {second}, when {fire} should be there \
             too. But in this program {fire} has only reached second {so_far}."
        ),
        StepFault::NoWayOut => format!("{line} treats {cell} as a way out, but it is not one."),
        StepFault::FireEscapes => format!(
            "{line} treats {cell} as a way out, but the search that got there started from \
             {fire}, not from the person."
        ),
        StepFault::ExitNotCounted { second } => format!(
            "The person reaches the exit at {cell} at second {second}, but the program does not \
             count that as an escape. {line} checks for a way out."
        ),
        StepFault::Answer(Ending { exit, burns, tested_on, computed_on }) => {
            let search = match (exit, burns) {
                (None, _) => "The person's search reaches no exit".into(),
                (Some(second), None) => {
                    format!("The person reaches the exit at {cell} at second {second}")
                }
                (Some(second), Some(burns)) => format!(
                    "The person reaches the exit at {cell} at second {second}, and {fire} gets \
                     there at second {burns}"
                ),
            };
            let printer = step.line.map_or("the program".into(), |line| format!("line {line}"));
            let tests = tested_on.map(|line| format!(" Line {line} checks for a way out."));
            let source = computed_on.map(|line| format!(" The number comes from line {line}."));
            let others = String::from_iter(tests.into_iter().chain(source));
            format!(
                "{search}. That gives a different answer from the one that {printer} prints.{others}"
            )
        }
    }
}

fn action(action: &Action, cell: Option<Position>, reads: &[&Action]) -> String {
    let (cell, spelling) = (place(cell), &action.spelling);
    let value = action.value.as_deref();
    match action.verb {
        Verb::Takes => format!("takes {cell}"),
        Verb::Looks => format!("looks at {cell}"),
        Verb::Reads => match value {
            Some(value) => format!("reads {spelling} at {cell}: {value}"),
            None => format!("reads {spelling} at {cell}"),
        },
        Verb::Tests => {
            let outcome = if action.held() { "true" } else { "false" };
            format!("tests {cell}: {outcome}{}", values_read(reads, "is"))
        }
        Verb::Writes => match value {
            Some(value) => format!("sets {spelling} to {value} at {cell}"),
            None => format!("sets {spelling} at {cell}"),
        },
        Verb::Adds if spelling.ends_with(')') => format!("adds {cell} with {spelling}"),
        Verb::Adds => format!("adds {cell} to {spelling}"),
        Verb::Prints => "prints".into(),
    }
}
