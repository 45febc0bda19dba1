//! How a C++ source is built, by the command and in the browser alike.

use regex_lite::Regex;

/// The standards that a C++ source is tried in, as each breaks some code that was written for
/// another. 2a and 2b are C++20 and C++23.
pub const CPP_STANDARDS: [&str; 5] = ["gnu++17", "gnu++2b", "gnu++2a", "gnu++14", "gnu++11"];

/// A header to put before `source`. If the library is libc++, it includes the source's own headers,
/// and then `like_gcc.h`. With any other library it is empty.
pub fn cpp_prelude(source: &str) -> String {
    let include = Regex::new(r#"(?m)^[ \t]*#[ \t]*include[ \t]*([<"])([\w./+-]+)"#)
        .expect("the pattern is valid");
    let mut prelude = String::from("#if __has_include(<__config>)\n");
    for found in include.captures_iter(source) {
        let (is_quoted, header) = (&found[1] == "\"", &found[2]);
        // Such a header, as `bits/stdc++.h` is, may bring any other.
        let is_other = is_quoted || header.contains(['/', '+', '-']);
        let name = if is_other { "other".into() } else { header.replace('.', "_") };
        prelude += &format!("#define included_{name} 1\n");
        if !is_quoted {
            prelude += &format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n");
        }
    }
    prelude + "#include <like_gcc.h>\n#endif\n"
}
