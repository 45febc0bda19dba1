//! Python and JavaScript. Building one only checks its syntax.

use std::path::Path;

use regex_lite::Regex;

use super::build::{Build, Result, words};
use super::installation::{Installation, ask, labelled, software_in};
use crate::judge::MEGABYTE;
use crate::native::process::Launch;

pub(super) fn locate_python(found: &Path) -> Result<Installation> {
    // Python 2 fails at `sep=`.
    const QUESTION: &str = r"import site, sys; print('tool ' + sys.executable, 'prefix ' + sys.prefix, 'base ' + sys.base_prefix, 'user ' + site.getuserbase(), 'packages ' + site.getusersitepackages(), sep='\n')";
    let answer = ask(found, &["-X", "utf8", "-c", QUESTION])?;
    let [tool, prefix, base, user, packages] =
        ["tool ", "prefix ", "base ", "user ", "packages "].map(|label| labelled(&answer, label));
    let others = vec![Path::new(prefix).join("pyvenv.cfg"), packages.into()];
    Ok(Installation {
        // What `pip install --user` put there would be looked for in the scratch folder.
        environment: vec![("PYTHONUSERBASE", user.into())],
        ..Installation::new(found, tool, [software_in(prefix), software_in(base), others].concat())
    })
}

pub(super) fn python(build: &Build) -> Result<Launch> {
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    // The copy is in UTF-8, whatever encoding the text declares.
    let declaration =
        Regex::new(r"\A((?:.*\n)?[ \t]*#.*coding[:=] *)[-\w]+").expect("the pattern is valid");
    let copy = build.copy("solution.py", &declaration.replace(build.text, "${1}utf-8"))?;
    build.run(words!["-X", "utf8", "-c", CHECK, &copy])?;
    let mut command = words![build.tool, "-B", "-X", "utf8"];
    if build.is_leetcode {
        command.push(build.supply("driver.py", include_str!("leetcode/driver.py"))?.into());
    }
    command.push(copy.into());
    Ok(command.into())
}

pub(super) fn locate_node(found: &Path) -> Result<Installation> {
    let answer = ask(found, &["--print", "'tool ' + process.execPath"])?;
    Ok(Installation {
        // Node does not start if the system's settings for OpenSSL are there and cannot be read.
        environment: vec![("OPENSSL_CONF", "".into())],
        ..Installation::new(found, labelled(&answer, "tool "), Vec::new())
    })
}

pub(super) fn javascript(build: &Build) -> Result<Launch> {
    const CALL: &str = "\n;answerAsLeetCode((grid) => typeof maximumMinutes === 'function' ? maximumMinutes(grid) : new Solution().maximumMinutes(grid));";
    let extension = build.source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = format!("solution.{extension}");
    build.run(words!["--check", build.copy(&name, build.text)?])?;

    let heap = format!("--max-old-space-size={}", build.limits.memory / MEGABYTE);
    let as_on_linux = build.supply("as_on_linux.cjs", include_str!("supplied/as_on_linux.cjs"))?;
    let mut command = words![build.tool, heap, "--require", as_on_linux];
    if cfg!(unix) {
        command.push("--stack-size=60000".into());
    }
    if build.is_leetcode {
        build.copy(&name, &(build.text.to_owned() + CALL))?;
        command.extend(words![
            "--require",
            build.supply("driver.cjs", include_str!("leetcode/driver.cjs"))?
        ]);
    }
    command.push(build.folder.join(name).into());
    // Each of its threads gets a stack of this size.
    Ok(Launch { stack: 64 * MEGABYTE, ..command.into() })
}
