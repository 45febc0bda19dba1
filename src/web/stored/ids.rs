//! The stored form of each of the judge's types.
//!
//! In each row, the id and the names in round brackets are what is stored, and never change. The part
//! in braces is the judge's value, and follows the judge when its types change. A mistake is stored
//! under the id that users see, unless another variant has that id too.

use std::time::Duration;

use serde_json::{Value, json};

use super::values::{Stored, field};
use crate::error::{BrowserLimit, CommandError, UploadError};
use crate::judge::plan::{MapKind, Recipe};
use crate::judge::{
    AnswerFault, Band, BusiestLine, Complaint, Crash, Difference, Divergence, ErrorLocation, Flaky,
    Growth, Limits, Mistake, Series, Tried, Untraced, Usage, Warning,
};
use crate::problem::Danger;
use crate::trace::{Ending, Origin, Read, Repeat, Role, StepFault, WrongStep};
use crate::{Position, RouteError, RouteFault};

/// Stores a struct as an object. The value in braces is a pattern to store it and an expression to
/// load it, so the two cannot disagree.
macro_rules! objects {
    ($($type:ty: ($($name:ident),*) => { $($value:tt)* })*) => {$(
        impl Stored for $type {
            fn store(&self) -> Value {
                let $($value)* = self;
                json!({ $(stringify!($name): $name.store()),* })
            }

            fn load(stored: &Value) -> Option<Self> {
                $(let $name = field(stored, stringify!($name))?;)*
                Some($($value)*)
            }
        }
    )*};
}

/// Stores an enum as an object with an `id`. A variant with no row does not compile.
macro_rules! choices {
    (
        $type:ty:
        $($id:literal $(($($name:ident),*))? => { $($value:tt)* })*
        $(not stored: $other:pat)?
    ) => {
        impl Stored for $type {
            fn store(&self) -> Value {
                let (id, fields): (&str, &[(&str, Value)]) = match self {
                    $($($value)* => ($id, &[$($((stringify!($name), $name.store())),*)?]),)*
                    $($other => return Value::Null,)?
                };
                fields.iter().cloned().chain([("id", id.into())]).collect()
            }

            fn load(stored: &Value) -> Option<Self> {
                match stored["id"].as_str()? {
                    $($id => {
                        $($(let $name = field(stored, stringify!($name))?;)*)?
                        Some($($value)*)
                    })*
                    _ => None,
                }
            }
        }
    };
}

// A `row`, a `column` and an `index` count from 0. A `case`, a `step` and a line's `number` count from 1.
objects! {
    Position: (row, column) => { Self { row, column } }
    ErrorLocation: (message, line) => { Self { error: message, line } }
    (usize, String): (number, text) => { (number, text) }
    Divergence: (answer, row, column) => { Self { answer_line: answer, line: row, column } }
    Flaky: (failures, runs) => { Self { failures, runs } }
    Growth: (series, passed, failed, exponent) => {
        Self { series, passes: passed, breaks_at: failed, exponent }
    }
    (usize, Duration): (size, seconds) => { (size, seconds) }
    RouteError: (fault, step, at, second, ignites) => {
        Self { fault, move_number: step, at, second, ignites }
    }
    WrongStep: (role, fault, cell, line, reads) => { Self { role, fault, cell, line, reads } }
    Read: (spelling, value, origin) => { Self { spelling, value, origin } }
    BusiestLine: (line, percent) => { Self { line, percent } }
    Repeat: (role, cell, line, queued, times, more) => {
        Self { role, cell, line, is_queued: queued, times, is_at_least: more }
    }
    Tried: (kind, maps, runs) => { Self { kind, maps, runs } }
    Usage: (seconds, bytes) => { Self { time: seconds, memory: bytes } }
    Limits: (seconds, bytes) => { Self { time: seconds, memory: bytes } }
}

choices! { Complaint:
    "wrong-answer" (case, fault) => { Self::WrongAnswer { case, fault } }
    "extra-output" (answers) => { Self::ExtraOutput { answers } }
    "output-limit" => { Self::TooMuchOutput }
    "time-limit" (seconds) => { Self::OutOfTime(seconds) }
    "idle-limit" (seconds) => { Self::Asleep(seconds) }
    "memory-limit" (megabytes) => { Self::OutOfMemory { megabytes } }
    "exit-status" (status) => { Self::Crash(Crash::Status(status)) }
    "bad-access" => { Self::Crash(Crash::BadAccess) }
    "stack-overflow" => { Self::Crash(Crash::StackOverflow) }
    "abort" => { Self::Crash(Crash::Abort) }
    "division-by-zero" => { Self::Crash(Crash::DivisionByZero) }
    "illegal-instruction" => { Self::Crash(Crash::IllegalInstruction) }
    "killed" => { Self::Crash(Crash::Killed) }
    "signal" (signal) => { Self::Crash(Crash::OtherSignal(signal)) }
    "compile-error" => { Self::DoesNotBuild }
    "no-main-method" => { Self::NoMainMethod }
    "compiler-stopped" => { Self::CompilerStopped }
    // Only the command gives this.
    not stored: Self::FilesTooLarge
}

choices! { AnswerFault:
    "no-answer" => { Self::Missing }
    "differs" (printed, expected) => { Self::Differs { said: printed, right: expected } }
    "missed-route" (printed) => { Self::MissedRoute { said: printed } }
    "not-yes-or-no" (printed) => { Self::NotYesOrNo { said: printed } }
    "no-length" => { Self::NoLength }
    "not-moves" (printed) => { Self::NotMoves { said: printed } }
    "wrong-length" (length, moves) => { Self::WrongLength { length, moves } }
    "route-too-long" => { Self::RouteTooLong }
    "illegal-route" (danger, error) => { Self::IllegalRoute(danger, error) }
}

choices! { RouteFault:
    "burns-waiting" => { Self::BurnsWaiting }
    "into-wall" => { Self::Wall }
    "off-the-map" => { Self::OffTheMap }
    "into-tie" => { Self::Tie }
    "into-fire" => { Self::Burning }
    "past-the-goal" => { Self::PastTheGoal }
    "stops-short" => { Self::StopsShort }
}

choices! { Danger:
    "fire" => { Self::Fire }
    "water" => { Self::Water }
    "monster" => { Self::Monster }
}

choices! { Mistake:
    "tie" => { Self::Tie }
    "strict-at-goal" => { Self::StrictAtGoal }
    "edge-start" => { Self::EdgeStart }
    "thin-map" => { Self::ThinMap }
    "one-fire" => { Self::OneFire }
    "fires-in-turn" => { Self::FiresInTurn }
    "search-per-fire" => { Self::SearchPerFire }
    "unmarked-fire" => { Self::UnmarkedFire }
    "unreached-burns" => { Self::UnreachedBurns }
    "burns-underfoot" => { Self::BurnsUnderfoot }
    "erased-time" => { Self::ErasedTime }
    "still-fire" => { Self::StillFire }
    "walks-into-fire" => { Self::WalksIntoFire }
    "spreads-in-place" => { Self::SpreadsInPlace }
    "fire-through-walls" => { Self::FireThroughWalls }
    "fire-enters-goal" => { Self::FireEntersGoal }
    "stops-with-fire" => { Self::StopsWithFire }
    "needs-a-fire" => { Self::NeedsAFire }
    "off-by-one" => { Self::OffByOne }
    "one-side" => { Self::OneSide }
    "stale-state" => { Self::StaleState }
    "quits-early" => { Self::QuitsEarly }
    "depth-first" => { Self::DepthFirst }
    "pops-as-time" => { Self::PopsAsTime }
    "out-of-bounds" => { Self::OutOfBounds }
    "deep-recursion" => { Self::DeepRecursion }
    "reset-cost" => { Self::ResetCost }
    "no-marks" => { Self::NoMarks }
    "mark-on-pop" => { Self::MarkOnPop }
    "search-per-exit" => { Self::SearchPerExit }
    "rework" => { Self::Rework }
    "slow-queue" => { Self::SlowQueue }
    "copies-route" => { Self::CopiesRoute }
    "letter-case" => { Self::LetterCase }
    "debug-output" => { Self::DebugOutput }
    "answers-twice" => { Self::AnswersTwice }
    "no-output" => { Self::NoOutput }
    "local-file" => { Self::LocalFile }
    "never-escapes" => { Self::NeverEscapes }
    "out-of-order" => { Self::OutOfOrder }
    "slow-stderr" => { Self::SlowStderr }
    "silent-when-trapped" => { Self::SilentWhenTrapped }
    "windows-line-ends" => { Self::WindowsLineEnds }
    "other-problem" => { Self::OtherProblem }
    "small-infinity" (seconds) => { Self::SmallInfinity { seconds } }
    "small-array" (side) => { Self::SmallArray { side } }
    "wrong-word" (printed, expected) => { Self::WrongWord { said: printed, right: expected } }
    "swapped-sides" (problem) => { Self::SwappedSides(problem) }
    "sibling-problem" (problem) => { Self::SiblingProblem(problem) }
    "no-break-space" (character) => { Self::OddSpace(character) }
    "name-clash" (name) => { Self::NameClash(name) }
    "visual-studio-only" (name) => { Self::VisualStudioOnly(name) }
}

choices! { Difference:
    "cells" (cells) => { Self::Cells(cells) }
    "fewer-rows" (index, count) => {
        Self::Without(Band { is_rows: true, first: index, length: count })
    }
    "fewer-columns" (index, count) => {
        Self::Without(Band { is_rows: false, first: index, length: count })
    }
    "more-rows" (index, count) => {
        Self::With(Band { is_rows: true, first: index, length: count })
    }
    "more-columns" (index, count) => {
        Self::With(Band { is_rows: false, first: index, length: count })
    }
}

choices! { Role:
    "fire" => { Self::Fire }
    "person" => { Self::Person }
}

choices! { StepFault:
    "never-starts" => { Self::NeverStarts }
    "never-taken" (second) => { Self::NeverTaken { second } }
    "dropped" (second) => { Self::Dropped { second } }
    "never-looks" (from) => { Self::NeverLooks { from } }
    "stops-looking" (from) => { Self::StopsLooking { from } }
    "turned-away" (second) => { Self::TurnedAway { second } }
    "person-first" (second) => { Self::PersonFirst { second } }
    "starts-elsewhere" => { Self::StartsElsewhere }
    "enters-wall" => { Self::EntersWall }
    "enters-goal" => { Self::EntersGoal }
    "leaves-map" (from) => { Self::LeavesMap { from } }
    "jumps" (from) => { Self::Jumps { from } }
    "enters-fire" (second, burns) => { Self::EntersFire { second, burns } }
    "wrong-time" (value, right) => { Self::WrongTime { value, right } }
    "overtakes" (second, waiting) => { Self::OutOfOrder { second, waiting } }
    "fire-ahead" (fire, person) => { Self::FireAhead { fire, person } }
    "fire-behind" (second, fire) => { Self::FireBehind { second, fire } }
    "no-way-out" => { Self::NoWayOut }
    "exit-not-counted" (second) => { Self::ExitNotCounted { second } }
    "fire-escapes" => { Self::FireEscapes }
    "answer" (exit, burns, tested, computed) => {
        Self::Answer(Ending { exit, burns, tested_on: tested, computed_on: computed })
    }
}

choices! { Origin:
    "written" (line) => { Self::Written { line } }
    "written-elsewhere" (line, cell) => { Self::WrittenElsewhere { line, cell } }
    "misread" => { Self::Misread }
}

choices! { Untraced:
    "other-language" => { Self::Language }
    "untraced-problem" => { Self::Problem }
    "long-source" => { Self::LongSource }
    "too-large" => { Self::TooLarge }
    "unclear" => { Self::Unclear }
    "no-sure-step" => { Self::NoSureStep }
    // The web app has no budget.
    not stored: Self::BudgetSpent
}

choices! { Series:
    "tiny-maps" => { Self::TinyMaps }
    "squares" (family) => { Self::Squares(family) }
}

choices! { Recipe:
    "empty-room" => { Self::EmptyRoom }
    "far-corner" => { Self::FarCorner }
    "far-corner-tie" => { Self::FarCornerTie }
    "snake-without-fire" => { Self::SnakeWithoutFire }
    "snake" => { Self::Snake }
    "long-tie" => { Self::LongTie }
    "long-lead" => { Self::LongLead }
    "open-field" => { Self::OpenField }
    "line-of-fires" => { Self::LineOfFires }
    "won-by-one" => { Self::WonByOne }
    "forks" => { Self::Forks }
    "forks-mirrored" => { Self::ForksMirrored }
    "one-fire-among-many" => { Self::OneFireAmongMany }
    "sea-of-fire" => { Self::SeaOfFire }
}

choices! { MapKind:
    "targeted" => { Self::Targeted }
    "tiny" => { Self::Tiny }
    "reordered" => { Self::Reordered }
    "near-tie" => { Self::NearTie }
    "extreme" => { Self::Extreme }
    "further-random" => { Self::FurtherRandom }
    "given" => { Self::Given }
}

choices! { Warning:
    "budget-ran-out" (kind) => { Self::BudgetRanOut(kind) }
    "may-hide-more" => { Self::MayHideMore }
    "undefined-behaviour" (error) => { Self::Undefined(error) }
    "timed-out-once" (test) => { Self::TimedOutOnce { test } }
    "near-time-limit" (seconds, limit) => { Self::NearTimeLimit { took: seconds, limit } }
    "near-memory-limit" (megabytes, limit) => { Self::NearMemoryLimit { megabytes, limit } }
    "other-compiler" => { Self::OtherCompiler }
    "other-harm" => { Self::OtherHarm }
    // Only the command gives these.
    not stored: Self::OverRealTime { .. }
        | Self::OverRealMemory { .. }
        | Self::NameClash(_)
        | Self::RunAsOther { .. }
        | Self::Refused(_)
        | Self::NamesClosedFile(_)
        | Self::NotSaved { .. }
}

choices! { CommandError:
    "no-solution" (name) => { Self::HoldsNoSolution(name) }
    "link" (name) => { Self::Link(name) }
    "unknown-language" (name, known) => { Self::UnknownLanguage { name, known } }
    "no-driver" (language) => { Self::NoDriver(language) }
    "library-missing" (name) => { Self::LibraryMissing(name) }
    "not-in-browser" (limit) => { Self::NotInBrowser(limit) }
    "not-opened" (cause) => { Self::NotOpened(cause) }
    // No submission in the web app ends in any other.
    not stored: _
}

choices! { UploadError:
    "cannot-read" (name, cause) => { Self::CannotRead(name, cause) }
    "has-password" (name) => { Self::HasPassword(name) }
    "inner-zip" (name) => { Self::InnerZip(name) }
    // These refuse a whole class.
    not stored: Self::Empty | Self::TooLarge { .. } | Self::TooMany { .. }
}

choices! { BrowserLimit:
    "language" (name) => { Self::Language(name) }
    "length" => { Self::Length }
    "stack" => { Self::Stack }
    "memory" => { Self::Memory }
    "speed" => { Self::Speed }
    "feature" (name) => { Self::Feature(name) }
    "bits" => { Self::Bits }
    "failure" (cause) => { Self::Failure(cause) }
}
