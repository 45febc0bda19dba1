use crate::support::{Folder, has, run};

/// Runs each `console` block of the manual, in a copy of the files under `docs/examples`.
#[test]
fn the_manuals_examples_print_what_it_says() {
    if !has("python3") {
        return;
    }
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = Folder::new();
    for entry in std::fs::read_dir(root.join("docs/examples")).unwrap().map(Result::unwrap) {
        std::fs::copy(entry.path(), folder.path(entry.file_name().to_str().unwrap())).unwrap();
    }
    let pages = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.chain(["README.md", "README.ko.md"].map(|name| root.join(name)));
    let mut commands = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let text = std::fs::read_to_string(&page).unwrap().replace('\r', "");
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ fire-escape ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            // The manual shows a first finding, and the search for more would take long.
            let brief = if line.starts_with("judge") { "--budget 0.001" } else { "" };
            let words: Vec<&str> = line.split(' ').chain(brief.split_whitespace()).collect();
            let output = folder.run(&words, "");
            let printed = (output.stdout + &output.stderr).replace("findings\\", "findings/");
            // [...] stands for lines left out.
            let mut rest = printed.as_str();
            for part in shown.split("[...]").map(str::trim) {
                rest = rest
                    .split_once(part)
                    .unwrap_or_else(|| panic!("{}: `{line}` printed\n{printed}", page.display()))
                    .1;
            }
            assert!(
                shown.contains("[...]") || printed.trim() == shown.trim(),
                "{}: `{line}` printed\n{printed}",
                page.display()
            );
            commands += 1;
        }
    }
    assert!(commands >= 8);
    for name in ["building.svg", "building.ko.svg", "methods.svg", "methods.ko.svg"] {
        let published = std::fs::read_to_string(root.join("docs").join(name)).unwrap();
        assert_eq!(folder.read(name), published.replace('\r', ""));
    }
}

#[test]
fn every_help_has_an_example_and_the_man_page_has_every_command() {
    let (help, man, completions) =
        (run("--help", "").stdout, run("man", "").stdout, run("completions bash", "").stdout);
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let commands: Vec<&str> = listed
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.len() == 13 && help.contains("Example"));
    for command in commands {
        assert!(run(&format!("{command} --help"), "").stdout.contains("Example"), "{command}");
        assert!(
            man.contains(&format!(".SH {}", command.to_uppercase()))
                && completions.contains(command),
            "{command}"
        );
    }
}
