//! The mistakes that the judge can name.

use crate::Problem;

/// Declares [`Mistake`] from one table, with the id that users see.
macro_rules! mistakes {
    ($($(#[$about:meta])* $id:literal => $variant:ident $(($one:ty))? $({ $($fields:tt)* })?,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Mistake {
            $($(#[$about])* $variant $(($one))? $({ $($fields)* })?,)*
        }

        impl Mistake {
            #[cfg(test)]
            pub const IDS: &[&str] = &[$($id,)*];

            pub fn id(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $id,)*
                }
            }
        }
    };
}

mistakes! {
    // Departures from the rules.
    "tie" => Tie,
    "strict-at-goal" => StrictAtGoal,
    "burns-underfoot" => BurnsUnderfoot,
    "walks-into-fire" => WalksIntoFire,
    "unreached-burns" => UnreachedBurns,
    "one-fire" => OneFire,
    /// It searches from each fire in turn, and gets wrong times for it.
    "search-per-fire" => FiresInTurn,
    "unmarked-fire" => UnmarkedFire,
    "still-fire" => StillFire,
    "spreads-in-place" => SpreadsInPlace,
    "fire-through-walls" => FireThroughWalls,
    "fire-enters-goal" => FireEntersGoal,
    "stops-with-fire" => StopsWithFire,
    "one-side" => OneSide,
    "off-by-one" => OffByOne,

    // Blind spots.
    "never-escapes" => NeverEscapes,
    "edge-start" => EdgeStart,
    "thin-map" => ThinMap,
    "needs-a-fire" => NeedsAFire,
    "pops-as-time" => PopsAsTime,
    "depth-first" => DepthFirst,
    "erased-time" => ErasedTime,
    "no-marks" => NoMarks,

    // Several cases, and large maps.
    "out-of-order" => OutOfOrder,
    "quits-early" => QuitsEarly,
    "stale-state" => StaleState,
    "small-infinity" => SmallInfinity { seconds: u32 },
    "small-array" => SmallArray { side: usize },
    "out-of-bounds" => OutOfBounds,
    "deep-recursion" => DeepRecursion,

    // Speed.
    "mark-on-pop" => MarkOnPop,
    "search-per-exit" => SearchPerExit,
    /// It searches from each fire in turn, and is slow for it.
    "search-per-fire" => SearchPerFire,
    "rework" => Rework,
    "slow-queue" => SlowQueue,
    "copies-route" => CopiesRoute,
    "reset-cost" => ResetCost,
    "slow-stderr" => SlowStderr,

    // Input and output.
    "debug-output" => DebugOutput,
    "answers-twice" => AnswersTwice,
    "letter-case" => LetterCase,
    /// What it `said` is safe to print.
    "wrong-word" => WrongWord { said: String, right: &'static str },
    "silent-when-trapped" => SilentWhenTrapped,
    "no-output" => NoOutput,
    "local-file" => LocalFile,
    "windows-line-ends" => WindowsLineEnds,
    /// Of the problem that it is judged on.
    "swapped-sides" => SwappedSides(Problem),
    /// The problem that it is written for.
    "sibling-problem" => SiblingProblem(Problem),
    "other-problem" => OtherProblem,

    // Compile errors.
    /// A character that looks like a space, or like nothing, and that the compiler refuses.
    "no-break-space" => OddSpace(char),
    /// A global's name that a library has taken.
    "name-clash" => NameClash(String),
    /// The function's name.
    "visual-studio-only" => VisualStudioOnly(String),
}

impl Mistake {
    /// Whether it makes a program use memory that it has not set, so that results may vary.
    pub(super) fn may_come_and_go(&self) -> bool {
        use Mistake::*;
        let misreads = matches!(self, LocalFile | WindowsLineEnds | SwappedSides(_));
        misreads || matches!(self, SiblingProblem(_) | OtherProblem | OutOfBounds)
    }
}
