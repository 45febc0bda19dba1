//! The judge's progress and reports.

use super::{InEnglish, count_of};
use crate::judge::plan::{MapKind, Recipe};
use crate::judge::{
    AnswerFault, Band, Complaint, Crash, Difference, ErrorLocation, FILES_LIMIT, Flaky, MEGABYTE,
    Mistake, OUTPUT_LIMIT, Series, Step, Tried, Verdict, Warning,
};
use crate::text::phrases::{Advice, Judging};

impl InEnglish for Judging<'_> {
    fn english(&self) -> String {
        match self {
            Self::NoFailure => "no failure found".into(),
            Self::NoFailureYet => "cut short (no failure found so far)".into(),
            Self::Tried { problem, tried } => {
                let runs = count_of(tried.iter().map(|tried| tried.runs).sum::<usize>(), "time");
                let each = |Tried { maps, kind, .. }: &Tried| format!("{maps} {}", kind.english());
                let kinds: Vec<String> = tried.iter().map(each).collect();
                let judge = problem.spec().judge;
                format!(
                    "It was run {runs} as a solution to {judge}, on these maps: {}.",
                    kinds.join(", ")
                )
            }
            Self::Used { usage, limits } => {
                let (took, allowed) = (usage.time.as_secs_f64(), limits.time.as_secs_f64());
                let memory = usage.megabytes().map(|used| {
                    format!(", and the largest {used} of {} MB", limits.memory / MEGABYTE)
                });
                format!(
                    "The slowest run took {took:.2} of {allowed} s{}.",
                    memory.unwrap_or_default()
                )
            }
            Self::Title(finding) if finding.mistake == Some(Mistake::OtherProblem) => {
                "seems to be for another problem".into()
            }
            Self::Title(finding) => finding.complaint.verdict().english(),
            Self::CompilerSays => "The compiler says".into(),
            Self::Flaky(Flaky { failures, runs }) => format!(
                "It fails only sometimes: in {failures} of {runs} runs on this input. Look for \
                 variables or arrays that are never initialised, or anything that depends on \
                 chance or time."
            ),
            Self::BreaksAt(series, size) => {
                let size = Self::Size(*series, *size).english();
                match series {
                    Series::TinyMaps => format!("On tiny maps it breaks at {size}"),
                    Series::Squares(recipe) => {
                        format!("On {} it breaks at {size}", recipe.english())
                    }
                }
            }
            Self::Size(Series::TinyMaps, cases) => count_of(cases, "case"),
            Self::Size(Series::Squares(_), side) => format!("{side} x {side}"),
            Self::Took(time) => format!("{:.2} s", time.as_secs_f64()),
            Self::OverTheLimit => "over the limit".into(),
            Self::Grows(growth) => {
                let unit = if growth.series == Series::TinyMaps { "cases" } else { "cells" };
                match growth.power() {
                    None => "How fast its time grows could not be measured.".into(),
                    Some(_) if growth.is_exponential() => {
                        format!("Its time grows faster than {unit}^3, as exponential time does.")
                    }
                    Some(1.0) => format!("Its time grows in step with the number of {unit}."),
                    Some(2.0) => {
                        format!("With N {unit}, its time grows about like N^2: it is quadratic.")
                    }
                    Some(power) => format!("With N {unit}, its time grows about like N^{power}."),
                }
            }
            Self::AtLine(number) => format!("At line {number}"),
            Self::MayShrinkFurther => "(Not every way to shrink it was tried.)".into(),
            Self::Input => "Input".into(),
            Self::TooMuchToShow { maps, width, height } => format!(
                "{} of up to {width} x {height}, too much to show here",
                count_of(maps, "map")
            ),
            Self::RightAnswer => "Right answer".into(),
            Self::ItsOutput => "Its output".into(),
            Self::ItsErrors => "The end of its standard error".into(),
            Self::AllItsErrors => "Its standard error".into(),
            Self::Nothing => "(nothing)".into(),
            Self::Why { case: None } => "Why".into(),
            Self::Why { case: Some(case) } => format!("Why (case {case})"),
            Self::LikelyMistake(mistake) => format!("Likely mistake: {}", mistake.id()),
            Self::FireMeans(danger) => {
                format!("(In this problem, \"the fire\" is the {}.)", danger.english())
            }
            Self::UnknownMistake => "Mistake: unknown".into(),
            Self::NoKnownMistake(advice) => {
                let advice = match advice {
                    None => "",
                    Some(Advice::CountTheWork) => {
                        "Look for a cell that is queued more than once, or a step that costs more as the map \
                         grows, such as a search through a list."
                    }
                    Some(Advice::LookAtSizes) => {
                        "Look at what depends on the input's size: arrays, queues, number types and constants."
                    }
                };
                format!("No mistake that this tool knows could be confirmed. {advice}")
                    .trim_end()
                    .into()
            }
            Self::ExplanationCutShort => {
                "The judge ran out of time while it was explaining this failure.".into()
            }
            Self::Twin => "A twin that it gets right".into(),
            Self::TwinDiffers { difference, answer } => twin(difference, answer),
            Self::TwinInput => "The twin".into(),
            Self::SavedTwin(path) => format!("Saved the twin as {path}."),
            Self::DownloadInput => "Download this input".into(),
            Self::DownloadTwin => "Download the twin".into(),
            Self::LookingForMore => "Looking for other mistakes".into(),
            Self::Failure(number) => format!("Failure {number}"),
            Self::Saved(path) => format!("Saved {path}, with its answer beside it."),
            Self::RunAgain(command) => format!("Run it again: {command}"),
            Self::VerdictCell(verdict) => verdict.id().into(),
            Self::MistakeCell(mistake) => mistake.id().into(),
            Self::UnknownCell { is_flaky: false } => "unknown".into(),
            Self::UnknownCell { is_flaky: true } => "unknown (fails only sometimes)".into(),
            Self::ClassTotal { failed, clean, undecided } => {
                let solutions = count_of(failed + clean + undecided, "solution");
                let rest = match undecided {
                    0 => String::new(),
                    _ => format!(" {undecided} could not be judged to the end."),
                };
                format!(
                    "Of {solutions}, {failed} failed and {clean} passed every test.{rest} \
                     Judge one alone for its full report."
                )
            }
        }
    }
}

fn twin(difference: &Difference, answer: &str) -> String {
    let change = match difference {
        Difference::Cells(cells) => {
            let places: Vec<String> = cells.iter().map(ToString::to_string).collect();
            format!("It differs only at {}", places.join(" and at "))
        }
        Difference::Without(Band { is_rows, first, .. }) => {
            format!("It lacks only {} {}", if *is_rows { "row" } else { "column" }, first + 1)
        }
        Difference::With(Band { is_rows, .. }) => {
            format!("It has only one more {} of floor", if *is_rows { "row" } else { "column" })
        }
    };
    format!("{change}, and its answer is {answer}.")
}

impl InEnglish for Complaint {
    fn english(&self) -> String {
        match self {
            Self::WrongAnswer { case: None, fault } => format!("On this map, {}.", fault.english()),
            Self::WrongAnswer { case: Some(case), fault } => {
                format!("On case {case}, {}.", fault.english())
            }
            Self::ExtraOutput { answers } => {
                format!("It printed more than the {} asked for.", count_of(answers, "answer"))
            }
            Self::TooMuchOutput => {
                format!("It printed more than {} MB, and was stopped.", OUTPUT_LIMIT / MEGABYTE)
            }
            Self::FilesTooLarge => {
                format!(
                    "It wrote more than {} MB of files, and was stopped.",
                    FILES_LIMIT / MEGABYTE
                )
            }
            Self::OutOfTime(limit) => {
                format!("It needed more than {} s of processor time.", limit.as_secs_f64())
            }
            Self::Asleep(limit) => format!(
                "It had not ended after {} s, most of it spent waiting or asleep.",
                limit.as_secs_f64()
            ),
            Self::OutOfMemory { megabytes } => {
                format!("It needed more than {megabytes} MB of memory.")
            }
            Self::Crash(crash) => crash.english(),
            Self::DoesNotBuild => "It does not build.".into(),
            Self::NoMainMethod => "No class has a main method.".into(),
            Self::CompilerStopped => "The compiler did not finish.".into(),
        }
    }
}

impl InEnglish for AnswerFault {
    fn english(&self) -> String {
        match self {
            Self::Missing => "its output ends with no answer".into(),
            Self::Differs { said, right } => {
                format!("it printed \"{said}\" where the answer is {right}")
            }
            Self::MissedRoute { said } => format!("it printed {said}, but there is a way out"),
            Self::NotYesOrNo { said } => format!("it printed \"{said}\" where YES or NO belongs"),
            Self::NoLength => "the route's length does not follow YES".into(),
            Self::NotMoves { said } => format!("its route \"{said}\" is not made of U, D, L and R"),
            Self::WrongLength { length, moves } => {
                format!("it gave the length {length} for a route of {}", count_of(moves, "move"))
            }
            Self::RouteTooLong => "its route has more moves than the map has cells".into(),
            Self::IllegalRoute(_, error) => format!("its route fails: {error}"),
        }
    }
}

impl InEnglish for Crash {
    fn english(&self) -> String {
        match self {
            Self::Status(status) => {
                format!(
                    "It stopped with an error, or returned something other than 0 (exit status \
                     {status})."
                )
            }
            Self::BadAccess => "It touched memory that is not its own (a segmentation fault), as \
                an index out of bounds or endless recursion does."
                .into(),
            Self::StackOverflow => "It ran out of stack, as very deep recursion does.".into(),
            Self::Abort => {
                "It aborted, as a failed assertion, an uncaught exception or a write outside \
                 allocated memory does."
                    .into()
            }
            Self::DivisionByZero => "It divided by zero.".into(),
            Self::IllegalInstruction => "It hit an illegal instruction, as a function with no \
                return statement can."
                .into(),
            Self::Killed => {
                "It was killed from outside, perhaps by a system short of memory.".into()
            }
            Self::OtherSignal(signal) => format!("It was ended by signal {signal}."),
        }
    }
}

const CONFINED: &str = "As at a real judge, a solution runs in a sandbox. It cannot open this \
    computer's own files, other than a .h or .hpp file beside the source, and cannot reach the \
    network or other programs.";

impl InEnglish for Warning {
    fn english(&self) -> String {
        match self {
            Self::BudgetRanOut(kind) => {
                format!("The budget ran out before all {} maps were tried.", kind.english())
            }
            Self::MayHideMore => {
                "The search could not get past this failure, so there may be more \
                mistakes behind it. Judge it again once this one is mended."
                    .into()
            }
            Self::Undefined(ErrorLocation { error, line }) => {
                let (number, text) = line.clone().unwrap_or_default();
                let error = error.as_deref().unwrap_or("undefined behaviour");
                format!(
                    "A checked build stopped at line {number}, `{text}` ({error}). That is \
                     undefined: it may work here and fail at a real judge."
                )
            }
            Self::TimedOutOnce { test } => format!(
                "It ran out of time once on {test}, but not when run again. It may fail only \
                 sometimes."
            ),
            Self::NearTimeLimit { took, limit } => format!(
                "Its slowest run took {:.2} s, near the limit of {} s.",
                took.as_secs_f64(),
                limit.as_secs_f64()
            ),
            Self::NearMemoryLimit { megabytes, limit } => {
                format!("It used {megabytes} MB, near the limit of {limit} MB.")
            }
            Self::OverRealTime { problem, took, limit } => format!(
                "Its slowest run took {:.2} s here, and {} allows this language {} s, on its own tests and machines.",
                took.as_secs_f64(),
                problem.spec().judge,
                limit.as_secs_f64()
            ),
            Self::OverRealMemory { problem, megabytes, limit } => format!(
                "It used {megabytes} MB, and {} allows this language {limit} MB.",
                problem.spec().judge
            ),
            Self::NameClash(name) => format!(
                "It does not build as C++17, whose library has a `{name}` too. Rename yours, or submit it as C++14."
            ),
            Self::RunAsOther { asked, used } => {
                format!(
                    "Its first line asks for {asked}, which is not installed, so it was run as {used}."
                )
            }
            Self::Refused(line) => {
                format!("It tried something that was not allowed: `{line}`. {CONFINED}")
            }
            Self::NamesClosedFile(path) => {
                format!("Its source names {path}, which it cannot open. {CONFINED}")
            }
            Self::NotSaved { folder, cause } => format!(
                "The input could not be saved in {folder} ({cause}). Choose a folder with --out."
            ),
        }
    }
}

impl InEnglish for Step {
    fn english(&self) -> String {
        match self {
            Self::Building => "building".into(),
            Self::Trying(kind) => format!("trying {} maps", kind.english()),
            Self::ConfirmingTimeOut => "running it alone, with the whole time limit".into(),
            Self::Shrinking => "making the failing input smaller".into(),
            Self::Diagnosing => "looking for the cause".into(),
            Self::Tracing => "following it step by step".into(),
        }
    }
}

impl InEnglish for Verdict {
    fn english(&self) -> String {
        match self {
            Self::WrongAnswer => "wrong answer",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::RuntimeError => "runtime error",
            Self::CompileError => "compile error",
        }
        .into()
    }
}

impl InEnglish for MapKind {
    fn english(&self) -> String {
        match self {
            Self::Targeted => "targeted",
            Self::Tiny => "tiny",
            Self::Reordered => "small-after-large",
            Self::NearTie => "narrow-escape",
            Self::Extreme => "extreme",
            Self::FurtherRandom => "further random",
            Self::Given => "given",
        }
        .into()
    }
}

impl InEnglish for Recipe {
    fn english(&self) -> String {
        match self {
            Self::EmptyRoom => "an empty room",
            Self::FarCorner => "a race in the far corner",
            Self::FarCornerTie => "a tie in the far corner",
            Self::SnakeWithoutFire => "a winding corridor with no fire",
            Self::Snake => "a winding corridor",
            Self::LongTie => "a long race that ends in a tie",
            Self::LongLead => "a long race with the fire far behind",
            Self::OpenField => "a map with no walls",
            Self::LineOfFires => "a room with a whole row of fires",
            Self::WonByOne => "a race won by one second",
            Self::Forks | Self::ForksMirrored => "corridors that keep forking",
            Self::OneFireAmongMany => "a map with very many fires",
            Self::SeaOfFire => "a map that is nearly all on fire",
        }
        .into()
    }
}
