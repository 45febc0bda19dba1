//! Java, whatever the file, class and package are called.

use std::ffi::OsString;
use std::fs;

use super::{Build, BuildError, Result, find_tool, words};
use crate::characters::decoded;
use crate::judge::{Complaint, MEGABYTE};
use crate::native::files;

pub(super) fn build(build: &Build) -> Result<Vec<OsString>> {
    let java = find_tool("Java", &["java"])?;
    // Korean editors often save comments in CP949.
    let text = decoded(build.text);
    let name = public_type(&text).unwrap_or_else(|| "Main".to_owned());
    let (source, classes) =
        (build.folder.join(format!("{name}.java")), build.folder.join("classes"));
    fs::write(&source, text.as_bytes())?;
    fs::create_dir(&classes)?;
    build.run(words!["-encoding", "UTF-8", "-nowarn", "-d", &classes, source])?;

    let mut runnable = Vec::new();
    for path in files::all_under(&classes)? {
        let bytes = fs::read(&path)?;
        let holds =
            |constant: &[u8]| bytes.windows(constant.len()).any(|window| window == constant);
        if holds(b"\x00\x04main") {
            let parts = path.strip_prefix(&classes).unwrap_or(&path).with_extension("");
            let class =
                parts.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join(".");
            runnable.push((
                holds(b"([Ljava/lang/String;)V"),
                path.file_stem() == Some(name.as_ref()),
                class,
            ));
        }
    }
    let (.., class) = runnable.into_iter().max().ok_or(BuildError::Rejected {
        complaint: Complaint::NoMainMethod,
        message: String::new(),
    })?;
    let heap = format!("-Xmx{}m", (build.limits.memory / MEGABYTE * 3 / 4).max(16));
    Ok(words![
        java,
        heap,
        "-Xss256m",
        // With reserved pages, reporting a full stack of this size takes gigabytes. Java 8 has none.
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:StackReservedPages=0",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-DONLINE_JUDGE=1",
        "-cp",
        classes,
        class
    ])
}

/// The name of the public top-level type, which the compiler insists that the file share.
fn public_type(source: &str) -> Option<String> {
    let (mut outline, mut depth, mut rest) = (String::new(), 0, source);
    while let Some(first) = rest.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = skipped.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = &rest[open.len()..];
            while !rest.is_empty() && !rest.starts_with(close) {
                let length = if rest.starts_with('\\') && !open.starts_with('/') { 2 } else { 1 };
                rest = rest.char_indices().nth(length).map_or("", |(at, _)| &rest[at..]);
            }
            rest = rest.strip_prefix(close).unwrap_or(rest);
            outline.push(' ');
            continue;
        }
        depth += i32::from(first == '{') - i32::from(first == '}');
        outline.push(if depth == 0 && (first.is_alphanumeric() || "_$".contains(first)) {
            first
        } else {
            ' '
        });
        rest = &rest[first.len_utf8()..];
    }
    let from_public = outline.split_whitespace().skip_while(|&word| word != "public");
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
