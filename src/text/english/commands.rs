//! What the commands say as they end, well or badly.

use super::{InEnglish, count_of, with_help};
use crate::error::CommandError;
use crate::problem::Limits;
use crate::text::phrases::{Label, Notice, Tip};
use crate::text::{BadValue, indented};

impl InEnglish for CommandError {
    fn english(&self) -> String {
        match self {
            Self::System(cause) => cause.to_string(),
            Self::Unreadable { file: None, error } => error.english(),
            Self::Unreadable { file: Some(name), error } => format!("{name}: {}", error.english()),
            Self::NoInput { end_key } => format!(
                "no input was given

Usage:
  fire-escape input.txt           print the judge's answer
  fire-escape -                   type or paste the input, then end it with {end_key}
  fire-escape explain input.txt   see why the answer is right
  fire-escape judge my.py         find an input that breaks my.py
  fire-escape --help              everything else"
            ),
            Self::IsFolder(name) => {
                with_help(format!("{name} is a folder"), "name a file inside it")
            }
            Self::IsSource { name, command } => with_help(
                format!("{name} looks like a solution, not a map"),
                format!("to find an input that breaks it, run `{command}`"),
            ),
            Self::NoSuchFile(name) => with_help(
                format!("{name}: no such file"),
                "check the path; `fire-escape --help` lists the commands",
            ),
            Self::CannotOpen(name, cause) => format!("cannot open {name}: {cause}"),
            Self::CannotRead(name, cause) => format!("cannot read {name}: {cause}"),
            Self::CannotReadInput(cause) => format!("cannot read the input: {cause}"),
            Self::CannotWrite(name, cause) => format!("cannot write {name}: {cause}"),
            Self::NoSuchCase { wanted, cases } => {
                format!("there is no case {wanted}: the input has {}", count_of(cases, "case"))
            }

            Self::NeedsTerminal => with_help(
                "play needs a terminal",
                "use explain or draw for output that is saved or piped",
            ),
            Self::CannotReadKeys(cause) => format!("cannot read keys from the terminal: {cause}"),
            Self::UnknownPictureFormat { name, known } => with_help(
                format!("{name} does not have a supported file extension"),
                format!("end the file name with one of these: {known}"),
            ),
            Self::TooLargeToShow { case, most_cells, cells_an_exit } => with_help(
                format!(
                    "case {case} is too large: the limit here is {most_cells} cells, and each \
                     exit counts as {cells_an_exit} extra cells"
                ),
                "`fire-escape solve` takes larger maps",
            ),
            Self::TooLargeToValidate { megabytes } => {
                format!("the input is too large: `validate` takes up to {megabytes} MB")
            }
            Self::OutOfMemory => with_help(
                "there is not enough memory for this input",
                "use a smaller map, or raise the memory limit; `fire-escape solve` needs the \
                 least memory",
            ),
            Self::TooLargeToWatch { case, most_cells } => with_help(
                format!(
                    "case {case} is too large: a method's steps can only be shown on maps of up \
                     to {most_cells} cells"
                ),
                "`fire-escape compare` counts the methods' work on larger maps",
            ),
            Self::PageTooLarge { most_cells, cells_an_exit, cells_a_case, cells_a_step } => {
                with_help(
                    format!(
                        "a page holds at most {most_cells} cells. Each exit counts as \
                         {cells_an_exit} extra cells, and each case as {cells_a_case}. Showing a \
                         method adds the cells that it visits, plus {cells_a_step} for each step"
                    ),
                    "choose one case with --case, or draw a .png",
                )
            }
            Self::NoReplay(name) => format!("there is no run to replay, so {name} was not written"),
            Self::NothingToDraw => "the input has no case to draw".into(),
            Self::NotAStill(name) => with_help(
                format!("--blank and --at draw one still picture, which {name} is not"),
                "end the file name with .svg or .png",
            ),
            Self::OutputIsInput(name) => with_help(
                format!("{name} is the input file, so it was not overwritten"),
                "give -o another name",
            ),

            Self::NoSuchMap(error) => error.english(),
            Self::TooManyCases(problem) => {
                let most = count_of(problem.spec().limits.cases, "case");
                with_help(
                    format!("a {problem} input has at most {most}"),
                    "ask for fewer, or add --beyond-limits",
                )
            }
            Self::SizeBeyondLimits(problem) => {
                let Limits { min_side: least, max_side: most, cells, .. } = problem.spec().limits;
                with_help(
                    format!(
                        "a {problem} map has sides from {least} to {most} and at most {cells} cells"
                    ),
                    "change --size, or add --beyond-limits",
                )
            }
            Self::FolderInUse(name) => with_help(
                format!("{name} exists and is not an empty folder"),
                "choose a new name; existing files are never overwritten",
            ),
            Self::SolvedByFunction(problem) => with_help(
                format!(
                    "{problem} is solved by a function, not by a program that reads standard input"
                ),
                "`judge` runs its solutions, and `generate` writes its inputs",
            ),

            Self::NoSolution => "no solution was given".into(),
            Self::HoldsNoSolution(name) => format!("{name} contains no solution"),
            Self::Link(name) => with_help(
                format!("{name} is a link, and was not followed"),
                "to judge what the link points to, give that path instead",
            ),
            Self::CannotConfine => with_help(
                "this system cannot run programs in a sandbox, so a solution could read, change \
                 or upload your files. The sandbox needs Linux 5.13 or later with Landlock \
                 turned on",
                "judge on such a system, or add --unconfined if you trust every solution",
            ),
            Self::HoldsNoInput(name) => format!("{name} contains no .in file"),
            Self::InputBeyondLimits(name, problem) => with_help(
                format!("{name} is outside the limits of {problem}"),
                "run `fire-escape validate` on it to see where",
            ),
            Self::JsonAndCsv => with_help(
                "--json and --csv cannot both write to standard output",
                "give --csv a file name",
            ),
            Self::NotASheet(name) => with_help(
                format!(
                    "{name} was not written by `judge`, or has changed since, so it was not \
                     overwritten"
                ),
                "give --csv a new name, or put --csv last to print the table",
            ),
            Self::CannotSaveInputs(name, cause) => with_help(
                format!("failing inputs cannot be saved in {name}: {cause}"),
                "choose a folder with --out",
            ),
            Self::UnknownLanguage { name, known } => with_help(
                format!("{name} does not end in one of {known}"),
                "to run anything else, use `judge -- COMMAND`",
            ),
            Self::ToolMissing { language, tool, origin } => with_help(
                format!("{language} needs {tool}, which was not found"),
                format!("install it ({origin}), or add it to PATH"),
            ),
            Self::ToolBroken { language, tool, said, origin } => with_help(
                format!(
                    "{tool} cannot build and run {language} on this machine; the solution is not \
                     at fault{}",
                    indented(said)
                ),
                format!(
                    "fix the error that it reports, or install it again ({origin}) and put the \
                     new copy first on PATH"
                ),
            ),
            Self::ToolNeedsRights { tool, said } => with_help(
                format!(
                    "{tool} does not work in the sandbox; the solution is not at fault{}",
                    indented(said)
                ),
                "put another installation first on PATH, or add --unconfined if you trust the solution",
            ),
            Self::NoDriver(language) => with_help(
                format!("this LeetCode solution in {language} cannot be run as it is"),
                "LeetCode solutions run unchanged in Python, C++, Java and JavaScript; in other \
                 languages, add a main function that reads the array and prints the answer",
            ),
            Self::LibraryMissing(name) => with_help(
                format!(
                    "the solution uses {name}, which LeetCode supplies and this machine does not"
                ),
                "write that part without it; a Python library can also be installed with pip",
            ),
            Self::NotInBrowser(limit) => limit.english(),
            Self::NotOpened(error) => error.english(),
            Self::NoSuchCommand(name) => format!("the command {name} was not found"),
            Self::CannotRun(name, cause) => format!("cannot run {name}: {cause}"),
            Self::NotJudged { solutions } => {
                format!("{} could not be judged", count_of(solutions, "solution"))
            }
        }
    }
}

impl InEnglish for Tip {
    fn english(&self) -> String {
        match self {
            Self::Problem(problem) => format!("Judge it with --problem {problem}."),
            Self::Budget => "With a longer --budget, the judge may find out more.".into(),
            Self::TimeLimit => "You can change that limit with --time-limit.".into(),
            Self::MemoryLimit => "You can change that limit with --memory-limit.".into(),
            Self::WholeRoute => "Use --json to see every move.".into(),
        }
    }
}

impl InEnglish for BadValue {
    fn english(&self) -> String {
        match self {
            Self::FromOne => "expected a whole number from 1 up".into(),
            Self::Size => "expected a width and a height, such as 40x25".into(),
            Self::Seconds => "expected a number of seconds above 0".into(),
            Self::Megabytes { least, most } => {
                format!("expected a whole number from {least} to {most}")
            }
        }
    }
}

impl InEnglish for Notice<'_> {
    fn english(&self) -> String {
        match self {
            Self::Valid { problem, cases } => {
                format!("A valid {problem} input: {}.", count_of(cases, "case"))
            }
            Self::Invalid { problem, violations } => {
                format!("Not a valid {problem} input: {}.", count_of(violations, "violation"))
            }
            Self::GaveUp { visits_a_cell, spare_visits } => format!(
                "A method gives up after {visits_a_cell} visits per cell, plus {spare_visits} \
                 more. A linear-time method never needs that many, but searching again from \
                 every exit costs exits × cells visits."
            ),
            Self::MethodsAgree { cases, all_finished } => {
                let which = if *all_finished { "" } else { " that finished" };
                format!("The methods{which} agree on {}.", count_of(cases, "case"))
            }
            Self::MethodsDisagree { case } => format!("The methods disagree on case {case}."),
            Self::NoFontForLanguage => with_help(
                "no installed font has this language's letters, so the picture is in English",
                "install one, such as Noto Sans CJK, or draw an .svg",
            ),
            Self::NoFontForTitle(letter) => with_help(
                format!("no installed font has '{letter}', so the title is left out"),
                "install a font that has it, such as Noto Sans CJK for Korean, or draw an .svg",
            ),
            Self::DrewFirst { cases } => {
                format!("drew the first of {cases} cases; choose another with --case")
            }
            Self::Exported { tests, problem, place } => {
                format!("wrote {} for {problem} to {place}", count_of(tests, "test"))
            }
            Self::Checker { source, folder } => format!(
                "any safe route is right, so compare answers with the checker:\n  \
                 c++ -O2 {source} -o check\n  oj test -d {folder} --judge-command ./check"
            ),
            Self::WrotePages { pages, folder } => {
                format!("wrote {} to {folder}", count_of(pages, "page"))
            }
            Self::WroteClassPage(page) => {
                format!("wrote {page}, which names every student; it is for you only")
            }
            Self::WroteReplay(page) => format!("wrote {page}; open it in a browser"),
            Self::PackageName => {
                "the package format allows only a-z and 0-9 in a package's name".into()
            }
        }
    }
}

impl InEnglish for Label {
    fn english(&self) -> String {
        match self {
            Self::Error => "error",
            Self::Note => "note",
            Self::Warning => "warning",
            Self::NotJudged => "not judged",
            Self::UntitledPicture => "Fire escape",
            Self::Case => "case",
            Self::Method => "method",
            Self::Answer => "answer",
            Self::GaveUp => "gave up",
            Self::CellsVisited => "cells visited",
            Self::Time => "time",
            Self::Solution => "solution",
            Self::Verdict => "verdict",
            Self::Mistake => "mistake",
            Self::Seconds => "time (s)",
            Self::Megabytes => "memory (MB)",
            Self::Line => "line",
            Self::Search => "search",
            Self::Second => "second",
            Self::Step => "step",
            Self::Person => "person",
            Self::Input => "input",
        }
        .into()
    }
}
