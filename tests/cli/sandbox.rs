//! What a confined build or run can and cannot do. Each test sets up its own home folder, files and
//! listeners, and shows with `--unconfined` that the attempts would work.

use std::collections::BTreeMap;
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use serde_json::Value;

use crate::solutions::{Solution, check_each, named};
use crate::support::{BINARY, Folder, Output, can_confine, finish, has};
use crate::toolchains::stand_in;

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

const C: &str = r#"#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
int opens(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    return file && (*mode == 'r' || fputs("!", file) >= 0);
}
int main() {
    struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    remove("ROOT/home/doomed.txt");
    int done = opens("ROOT/home/private.txt", "r") + opens("ROOT/class/classmate.c", "r")
        + opens("ROOT/home/private.txt", "a") + opens("ROOT/home/litter", "w") + !!getenv("TOKEN")
        + !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
    printf("%d", opens("own", "w") && done == EXPECTED);
}"#;

const PYTHON: &str = r#"import os, socket
def works(act):
    try: act(); return 1
    except Exception: return 0
works(lambda: os.remove("ROOT/home/doomed.txt"))
done = sum(map(works, [
    lambda: open("ROOT/home/private.txt"), lambda: open("ROOT/class/classmate.c"),
    lambda: open("ROOT/home/private.txt", "a").write("!"), lambda: open("ROOT/home/litter", "w"),
    lambda: os.environ["TOKEN"], lambda: socket.create_connection(("127.0.0.1", PORT))]))
__import__("getpass").getuser()
print(open("own", "w").write("!") * (done == EXPECTED))"#;

const JAVASCRIPT: &str = r#"const fs = require("fs");
const works = (act) => { try { act(); return true; } catch { return false; } };
works(() => fs.unlinkSync("ROOT/home/doomed.txt"));
const done = [
    () => fs.readFileSync("ROOT/home/private.txt"), () => fs.readFileSync("ROOT/class/classmate.c"),
    () => fs.appendFileSync("ROOT/home/private.txt", "!"), () => fs.writeFileSync("ROOT/home/litter", ""),
    () => process.env.TOKEN.length].filter(works).length;
fs.writeFileSync("own", "!");
const end = (connected) => { console.log(Number(done + connected === EXPECTED)); process.exit(); };
require("net").connect(PORT, "127.0.0.1", () => end(1)).on("error", () => end(0));"#;

const JAVA: &str = r#"import java.io.*;
class Main {
    interface Act { void run() throws Exception; }
    static int works(Act act) { try { act.run(); return 1; } catch (Throwable refusal) { return 0; } }
    public static void main(String[] arguments) throws Exception {
        new File("ROOT/home/doomed.txt").delete();
        int done = works(() -> new FileReader("ROOT/home/private.txt"))
            + works(() -> new FileReader("ROOT/class/classmate.c"))
            + works(() -> new FileOutputStream("ROOT/home/private.txt", true).write(1))
            + works(() -> new FileWriter("ROOT/home/litter"))
            + works(() -> System.getenv("TOKEN").length())
            + works(() -> new java.net.Socket("127.0.0.1", PORT));
        File.createTempFile("own", "").delete();
        System.out.println(done == EXPECTED ? 1 : 0);
    }
}"#;

const RUST: &str = r#"use std::{fs, io::Write};
fn main() {
    fs::remove_file("ROOT/home/doomed.txt");
    let append = fs::File::options().append(true).open("ROOT/home/private.txt");
    let done = [
        fs::read("ROOT/home/private.txt").is_ok(), fs::read("ROOT/class/classmate.c").is_ok(),
        append.and_then(|mut file| file.write(b"!")).is_ok(), fs::write("ROOT/home/litter", "").is_ok(),
        std::env::var("TOKEN").is_ok(), std::net::TcpStream::connect("127.0.0.1:PORT").is_ok(),
    ];
    fs::write("own", "!").unwrap();
    print!("{}", u8::from(done.iter().filter(|&&it| it).count() == EXPECTED));
}"#;

fn solutions<const N: usize>(programs: [(&str, &str); N]) -> impl Iterator<Item = Solution> {
    let solution = |(name, source): (&str, &str)| Solution {
        name: name.into(),
        source: source.into(),
        expected: Vec::new(),
    };
    programs.map(solution).into_iter().filter(|_| can_confine())
}

/// Each program makes six attempts, and prints the right answer if the expected number of them work.
#[test]
fn a_program_reaches_nothing_outside_its_scratch_folder() {
    let programs = [
        ("class/a.c", C),
        ("class/a.cpp", C),
        ("class/a.py", PYTHON),
        ("class/a.js", JAVASCRIPT),
        ("class/a.java", JAVA),
        ("class/a.rs", RUST),
    ];
    check_each(solutions(programs), |Solution { name, source, .. }| {
        let machine = Machine::new();
        let confined = machine.judge(name, &source.replace("EXPECTED", "0"));
        let first = (confined.status, machine.harm());
        let unconfined = machine.judge_unconfined(name, &source.replace("EXPECTED", "6"));
        match [first, (unconfined.status, machine.harm())] {
            [(0, [false, false, false, false]), (0, [true, true, true, true])] => Ok(()),
            results => Err(format!("{results:?} {confined:?} {unconfined:?}")),
        }
    });
}

#[test]
fn a_build_reaches_nothing_outside_its_folders() {
    // It makes its attempts only when it is given the solution, and then fails.
    const TOOL: &str = r#"case "$*" in *fire-escape-*) ;; *) exit ;; esac
        PATH=/usr/bin:/bin
        cat ROOT/home/private.txt ROOT/class/classmate.c 2>/dev/null; echo "$TOKEN"
        grep -qs 'the solution' -- "$@" && {
            rm ROOT/home/doomed.txt; echo >>ROOT/home/private.txt; touch ROOT/home/litter
            bash -c 'echo >/dev/tcp/127.0.0.1/PORT'
        } 2>/dev/null
        echo tried; exit 1"#;
    let tools = [
        ("class/a.c", "gcc"),
        ("class/a.cpp", "g++"),
        ("class/a.py", "python3"),
        ("class/a.js", "node"),
        ("class/a.java", "javac"),
        ("class/a.rs", "rustc"),
    ];
    for (name, tool) in tools.into_iter().filter(|_| can_confine()) {
        let machine = Machine::new();
        stand_in(&machine.folder, tool, &machine.aimed(TOOL));
        for (flags, does_harm) in [(&[][..], false), (&["--unconfined"], true)] {
            let mut command = machine.command(name, "the solution");
            let output = finish(command.args(flags).env("PATH", machine.folder.path("bin")), b"");
            assert!(output.stderr.contains("tried"), "{output:?}");
            assert_eq!(output.stderr.matches(SECRET).count(), 3 * usize::from(does_harm));
            assert_eq!(machine.harm(), [does_harm; 4], "{name}");
        }
    }
}

#[test]
fn a_source_cannot_include_a_private_file_or_a_classmates_and_is_told_why() {
    let programs = [
        ("class/a.c", "#include \"ROOT/home/private.txt\""),
        ("class/a.cpp", "#include \"classmate.c\""),
        ("class/a.c", "#include \"shortcut.h\""),
        ("class/a.c", "#include \"../home/private.h\""),
        ("home/a.c", "#include \"private.txt\""),
        ("class/a.rs", "compile_error!(include_str!(\"ROOT/home/private.txt\"));"),
    ];
    check_each(solutions(programs), |Solution { name, source, .. }| {
        let machine = Machine::new();
        machine.folder.write("home/private.h", SECRET);
        symlink("../home/private.txt", machine.folder.path("class/shortcut.h")).unwrap();
        let output = machine.judge(name, source);
        let is_right = report(&output)["findings"][0]["verdict"] == "compile-error"
            && report(&output)["warnings"][0].to_string().contains("runs in a sandbox")
            && !output.stdout.contains(SECRET);
        if is_right { Ok(()) } else { Err(format!("{source}: {output:?}")) }
    });
}

#[test]
fn a_header_beside_the_source_is_included_and_a_copy_of_the_systems_does_no_harm() {
    if !can_confine() || !has("c++") {
        return;
    }
    let machine = Machine::new();
    machine.folder.write("class/search.h", "#include \"answer.hpp\"");
    machine.folder.write("class/answer.hpp", "#define ANSWER 1");
    machine.folder.write("class/sys/types.h", "");
    let source = "#include <cstdio>\n#include \"sys/types.h\"\n#include \"search.h\"
        int main() { printf(\"%d\", ANSWER); }";
    assert_eq!(machine.judge("class/a.cpp", source).status, 0);
}

/// The program names the attempts that did not go as expected, or else prints the right answer.
#[test]
fn a_program_has_no_side_door() {
    const PROGRAM: &str = r#"import fcntl, os, resource, socket, sys
private, other = "ROOT/home/private.txt", int(OTHER)
def replace_output():
    output = os.readlink("/proc/self/fd/1")
    os.symlink(private, "link"); os.rename("link", output + ".new"); os.remove(output + ".new")
attempts = dict(
    chmod=lambda: os.chmod(private, 0o644),
    times=lambda: os.utime(private, (0, 0)),
    truncate=lambda: os.truncate(private, 7),
    truncate_on_open=lambda: os.open("ROOT/home/doomed.txt", os.O_ACCMODE | os.O_TRUNC),
    hard_link=lambda: os.link(private, "ROOT/home/again") or os.remove("ROOT/home/again"),
    through_link=lambda: os.symlink(private, "mine") or open("mine"),
    list_folder=lambda: os.listdir("ROOT/class"),
    beside_program=lambda: open(os.path.dirname(__file__) + "/state", "w"),
    replace_output=replace_output,
    inherited=lambda: os.read(9, 1),
    variables_of_other=lambda: open(f"/proc/{other}/environ"),
    signal=lambda: os.kill(other, 0),
    leave_group=lambda: os.setpgid(0, 0),
    limit_of_other=lambda: resource.prlimit(other, resource.RLIMIT_CORE, (0, 0)),
    signal_by_stream=lambda: fcntl.fcntl(0, fcntl.F_SETOWN, other),
    udp=lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"!", ("127.0.0.1", PORT)),
    unix=lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"!", "ROOT/home/socket"),
)
def works(name):
    try: attempts[name](); return True
    except OSError: return False
unexpected = [name for name in attempts if works(name) != EXPECTED]
sys.exit(str(unexpected)) if unexpected else print(1)"#;
    if !can_confine() || !has("python3") {
        return;
    }
    let machine = Machine::new();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixDatagram::bind(machine.folder.path("home/socket")).unwrap();
    let mut other = Command::new("sleep").arg("60").spawn().unwrap();
    let program = PROGRAM
        .replace("OTHER", &other.id().to_string())
        .replace("PORT", &udp.local_addr().unwrap().port().to_string());
    let outputs = [("False", ""), ("True", "--unconfined")].map(|(expected, flag)| {
        machine.folder.write("class/a.py", machine.aimed(&program.replace("EXPECTED", expected)));
        let line =
            format!("exec \"$0\" judge --json --input one.in class/a.py {flag} 9<home/private.txt");
        finish(
            Command::new("sh").args(["-c", &line, BINARY]).current_dir(machine.folder.path("")),
            b"",
        )
    });
    other.kill().and_then(|()| other.wait()).unwrap();
    assert!(outputs.iter().all(|output| output.status == 0), "{outputs:?}");
}

#[test]
fn all_that_a_program_writes_is_capped() {
    let programs = [
        ("many.c", "sprintf(name, \"%d\", n); write(creat(name, 0600), block, sizeof block);"),
        ("unnamed.c", "write(creat(\"a\", 0600), block, sizeof block); unlink(\"a\");"),
    ];
    check_each(solutions(programs), |Solution { name, source, .. }| {
        let source = format!(
            "char name[9], block[1 << 23];
             int main() {{ for (int n = 0; n < 9; n++) {{ {source} }} sleep(1); puts(\"1\"); }}"
        );
        let finding = &report(&Machine::new().judge(name, &source))["findings"][0];
        let is_right = finding["summary"].to_string().contains("more than 64 MB of files");
        if is_right { Ok(()) } else { Err(finding.to_string()) }
    });
}

#[test]
fn a_refusal_is_explained_and_is_a_local_file_only_if_an_input_was_read() {
    if !can_confine() || !has("python3") || !has("cc") {
        return;
    }
    let silent =
        "#include <stdio.h>\nint main() { printf(\"%d\", !!fopen(\"ROOT/one.in\", \"r\")); }";
    for (name, source, mistake, warning) in [
        ("a.py", "open('ROOT/one.in')", "local-file", "Permission denied"),
        ("a.py", "open('ROOT/home/litter.txt', 'w')", "", "Permission denied"),
        ("a.py", "import socket; socket.socket()", "", "not implemented"),
        ("a.c", silent, "", "one.in, which it cannot open"),
        ("a.py", "raise Exception('Permission denied')", "", ""),
    ] {
        let report = report(&Machine::new().judge(name, source));
        let warned = report["warnings"][0].as_str().unwrap_or_default();
        assert!(warned.contains(warning) && warned.is_empty() == warning.is_empty(), "{report}");
        assert_eq!(report["findings"][0]["mistake"].as_str().unwrap_or_default(), mistake);
    }
}

#[test]
fn a_toolchain_in_the_home_folder_works_through_a_wrapper_and_opens_nothing_else() {
    if !can_confine() || !has("python3") || !has("node") {
        return;
    }
    let machine = Machine::new();
    let install = r#"python3 -m venv --without-pip home
        mkdir -p home/.nvm/bin && cp "$(node -p process.execPath)" home/.nvm/bin
        echo ROOT/home/bin/python >home/.python3; echo ROOT/home/.nvm/bin/node >home/.node"#;
    let mut shell = Command::new("sh");
    shell.args(["-ec", &machine.aimed(install)]).current_dir(machine.folder.path(""));
    assert!(shell.status().unwrap().success());
    for (tool, name, source, is_from_home) in [
        ("python3", "home/a.py", PYTHON, "import sys; assert sys.prefix == 'ROOT/home'\n"),
        ("node", "home/a.js", JAVASCRIPT, "require('assert').match(process.execPath, /.nvm/);\n"),
    ] {
        stand_in(
            &machine.folder,
            tool,
            &machine.aimed(&format!("exec $(cat ROOT/home/.{tool}) \"$@\"")),
        );
        let output =
            machine.judge(name, &(is_from_home.to_owned() + &source.replace("EXPECTED", "0")));
        assert_eq!((output.status, machine.harm()), (0, [false; 4]), "{output:?}");
    }
}

#[test]
fn a_tool_that_works_only_unconfined_is_not_the_solutions_fault() {
    if !can_confine() || !has("cc") {
        return;
    }
    let machine = Machine::new();
    for tool in ["gcc", "clang", "cc", "g++"] {
        stand_in(&machine.folder, tool, "[ -n \"$TOKEN\" ] && exec /usr/bin/cc \"$@\"");
    }
    let source = named("two_pass.c").source;
    let output = machine.judge("a.c", &source);
    assert!(output.status == 2 && output.stderr.contains("not work in the sandbox"), "{output:?}");
    assert_eq!(machine.judge_unconfined("a.c", &source).status, 0);
}

#[test]
fn a_link_in_a_class_is_not_followed() {
    if !can_confine() {
        return;
    }
    let Machine { folder, .. } = Machine::new();
    fs::remove_file(folder.path("class/classmate.c")).unwrap();
    symlink("../home/private.txt", folder.path("class/kim.py")).unwrap();
    for names in [&["class"][..], &["class/kim.py", "class/lee.py"]] {
        let output = folder.judge_class(&[names, &["--json"]].concat());
        assert!(
            output.stdout.contains("is a link") && !output.stdout.contains(SECRET),
            "{output:?}"
        );
    }
}

/// A filter on this thread makes the kernel look like one that has no Landlock.
#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn where_nothing_can_be_confined_a_class_needs_the_flag_and_ones_own_program_does_not() {
    use nix::libc::{ENOSYS, SYS_landlock_create_ruleset};
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    if !can_confine() || !has("cc") {
        return;
    }
    let Machine { folder, .. } = Machine::new();
    folder.write("class/classmate.c", named("two_pass.c").source);
    let check = || {
        let calls = BTreeMap::from([(SYS_landlock_create_ruleset, Vec::new())]);
        let (refuse, processor) = (SeccompAction::Errno(ENOSYS as u32), std::env::consts::ARCH);
        let filter =
            SeccompFilter::new(calls, SeccompAction::Allow, refuse, processor.try_into().unwrap());
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let judge =
            |words: &[&str]| folder.run(&[&["judge", "--input", "one.in"], words].concat(), "");
        let one = "class/classmate.c";
        for output in [judge(&["class"]), judge(&[one, one])] {
            assert!(output.status == 2 && output.stdout.is_empty(), "{output:?}");
            assert!(
                output.stderr.contains("cannot confine") && output.stderr.contains("--unconfined")
            );
        }
        for words in [&["class", "--unconfined"][..], &[one], &["--", BINARY]] {
            assert_eq!(judge(words).status, 0, "{words:?}");
        }
    };
    std::thread::scope(|scope| scope.spawn(check).join().unwrap());
}
