//! What is said of a whole class.

use super::InEnglish;
use crate::english::count_of;
use crate::text::Class;

impl InEnglish for Class<'_> {
    fn english(&self) -> String {
        match *self {
            Self::Title => "What the class got wrong".into(),
            Self::Total { failed, passed, cut_short, not_judged } => {
                let solutions = count_of(failed + passed + cut_short + not_judged, "solution");
                let mut words =
                    format!("Of {solutions}, {failed} failed and {passed} passed every test.");
                if cut_short > 0 {
                    words +=
                        &format!(" For {cut_short}, judging was cut short with no failure found.");
                }
                if not_judged > 0 {
                    words += &format!(" {not_judged} could not be judged.");
                }
                words
            }
            Self::WhereReportsAre => "To see a full report, judge one solution by itself.".into(),
            Self::AboutGroups => {
                "These are the likely mistakes, the commonest first. A student may have several."
                    .into()
            }
            Self::Named(mistake) => mistake.id().into(),
            Self::Unnamed(verdict) => format!("{} with no known mistake", verdict.english()),
            Self::Students(count) => count_of(count, "student"),
            Self::Question => {
                "What is the right answer here? What would a program with this mistake do?".into()
            }
            Self::AllSolutions => "Every solution".into(),
            Self::GetTheCommand => "Get the command".into(),
        }
    }
}
