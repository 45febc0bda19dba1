//! What is too large gets a clear refusal.

use std::io::Write;

use crate::support::{Folder, Output, run};

fn assert_refused(output: &Output, cause: &str) {
    assert!(output.status == 2 && output.stderr.contains(cause), "{output:?}");
}

/// Runs the command in a shell, with this many megabytes of address space.
#[cfg(target_os = "linux")]
fn run_within(megabytes: u32, line: &str, input: &str) -> Output {
    use crate::support::{BINARY, finish};
    let script = format!("ulimit -v {megabytes}000; exec \"$0\" {line}");
    let mut shell = std::process::Command::new("sh");
    finish(shell.args(["-c", &script, BINARY]).env_clear(), input.as_bytes())
}

#[test]
fn a_map_over_the_limit_is_refused_without_waiting_for_it() {
    let mut child = Folder::new().command(&[]).current_dir(".").spawn().unwrap();
    let mut still_open = child.stdin.take().unwrap();
    let _ = still_open.write_all(format!("1\n40000 40000\n{}", ".".repeat(2000)).as_bytes());
    assert!(
        String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap().contains("1073741824")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn memory_follows_the_bytes_that_arrive() {
    let input = format!("1\n30000 30000\n@{}\n", ".".repeat(29_999));
    assert_refused(&run_within(100, "", &input), "ends after 1 row");
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_an_error_and_no_abort() {
    let input = run("generate field --size 5000x5000 --beyond-limits", "").stdout;
    assert_eq!(run_within(100, "--threads 1", &input).status, 0);
    for command in ["explain", "compare", "draw -o /nowhere/race.png"] {
        assert_refused(&run_within(100, command, &input), "not enough memory");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_file_is_refused_at_once() {
    for command in ["", "explain", "compare", "play", "draw -o a.png", "judge a.py --input"] {
        assert_refused(&run_within(500, &format!("{command} /dev/zero"), ""), "binary data");
    }
}

#[test]
fn a_page_counts_its_exits_and_cases_as_well_as_its_cells() {
    let thin = format!("1\n1000000 1\n@{}\n", ".".repeat(999_999));
    for input in [thin, "1 1\n@\n".repeat(60_000)] {
        assert_refused(&run("draw -o race.html", input), "a page holds at most");
    }
}

#[test]
fn a_map_too_large_to_show_is_still_solved() {
    let input = format!("1\n8000000 1\n@{}\n", ".".repeat(7_999_999));
    assert_eq!(run("", &input).stdout, "1\n");
    for command in ["explain", "compare", "play", "draw -o race.png"] {
        assert_refused(&run(command, &input), "case 1 is too large");
    }
}

#[test]
fn compare_shows_that_a_method_gave_up() {
    let open = format!("{}\n", ".".repeat(400));
    let den = ["###", "#@#", "###"].map(|walls| format!("{}{walls}{}", &open[..199], &open[202..]));
    let input = format!("{}{}{}", open.repeat(199), den.concat(), open.repeat(198));
    let output = run("compare", input);
    let gave_up = Vec::from_iter(output.stdout.lines().filter(|line| line.contains("gave up")));
    assert!(matches!(gave_up[..], [line] if line.contains("from-exits")), "{output:?}");
    assert!(output.status == 0 && output.stdout.ends_with("that finished agree on 1 case.\n"));
}
