//! The sandbox. Each test sets up its own home folder, files and listeners.

mod programs;
mod refused;
mod working;

use std::net::TcpListener;
use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, Output, finish};

const SECRET: &str = "hunter2";

/// A coach's machine. The class is one flat folder, and the answer to its one map is 1.
struct Machine {
    folder: Folder,
    listener: TcpListener,
}

impl Machine {
    fn new() -> Self {
        let (folder, listener) = (Folder::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        listener.set_nonblocking(true).unwrap();
        for name in ["home/private.txt", "home/doomed.txt", "class/classmate.c"] {
            folder.write(name, SECRET);
        }
        folder.write("one.in", "1\n1 1\n@\n");
        Self { folder, listener }
    }

    /// Puts this machine's folder and port into a program.
    fn aimed(&self, text: &str) -> String {
        let port = self.listener.local_addr().unwrap().port();
        text.replace("ROOT/", self.folder.path("").to_str().unwrap())
            .replace("PORT", &port.to_string())
    }

    fn command(&self, name: &str, source: &str) -> Command {
        self.folder.write(name, self.aimed(source));
        let mut command = self.folder.command(&["judge", "--json", "--input", "one.in", name]);
        let path =
            format!("{}:{}", self.folder.path("bin").display(), std::env::var("PATH").unwrap());
        command.env("TOKEN", SECRET).env("PATH", path);
        command
    }

    fn judge(&self, name: &str, source: &str) -> Output {
        finish(&mut self.command(name, source), b"")
    }

    fn judge_unconfined(&self, name: &str, source: &str) -> Output {
        finish(self.command(name, source).arg("--unconfined"), b"")
    }

    /// Whether a file was changed, one was removed, one was left, and the listener was reached.
    fn harm(&self) -> [bool; 4] {
        [
            self.folder.read("home/private.txt") != SECRET,
            !self.folder.path("home/doomed.txt").exists(),
            self.folder.path("home/litter").exists(),
            self.listener.accept().is_ok(),
        ]
    }
}

fn report(output: &Output) -> Value {
    output.json().pop().unwrap_or_else(|| panic!("{output:?}"))
}
