//! One solution's report, for people.

use std::io::{self, Write};
use std::path::Path;

use super::{Args, Judged};
use crate::cli::explain;
use crate::cli::style::{BAD, GOOD, STRONG, WARNING};
use crate::cli::viewport::text_width;
use crate::draw::Scene;
use crate::judge::{Finding, Growth, MEGABYTE, Report, Solution, Verdict};
use crate::words::{count_of, escape_controls, shown_path, wrap};
use crate::{Map, Problem, Solver};

const MOST_LINES: usize = 12;
const MOST_CELLS_SHOWN: usize = 700;

pub(super) fn write(
    out: &mut impl Write,
    judged: &Judged,
    problem: Problem,
    args: &Args,
) -> io::Result<()> {
    let Ok(report) = &judged.report else { return Ok(()) };
    let name = escape_controls(&judged.solution.name());
    match &report.finding {
        None => write_clean(out, &name, problem, report)?,
        Some(finding) => {
            writeln!(out, "{name}: {BAD}{}{BAD:#}", finding.verdict.id().replace('-', " "))?;
            write_finding(out, finding, problem)?;
        }
    }
    for warning in &report.warnings {
        writeln!(out, "{WARNING}warning:{WARNING:#} {warning}")?;
    }
    if let Some(input) = &judged.input {
        if args.input.is_none() {
            writeln!(out, "\nSaved {}, with its answer beside it.", shown_path(input))?;
        }
        writeln!(out, "Replay: {}", replay_command(&judged.solution, input, problem, args))?;
    }
    Ok(())
}

fn paragraph(out: &mut impl Write, text: &str) -> io::Result<()> {
    wrap(text, text_width()).iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn write_clean(
    out: &mut impl Write,
    name: &str,
    problem: Problem,
    report: &Report,
) -> io::Result<()> {
    writeln!(out, "{name}: {GOOD}no failure found{GOOD:#}")?;
    let kinds: Vec<String> =
        report.tried.iter().map(|tried| format!("{} {}", tried.maps, tried.kind)).collect();
    let runs = count_of(report.tried.iter().map(|tried| tried.runs).sum::<usize>(), "run");
    paragraph(out, &format!("Maps tried for {problem}, in {runs}: {}.", kinds.join(", ")))?;
    let Some(limits) = report.limits else { return Ok(()) };
    let memory = report.usage.memory.map(|bytes| {
        format!(", and the largest {} of {} MB", bytes.div_ceil(MEGABYTE), limits.memory / MEGABYTE)
    });
    let (took, allowed) = (report.usage.time.as_secs_f64(), limits.time.as_secs_f64());
    writeln!(out, "The slowest run took {took:.2} of {allowed} s{}.", memory.unwrap_or_default())
}

fn write_finding(out: &mut impl Write, finding: &Finding, problem: Problem) -> io::Result<()> {
    paragraph(out, &finding.summary)?;
    if finding.verdict == Verdict::CompileError {
        return block(
            out,
            "The compiler says",
            finding.stderr.lines().take(2 * MOST_LINES),
            2 * MOST_LINES,
        );
    }
    if let Some((failures, runs)) = finding.flaky {
        paragraph(
            out,
            &format!(
                "It fails only sometimes: in {failures} of {runs} runs on this input. Look for memory that is never set, or anything that depends on chance or time."
            ),
        )?;
    }
    if let Some(growth) = &finding.growth {
        write_growth(out, growth)?;
    }

    let is_small = finding.maps.len() <= 4
        && finding.maps.iter().all(|map| map.area() <= MOST_CELLS_SHOWN && map.width() <= 80);
    if is_small {
        block(
            out,
            "Input",
            String::from_utf8_lossy(&problem.input_bytes(&finding.maps)).lines(),
            usize::MAX,
        )?;
    } else {
        let largest = finding
            .maps
            .iter()
            .max_by_key(|map| map.area())
            .map_or((0, 0), |map: &Map| (map.width(), map.height()));
        let maps = count_of(finding.maps.len(), "map");
        writeln!(
            out,
            "\n{STRONG}Input{STRONG:#}\n  {maps} of up to {} x {}, too much to show here",
            largest.0, largest.1
        )?;
    }
    if !finding.verdict.is_over_a_limit() {
        let answers = problem.answer_bytes(&finding.maps, &mut Solver::default());
        block(out, "Right answer", String::from_utf8_lossy(&answers).lines(), MOST_LINES)?;
        block(out, "Its output", finding.stdout.lines(), MOST_LINES)?;
    }
    if finding.verdict == Verdict::RuntimeError && !finding.stderr.trim().is_empty() {
        let lines: Vec<&str> = finding.stderr.lines().collect();
        block(
            out,
            "The end of its standard error",
            lines[lines.len().saturating_sub(MOST_LINES)..].iter().copied(),
            MOST_LINES,
        )?;
    }
    if finding.verdict == Verdict::WrongAnswer {
        let case = finding.wrong_case.unwrap_or(finding.maps.len() - 1);
        let which =
            if finding.maps.len() > 1 { format!(" (case {})", case + 1) } else { String::new() };
        writeln!(out, "\n{STRONG}Why{which}{STRONG:#}")?;
        explain::text::write(out, &Scene::new(problem, case + 1, finding.maps[case].clone()))?;
    }
    match &finding.mistake {
        Some(mistake) => {
            writeln!(out, "\n{STRONG}Likely mistake: {}{STRONG:#}", mistake.id)?;
            paragraph(out, &mistake.hint)
        }
        None => writeln!(
            out,
            "\n{STRONG}Mistake: unknown{STRONG:#}\nThe probes did not bear out any known mistake."
        ),
    }
}

fn write_growth(out: &mut impl Write, growth: &Growth) -> io::Result<()> {
    let size = |size: usize| {
        if growth.counts_cases { count_of(size, "case") } else { format!("{size} x {size}") }
    };
    writeln!(
        out,
        "\n{STRONG}On {} it breaks at {}{STRONG:#}",
        growth.family,
        size(growth.breaks_at)
    )?;
    for (passed, time) in &growth.passes {
        writeln!(out, "  {:>11}  {:.2} s", size(*passed), time.as_secs_f64())?;
    }
    writeln!(out, "  {:>11}  over the limit", size(growth.breaks_at))?;
    let unit = if growth.counts_cases { "cases" } else { "cells" };
    match growth.exponent {
        Some(3.5..) => {
            writeln!(out, "Its time grows faster than {unit}^3, as exponential time does.")
        }
        Some(exponent) => writeln!(out, "Its time grows like {unit}^{exponent:.1}."),
        None => writeln!(out, "It goes from quick to over the limit in one step."),
    }
}

fn block<'a>(
    out: &mut impl Write,
    title: &str,
    lines: impl Iterator<Item = &'a str>,
    most: usize,
) -> io::Result<()> {
    writeln!(out, "\n{STRONG}{title}{STRONG:#}")?;
    let mut lines = lines.peekable();
    if lines.peek().is_none() {
        writeln!(out, "  (nothing)")?;
    }
    for line in lines.by_ref().take(most) {
        let shown: String = line.chars().take(160).collect();
        let cut = if shown.len() < line.len() { "..." } else { "" };
        writeln!(out, "  {}{cut}", escape_controls(&shown.replace('\t', "    ")))?;
    }
    lines.next().map_or(Ok(()), |_| writeln!(out, "  ..."))
}

fn replay_command(solution: &Solution, input: &Path, problem: Problem, args: &Args) -> String {
    let path = |path: &Path| {
        let text = path.to_string_lossy();
        if text.starts_with('-') { format!("./{text}") } else { text.into_owned() }
    };
    let mut words = vec!["fire-escape".to_owned(), "judge".to_owned()];
    if let Solution::Source(source) = solution {
        words.push(path(source));
    }
    let flags = [
        ("--input", Some(path(input))),
        ("--problem", (problem != Problem::default()).then(|| problem.to_string())),
        ("--time-limit", args.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("--memory-limit", args.memory_limit.map(|limit| limit.to_string())),
    ];
    words.extend(
        flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten(),
    );
    if let Solution::Command(command) = solution {
        words.push("--".to_owned());
        words.extend(command.iter().map(|word| word.to_string_lossy().into_owned()));
    }
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}

/// A word that a shell reads back as just that word.
fn quoted(word: &str) -> String {
    if word.contains(char::is_control) {
        let escaped = word.bytes().map(|byte| {
            if byte.is_ascii_alphanumeric() {
                char::from(byte).to_string()
            } else {
                format!("\\x{byte:02x}")
            }
        });
        return format!("$'{}'", escaped.collect::<String>());
    }
    match cfg!(windows) {
        true if word.chars().all(|c| c.is_alphanumeric() || "-_.:/\\".contains(c)) => {
            word.to_owned()
        }
        true => format!("'{}'", word.replace('\'', "''")),
        false => shlex::try_quote(word).map_or_else(|_| word.to_owned(), Into::into),
    }
}
