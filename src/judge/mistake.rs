//! The mistakes that the judge can name.

use crate::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Tie,
    StrictAtGoal,
    EdgeStart,
    ThinMap,
    OneFire,
    /// It searches from each fire in turn, and gets wrong times for it.
    FiresInTurn,
    UnmarkedFire,
    UnreachedBurns,
    BurnsUnderfoot,
    ErasedTime,
    StillFire,
    WalksIntoFire,
    SpreadsInPlace,
    FireThroughWalls,
    FireEntersGoal,
    StopsWithFire,
    NeedsAFire,
    OffByOne,
    OneSide,
    StaleState,
    QuitsEarly,
    DepthFirst,
    PopsAsTime,
    SmallInfinity {
        seconds: u32,
    },
    SmallArray {
        side: usize,
    },
    OutOfBounds,
    DeepRecursion,
    ResetCost,
    NoMarks,
    MarkOnPop,
    SearchPerExit,
    /// It searches from each fire in turn, and is slow for it.
    SearchPerFire,
    Rework,
    SlowQueue,
    CopiesRoute,
    LetterCase,
    /// What it `said` is safe to print.
    WrongWord {
        said: String,
        right: &'static str,
    },
    DebugOutput,
    AnswersTwice,
    NoOutput,
    LocalFile,
    /// Of the problem that it is judged on.
    SwappedSides(Problem),
    /// The problem that it does solve.
    SiblingProblem(Problem),
    /// A character that looks like a space, or like nothing, and that the compiler refuses.
    OddSpace(char),
    /// A global's name that a library has taken.
    NameClash(String),
}

impl Mistake {
    /// Whether its hint speaks of the fire.
    pub fn is_about_fire(&self) -> bool {
        use Mistake::*;
        matches!(
            self,
            Tie | OneFire
                | FiresInTurn
                | UnmarkedFire
                | UnreachedBurns
                | BurnsUnderfoot
                | ErasedTime
                | StillFire
                | WalksIntoFire
                | SpreadsInPlace
                | FireThroughWalls
                | FireEntersGoal
                | StopsWithFire
                | NeedsAFire
                | NoMarks
                | SearchPerFire
                | SlowQueue
                | SmallInfinity { .. }
        )
    }

    pub fn id(&self) -> &'static str {
        match self {
            Self::Tie => "tie",
            Self::StrictAtGoal => "strict-at-goal",
            Self::EdgeStart => "edge-start",
            Self::ThinMap => "thin-map",
            Self::OneFire => "one-fire",
            Self::FiresInTurn | Self::SearchPerFire => "search-per-fire",
            Self::UnmarkedFire => "unmarked-fire",
            Self::UnreachedBurns => "unreached-burns",
            Self::BurnsUnderfoot => "burns-underfoot",
            Self::ErasedTime => "erased-time",
            Self::StillFire => "still-fire",
            Self::WalksIntoFire => "walks-into-fire",
            Self::SpreadsInPlace => "spreads-in-place",
            Self::FireThroughWalls => "fire-through-walls",
            Self::FireEntersGoal => "fire-enters-goal",
            Self::StopsWithFire => "stops-with-fire",
            Self::NeedsAFire => "needs-a-fire",
            Self::OffByOne => "off-by-one",
            Self::OneSide => "one-side",
            Self::StaleState => "stale-state",
            Self::QuitsEarly => "quits-early",
            Self::DepthFirst => "depth-first",
            Self::PopsAsTime => "pops-as-time",
            Self::SmallInfinity { .. } => "small-infinity",
            Self::SmallArray { .. } => "small-array",
            Self::OutOfBounds => "out-of-bounds",
            Self::DeepRecursion => "deep-recursion",
            Self::ResetCost => "reset-cost",
            Self::NoMarks => "no-marks",
            Self::MarkOnPop => "mark-on-pop",
            Self::SearchPerExit => "search-per-exit",
            Self::Rework => "rework",
            Self::SlowQueue => "slow-queue",
            Self::CopiesRoute => "copies-route",
            Self::LetterCase => "letter-case",
            Self::WrongWord { .. } => "wrong-word",
            Self::DebugOutput => "debug-output",
            Self::AnswersTwice => "answers-twice",
            Self::NoOutput => "no-output",
            Self::LocalFile => "local-file",
            Self::SwappedSides(_) => "swapped-sides",
            Self::SiblingProblem(_) => "sibling-problem",
            Self::OddSpace(_) => "no-break-space",
            Self::NameClash(_) => "name-clash",
        }
    }
}
