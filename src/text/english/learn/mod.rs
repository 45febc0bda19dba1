//! The statements, the lesson and the pages of the mistakes.

use super::InEnglish;
use crate::text::{Learning, Teaching};

pub(in crate::text) const TEACHING: Teaching = Teaching {
    statement: include_str!("statement.md"),
    lesson: include_str!("lesson.md"),
    mistakes: include_str!("mistakes.md"),
};

impl InEnglish for Learning<'_> {
    fn english(&self) -> String {
        match self {
            Self::LessonTitle => "The way to a solution",
            Self::AboutLessonMaps => {
                "This lesson is about BOJ 5427, and its last step says how the other problems differ. \
                 In its maps, `@` is the person, `*` is a fire, `#` is a wall and `.` is open ground. \
                 Try each question before you read on."
            }
            Self::Question => "Question",
            Self::Answer => "Answer",
            Self::YourTurnTitle => "Your turn",
            Self::YourTurn => {
                "Write a solution yourself, and let `judge` look for an input that breaks it. If you \
                 are stuck, `learn --code` prints a plain one."
            }
            Self::ExampleTitle(problem) => {
                return format!("An input that shows it ({})", problem.spec().judge);
            }
            Self::RightAnswer => "The right answer is:",
            Self::Prints => "A program with this mistake prints:",
            Self::LargeInput => "This command writes the large input:",
            Self::WrongCodeTitle(language) => {
                return format!("What the code usually looks like ({language})");
            }
            Self::CureTitle => "The cure",
            Self::AboutDiff => "Remove any lines marked `-`, and add any marked `+`.",
            Self::PageCommand(command) => return format!("Why it happens, and the cure: {command}"),
            Self::PageTitle => "Why this mistake happens",
        }
        .into()
    }
}
