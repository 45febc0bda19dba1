//! No file of the user's is replaced, and no failure to write loses the rest of the results.

use std::fs::{self, File};
use std::process::Stdio;

use crate::judge::{TIE, folder_with};
use crate::support::{BINARY, Folder, Output};

const MAP: &str = "1\n3 3\n#.*\n#@#\n###\n";

fn write_sheet(folder: &Folder, name: &str) -> Output {
    folder.write("one.in", MAP);
    folder.run(&["judge", "--input", "one.in", "--csv", name, "--", BINARY], "")
}

fn names_in(folder: &Folder, name: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(name)).into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_sheet_replaces_only_an_empty_file_or_a_sheet_as_it_was_written() {
    let folder = Folder::new();
    folder.write("empty", "");
    for name in ["empty", "new.csv", "new.csv"] {
        assert_eq!(write_sheet(&folder, name).status, 0, "{name}");
        assert!(folder.read(name).contains("no failure found"));
    }
    let ours = folder.read("new.csv");
    for (name, text) in [
        ("grades.csv", "name,mark\nkim,90\n".to_owned()),
        ("one_more_column.csv", ours.replace('\n', ",\"mark\"\n")),
        ("one_more_row.csv", ours.clone() + "late: kim\n"),
        ("saved_again.csv", ours.replace('"', "")),
        ("Makefile", MAP.into()),
    ] {
        folder.write(name, &text);
        let output = write_sheet(&folder, name);
        assert!(
            output.stderr.contains("not overwritten") && output.stdout.is_empty(),
            "{output:?}"
        );
        assert_eq!((output.status, folder.read(name)), (2, text));
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("Makefile", folder.path("link.csv")).unwrap();
        assert_eq!(
            (write_sheet(&folder, "link.csv").status, folder.read("Makefile")),
            (2, MAP.into())
        );
    }
}

#[test]
fn a_sheet_may_go_into_a_new_folder() {
    assert_eq!(write_sheet(&Folder::new(), "new/grades.csv").status, 0);
}

#[test]
fn a_picture_never_replaces_its_input() {
    let folder = Folder::new();
    folder.write("map.svg", MAP);
    let redirected = File::open(folder.path("map.svg")).unwrap();
    for (arguments, stdin) in [
        (&["draw", "map.svg", "-o", "map.svg"][..], Stdio::null()),
        (&["draw", "map.svg", "-o", "./map.svg"], Stdio::null()),
        (&["draw", "-o", "map.svg"], redirected.into()),
    ] {
        let output = folder.command(arguments).stdin(stdin).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("is the input"), "{output:?}");
        assert_eq!((output.status.code(), folder.read("map.svg")), (Some(2), MAP.into()));
    }
    for _ in 0..2 {
        assert_eq!(folder.run(&["draw", "map.svg", "-o", "race.svg"], "").status, 0);
    }
}

#[test]
fn every_destination_is_tried_before_any_judging() {
    let folder = Folder::new();
    folder.write("file", "");
    let too_long = "x".repeat(300);
    for (flag, place) in [
        ("--csv", "file/grades.csv"),
        ("--csv", "folder/"),
        ("--csv", &too_long),
        ("--feedback", "file/pages"),
        ("--out", "file"),
        ("--out", "file/found"),
    ] {
        let output = folder.judge_class(&["a.py", "b.py", "--json", flag, place]);
        assert!(output.status == 2 && output.stderr.contains(place), "{output:?}");
        assert_eq!((output.stdout.as_str(), names_in(&folder, "")), ("", vec!["file".into()]));
    }
}

#[test]
fn a_finding_that_cannot_be_saved_in_the_usual_folder_is_still_reported() {
    let Some(folder) = folder_with(&[TIE]) else { return };
    folder.write("fire-escape-findings", "");
    let output = folder.run(&["judge", TIE, "--budget", "0.001"], "");
    assert!(output.status == 1 && output.stdout.contains("could not be saved"), "{output:?}");
}

#[test]
#[cfg(unix)]
fn the_longest_name_gets_its_page() {
    let folder = Folder::new();
    folder.write(&format!("class/{}.txt", "🔥".repeat(62)), "");
    let output = folder.judge_class(&["class", "--feedback", "pages"]);
    assert!(output.stderr.contains("wrote 1 page"), "{output:?}");
    assert_eq!(names_in(&folder, "pages"), ["index.html".into(), "🔥".repeat(54) + ".html"]);
}

#[test]
#[cfg(unix)]
fn no_control_character_reaches_the_sheet_or_a_files_name() {
    let folder = Folder::new();
    for name in ["a\u{1B}[2J\n\u{202E}b", "김\u{3000}철수"] {
        folder.write(&format!("class/{name}.txt"), "");
    }
    folder.judge_class(&["class", "--feedback", "pages", "--csv", "grades.csv"]);
    let sheet = folder.read("grades.csv");
    assert!(!sheet.replace('\n', "").contains(char::is_control), "{sheet:?}");
    let names = sheet.lines().skip(1).map(|row| row.split('"').nth(1).unwrap());
    let expected = [r"class/a\u{1b}[2J\n\u{202e}b.txt", "class/김\u{3000}철수.txt"];
    assert_eq!(Vec::from_iter(names), expected);
    let pages = names_in(&folder, "pages");
    assert!(pages.len() == 3 && !pages.concat().contains(char::is_control), "{pages:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_standard_output_that_fails_loses_no_file() {
    let (reader, closed) = std::io::pipe().unwrap();
    drop(reader);
    for stdout in [Stdio::from(closed), File::create("/dev/full").unwrap().into()] {
        let folder = Folder::new();
        let mut command = folder.command(&["judge", "a.txt", "b.txt", "--json", "--unconfined"]);
        command.args(["--csv", "grades.csv", "--feedback", "pages"]).stdout(stdout);
        assert_eq!(command.output().unwrap().status.code(), Some(2));
        assert_eq!(folder.read("grades.csv").lines().count(), 3);
        assert_eq!(names_in(&folder, "pages"), ["a.txt.html", "b.txt.html", "index.html"]);
    }
}

/// The first solution fills the disk of one destination, after that has been tried.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "it takes several seconds"]
fn a_disk_that_fills_loses_only_what_was_to_go_there() {
    use crate::support::{finish, has, is_here};

    let on_a_small_disk = |folder: &Folder, script: &str| {
        let script = format!("mkdir disk && mount -t tmpfs -o size=64k none disk && {script}");
        let mut shell = std::process::Command::new("unshare");
        shell.args(["--map-root-user", "--mount", "sh", "-c", &script, BINARY]);
        finish(shell.current_dir(folder.path("")).env("LC_ALL", "C"), b"")
    };
    let can_mount = || on_a_small_disk(&Folder::new(), "true").status == 0;
    if !has("cc") || !has("unshare") || !is_here("the right to mount", can_mount()) {
        return;
    }
    for (full, status) in [("found", 1), ("pages", 2), ("grades.csv", 2)] {
        let folder = folder_with(&[TIE]).unwrap();
        let filler = folder.path("disk/.filler");
        let fill = format!("system(\"head -c 99999 /dev/zero >{}\");", filler.display());
        folder.write("fills.c", format!("int main() {{ {fill} puts(\"IMPOSSIBLE\"); }}"));
        let [pages, found, sheet] = ["pages", "found", "grades.csv"]
            .map(|name| if name == full { format!("disk/{name}") } else { name.into() });
        let script = format!(
            "\"$0\" judge fills.c {TIE} --unconfined --budget 0.001 --feedback {pages} --out {found} \
             --csv {sheet}; status=$?; find disk -type f >on-disk; exit $status"
        );
        let output = on_a_small_disk(&folder, &script);
        assert!(
            output.status == status && output.stdout.contains("Of 2 solutions, 1 failed"),
            "{full}: {output:?}"
        );
        assert!((output.stdout + &output.stderr).contains("No space left"));
        assert_eq!(folder.read("on-disk"), "disk/.filler\n");
        assert!(full == "pages" || names_in(&folder, "pages").len() == 3);
        assert!(full == "found" || names_in(&folder, "found").contains(&"tie-1.in".into()));
        assert!(full == "grades.csv" || folder.read("grades.csv").lines().count() == 3);
    }
}
