//! A coach's folder: the table, the sheet and the pages.

use crate::judge::{BRIEFLY, TIE, folder_with};
use crate::solutions::named;
use crate::support::{Folder, has};

#[test]
fn a_class_is_graded_whatever_is_in_it() {
    let Some(folder) = folder_with(&[TIE, "two_pass.c", "does_not_build.c"]) else { return };
    folder.write("=1+1,김.c", folder.read(TIE));
    folder.write("notes.txt", "");
    let names = ["=1+1,김.c", "does_not_build.c", "missing.c", "notes.txt", "two_pass.c"];
    let report = folder.judge_class(&[&names[..], &BRIEFLY, &["--csv", "grades.csv"]].concat());
    assert_eq!(report.status, 1, "{report:?}");
    assert!(
        Vec::from_iter(report.stdout.split_whitespace()).join(" ").contains(
            "Of 5 solutions, 2 failed and 0 passed every test. For 1, judging was cut short with no \
             failure found. 2 could not be judged."
        ) && report.stdout.contains("tie: 1 student\n=1+1,김\n"),
        "{report:?}"
    );
    let sheet = folder.read("grades.csv");
    let starts = [
        "\u{FEFF}\"solution\",\"verdict\",\"mistake\"",
        "\"'=1+1,김.c\",\"wrong-answer\",\"tie\",",
        "\"does_not_build.c\",\"compile-error\",",
        "\"missing.c\",\"not judged\",",
        "\"notes.txt\",\"not judged\",",
        "\"two_pass.c\",\"cut short (no failure found so far)\",",
    ];
    assert!(
        sheet.lines().count() == 6
            && sheet.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{sheet}"
    );

    let source = folder.read(TIE);
    assert!(
        folder
            .run(&["judge", "--csv", TIE, "--budget", "0.001"], "")
            .stdout
            .contains("\"tie.c\",\"wrong-answer\"")
    );
    assert_eq!(folder.read(TIE), source);
}

#[test]
#[cfg(unix)]
fn whatever_may_be_a_submission_gets_a_row() {
    let folder = Folder::new();
    for name in [
        "a/code.txt",
        "a/input.txt",
        "a/Main.class",
        "b.rb",
        "c/only.exe",
        "d.zip",
        "tests/1.in",
        "README.md",
        ".git/HEAD",
        "../elsewhere/x.txt",
    ] {
        folder.write(&format!("class/{name}"), "");
    }
    std::os::unix::fs::symlink("../elsewhere", folder.path("class/e")).unwrap();
    std::os::unix::fs::symlink("gone", folder.path("class/f.py")).unwrap();
    let judge = || folder.judge_class(&["class", "--feedback", "class/pages", "--csv"]);
    let [_, output] = [judge(), judge()];
    let rows = [
        ("a/code.txt", "does not end in one of"),
        ("b.rb", "does not end in one of"),
        ("c", "contains no solution"),
        ("d.zip", "does not end in one of"),
        ("e", "is a link"),
        ("f.py", if crate::support::can_confine() { "is a link" } else { "cannot read" }),
    ];
    let is_its_row = |(line, (name, cause)): (&str, (_, &str))| {
        line.starts_with(&format!("\"class/{name}\",\"not judged\"")) && line.contains(cause)
    };
    let lines = Vec::from_iter(output.stdout.lines().skip(1));
    assert!(
        output.status == 2
            && lines.len() == rows.len()
            && lines.into_iter().zip(rows).all(is_its_row),
        "{output:?}"
    );
}

#[test]
fn each_student_gets_a_problem_inputs_and_a_page_of_their_own() {
    if !has("cc") {
        return;
    }
    let folder = Folder::new();
    folder.write("class/kim/main.c", named(TIE).source);
    folder.write("class/lee/main.c", named("solves_uva.c").source);
    folder.write("class/park.c", "int main() { <script>alert(1)</script> }");
    folder.write("pages/park.c.html", "the coach's own");
    let arguments =
        ["class", "--problem", "auto", "--feedback", "pages", "--lang", "ko", "--csv", "a.csv"];
    for _ in 0..2 {
        assert_eq!(folder.judge_class(&[&arguments[..], &BRIEFLY].concat()).status, 1);
    }
    let sheet = folder.read("a.csv");
    let [headings, kim, lee, park] = Vec::from_iter(sheet.lines())[..] else { panic!("{sheet}") };
    assert!(
        headings.ends_with(r#""input","problem","mistakes","hint","warnings","error","student""#)
    );
    assert!(kim.contains(r#"kim-main-1.in","fire","tie","Your program lets the person"#), "{kim}");
    assert!(lee.contains(r#""fire-uva","","","The time budget ran out"#), "{lee}");
    assert!(park.contains(r#""unknown","At line 1: expected"#), "{park}");

    assert!(kim.ends_with(r#","kim""#) && park.ends_with(r#","park""#), "{sheet}");

    assert_eq!(std::fs::read_dir(folder.path("pages")).unwrap().count(), 5);
    let index = folder.read("pages/index.html");
    assert!(
        index.contains(r#"<a href="kim-main.c.html">kim</a>"#) && index.contains("park.c-2.html")
    );
    let [kim, park, own] =
        ["kim-main.c", "park.c-2", "park.c"].map(|name| folder.read(&format!("pages/{name}.html")));
    assert!(
        kim.contains("불과 동시에 도착") && kim.contains("<race-viewer") && !kim.contains("park")
    );
    assert!(park.contains("&lt;script&gt;") && !park.contains("<script"));
    assert_eq!(own, "the coach's own");
}

#[test]
fn the_class_page_takes_no_students_page_and_no_file_of_the_coachs() {
    let folder = Folder::new();
    folder.write("class/index", "");
    let is_for_the_class = |name: &str| folder.read(name).contains("What the class got wrong");
    folder.judge_class(&["class", "--feedback", "pages"]);
    assert!(is_for_the_class("pages/index.html") && !is_for_the_class("pages/index-2.html"));

    folder.write("site/index.html", "the coach's own");
    let output = folder.judge_class(&["class", "--feedback", "site"]);
    assert!(output.stderr.contains("index-2.html") && is_for_the_class("site/index-2.html"));
    assert_eq!(folder.read("site/index.html"), "the coach's own");
}
