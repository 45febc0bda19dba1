//! Java, whatever the file, class and package are called; and Kotlin.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use regex_lite::Regex;

use super::JAVA;
use super::build::{Build, BuildError, Result, words};
use super::installation::{Installation, ask, executable, labelled};
use crate::error::CommandError;
use crate::judge::{Complaint, MEGABYTE};
use crate::native::files;
use crate::native::process::Launch;
use crate::trace::{Syntax, Tokens};

/// With its counters on, a JVM that is stopped leaves a file behind.
const NO_COUNTERS: &str = "-XX:-UsePerfData";
/// The JVM does not heed `TMPDIR`.
const TEMPORARY_FILES_HERE: &str = "-Djava.io.tmpdir=.";
const JAVA_HOME: &str = "JAVA_HOME";

/// Has the JVM under a compiler list its properties.
const SHOW_PROPERTIES: &str = "-J-XshowSettings:properties";

pub(super) fn locate_java(found: &Path) -> Result<Installation> {
    let answer = ask(found, &[SHOW_PROPERTIES, "-J-version"])?;
    // Java 8 gives the runtime's folder, which is inside the compiler's.
    let home = Path::new(labelled(&answer, "java.home = ").trim_end_matches("jre"));
    Ok(Installation::new(found, home.join("bin/javac"), vec![home.into()]))
}

pub(super) fn locate_kotlin(found: &Path) -> Result<Installation> {
    let answer = ask(found, &[SHOW_PROPERTIES, "-version"])?;
    let [java, jar] =
        ["java.home = ", "java.class.path = "].map(|label| Path::new(labelled(&answer, label)));
    let kotlin = jar.ancestors().nth(2).unwrap_or(jar);
    Ok(Installation {
        environment: vec![(JAVA_HOME, java.into())],
        ..Installation::new(found, kotlin.join("bin/kotlinc"), vec![java.into(), kotlin.into()])
    })
}

pub(super) fn java(build: &Build) -> Result<Launch> {
    let name = public_type(build.text).unwrap_or_else(|| "Main".to_owned());
    let (file, classes) = (format!("{name}.java"), build.folder.join("classes"));
    fs::create_dir(&classes)?;
    let mut arguments =
        words![format!("-J{NO_COUNTERS}"), "-encoding", "UTF-8", "-nowarn", "-d", &classes];
    arguments.extend(match build.is_leetcode {
        false => words![build.copy(&file, build.text)?],
        true => words![
            build.copy(&file, &with_leetcodes_imports(build.text))?,
            build.supply("Driver.java", include_str!("leetcode/Driver.java"))?,
            build.supply("Pair.java", include_str!("leetcode/Pair.java"))?,
        ],
    });
    build.run(arguments)?;
    let mut program = words!["-cp", &classes];
    if build.is_leetcode {
        let mut candidates = classes_holding(&classes, b"maximumMinutes")?;
        candidates.sort_by_key(|class| !class.ends_with("Solution"));
        program.push("LeetCodeDriver".into());
        program.extend(candidates.into_iter().map(OsString::from));
    } else {
        program.push(main_class(&classes, &name)?.into());
    }
    launch(build, program)
}

pub(super) fn kotlin(build: &Build) -> Result<Launch> {
    let (copy, jar) = (build.copy("solution.kt", build.text)?, build.folder.join("solution.jar"));
    build.run(words![
        format!("-J{NO_COUNTERS}"),
        format!("-J{TEMPORARY_FILES_HERE}"),
        "-nowarn",
        "-include-runtime",
        "-d",
        &jar,
        copy
    ])?;
    launch(build, words!["-jar", jar])
}

fn launch(build: &Build, program: Vec<OsString>) -> Result<Launch> {
    // The one on the path may be older than the compiler.
    let own = match build.environment.iter().find(|(name, _)| *name == JAVA_HOME) {
        Some((_, home)) => Path::new(home).join("bin/java"),
        None => fs::canonicalize(build.tool)?.with_file_name("java"),
    };
    let missing =
        CommandError::ToolMissing { language: JAVA.language, tool: "java", origin: JAVA.origin };
    let java = executable(&own).or_else(|| which::which("java").ok());
    let java = words![
        java.ok_or(BuildError::CommandError(missing))?,
        format!("-Xmx{}m", (build.limits.memory / MEGABYTE * 3 / 4).max(16)),
        "-Xss256m",
        // With reserved pages, reporting a full stack of this size takes gigabytes. Java 8 has none.
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:StackReservedPages=0",
        "-XX:+UseSerialGC",
        NO_COUNTERS,
        TEMPORARY_FILES_HERE,
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
    ];
    Ok([java, program].concat().into())
}

/// They share the first line, so that every line keeps its number. The driver has no package.
fn with_leetcodes_imports(source: &str) -> String {
    let packages =
        ["java.util", "java.util.function", "java.util.stream", "java.math", "java.io", "supplied"];
    let needless =
        Regex::new(r"(?m)^[ \t]*(package |import javafx\.)[^;]*;").expect("the pattern is valid");
    packages.map(|package| format!("import {package}.*; ")).concat()
        + &needless.replace_all(source, "")
}

/// Of the classes that have a `main`, the one that is likeliest to be meant.
fn main_class(classes: &Path, public_name: &str) -> Result<String> {
    let takes_arguments = classes_holding(classes, b"([Ljava/lang/String;)V")?;
    let likelihood = |class: &String| {
        (takes_arguments.contains(class), class.rsplit('.').next() == Some(public_name))
    };
    let likeliest = classes_holding(classes, b"\x00\x04main")?.into_iter().max_by_key(likelihood);
    likeliest
        .ok_or(BuildError::Rejected { complaint: Complaint::NoMainMethod, message: String::new() })
}

/// The full names of the compiled classes that have this constant.
fn classes_holding(classes: &Path, constant: &[u8]) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for path in files::all_under(classes)? {
        if fs::read(&path)?.windows(constant.len()).any(|window| window == constant) {
            let parts = path.strip_prefix(classes).unwrap_or(&path).with_extension("");
            names.push(Vec::from_iter(parts.iter().map(|part| part.to_string_lossy())).join("."));
        }
    }
    Ok(names)
}

/// The name of the public top-level type, which the compiler insists that the file share.
fn public_type(source: &str) -> Option<String> {
    let tokens = Tokens::new(source, Syntax::Java);
    let outline = tokens.top_level(0..tokens.list.len()).map(|at| tokens.text(at));
    let from_public = outline.skip_while(|&word| word != "public");
    from_public
        .skip_while(|word| !["class", "interface", "enum", "record"].contains(word))
        .nth(1)
        .map(str::to_owned)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_public_class_is_found_past_comments_strings_and_inner_classes() {
        let source = r#"package a.b; // public class No
            /* public class Nor */ class Helper { public class Inner {} String s = "}\" public class X"; char c = '{'; }
            public final class 불_5427{}"#;
        assert_eq!(super::public_type(source).as_deref(), Some("불_5427"));
        assert_eq!(
            super::public_type("class Main { public static void main(String[] a) {} }"),
            None
        );
    }
}
