//! A hint for each mistake. It says what was seen and where to look, and gives no solution away.

use super::InEnglish;
use crate::judge::Mistake;
use crate::problem::Quantity;
use crate::text::judges;

impl InEnglish for Mistake {
    fn english(&self) -> String {
        match self {
            Self::Tie => {
                "It lets the person enter a cell in the very second that the cell ignites. Who \
                 wins a tie, on the way and at the exit?"
            }
            Self::StrictAtGoal => {
                "It never lets the person reach the safehouse in the very second that it ignites, \
                 which is allowed there and nowhere else. When can the two arrive together?"
            }
            Self::NeverEscapes => {
                "It never finds an escape: it gave up on every map tried where the person must walk \
                 out. Does the person ever move, and can your test for being out ever be true?"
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
                "It loses races that are won by one second, but the person may leave a cell in \
                 the second it ignites. Does a comparison ask for a second too many, or does the \
                 fire kill or overwrite a person who is about to move?"
            }
            Self::ErasedTime => {
                "Its count of seconds goes wrong when the fire enters a cell just after the \
                 person. What does the fire overwrite there that the person still needs?"
            }
            Self::StillFire => {
                "It answers as if the fire never spread. Is the fire's search ever run, and is \
                 its result used?"
            }
            Self::WalksIntoFire => {
                "It lets the person enter a cell that burns from the start. How does your code \
                 tell such a cell from one that never burns?"
            }
            Self::SpreadsInPlace => {
                "Its fire runs right and down many cells in a second, but left and up only one. \
                 Can a cell that has just ignited spread again in the same second?"
            }
            Self::FireThroughWalls => {
                "It answers as if the fire passed through walls. Which cells does your code let \
                 the fire enter?"
            }
            Self::FireEntersGoal => {
                "It answers as if the fire could enter the goal. Which cells does your code let \
                 the fire enter?"
            }
            Self::StopsWithFire => {
                "It gives up once the fire has stopped spreading, though the person could still \
                 get out. What ends your main loop?"
            }
            Self::NeedsAFire => {
                "It fails on a map with no fire, and this failure goes away once a fire is added \
                 that is walled in. A map may have none."
            }
            Self::OffByOne => {
                "Its count of seconds is off by one. Which steps take a second, at the start and at \
                 the end?"
            }
            Self::OneSide => {
                "It treats one of the map's four sides differently from the others. Compare what \
                 your code does at each of the four."
            }
            Self::StaleState => {
                "It treats a map in one way when it is alone, and in another when it follows an \
                 earlier case. What does that case leave behind, in a variable or unread in the input?"
            }
            Self::OutOfOrder => {
                "It prints the right answers, but out of order. Does it print in two ways that each \
                 keep their own buffer, as cout and printf do after sync_with_stdio(false)?"
            }
            Self::QuitsEarly => {
                "It answers one case, and then prints nothing for the next. Does an exit or a \
                 return end the whole program, or is the loop over cases cut short?"
            }
            Self::DepthFirst => {
                "It is right where there is one way to go, and takes too long a route where there \
                 are several. In what order does it take cells from its list?"
            }
            Self::PopsAsTime => {
                "It is right in a plain corridor, but side passages add to its answer. \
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
                    "It fails when a side is at the limit of {side}, and this failure goes away \
                     just below it. Count what your arrays must hold: the last index, any border, \
                     a string's end."
                );
            }
            Self::OutOfBounds => {
                "On this input it uses an index that is outside its array, and a larger array \
                 may only hide that. Which values can the index take there, and are they tested \
                 first?"
            }
            Self::DeepRecursion => {
                "Its calls go as deep as the way is long, and the stack ends first. A way can \
                 pass half of the map's cells. Can a loop do the same work?"
            }
            Self::NoMarks => {
                "It never ends when the person or the fire can go back and forth between a few \
                 cells, and ends when they cannot. What keeps it from visiting a cell again?"
            }
            Self::ResetCost => {
                "Its time grows with the number of cases, even when each is a few cells. What \
                 does it set up for every case, and how large is that?"
            }
            Self::MarkOnPop => {
                "A small empty room is too much for it, while a longer corridor is quick. \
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
            Self::SlowQueue => {
                "It is slow when very many cells are on fire at once, and quick on an empty room \
                 of that size. What does it cost to take a cell from the front of your queue, or \
                 to look for one in it?"
            }
            Self::CopiesRoute => {
                "It is slow on one long corridor and quick on a room with more cells, so each \
                 step costs as much as the route so far. What does it copy, or go over again, at \
                 every step?"
            }
            Self::SlowStderr => {
                "It spends its time writing a great deal to standard error. A judge does not \
                 read that, but each write still takes time. Remove the debugging prints."
            }
            Self::LetterCase => {
                "It prints small letters where the judge wants capitals."
            }
            Self::WrongWord { said, right } => {
                return format!(
                    "Where there is no escape it prints \"{said}\", but the judge wants \
                     \"{right}\"."
                );
            }
            Self::DebugOutput => {
                "It prints other text beside its answer. A judge reads all of standard output: \
                 remove the extra prints, or send them to standard error."
            }
            Self::AnswersTwice => {
                "It prints more than one answer for a map. Does the search stop once it has \
                 printed one?"
            }
            Self::SilentWhenTrapped => {
                "It prints nothing when there is no escape. What does your code do when the search \
                 ends without finding a way out?"
            }
            Self::WindowsLineEnds => {
                "It can read its input only if each line ends in \\r\\n, as in a file saved on \
                 Windows. At a judge, a line ends in \\n alone."
            }
            Self::NoOutput => {
                "It ends without printing anything. Is the code that prints the answer ever \
                 reached?"
            }
            Self::LocalFile => {
                "It reads a file from your computer, which a judge does not have. Read standard \
                 input instead."
            }
            Self::SwappedSides(problem) => {
                let [first, second] =
                    problem.spec().in_header_order(Quantity::SIDES);
                return format!(
                    "It reads the two numbers of the map's size in the other order. This problem \
                     gives the {first} first, then the {second}."
                );
            }
            Self::OddSpace(space) => {
                return format!(
                    "That line holds U+{:04X}, which looks like a space or like nothing, and often \
                     comes with code that is copied from a web page. Copy one into your editor's \
                     Replace, and replace them all with plain spaces.",
                    u32::from(*space)
                );
            }
            Self::NameClash(name) => {
                return format!(
                    "The standard library has a `{name}` of its own, which clashes with your global \
                     one. Rename yours everywhere, say to `my_{name}`."
                );
            }
            Self::SiblingProblem(problem) => {
                let judge = problem.spec().judge;
                return format!(
                    "It is written for {problem} ({judge}), which has another format."
                );
            }
            Self::OtherProblem => {
                return format!(
                    "It finds no escape in the input of any problem that this tool knows, and its \
                     source has none of their words for \"no escape\". The problems are {}.",
                    judges()
                );
            }
            Self::VisualStudioOnly(name) => {
                return format!(
                    "`{name}` is Visual Studio's, and a judge's compiler does not have it. Use a \
                     standard function, such as `scanf` for `scanf_s`, and check its arguments, which \
                     may differ. If Visual Studio refuses that, put `#define _CRT_SECURE_NO_WARNINGS` \
                     on the first line."
                );
            }
        }
        .into()
    }
}
