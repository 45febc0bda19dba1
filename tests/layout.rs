//! The source keeps to the layout in ARCHITECTURE.md.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// From the top down. Those that share a floor do not import each other.
const FLOORS: &[&[&str]] = &[
    &["cli", "web"],
    &["native"],
    &["class"],
    &["export", "draw"],
    &["learn"],
    &["report"],
    &["text"],
    &["judge"],
    &["trace", "error"],
    &["generate"],
    &["explain"],
    &["problem"],
    &["search"],
    &["map"],
    &["names", "characters", "english", "archive"],
];

/// Each module's path below `src`, and its code without comments and tests.
fn modules(folder: &Path, root: &Path) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_product = |path: &PathBuf| {
        !["tests", "testing", "lib", "main"].contains(&path.file_stem().unwrap().to_str().unwrap())
    };
    let read = |path: PathBuf| match path.extension() {
        None => modules(&path, root),
        Some(extension) if extension == "rs" => {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|&line| line != "mod tests {");
            let code = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            vec![(path.strip_prefix(root).unwrap().with_extension(""), code)]
        }
        Some(_) => Vec::new(),
    };
    entries.filter(is_product).flat_map(read).collect()
}

/// Each module, with each module that it names after `prefix`.
fn imports(prefix: &str) -> BTreeSet<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let pattern = Regex::new(&format!("{prefix}::([a-z_]+)::")).unwrap();
    let mut found = BTreeSet::new();
    for (module, code) in modules(&root, &root) {
        for names in pattern.captures_iter(&code) {
            found.insert((module.clone(), names[1].to_owned()));
        }
    }
    assert!(found.len() > 50);
    found
}

#[test]
fn imports_run_down_only() {
    let floor = |name: &str| FLOORS.iter().position(|floor| floor.contains(&name)).expect(name);
    for (module, imported) in imports("crate") {
        let own = module.iter().next().unwrap().to_str().unwrap();
        assert!(own == imported || floor(own) < floor(&imported), "{module:?} imports {imported}");
    }
}

#[test]
fn reading_solves_nothing() {
    let imports = imports("crate").into_iter();
    for (module, imported) in imports.filter(|(module, _)| module.starts_with("problem/read")) {
        assert_ne!(imported, "search", "in {module:?}");
    }
}

#[test]
fn no_two_neighbouring_files_import_each_other() {
    let imports = imports("super");
    for (module, imported) in &imports {
        let back =
            (module.with_file_name(imported), module.file_name().unwrap().display().to_string());
        assert!(!imports.contains(&back), "{module:?} and {imported} import each other");
    }
}
