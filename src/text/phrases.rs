//! Things to say that are not already a value elsewhere. Every `String` in them is safe to print.

use std::time::Duration;

use crate::explain::{Ending, Event, ExitVerdict, Viewport};
use crate::judge::{
    BusiestLine, Difference, Finding, Flaky, Growth, Limits, Mistake, Series, Tried, Untraced,
    Usage, Verdict,
};
use crate::map::{HeadStart, Position};
use crate::problem::{Danger, Problem};
use crate::search::{Method, RouteError};
use crate::trace::{Action, Read, Repeat, WrongStep};

/// A word or two, for a legend, a column, or the start of a message.
#[derive(Clone, Copy)]
pub enum Label {
    Error,
    Note,
    Warning,
    NotJudged,

    UntitledPicture,

    Case,
    Method,
    Answer,
    GaveUp,
    CellsVisited,
    Time,

    Solution,
    Verdict,
    Mistake,
    Seconds,
    Megabytes,
    Input,

    Line,
    Search,
    Second,
    Step,
    Person,
}

/// One race, explained.
pub enum Race<'a> {
    Case(usize),
    Answer(String),
    /// The judge's answer and its cause.
    Headline {
        problem: Problem,
        answer: String,
        ending: Ending,
    },
    TimeToSpare(Danger, HeadStart),
    Route(&'a str),
    LongRoute {
        first: &'a str,
        last: &'a str,
        moves: usize,
    },
    MapTitle,
    RouteTitle,
    BestTryTitle,
    TimesTitle(Danger),
    /// Follows a title, when only a part of the map is shown.
    WhereDecided(&'a Viewport),
    Part(&'a Viewport),
    ExitsTitle {
        beside_goal: bool,
        wait: u32,
    },
    ExitTimes {
        danger: Danger,
        at: Position,
        /// The second at which the person would be there if nothing burned.
        person: u32,
        is_reached: bool,
        fire: Option<u32>,
    },
    ExitVerdict(Danger, ExitVerdict),
    MoreExits {
        safe: usize,
        ties: usize,
        lost: usize,
    },
    YourRouteFails(Danger, RouteError),
    YourRouteIsLonger {
        seconds: usize,
        shortest: u32,
    },
    YourRouteIsShortest,
    Second {
        second: u32,
        duration: u32,
    },
    /// It does not tell how long the race takes.
    LoneSecond(u32),
    Progress {
        step: usize,
        steps: usize,
        front: usize,
        visited: u32,
    },
    /// A queue held cells of this second by the time that it gave up an earlier exit.
    QueuedBeforeExit {
        second: u32,
    },
    /// The step from the exit to the goal.
    LastStep(Problem),
    LastStepTooLate,
    PictureTitle {
        title: &'a str,
        case: usize,
    },
}

/// What a picture shows, as its legend names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The colours of the fire's times.
    Scale,
    FireTime,
    PersonTime,
    Fire,
    FirstFire,
    Person,
    Start,
    Route,
    BestTry,
    Caught,
    Goal,
    Exit,
    SafeExit,
    PresentExit,
    Reach,
    Visited,
    Searching,
    PresentSearch,
    Searched,
    Front,
    Floor,
    NeverBurns,
    Wall,
}

impl Mark {
    pub const ALL: [Self; 23] = [
        Self::Scale,
        Self::FireTime,
        Self::PersonTime,
        Self::Fire,
        Self::FirstFire,
        Self::Person,
        Self::Start,
        Self::Route,
        Self::BestTry,
        Self::Caught,
        Self::Goal,
        Self::Exit,
        Self::SafeExit,
        Self::PresentExit,
        Self::Reach,
        Self::Visited,
        Self::Searching,
        Self::PresentSearch,
        Self::Searched,
        Self::Front,
        Self::Floor,
        Self::NeverBurns,
        Self::Wall,
    ];
}

pub struct Legend<'a> {
    pub problem: Problem,
    pub mark: Mark,
    /// The second at which the scale ends.
    pub latest: &'a str,
}

/// One step of a method. Its values are text, so that a page can be given blanks to fill in.
pub struct Narration<'a> {
    pub problem: Problem,
    pub method: Method,
    pub event: Event,
    /// A second or a distance.
    pub number: &'a str,
    pub exit: &'a str,
}

pub enum Play {
    Status {
        case: usize,
        cases: usize,
        /// The second and the race's last. A method has a line of its own for its steps.
        clock: Option<(u32, u32)>,
        state: PlayState,
        speed: u32,
    },
    /// A line for each key.
    Keys,
    /// For a terminal that has room for only one line.
    FewKeys,
}

pub enum PlayState {
    Playing,
    Paused,
    Escaped,
    NoEscape,
}

/// The parts of the judge's reports.
pub enum Judging<'a> {
    NoFailure,
    /// The same, of a search that was cut short.
    NoFailureYet,
    Tried {
        problem: Problem,
        tried: &'a [Tried],
    },
    Used {
        usage: Usage,
        limits: Limits,
    },
    /// A finding in a few words.
    Title(&'a Finding),
    CompilerSays,
    Flaky(Flaky),
    BreaksAt(Series, usize),
    Size(Series, usize),
    Took(Duration),
    OverTheLimit,
    Grows(&'a Growth),
    AtLine(usize),
    Input,
    TooMuchToShow {
        maps: usize,
        width: usize,
        height: usize,
    },
    MayShrinkFurther,
    RightAnswer,
    ItsOutput,
    ItsErrors,
    AllItsErrors,
    Nothing,
    Why {
        case: Option<usize>,
    },
    LikelyMistake(&'a Mistake),
    /// Hints speak of fire in every problem.
    FireMeans(Danger),
    UnknownMistake,
    NoKnownMistake(Option<Advice>),
    ExplanationCutShort,
    Twin,
    TwinDiffers {
        difference: &'a Difference,
        answer: &'a str,
    },
    TwinInput,
    Saved(&'a str),
    SavedTwin(&'a str),
    DownloadInput,
    DownloadTwin,
    LookingForMore,
    /// The title of a finding after the first.
    Failure(usize),
    RunAgain(&'a str),
    VerdictCell(Verdict),
    MistakeCell(&'a Mistake),
    UnknownCell {
        is_flaky: bool,
    },
}

/// What to do next about a failure that has no name.
#[derive(Clone, Copy)]
pub enum Advice {
    /// For a program that is slow.
    CountTheWork,
    /// For an input that is too large to follow.
    LookAtSizes,
}

/// An option of the command that bears on what has just been said.
#[derive(Clone, Copy)]
pub enum Tip {
    Problem(Problem),
    Budget,
    TimeLimit,
    MemoryLimit,
    WholeRoute,
}

/// What watching a program has shown.
pub enum Traced<'a> {
    StepTitle,
    Step(Danger, &'a WrongStep),
    Read(&'a Read),
    BusiestTitle,
    Busiest(BusiestLine),
    RepeatTitle,
    Repeat(Danger, Repeat),
    Untraced(Untraced),
    StepsTitle {
        case: usize,
    },
    StepsCut,
    RightOutput,
    OutputCut {
        characters: usize,
    },
    /// `cell` is its cell, if that is on the map. A test has `reads`.
    Action {
        action: &'a Action,
        cell: Option<Position>,
        reads: &'a [&'a Action],
    },
    /// The command that writes a replay.
    Watch(&'a str),
}

/// What is said of a whole class.
pub enum Class<'a> {
    Title,
    Total {
        failed: usize,
        passed: usize,
        cut_short: usize,
        not_judged: usize,
    },
    WhereReportsAre,
    AboutGroups,
    Named(&'a Mistake),
    Unnamed(Verdict),
    Students(usize),
    /// What to ask the class about a mistake's map.
    Question,
    AllSolutions,
    /// A link to the web app's page of downloads.
    GetTheCommand,
}

/// The words around the lesson and a mistake's page. They are Markdown, but for the last two.
pub enum Learning<'a> {
    LessonTitle,
    /// How the terminal draws the lesson's maps.
    AboutLessonMaps,
    Question,
    Answer,
    YourTurnTitle,
    YourTurn,
    ExampleTitle(Problem),
    RightAnswer,
    Prints,
    LargeInput,
    /// The name of a programming language.
    WrongCodeTitle(&'a str),
    CureTitle,
    AboutDiff,
    /// The command that shows a finding's page.
    PageCommand(&'a str),
    PageTitle,
}

/// What the smaller commands say.
pub enum Notice<'a> {
    Valid { problem: Problem, cases: usize },
    Invalid { problem: Problem, violations: usize },
    GaveUp { visits_a_cell: usize, spare_visits: usize },
    MethodsAgree { cases: usize, all_finished: bool },
    MethodsDisagree { case: usize },
    DrewFirst { cases: usize },
    NoFontForLanguage,
    NoFontForTitle(char),
    Exported { tests: usize, problem: Problem, place: &'a str },
    Checker { source: &'a str, folder: &'a str },
    WrotePages { pages: usize, folder: &'a str },
    WroteClassPage(&'a str),
    WroteReplay(&'a str),
    PackageName,
}
