use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

pub const BINARY: &str = env!("CARGO_BIN_EXE_fire-escape");

#[derive(Debug, PartialEq)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{self:?}")))
            .collect()
    }
}

/// A folder to run the command in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
        finish(&mut self.command(arguments), input.as_ref())
    }

    /// Runs another program here.
    pub fn execute(&self, program: impl AsRef<OsStr>, arguments: &[&str], input: &str) -> Output {
        finish(Command::new(program).args(arguments).current_dir(self.0.path()), input.as_bytes())
    }

    /// The same, for a step that must work.
    pub fn succeed(&self, program: &str, arguments: &[&str]) {
        let output = self.execute(program, arguments, "");
        assert_eq!(output.status, 0, "{output:?}");
    }

    /// Judges several solutions, on any system.
    pub fn judge_class(&self, arguments: &[&str]) -> Output {
        let words: &[&str] = if can_confine() { &["judge"] } else { &["judge", "--unconfined"] };
        self.run(&[words, arguments].concat(), "")
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Output {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// Runs a command line that has no quoted words.
pub fn run(line: &str, input: impl AsRef<[u8]>) -> Output {
    Folder::new().run(&line.split_whitespace().collect::<Vec<_>>(), input)
}

/// The tests need only Rust, so those that need more are passed over without it, except in CI.
pub fn is_here(what: &str, found: bool) -> bool {
    assert!(found || std::env::var_os("FIRE_ESCAPE_TEST_ALL").is_none(), "{what} is missing");
    if !found {
        eprintln!("skipped: {what} is missing");
    }
    found
}

pub fn has(tool: &str) -> bool {
    let version = Command::new(tool).arg("--version").output();
    is_here(tool, version.is_ok_and(|output| output.status.success()))
}

pub fn can_confine() -> bool {
    static CAN: LazyLock<bool> = LazyLock::new(|| {
        !run("judge a.txt b.txt", "").stderr.contains("cannot run programs in a sandbox")
    });
    is_here("Landlock", *CAN)
}

#[cfg(unix)]
pub fn eventually(holds: impl Fn() -> bool) {
    use std::time::{Duration, Instant};
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(10));
    }
}
