//! Programs that misbehave get the right verdict and leave nothing behind.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use crate::support::{Folder, eventually, finish, has};

/// Builds a C program whose `main` is `body`. Its path marks its processes.
fn folder_with(body: &str) -> Folder {
    let folder = Folder::new();
    let headers = ["stdio", "stdlib", "string", "time", "unistd"]
        .map(|name| format!("#include <{name}.h>\n"))
        .concat();
    folder.write("a.c", format!("{headers}int main(void) {{ {body} return 0; }}"));
    folder.write("a.in", "1\n1 1\n@\n");
    fs::create_dir(folder.path("tmp")).unwrap();
    folder.succeed("cc", &["-w", "a.c", "-o", "unruly"]);
    folder
}

fn judge(folder: &Folder, seconds: &str) -> Command {
    let mut command = folder.command(&[
        "judge",
        "--json",
        "--input",
        "a.in",
        "--time-limit",
        seconds,
        "--memory-limit",
        "64",
        "--",
        "./unruly",
    ]);
    command.env("TMPDIR", folder.path("tmp"));
    command
}

fn processes(folder: &Folder) -> usize {
    let program = folder.path("unruly").canonicalize().unwrap();
    fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter(|entry| fs::read_link(entry.path().join("exe")).is_ok_and(|exe| exe == program))
        .count()
}

#[test]
#[ignore = "it builds fourteen programs"]
fn each_gets_its_verdict_and_leaves_nothing() {
    if !has("cc") {
        return;
    }
    for (body, seconds, verdict) in [
        ("for (;;);", "0.1", Some("time-limit")),
        ("puts(\"1\"); sleep(600);", "0.01", Some("time-limit")),
        ("if (!fork()) for (;;) sleep(1); puts(\"1\");", "20", None),
        (
            "if (!fork()) { setsid(); if (!fork()) sleep(600); _exit(0); } usleep(50000); puts(\"1\");",
            "20",
            None,
        ),
        ("if (!fork()) for (;;); sleep(600);", "0.1", Some("time-limit")),
        ("for (;;) puts(\"11111111111111111111111111111111\");", "20", Some("wrong-answer")),
        (
            "static char line[1 << 20]; for (int i = 0; i < 40; i++) write(2, line, sizeof line); puts(\"1\");",
            "20",
            None,
        ),
        ("for (;;) memset(malloc(1 << 20), 1, 1 << 20);", "20", Some("memory-limit")),
        (
            "if (!fork()) for (;;) memset(malloc(1 << 20), 1, 1 << 20); sleep(600);",
            "20",
            Some("memory-limit"),
        ),
        ("", "20", Some("wrong-answer")),
        ("puts(\"\\xff\\xfe\\x1b[2J\");", "20", Some("wrong-answer")),
        ("fclose(fopen(\"litter\", \"w\")); puts(\"1\");", "20", None),
        ("puts(\"1\"); return 3;", "20", Some("runtime-error")),
        ("*(volatile int*)0 = 1;", "20", Some("runtime-error")),
    ] {
        let folder = folder_with(body);
        let output = finish(&mut judge(&folder, seconds), b"");
        assert_eq!(
            output.json()[0]["findings"][0]["verdict"].as_str(),
            verdict,
            "{body}: {output:?}"
        );
        assert_eq!(
            (processes(&folder), fs::read_dir(folder.path("tmp")).unwrap().count()),
            (0, 0),
            "{body}"
        );
        assert!(!folder.path("litter").exists());
    }
}

#[test]
#[ignore = "it keeps every processor busy"]
fn waiting_for_a_busy_processor_is_not_sleep() {
    if !has("cc") {
        return;
    }
    let folder = folder_with("while (clock() < CLOCKS_PER_SEC / 3); puts(\"1\");");
    let (is_done, cores) = (AtomicBool::new(false), thread::available_parallelism().unwrap().get());
    let output = thread::scope(|scope| {
        for _ in 0..12 * cores {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let output = judge(&folder, "0.6").output();
        is_done.store(true, Ordering::Relaxed);
        output.unwrap()
    });
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_program_that_fails_only_sometimes_is_reported_as_such() {
    if !has("cc") {
        return;
    }
    let folder = folder_with(
        "FILE* runs = fopen(getenv(\"RUNS\"), \"a\"); fputc(0, runs); puts(ftell(runs) % 2 ? \"2\" : \"1\");",
    );
    let report = &finish(judge(&folder, "20").env("RUNS", folder.path("runs")), b"").json()[0];
    assert_eq!(
        (&report["findings"][0]["flaky"], &report["findings"][0]["mistake"]),
        (&true.into(), &serde_json::Value::Null)
    );
    assert!(report["megabytes"].as_u64().unwrap() < 16, "{report}");
}

#[test]
fn the_program_ends_when_the_judge_does() {
    if !has("cc") {
        return;
    }
    for signal in ["INT", "KILL"] {
        let folder = folder_with("fork(); sleep(600);");
        let mut child = judge(&folder, "600").spawn().unwrap();
        eventually(|| processes(&folder) == 2);
        folder.succeed("sh", &["-c", &format!("kill -{signal} {}", child.id())]);
        let status = child.wait().unwrap();
        eventually(|| processes(&folder) == 0);
        if signal == "INT" {
            assert_eq!(
                (status.code(), fs::read_dir(folder.path("tmp")).unwrap().count()),
                (Some(130), 0)
            );
        }
    }
}
