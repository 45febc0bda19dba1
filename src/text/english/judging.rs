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
                    "Your program was run {runs} as a solution to {judge}, on these maps: {}.",
                    kinds.join(", ")
                )
            }
            Self::Used { usage, limits } => {
                let (took, allowed) = (usage.time.as_secs_f64(), limits.time.as_secs_f64());
                let memory = usage.megabytes().map(|used| {
                    format!(
                        ", and the most memory used was {used} of {} MB",
                        limits.memory / MEGABYTE
                    )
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
                "Your program fails only sometimes: in {failures} of {runs} runs on this input. \
                 Look for variables or arrays that are never initialised, or anything that \
                 depends on chance or time."
            ),
            Self::BreaksAt(series, size) => {
                let size = Self::Size(*series, *size).english();
                match series {
                    Series::TinyMaps => {
                        format!("On tiny maps, your program goes over the limit at {size}")
                    }
                    Series::Squares(recipe) => {
                        format!(
                            "On {}, your program goes over the limit at {size}",
                            recipe.english()
                        )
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
                    None => "The judge could not measure how fast the running time grows.".into(),
                    Some(_) if growth.is_exponential() => {
                        format!(
                            "With N {unit}, the running time grows faster than N^3, as \
                             exponential time does."
                        )
                    }
                    Some(1.0) => {
                        format!("The running time grows in proportion to the number of {unit}.")
                    }
                    Some(2.0) => {
                        format!(
                            "With N {unit}, the running time grows about like N^2: it is \
                             quadratic."
                        )
                    }
                    Some(power) => {
                        format!("With N {unit}, the running time grows about like N^{power}.")
                    }
                }
            }
            Self::AtLine(number) => format!("At line {number}"),
            Self::MayShrinkFurther => {
                "(The judge did not try every way to make this input smaller.)".into()
            }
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
                        "Look for a cell that enters the queue more than once, or a step that \
                         gets slower as the map grows, such as a search through a list."
                    }
                    Some(Advice::LookAtSizes) => {
                        "Look at what depends on the input's size: arrays, queues, number types and constants."
                    }
                };
                format!("The judge could not confirm any of the mistakes that it knows. {advice}")
                    .trim_end()
                    .into()
            }
            Self::ExplanationCutShort => {
                "The judge ran out of time while it was explaining this failure.".into()
            }
            Self::Twin => "A similar map that your program gets right".into(),
            Self::TwinDiffers { difference, answer } => twin(difference, answer),
            Self::TwinInput => "The similar map".into(),
            Self::SavedTwin(path) => format!("Saved the similar map as {path}."),
            Self::DownloadInput => "Download this input".into(),
            Self::DownloadTwin => "Download the similar map".into(),
            Self::LookingForMore => "Looking for other mistakes".into(),
            Self::Failure(number) => format!("Failure {number}"),
            Self::Saved(path) => format!("Saved {path}, with its answer beside it."),
            Self::RunAgain(command) => format!("Run it again: {command}"),
            Self::VerdictCell(verdict) => verdict.id().into(),
            Self::MistakeCell(mistake) => mistake.id().into(),
            Self::UnknownCell { is_flaky: false } => "unknown".into(),
            Self::UnknownCell { is_flaky: true } => "unknown (fails only sometimes)".into(),
        }
    }
}

fn twin(difference: &Difference, answer: &str) -> String {
    let change = match difference {
        Difference::Cells(cells) => {
            let places: Vec<String> = cells.iter().map(ToString::to_string).collect();
            format!("This map differs only at {}", places.join(" and at "))
        }
        Difference::Without(Band { is_rows, first, .. }) => {
            format!(
                "This map is the same but without {} {}",
                if *is_rows { "row" } else { "column" },
                first + 1
            )
        }
        Difference::With(Band { is_rows, .. }) => {
            format!(
                "This map is the same but with one more {} of floor",
                if *is_rows { "row" } else { "column" }
            )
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
                format!(
                    "Your program printed more than the {} that the input asks for.",
                    count_of(answers, "answer")
                )
            }
            Self::TooMuchOutput => {
                format!(
                    "Your program printed more than {} MB, and was stopped.",
                    OUTPUT_LIMIT / MEGABYTE
                )
            }
            Self::FilesTooLarge => {
                format!(
                    "Your program wrote more than {} MB of files, and was stopped.",
                    FILES_LIMIT / MEGABYTE
                )
            }
            Self::OutOfTime(limit) => {
                format!("Your program needed more than {} s of CPU time.", limit.as_secs_f64())
            }
            Self::Asleep(limit) => format!(
                "Your program had not ended after {} s. It spent most of that time waiting or \
                 asleep.",
                limit.as_secs_f64()
            ),
            Self::OutOfMemory { megabytes } => {
                format!("Your program needed more than {megabytes} MB of memory.")
            }
            Self::Crash(crash) => crash.english(),
            Self::DoesNotBuild => "Your program does not build.".into(),
            Self::NoMainMethod => "No class has a main method.".into(),
            Self::CompilerStopped => "The compiler did not finish.".into(),
        }
    }
}

impl InEnglish for AnswerFault {
    fn english(&self) -> String {
        match self {
            Self::Missing => "your program's output ends without an answer".into(),
            Self::Differs { said, right } => {
                format!("your program printed \"{said}\", but the answer is {right}")
            }
            Self::MissedRoute { said } => {
                format!("your program printed {said}, but there is a way out")
            }
            Self::NotYesOrNo { said } => {
                format!("your program printed \"{said}\" instead of YES or NO")
            }
            Self::NoLength => "your program printed YES without the route's length after it".into(),
            Self::NotMoves { said } => {
                format!("your program's route \"{said}\" has characters other than U, D, L and R")
            }
            Self::WrongLength { length, moves } => {
                format!(
                    "your program gave the length {length} for a route of {}",
                    count_of(moves, "move")
                )
            }
            Self::RouteTooLong => {
                "your program's route has more moves than the map has cells".into()
            }
            Self::IllegalRoute(_, error) => format!("your program's route fails: {error}"),
        }
    }
}

impl InEnglish for Crash {
    fn english(&self) -> String {
        match self {
            Self::Status(status) => {
                format!(
                    "Your program stopped with an error, or returned something other than 0 \
                     (exit status {status})."
                )
            }
            Self::BadAccess => "Your program accessed memory that is not its own (a segmentation \
                fault). An index out of bounds or endless recursion can cause this."
                .into(),
            Self::StackOverflow => "Your program ran out of stack. Very deep recursion can cause \
                this."
                .into(),
            Self::Abort => {
                "Your program aborted. A failed assertion, an uncaught exception or a write \
                 outside allocated memory can cause this."
                    .into()
            }
            Self::DivisionByZero => "Your program divided by zero.".into(),
            Self::IllegalInstruction => "Your program hit an illegal instruction. A function \
                with no return statement can cause this."
                .into(),
            Self::Killed => {
                "Your program was killed from outside, perhaps because the system was low on \
                 memory."
                    .into()
            }
            Self::OtherSignal(signal) => format!("Your program was ended by signal {signal}."),
        }
    }
}

const CONFINED: &str = "Solutions run in a sandbox, as they would on a real judge. They cannot \
    open this computer's own files, except a .h or .hpp file next to the source. They also \
    cannot reach the network or other programs.";

impl InEnglish for Warning {
    fn english(&self) -> String {
        match self {
            Self::BudgetRanOut(kind) => {
                format!("The time budget ran out before all {} maps were tried.", kind.english())
            }
            Self::MayHideMore => {
                "The judge could not test beyond this failure, so there may be more mistakes. \
                 Fix this one, and then judge your program again."
                    .into()
            }
            Self::Undefined(ErrorLocation { error, line }) => {
                let (number, text) = line.clone().unwrap_or_default();
                let error = error.as_deref().unwrap_or("undefined behaviour");
                format!(
                    "When built with extra run-time checks, your program stopped at line \
                     {number}, `{text}` ({error}). What that line does is undefined: it may work \
                     here and fail on a real judge."
                )
            }
            Self::TimedOutOnce { test } => format!(
                "Your program ran out of time once on {test}, but not when run again. It may \
                 fail only sometimes."
            ),
            Self::NearTimeLimit { took, limit } => format!(
                "Your program's slowest run took {:.2} s, near the limit of {} s.",
                took.as_secs_f64(),
                limit.as_secs_f64()
            ),
            Self::NearMemoryLimit { megabytes, limit } => {
                format!("Your program used {megabytes} MB, near the limit of {limit} MB.")
            }
            Self::OverRealTime { problem, took, limit } => format!(
                "Your program's slowest run took {:.2} s here. {} allows {} s for this language, \
                 but uses its own tests and machines.",
                took.as_secs_f64(),
                problem.spec().judge,
                limit.as_secs_f64()
            ),
            Self::OverRealMemory { problem, megabytes, limit } => format!(
                "Your program used {megabytes} MB, and {} allows {limit} MB for this language.",
                problem.spec().judge
            ),
            Self::NameClash(name) => format!(
                "Your program does not build as C++17, because the C++17 library also has a \
                 `{name}`. Rename yours, or submit the program as C++14."
            ),
            Self::RunAsOther { asked, used } => {
                format!(
                    "Your program's first line asks for {asked}, which is not installed, so the \
                     program was run as {used}."
                )
            }
            Self::Refused(line) => {
                format!("Your program tried something that was not allowed: `{line}`. {CONFINED}")
            }
            Self::NamesClosedFile(path) => {
                format!("Your code mentions {path}, which it cannot open. {CONFINED}")
            }
            Self::NotSaved { folder, cause } => format!(
                "The input could not be saved in {folder} ({cause}). Choose a folder with --out."
            ),
            Self::OtherCompiler => "The browser's compiler is Clang with libc++. If gcc accepts \
                                    the code, judge it with the fire-escape command."
                .into(),
            Self::OtherHarm => {
                "What an index outside an array does depends on the computer. So the browser \
                 cannot tell whether a real judge would call this a wrong answer or a runtime \
                 error."
                    .into()
            }
        }
    }
}

impl InEnglish for Step {
    fn english(&self) -> String {
        match self {
            Self::Building => "building".into(),
            Self::Trying(kind) => format!("trying {} maps", kind.english()),
            Self::ConfirmingTimeOut => {
                "running the slow test alone, with the full time limit".into()
            }
            Self::Shrinking => "making the failing input smaller".into(),
            Self::Diagnosing => "looking for the cause".into(),
            Self::Tracing => "following the program step by step".into(),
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
