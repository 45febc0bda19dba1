//! A hint for each mistake. It says what was seen and where to look, and gives no solution away.

use super::InEnglish;
use crate::judge::Mistake;
use crate::problem::Quantity;
use crate::text::judges;

impl InEnglish for Mistake {
    fn english(&self) -> String {
        match self {
            Self::Tie => {
                "Your program lets the person enter a cell in the same second that it catches \
                 fire. Who wins such a tie, both on the way and at the exit?"
            }
            Self::StrictAtGoal => {
                "Your program never lets the person reach the safehouse in the same second that \
                 it catches fire. The rules allow that at the safehouse, and nowhere else. When \
                 can the person and the fire arrive together?"
            }
            Self::NeverEscapes => {
                "Your program found no escape on any tested map where the person must walk to an \
                 exit. Does the person ever move? Can your check for having escaped ever be true?"
            }
            Self::EdgeStart => {
                "Your program fails when the person starts on the edge of the map. Follow what \
                 your code does at second 0."
            }
            Self::ThinMap => {
                "Your program fails on maps with only one row or one column. Which of their \
                 cells are on the edge?"
            }
            Self::OneFire => {
                "Your program answers as if only one of the fires spread. A map may have any \
                 number of fires."
            }
            Self::FiresInTurn => {
                "Your program answers as if the fires spread one after another. If two fires can \
                 reach a cell, when does it start to burn?"
            }
            Self::UnmarkedFire => {
                "In your program, a fire that starts next to another fire spreads too late. What \
                 time does your code store for the cells that burn from the start?"
            }
            Self::UnreachedBurns => {
                "Your program keeps the person out of cells that the fire never reaches. What \
                 time does your code store for those cells?"
            }
            Self::BurnsUnderfoot => {
                "Your program misses escapes where the person is just one second ahead of the \
                 fire. The person may leave a cell in the same second that it catches fire. Does \
                 a comparison ask for one second too many? Or does the fire kill or overwrite a \
                 person who is about to move?"
            }
            Self::ErasedTime => {
                "Your program counts the seconds wrongly when the fire enters a cell just after \
                 the person. What does the fire overwrite there that the person still needs?"
            }
            Self::StillFire => {
                "Your program answers as if the fire never spread. Is the fire's search ever \
                 run, and is its result used?"
            }
            Self::WalksIntoFire => {
                "Your program lets the person enter a cell that burns from the start. How does \
                 your code tell such a cell apart from one that never burns?"
            }
            Self::SpreadsInPlace => {
                "In your program, the fire moves many cells right or down in one second, but \
                 only one cell left or up. Can a cell that has just caught fire pass the fire on \
                 in the same second?"
            }
            Self::FireThroughWalls => {
                "Your program answers as if the fire passed through walls. Which cells does your \
                 code let the fire enter?"
            }
            Self::FireEntersGoal => {
                "Your program answers as if the fire could enter the goal. Which cells does your \
                 code let the fire enter?"
            }
            Self::StopsWithFire => {
                "Your program gives up once the fire has stopped spreading, though the person \
                 could still get out. What ends your main loop?"
            }
            Self::NeedsAFire => {
                "Your program fails on a map with no fire. The failure goes away when we add a \
                 fire with walls all around it. A map does not have to contain a fire."
            }
            Self::OffByOne => {
                "Your program's count of seconds is off by one. Which steps take a second, at \
                 the start and at the end?"
            }
            Self::OneSide => {
                "Your program treats one of the map's four sides differently from the others. \
                 Compare what your code does at each side."
            }
            Self::StaleState => {
                "Your program behaves differently on the same map when another case comes before \
                 it. What does the earlier case leave behind in your variables? Does it leave \
                 any input unread?"
            }
            Self::OutOfOrder => {
                "Your program prints the right answers, but in the wrong order. Does it mix two \
                 ways of printing that have separate buffers, such as cout and printf after \
                 sync_with_stdio(false)?"
            }
            Self::QuitsEarly => {
                "Your program answers one case, and then prints nothing for the next. Does an \
                 exit or a return end the whole program? Or does the loop over the cases stop \
                 early?"
            }
            Self::DepthFirst => {
                "Your program is right when there is only one route. When there are several, it \
                 picks one that is too long. In what order does it take cells from its list?"
            }
            Self::PopsAsTime => {
                "Your program is right in a plain corridor, but side passages make its answer \
                 larger. Exactly when does it add 1 to the time?"
            }
            Self::SmallInfinity { seconds } => {
                return format!(
                    "Your program is right on large maps with short routes, but not when the \
                     person or the fire moves for {seconds} seconds. How large can a time get? \
                     Which value does your code use for \"never\"?"
                );
            }
            Self::SmallArray { side } => {
                return format!(
                    "Your program fails when the map's width or height is at the limit of \
                     {side}. The failure goes away just below that limit. Do your arrays have \
                     room for the last index, any border that you add, and the end of a string?"
                );
            }
            Self::OutOfBounds => {
                "On this input, your program uses an index that is outside the array. A larger \
                 array may only hide the mistake. Which values can the index have there? Does \
                 your code check the index before using it?"
            }
            Self::DeepRecursion => {
                "Your program's recursion goes as deep as the route is long, so it runs out of \
                 stack. A route can pass through half of the map's cells. Can a loop do the same \
                 work?"
            }
            Self::NoMarks => {
                "Your program never ends when the person or the fire can go back and forth \
                 between a few cells. It does end when they cannot. What keeps it from visiting \
                 a cell again?"
            }
            Self::ResetCost => {
                "Your program's running time grows with the number of cases, even when each map \
                 has only a few cells. What does it set up for every case, and how large is that?"
            }
            Self::MarkOnPop => {
                "Your program goes over a limit on a small empty room, but is fast on a longer \
                 corridor. How many times can one cell enter its queue?"
            }
            Self::SearchPerExit => {
                "Your program is slow when every edge cell is an exit, but fast on the same room \
                 with one exit. How many times does it search the whole map?"
            }
            Self::SearchPerFire => {
                "Your program is slow on a room with many fires, but fast on the same room with \
                 one fire. How many times does it search the whole map?"
            }
            Self::Rework => {
                "For each second that it simulates, your program spends time on cells where \
                 nothing is happening. What does it loop over again every second?"
            }
            Self::SlowQueue => {
                "Your program is slow when very many cells are on fire at once, but fast on an \
                 empty room of the same size. How long does it take to remove a cell from the \
                 front of your queue, or to look for a cell in it?"
            }
            Self::CopiesRoute => {
                "Your program is slow on one long corridor, but fast on a room with more cells. \
                 So the longer the route gets, the more time each step takes. What does it copy, \
                 or loop over again, at every step?"
            }
            Self::SlowStderr => {
                "Your program spends its time writing a lot of text to standard error. A judge \
                 does not read that, but each write still takes time. Remove the debugging \
                 prints."
            }
            Self::LetterCase => {
                "Your program prints lowercase letters where the judge expects uppercase."
            }
            Self::WrongWord { said, right } => {
                return format!(
                    "When there is no escape, your program prints \"{said}\", but the judge \
                     expects \"{right}\"."
                );
            }
            Self::DebugOutput => {
                "Your program prints other text as well as its answer. A judge reads all of \
                 standard output, so remove the extra prints, or send them to standard error."
            }
            Self::AnswersTwice => {
                "Your program prints more than one answer for a map. Does the search stop once \
                 it has printed one?"
            }
            Self::SilentWhenTrapped => {
                "Your program prints nothing when there is no escape. What does your code do \
                 when the search ends without finding a way out?"
            }
            Self::WindowsLineEnds => {
                "Your program can read its input only if each line ends in \\r\\n, as in a file \
                 saved on Windows. In a judge's input, each line ends in \\n alone."
            }
            Self::NoOutput => {
                "Your program ends without printing anything. Is the code that prints the answer \
                 ever reached?"
            }
            Self::LocalFile => {
                "Your program reads a file from your computer, but a judge does not have that \
                 file. Read standard input instead."
            }
            Self::SwappedSides(problem) => {
                let [first, second] = problem.spec().in_header_order(Quantity::SIDES);
                return format!(
                    "Your program reads the map's width and height in the wrong order. This \
                     problem gives the {first} first, then the {second}."
                );
            }
            Self::OddSpace(space) => {
                return format!(
                    "That line contains the character U+{:04X}, which is invisible or looks like \
                     a space. It often appears in code copied from a web page. Paste one into \
                     your editor's Find and Replace, and replace them all with normal spaces.",
                    u32::from(*space)
                );
            }
            Self::NameClash(name) => {
                return format!(
                    "Your global name `{name}` clashes with the same name in the standard \
                     library. Rename yours everywhere, for example to `my_{name}`."
                );
            }
            Self::SiblingProblem(problem) => {
                let judge = problem.spec().judge;
                return format!(
                    "Your program is written for the problem {problem} ({judge}), which has a \
                     different format."
                );
            }
            Self::OtherProblem => {
                return format!(
                    "Your program finds no escape when given the input of any problem that this \
                     tool knows. Its source also has none of the words that these problems print \
                     for \"no escape\". The problems are {}.",
                    judges()
                );
            }
            Self::VisualStudioOnly(name) => {
                return format!(
                    "`{name}` comes from Visual Studio, and a judge's compiler does not have it. \
                     Use a standard function, such as `scanf` instead of `scanf_s`, and check \
                     its arguments, which may differ. If Visual Studio refuses that, put \
                     `#define _CRT_SECURE_NO_WARNINGS` on the first line."
                );
            }
        }
        .into()
    }
}
