//! Whole processes, side by side. Name parts to run only those: `families`, `line-ends`, `scale`, `start`.

mod support;

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use fire_escape::Family;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SOLVER: &str = env!("CARGO_BIN_EXE_fire-escape");
const ONLY_READS: &str = "use std::io::Read;
    fn main() { let mut buffer = vec![0; 1 << 17]; while std::io::stdin().read(&mut buffer).unwrap() > 0 {} }";

struct Bench(tempfile::TempDir);

impl Bench {
    fn file(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.0.path().join(name);
        fs::write(&path, text)?;
        Ok(path)
    }

    fn build(&self, name: &str, source: &str) -> Result<Command> {
        let source = self.file(&format!("{name}.rs"), source)?;
        Command::new("rustc")
            .args(["-O", "--edition=2021", "--out-dir"])
            .arg(self.0.path())
            .arg(source)
            .status()?;
        Ok(Command::new(self.0.path().join(name)))
    }

    /// Runs the commands in turn, and gives each one's median milliseconds and its output.
    fn race<const N: usize>(
        &self,
        mut commands: [&mut Command; N],
        input: &str,
        rounds: usize,
    ) -> Result<[(f64, Vec<u8>); N]> {
        let (input, output) = (self.file("input", input)?, self.0.path().join("output"));
        let mut results = [(); N].map(|()| (Vec::new(), Vec::new()));
        for _ in 0..rounds {
            for (command, (times, printed)) in commands.iter_mut().zip(&mut results) {
                command
                    .stdin(File::open(&input)?)
                    .stdout(File::create(&output)?)
                    .current_dir(self.0.path());
                let started = Instant::now();
                command.status()?;
                times.push(started.elapsed().as_secs_f64() * 1e3);
                *printed = fs::read(&output)?;
            }
        }
        Ok(results.map(|(mut times, printed)| {
            times.sort_by(f64::total_cmp);
            (times[times.len() / 2], printed)
        }))
    }

    fn families(&self) -> Result<()> {
        let mut queue = self.build("queue", include_str!("../examples/submission.rs"))?;
        let mut only_reads = self.build("only_reads", ONLY_READS)?;
        println!(
            "| Family | Maps | One thread (ms) | Times a plain queue | On all cores | Times reading alone |\n|---|---|--:|--:|--:|--:|"
        );
        for (family, width, height, cases) in support::rows() {
            let commands =
                [&mut solver(&["--threads", "1"]), &mut solver(&[]), &mut queue, &mut only_reads];
            let [(one, answers), (all, same), (plain, expected), (reading, _)] =
                self.race(commands, &support::input(family, width, height, cases), 9)?;
            if answers != expected || same != expected {
                return Err(format!("the answers differ on {}", family.name()).into());
            }
            println!(
                "| {} | {cases} of {width} × {height} | {one:.1} | {:.1} | {:.1} | {:.1} |",
                family.name(),
                plain / one,
                plain / all,
                one / reading
            );
        }
        Ok(())
    }

    fn line_ends(&self) -> Result<()> {
        let input = support::input(Family::Rubble, 1000, 1000, 50);
        let [(lf, _)] = self.race([&mut solver(&["--threads", "1"])], &input, 15)?;
        let input = input.replace('\n', "\r\n");
        let [(crlf, _)] = self.race([&mut solver(&["--threads", "1"])], &input, 15)?;
        println!("With CR LF, large maps take {:.2} times as long.", crlf / lf);
        Ok(())
    }

    /// Only the first map of a run pays for the first touch of its memory.
    fn scale(&self) -> Result<()> {
        println!(
            "| Nanoseconds a cell | 100 of 1000² | 1 of 10000² | 5 of 10000² |\n|---|--:|--:|--:|"
        );
        for family in [Family::Hall, Family::Rooms, Family::Maze, Family::Snake] {
            print!("| {} |", family.name());
            for (side, cases) in [(1000, 100), (10_000, 1), (10_000, 5)] {
                let input = support::input(family, side, side, cases);
                let [(time, _)] = self.race([&mut solver(&["--threads", "1"])], &input, 9)?;
                print!(" {:.2} |", time * 1e6 / (side * side * cases) as f64);
            }
            println!();
        }
        Ok(())
    }

    fn start(&self) -> Result<()> {
        let mut empty = self.build("empty", "fn main() {}")?;
        let [(ours, _), (nothing, _)] = self.race(
            [&mut solver(&[]), &mut empty],
            &support::input(Family::Rooms, 9, 7, 5),
            1001,
        )?;
        println!(
            "A tiny input takes {ours:.2} ms, {:.2} times an empty Rust program.",
            ours / nothing
        );
        Ok(())
    }
}

fn solver(arguments: &[&str]) -> Command {
    let mut command = Command::new(SOLVER);
    command.args(arguments);
    command
}

fn main() -> Result<()> {
    let wanted = support::wanted();
    let bench = Bench(tempfile::tempdir()?);
    let parts = [Bench::families, Bench::line_ends, Bench::scale, Bench::start];
    for (name, part) in ["families", "line-ends", "scale", "start"].into_iter().zip(parts) {
        if wanted(name) {
            part(&bench)?;
            println!();
        }
    }
    Ok(())
}
