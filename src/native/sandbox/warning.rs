//! The warning that explains a refusal. The kernel does not report one, so it is read from the output.

use std::cell::OnceCell;
use std::path::Path;

use super::Sandbox;
use crate::characters::shown_path;
use crate::judge::{Judgement, SourceCode, Warning, refusal};

/// The first message of a refusal, from the build or from any run.
#[derive(Default)]
pub(in crate::native) struct Refusals(OnceCell<String>);

impl Refusals {
    pub fn look_in(&self, output: &str, source: SourceCode) {
        if let Some(line) = refusal::find(output, source) {
            self.0.get_or_init(|| line);
        }
    }

    pub fn warning(
        &self,
        judgement: &Judgement,
        source: SourceCode,
        sandbox: &Sandbox,
    ) -> Option<Warning> {
        // A program may catch the error and print it with its answers.
        judgement.findings.iter().for_each(|finding| self.look_in(&finding.stdout, source));
        if let Some(line) = self.0.get() {
            return Some(Warning::Refused(line.clone()));
        }
        // In C, a file that cannot be opened gives no message at all.
        judgement.findings.first().filter(|finding| finding.mistake.is_none())?;
        let quoted =
            source.text.lines().flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
        let is_closed =
            |path: &&Path| path.is_absolute() && path.is_file() && !sandbox.can_read(path);
        let is_own = |path: &&Path| path.starts_with("/dev") || path.starts_with("/proc/self");
        let path = quoted.map(Path::new).filter(|path| !is_own(path)).find(is_closed)?;
        Some(Warning::NamesClosedFile(shown_path(path)))
    }
}
