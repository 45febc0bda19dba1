//! Which language is spoken, and what never changes with it.

use regex_lite::Regex;

use crate::support::{BINARY, Folder, finish};

const TIE: &str = "1\n3 3\n#.*\n#@#\n###\n";

fn is_korean(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems keep the locale elsewhere")]
fn the_flag_or_else_the_locale_chooses() {
    for (locale, line, expected) in [
        ("ko_KR.UTF-8", "explain", true),
        ("ko_KR.UTF-8", "--help", true),
        ("ko_KR.UTF-8", "explain --lang en", false),
        ("fr_FR.UTF-8", "explain", false),
        ("C", "explain --lang=ko", true),
        ("C", "--lang ko explain", true),
        ("C", "explain --help --lang ko", true),
        ("C", "man --lang ko", true),
        ("C", "explain --lang ko --lang en", false),
        ("C", "judge --budget 0.001 -- true --lang ko", false),
    ] {
        let (folder, arguments) = (Folder::new(), Vec::from_iter(line.split(' ')));
        let output = finish(folder.command(&arguments).env("LC_ALL", locale), TIE.as_bytes());
        assert!(output.status < 2 && is_korean(&output.stdout) == expected, "{line}: {output:?}");
    }
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let folder = Folder::new();
    folder.write("tie.in", TIE);
    let judge = |format| vec!["judge", format, "--input", "tie.in", "--", BINARY, "--version"];
    // Only the time and the memory of a judged program may differ.
    for (arguments, measured) in [
        (vec!["tie.in"], None),
        (vec!["generate", "maze"], None),
        (vec!["explain", "tie.in", "--json", "--route", "UU"], None),
        (judge("--json"), Some(r#""(megabytes|seconds)":[\d.e-]+"#)),
        (judge("--csv"), Some(r",\d+\.\d+,\d*,")),
    ] {
        let [english, korean] = ["en", "ko"].map(|language| {
            let output = folder.run(&[&["--lang", language], &arguments[..]].concat(), "");
            let masked = |pattern| Regex::new(pattern).unwrap().replace_all(&output.stdout, "~");
            (
                output.status,
                measured.map_or(output.stdout.clone(), |pattern| masked(pattern).into()),
            )
        });
        assert!(english == korean && english.1.len() > 5, "{english:?} {korean:?}");
    }
}

#[test]
fn an_svg_and_a_page_are_in_korean_too() {
    let folder = Folder::new();
    for name in ["a.svg", "a.html"] {
        assert_eq!(folder.run(&["draw", "-o", name, "--lang", "ko"], TIE).status, 0);
        let drawn = folder.read(name);
        assert!(drawn.contains("정답은 IMPOSSIBLE입니다") && !drawn.contains("Answer"), "{name}");
    }
}
