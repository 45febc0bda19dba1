//! What a confined build or run cannot do.

use std::fs;
use std::net::UdpSocket;
use std::os::unix::fs::symlink;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use super::programs::{C, JAVA, JAVASCRIPT, PYTHON, RUST};
use super::{Machine, SECRET, report};
use crate::solutions::{Solution, check_each};
use crate::support::{BINARY, can_confine, finish, has};
use crate::toolchains::stand_in;

fn solutions<const N: usize>(programs: [(&str, &str); N]) -> impl Iterator<Item = Solution> {
    let solution = |(name, source)| Solution::new(name, source, &[]);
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
            && report(&output)["warnings"][0].to_string().contains("run in a sandbox")
            && !output.stdout.contains(SECRET);
        if is_right { Ok(()) } else { Err(format!("{source}: {output:?}")) }
    });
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
        machine.folder.execute("sh", &["-c", &line, BINARY], "")
    });
    other.kill().and_then(|()| other.wait()).unwrap();
    assert!(outputs.iter().all(|output| output.status == 0), "{outputs:?}");
}

#[test]
#[ignore = "it takes several seconds"]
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
