use std::fs;

use serde_json::json;

use crate::support::{Folder, finish, run};

const TWO_CASES: &str = "2\n5 3\n#####\n*.@..\n#####\n3 3\n#.*\n#@#\n###\n";

#[test]
fn json_keeps_its_promised_fields() {
    let exit = |row, column, person, fire, verdict| json!({"row": row, "column": column, "person": person, "fire": fire, "verdict": verdict});
    let expected = json!({
        "case": 2, "problem": "fire", "width": 3, "height": 3, "answer": null, "route": null, "head_start": null, "reason": "fire-wins",
        "exits": [exit(1, 2, 1, 1, "tie"), exit(1, 3, 2, 0, "fire-first")],
    });
    let cases = run("explain --json", TWO_CASES).json();
    assert_eq!(
        (&cases[0]["answer"], &cases[0]["route"], &cases[1]),
        (&json!(3), &json!("RRR"), &expected)
    );
    assert_eq!(run("explain --json", "[[0,0],[0,0]]").json()[0]["answer"], 1_000_000_000);
    assert_eq!(run("explain --json --case 2 --route U", TWO_CASES).json()[0]["replay"]["move"], 1);
}

#[test]
fn the_words_keep_to_what_matters_and_to_what_happens() {
    let words = |input| run("explain", input).stdout.replace('\n', " ");
    // One exit is walled off, one is on fire from the start, and one is lost on the way.
    let lost = words(".#*###\n#@....\n######");
    assert!(
        lost.contains("best attempt ends at row 2, column 3.")
            && lost.contains("both get there at second 1"),
        "{lost}"
    );
    let exits =
        "Exits   row 2, column 6: person not before 4, fire at 4: a tie, which the fire wins ";
    assert!(lost.ends_with(exits), "{lost}");
    let waited =
        words("[[0,2,0,0,0,0,0],[0,0,0,2,2,1,0],[0,2,0,0,1,2,0],[0,0,2,2,2,0,2],[0,0,0,0,0,0,0]]");
    assert!(
        waited.ends_with(
            "after a wait of 3 seconds   row 5, column 6: person at 12, fire at 13: safe "
        ),
        "{waited}"
    );
}

#[test]
fn waiting_is_spoken_of_only_where_the_problem_or_the_user_asks() {
    let (corridor, folder) = ("######\n*..@..\n######", Folder::new());
    assert!(!run("explain --route RRR", corridor).stdout.contains("wait"));
    folder.run(&["draw", "-o", "a.html"], corridor);
    assert!(!folder.read("a.html").contains("could wait"));

    for (map, told) in [
        (corridor, "could wait 2 seconds and still escape, but not 3.\n"),
        ("####\n*@..\n####", "after any wait, there is no escape.\n"),
        ("####\n#@..\n####", "for ever: the fire never reaches the way out.\n"),
    ] {
        let asked = run("explain --route RRR --wait 1", map).stdout;
        assert!(asked.ends_with(told), "{asked}");
    }
}

#[test]
fn colour_is_only_where_it_is_wanted() {
    let has_colour = |variables: &[&str]| {
        let folder = Folder::new();
        finish(
            folder.command(&["explain"]).envs(variables.iter().map(|name| (name, "1"))),
            TWO_CASES.as_bytes(),
        )
        .stdout
        .contains('\u{1B}')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(has_colour),
        [false, true, false]
    );
}

#[test]
#[ignore = "it takes a quarter of a minute"]
fn a_huge_race_gets_a_short_explanation_and_small_pictures() {
    let folder = Folder::new();
    let snake = run("generate snake --size 1000x1000 --seed 3", "").stdout;
    let explained = run("explain", &snake).stdout;
    assert!(
        explained.lines().count() < 50 && explained.lines().all(|line| line.len() <= 100),
        "{explained}"
    );
    for name in ["a.svg", "a.png", "a.gif", "a.html"] {
        assert_eq!(folder.run(&["draw", "-o", name], &snake).status, 0);
        assert!(fs::metadata(folder.path(name)).unwrap().len() < 10_000_000);
    }
}

#[test]
fn every_problem_and_shape_is_drawn_in_every_format() {
    let folder = Folder::new();
    let long_row = format!("@{}*", ".".repeat(5000));
    for input in [
        TWO_CASES,
        "@",
        "###\n#@#\n###",
        "*S.D",
        "SXD",
        "A.M",
        "[[0]]",
        "[[0,1],[0,0]]",
        "[[0,0,0,1],[0,2,2,2]\n,[0,0,0,0]]",
        &long_row,
    ] {
        for (name, start) in [
            ("a.svg", &b"<svg"[..]),
            ("a.PNG", b"\x89PNG"),
            ("a.gif", b"GIF89a"),
            ("a.html", b"<!doctype"),
        ] {
            let output = folder.run(&["draw", "-o", name], input);
            assert!(
                output.status == 0 && fs::read(folder.path(name)).unwrap().starts_with(start),
                "{input}: {output:?}"
            );
        }
        assert_eq!(folder.run(&["draw", "-o", "a.svg", "--method", "all"], input).status, 0);
        assert_eq!(run("explain", input).status, 0);
    }
}

#[test]
fn a_title_stays_text() {
    let folder = Folder::new();
    for name in ["a.svg", "a.html"] {
        folder.run(&["draw", "-o", name, "--title", "</title><b>&{data}\u{1}"], "@");
        assert!(
            folder.read(name).contains("title&gt;&lt;b&gt;&amp;{data}\\u{1}")
                && !folder.read(name).contains("<b>")
        );
    }
}

#[test]
fn a_failed_drawing_says_why_and_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("old.svg", "old");
    let too_long = format!("@{}", "#".repeat(4_100_000));
    for (arguments, input, cause) in [
        (&["draw", "-o", "a.bmp"][..], "@", "supported file extension"),
        (&["draw", "-o", "old.svg", "--case", "3"], TWO_CASES, "there is no case 3"),
        (&["draw", "-o", "old.svg"], "#?@", "unknown symbol"),
        (&["draw", "-o", "nowhere/a.svg"], "@", "cannot write nowhere/a.svg"),
        (
            &["draw", "-o", "old.svg", "--method", "fast"],
            "@",
            "two-pass, lockstep, from-exits, all",
        ),
        (
            &["draw", "-o", "old.svg", "--method", "lockstep"],
            &too_long,
            "can only be shown on maps of up to",
        ),
        (&["play"], "@", "play needs a terminal"),
    ] {
        let output = folder.run(arguments, input);
        assert!(output.status == 2 && output.stderr.contains(cause), "{output:?}");
    }
    assert_eq!(
        (folder.read("old.svg").as_str(), fs::read_dir(folder.path("")).unwrap().count()),
        ("old", 1)
    );
}
