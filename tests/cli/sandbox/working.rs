//! What still works with a sandbox or without one, and what the user is told where it does not.

use std::collections::BTreeMap;

use super::programs::{JAVASCRIPT, PYTHON};
use super::{Machine, report};
use crate::solutions::named;
use crate::support::{BINARY, can_confine, has};
use crate::toolchains::stand_in;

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

#[test]
#[ignore = "it takes a quarter of a minute"]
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
        let warned = report["warnings"].to_string();
        let blames_sandbox = warned.contains("sandbox");
        assert!(warned.contains(warning) && blames_sandbox != warning.is_empty(), "{report}");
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
    machine.folder.succeed("sh", &["-ec", &machine.aimed(install)]);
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
                output.stderr.contains("cannot run programs in a sandbox")
                    && output.stderr.contains("--unconfined")
            );
        }
        for words in [&["class", "--unconfined"][..], &[one], &["--", BINARY]] {
            assert_eq!(judge(words).status, 0, "{words:?}");
        }
    };
    std::thread::scope(|scope| scope.spawn(check).join().unwrap());
}
