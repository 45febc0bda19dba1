//! A hint for each mistake. It says what was seen and where to look, and gives no solution away.

use super::InEnglish;
use crate::judge::Mistake;
use crate::problem::Quantity;

impl InEnglish for Mistake {
    fn english(&self) -> String {
        match self {
            Self::Tie => {
                "It lets the person enter a cell in the very second that the cell ignites. Who \
                 wins a tie, on the way and at the exit?"
            }
            Self::EdgeStart => {
                "It fails when the person starts on the edge. Follow your code through second 0."
            }
            Self::ThinMap => {
                "It fails on maps of one row or one column. Which of their cells are on the edge?"
            }
            Self::OneFire => {
                "It answers as if only one of the fires spread. A map may have any number."
            }
            Self::FiresInTurn => {
                "It answers as if the fires spread one after another. When does a cell that two \
                 fires can reach ignite?"
            }
            Self::UnmarkedFire => {
                "A fire that starts beside another spreads late. What time does your code hold \
                 for the cells that burn from the start?"
            }
            Self::UnreachedBurns => {
                "It avoids cells that the fire never reaches. What time does your code hold for \
                 those?"
            }
            Self::BurnsUnderfoot => {
                "It gives up on a person whose cell is about to ignite. The person may leave a \
                 cell in the second it ignites."
            }
            Self::ErasedTime => {
                "It loses the person when the fire enters the cell just being left. What does the \
                 fire overwrite there that the person still needs?"
            }
            Self::StillFire => {
                "It answers as if the fire never spread. Is the fire's search ever run, and is \
                 its result used?"
            }
            Self::OffByOne => {
                "It always finds the way, but its count is off by one. Which steps take a second, \
                 at the start and at the end?"
            }
            Self::OneSide => {
                "It treats one of the map's four sides differently from the others. Compare your \
                 four edge conditions, letter by letter."
            }
            Self::StaleState => {
                "It is right on each of these maps alone, and wrong when one follows the other. \
                 What does an earlier case leave behind?"
            }
            Self::DepthFirst => {
                "It is right where there is one way to go, and takes too long a route where there \
                 are several. In what order does it take cells from its list?"
            }
            Self::PopsAsTime => {
                "It is right in a plain corridor, but every side passage adds to its answer. \
                 Exactly when does it add 1 to the time?"
            }
            Self::SmallInfinity { seconds } => {
                return format!(
                    "It is right on large maps with short routes, but not when the person or the \
                     fire moves for {seconds} seconds. How large can a time get, and what stands \
                     for \"never\"?"
                );
            }
            Self::SmallArray { side } => {
                return format!(
                    "It fails when a side is at the limit of {side}, and passes just below it. \
                     Count what your arrays must hold: the last index, any border, a string's \
                     end."
                );
            }
            Self::ResetCost => {
                "Its time grows with the number of cases, even when each is a few cells. What \
                 does it set up for every case, and how large is that?"
            }
            Self::MarkOnPop => {
                "A small empty room takes it exponential time, while a longer corridor is quick. \
                 How many times can one cell enter its queue?"
            }
            Self::SearchPerExit => {
                "It is slow when every edge cell is an exit, and quick on the same room with one. \
                 How many times does it search the whole map?"
            }
            Self::SearchPerFire => {
                "It is slow with many fires, and quick on the same room with one. How many times \
                 does it search the whole map?"
            }
            Self::Rework => {
                "Each second of the race costs it time for cells where nothing is happening. What \
                 does it go over again every second?"
            }
            Self::LetterCase => {
                "Its answers are right except for upper and lower case. The judge wants capital \
                 letters."
            }
            Self::WrongWord { said, right } => {
                return format!(
                    "Where there is no escape it prints \"{said}\", but the judge wants \
                     \"{right}\"."
                );
            }
            Self::DebugOutput => {
                "The right answers are there, among other text. A judge reads all of standard \
                 output: remove the extra prints, or send them to standard error."
            }
            Self::LocalFile => {
                "It reads a file from your computer, which a judge does not have. Read standard \
                 input instead."
            }
            Self::SwappedSides(problem) => {
                let [first, second] =
                    problem.spec().in_header_order(Quantity::SIDES).map(|side| side.english());
                return format!(
                    "It is right once the two numbers of the map's size are swapped. This problem \
                     gives the {first} first, then the {second}."
                );
            }
            Self::SiblingProblem(problem) => {
                let judge = problem.spec().judge;
                return format!(
                    "It solves {problem} ({judge}), which has another format. Judge it with \
                     --problem {problem}."
                );
            }
        }
        .into()
    }
}
