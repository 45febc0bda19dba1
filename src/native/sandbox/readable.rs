//! The files and folders that a sandbox can read.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Where systems and their package managers keep programs and libraries.
const SOFTWARE: [&str; 9] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib64",
    "/snap",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
];

/// How the names start of what loaders and runtimes read in `/etc`. The rest of it may hold secrets.
const SETTINGS: [&str; 8] =
    ["ld.so.cache", "ld-musl", "passwd", "java", "crypto-policies", "python", "pypy", "clang"];

const DEVICES: [&str; 3] = ["/dev/zero", "/dev/random", "/dev/urandom"];

/// The real paths of the system and of `toolchain`, less the `private` folders that lie inside them.
pub(super) fn system_and(toolchain: &[PathBuf], private: &[PathBuf]) -> Vec<PathBuf> {
    let is_needed = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        SETTINGS.iter().any(|start| name.starts_with(start))
    };
    let settings = entries("/etc".as_ref()).filter(is_needed);
    let system = SOFTWARE.iter().chain(&DEVICES).map(PathBuf::from).chain(settings);
    let roots = real(system.chain(toolchain.iter().cloned()));
    let private = real(private.iter().cloned().chain(env::home_dir()).chain([env::temp_dir()]));

    let mut readable = Vec::from_iter(roots.into_iter().flat_map(|root| without(root, &private)));
    // Each path costs every run a little, so those inside another go.
    readable.sort();
    readable.dedup_by(|later, earlier| later.starts_with(earlier));
    readable
}

/// Landlock can only allow, so a folder that holds a private one is allowed an entry at a time.
fn without(path: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    if private.contains(&path) || path.is_symlink() {
        Vec::new()
    } else if private.iter().any(|folder| folder.starts_with(&path)) {
        entries(&path).flat_map(|entry| without(entry, private)).collect()
    } else {
        vec![path]
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Those that exist, with links followed.
fn real(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    paths.flat_map(fs::canonicalize).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_private_folder_is_cut_out_of_a_toolchain_but_a_toolchain_inside_one_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().canonicalize().unwrap().join(name);
        for name in ["tools/lib", "tools/src/class/venv", "tools/src/std"] {
            fs::create_dir_all(path(name)).unwrap();
        }
        std::os::unix::fs::symlink("src/class", path("tools/link")).unwrap();
        let toolchain = ["tools", "tools/src/class/venv"].map(path);
        let mut readable = system_and(&toolchain, &[path("tools/src/class")]);
        readable.retain(|found| found.starts_with(path("")));
        assert_eq!(readable, ["tools/lib", "tools/src/class/venv", "tools/src/std"].map(path));
    }
}
