//! How long `judge` takes after the build: to its first finding and then to its step, or to pass a right program.
//! Name parts to run only those: `faults`, `slow`, `right`, `sandbox`.

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PROBLEMS: [&str; 5] = ["fire", "fire-uva", "fire-single", "slikar", "monsters"];
const PYTHON: &str = include_str!("../solutions/two_pass.py");
const JAVA: &str = include_str!("../solutions/two_pass.java");
/// The problems that are also timed in Python and Java.
const IN_EVERY_LANGUAGE: [&str; 2] = ["fire", "fire-single"];

/// What turns either of those solutions into one for `fire-single`.
const FOR_FIRE_SINGLE: &[(&str, &str)] = &[
    ("\"@\"", "\"J\""),
    ("\"*\"", "\"F\""),
    ("range(int(sys.stdin.readline()))", "range(1)"),
    ("width, height = map", "height, width = map"),
    ("'@'", "'J'"),
    ("'*'", "'F'"),
    ("cases = in.nextInt()", "cases = 1"),
    ("width = in.nextInt();\n            height =", "height = in.nextInt();\n            width ="),
];

/// A title, a problem, a language, and a text of the right solution with what takes its place.
type Fault = (&'static str, &'static str, &'static str, &'static str, &'static str);

const FAULTS: &[Fault] = &[
    ("tie", "fire", "cpp", "second >= fire", "second > fire"),
    ("tie", "fire", "py", "second < fire", "second <= fire"),
    ("tie", "fire", "java", "second >= fire", "second > fire"),
    ("one fire", "fire", "py", "fire[y][x] = 0", "fire[y][x] = 0; queue.clear()"),
    ("unreached burns", "fire", "cpp", "second >= fire[ny][nx]", "second >= fire[ny][nx] % NEVER"),
    ("tie", "fire-single", "py", "second < fire", "second <= fire"),
    ("tie", "fire-single", "java", "second >= fire", "second > fire"),
];

const SLOW: &[Fault] = &[
    ("endless", "fire", "py", "import sys", "import sys\nwhile True: pass"),
    ("asleep", "fire", "py", "import sys", "import sys, time; time.sleep(1000)"),
    (
        "a list for a queue",
        "fire",
        "py",
        "from collections import deque",
        "class deque(list): popleft = lambda queue: queue.pop(0)",
    ),
    ("marks on pop", "fire", "py", "person[ny][nx] != NEVER", "person[ny][nx] < second"),
    (
        "rework",
        "fire-single",
        "py",
        "second = person[y][x] + 1",
        "second = person[y][x] + 1; queue or str(grid)",
    ),
];

struct Bench(tempfile::TempDir);

impl Bench {
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fire-escape"));
        command
            .args(["--lang", "en"])
            .args(arguments)
            .current_dir(self.0.path())
            .env("TMPDIR", self.0.path());
        command
    }

    fn right_solution(&self, problem: &str, language: &str) -> Result<String> {
        if language != "cpp" {
            let source = if language == "py" { PYTHON } else { JAVA };
            let changes = if problem == "fire" { &[] } else { FOR_FIRE_SINGLE };
            return Ok(changes
                .iter()
                .fold(source.into(), |text, (old, new)| text.replace(old, new)));
        }
        let package = self.0.path().join(problem);
        if !package.exists() {
            self.command(&["export", problem, "--problem", problem]).output()?;
        }
        Ok(fs::read_to_string(package.join("submissions/accepted/two_pass.cpp"))?)
    }

    /// The time to build the right solution and run it on one tiny map. The first try warms the disk.
    fn build_time(&self, problem: &str, language: &str) -> Result<Duration> {
        let name = format!("right.{language}");
        fs::write(self.0.path().join(&name), self.right_solution(problem, language)?)?;
        let map =
            self.command(&["generate", "field", "--size", "2x2", "--problem", problem]).output()?;
        fs::write(self.0.path().join("tiny.in"), map.stdout)?;
        let time = || -> Result<Duration> {
            let started = Instant::now();
            self.command(&["judge", &name, "--input", "tiny.in"]).output()?;
            Ok(started.elapsed())
        };
        Ok(time()?.min(time()?))
    }

    /// The seconds to the report's first line, less those of the build; the seconds more to the end
    /// of that finding; and what it concludes.
    fn judge(&self, problem: &str, language: &str, source: &str) -> Result<([f64; 2], String)> {
        let (name, build) = (format!("my.{language}"), self.build_time(problem, language)?);
        fs::write(self.0.path().join(&name), source)?;
        let started = Instant::now();
        let mut judge =
            self.command(&["judge", &name, "--problem", problem]).stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(judge.stdout.take().ok_or("no output")?)
            .lines()
            .map_while(|line| line.ok());
        let verdict = lines.next().ok_or("not judged")?.replace(&format!("{name}: "), "");
        let seconds = started.elapsed().saturating_sub(build).as_secs_f64();
        let mistake = lines.find_map(|line| Some(format!(", {}", line.split_once("istake: ")?.1)));
        let found = Instant::now();
        lines.find(|line| line.starts_with("Saved"));
        let more = found.elapsed().as_secs_f64();
        // The search for further mistakes is not measured.
        judge.kill()?;
        judge.wait()?;
        Ok(([seconds, more], verdict + &mistake.unwrap_or_default()))
    }

    fn faults(&self, faults: &[Fault]) -> Result<()> {
        println!(
            "| Fault | Problem | Language | Seconds | Then its step | Report |\n|---|---|---|--:|--:|---|"
        );
        for &(title, problem, language, old, new) in faults {
            let source = self.right_solution(problem, language)?.replacen(old, new, 1);
            let ([seconds, more], report) = self.judge(problem, language, &source)?;
            println!("| {title} | {problem} | {language} | {seconds:.1} | {more:.1} | {report} |");
        }
        Ok(())
    }

    fn right(&self) -> Result<()> {
        println!("| Seconds to pass | C++ | Python | Java |\n|---|--:|--:|--:|");
        for problem in PROBLEMS {
            print!("| {problem} |");
            for language in ["cpp", "py", "java"] {
                if language != "cpp" && !IN_EVERY_LANGUAGE.contains(&problem) {
                    print!(" |");
                    continue;
                }
                match self.judge(problem, language, &self.right_solution(problem, language)?)? {
                    ([seconds, _], report) if report == "no failure found" => {
                        print!(" {seconds:.1} |")
                    }
                    (_, report) => return Err(report.into()),
                }
            }
            println!();
        }
        Ok(())
    }

    /// What one run on a tiny map costs, with the sandbox and without.
    fn sandbox(&self) -> Result<()> {
        println!("| Milliseconds a run | Confined | Unconfined |\n|---|--:|--:|");
        for (language, runs) in [("cpp", 1000), ("py", 100), ("java", 50)] {
            let (build, name) = (self.build_time("fire", language)?, format!("right.{language}"));
            let inputs = self.0.path().join(language);
            fs::create_dir(&inputs)?;
            // The judge runs equal inputs only once, so each map spells its number in walls.
            for number in 0..=runs {
                let row = format!("{number:010b}").replace('0', ".").replace('1', "#");
                fs::write(inputs.join(format!("{number}.in")), format!("1\n11 1\n@{row}\n"))?;
            }
            let mut best = [Duration::MAX; 2];
            for _ in 0..5 {
                for (best, flag) in best.iter_mut().zip([None, Some("--unconfined")]) {
                    let started = Instant::now();
                    let mut judge = self.command(&["judge", &name, "--input", language]);
                    if !judge.args(flag).output()?.status.success() {
                        return Err(format!("{name} did not pass").into());
                    }
                    *best = started.elapsed().saturating_sub(build).min(*best);
                }
            }
            let [confined, unconfined] = best.map(|time| (time / runs).as_secs_f64() * 1000.0);
            println!("| {language} | {confined:.1} | {unconfined:.1} |");
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let bench = Bench(tempfile::tempdir()?);
    for part in ["faults", "slow", "right", "sandbox"] {
        match part {
            _ if !wanted.is_empty() && !wanted.iter().any(|wanted| wanted == part) => continue,
            "faults" => bench.faults(FAULTS)?,
            "slow" => bench.faults(SLOW)?,
            "right" => bench.right()?,
            _ => bench.sandbox()?,
        }
        println!();
    }
    Ok(())
}
