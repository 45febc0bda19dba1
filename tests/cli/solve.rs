use std::io::Read;

use crate::support::{Folder, Output, run};

const METHODS: [&str; 4] = ["fast", "two-pass", "lockstep", "from-exits"];

#[test]
fn each_problem_gets_its_judges_exact_output_by_every_method() {
    for (input, expected) in [
        ("2\n5 3\n#####\n*.@..\n#####\n3 3\n#.*\n#@#\n###\n", "3\nIMPOSSIBLE\n"),
        ("1\n3 5\n#####\nF.J..\n#####\n", "3\n"),
        ("3 3\n#.F\n#J#\n###\n", "IMPOSSIBLE\n"),
        ("1 4\n*S.D\n", "2\n"),
        ("2 3\nS.D\nXX*\n", "2\n"),
        ("2 3\nS.D\nX*X\n", "KAKTUS\n"),
        ("3 5\n#####\nM.A..\n#####\n", "YES\n2\nRR\n"),
        ("1 2\nAM\n", "YES\n0\n\n"),
        ("3 3\n#.M\n#A#\n###\n", "NO\n"),
        ("[[0,0,0,0,1],[0,2,2,2,2],[0,0,0,0,0]]", "3\n"),
        ("grid = [[0,1],[0,0]]", "-1\n"),
        ("[[0,2,1],[0,0,2],[2,0,0]]", "1000000000\n"),
        ("0\n", ""),
    ] {
        let clean = Output { status: 0, stdout: expected.into(), stderr: String::new() };
        assert_eq!(run("", input), clean, "{input}");
        for method in METHODS {
            assert_eq!(run(&format!("solve - --method {method}"), input), clean, "{input}");
        }
    }
}

#[test]
fn earlier_answers_come_before_the_first_error() {
    let mut input =
        run("generate scatter --size 30x30 --cases 6000 --beyond-limits", "").stdout.into_bytes();
    let whole = run("--method lockstep", &input).stdout;
    let cells: Vec<usize> = (0..input.len()).filter(|&at| input[at] == b'@').collect();
    (input[cells[4000]], input[cells[5000]]) = (b'?', b'!');
    let Output { status, stdout, stderr } = run("", &input);
    assert_eq!((status, stdout.lines().count()), (2, 4000));
    assert!(whole.starts_with(&stdout) && stderr.starts_with("error: case 4001, "), "{stderr}");
}

#[test]
fn a_large_file_reads_in_parts_just_as_it_does_in_order() {
    let folder = Folder::new();
    let clean = run("generate scatter --size 50x30 --cases 1000 --beyond-limits", "").stdout;
    let cases = &clean["1000\n".len()..];
    let late = clean.len() * 3 / 4;
    for (text, status) in [
        (clean.clone(), 0),
        (format!("Sample\n```\n{}```\n", clean.replace('\n', "\r\n")), 0),
        (clean.replace("50 30\n", "50\n30\n"), 0),
        (format!("999\n{cases}"), 2),
        (format!("1001\n{cases}"), 2),
        (format!("1000\n{}", cases.replace("\n50 30", "\n```\n50 30")), 0),
        (format!("1000\n{}", cases.replace("\n50 30", "\nnext\n50 30")), 0),
        (format!("{clean}{}", "7\n".repeat(1000)), 0),
        (format!("{clean}again\n{clean}"), 0),
        (format!("{}?{}", &clean[..late], &clean[late + 1..]), 2),
    ] {
        folder.write("large.in", text);
        let in_order = folder.run(&["large.in", "--threads", "1"], "");
        assert_eq!(in_order.status, status);
        assert!(folder.run(&["large.in", "--threads", "3"], "") == in_order, "{}", in_order.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    folder.write("many.in", format!("300000\n{}", "1 1\n@\n".repeat(300_000)));
    for arguments in [
        &["many.in"][..],
        &["explain", "many.in"],
        &["compare", "many.in"],
        &["generate", "field", "--size", "999x999"],
    ] {
        let mut child = folder.command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments:?}");
    }
}

#[test]
fn what_cannot_be_read_gets_status_2_and_advice() {
    for (line, input, cause) in [
        ("", "", "the input is empty"),
        (".", "", ". is a folder"),
        ("nothing.in", "", "no such file"),
        ("", "\u{7F}ELF\0\0", "binary data"),
    ] {
        let output = run(line, input);
        assert!(
            output.status == 2
                && output.stderr.contains(cause)
                && output.stderr.contains("\nhelp: "),
            "{output:?}"
        );
    }
}

#[test]
fn a_title_gets_a_note() {
    assert_eq!(
        run("", "Sample Input 1\n@"),
        Output {
            status: 0,
            stdout: "1\n".into(),
            stderr: "note: passed over line 1: Sample Input 1\n".into()
        }
    );
}

#[test]
fn compare_and_validate_tell_by_their_status() {
    let input = run("generate rooms --cases 3", "").stdout;
    let compared = run("compare", &input);
    assert!(
        compared.status == 0
            && compared.stdout.lines().count() == 14
            && METHODS.iter().all(|method| compared.stdout.contains(method))
    );
    assert_eq!(run("validate", &input).stdout, "A valid fire input: 3 cases.\n");
    let loose = run("validate", input.trim_end());
    assert_eq!((loose.status, loose.stdout.lines().count()), (1, 2));
    assert_eq!(run("generate maze --size 1001x5", "").status, 2);
}

#[test]
fn the_submission_builds_alone_in_both_editions_and_agrees() {
    let folder = Folder::new();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/submission.rs");
    for edition in ["2018", "2021"] {
        folder.succeed("rustc", &["-O", "--edition", edition, source]);
        for family in
            ["scatter --size 4x3", "thin", "won-by-one", "lost-by-one", "rubble --size 65x33"]
        {
            let input = run(&format!("generate {family} --cases 100"), "").stdout;
            assert_eq!(folder.execute(folder.path("submission"), &[], &input), run("", &input));
        }
    }
}
