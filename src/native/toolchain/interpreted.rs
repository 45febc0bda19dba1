//! Python and JavaScript. Building one only checks its syntax.

use std::path::PathBuf;

use regex_lite::Regex;

use super::build::{Build, BuildError, Result, words};
use crate::judge::MEGABYTE;
use crate::native::process::Launch;

pub(super) fn python(build: &Build) -> Result<Launch> {
    // The real interpreter is asked for, because a version manager's wrapper is slow to start.
    // Python 2 fails at `end=`.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable, end='')";
    // The copy is in UTF-8, whatever encoding the text declares.
    let declaration =
        Regex::new(r"\A((?:.*\n)?[ \t]*#.*coding[:=] *)[-\w]+").expect("the pattern is valid");
    let copy = build.copy("solution.py", &declaration.replace(build.text, "${1}utf-8"))?;
    let printed = build.run(words!["-X", "utf8", "-c", CHECK, &copy])?;
    let interpreter = PathBuf::from(printed.lines().last().unwrap_or_default());
    if !interpreter.is_file() {
        return Err(BuildError::BrokeDown(printed));
    }
    let mut command = words![interpreter, "-B", "-X", "utf8"];
    if build.is_leetcode {
        command.push(build.supply("driver.py", include_str!("leetcode/driver.py"))?.into());
    }
    command.push(copy.into());
    Ok(command.into())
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
