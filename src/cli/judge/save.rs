//! Saving a failing input with its answer. No earlier file is ever written over.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Judged;
use crate::judge::Solution;
use crate::words::shown_path;
use crate::{Problem, Solver};

/// A finding is worth reporting even if it cannot be saved, so that is only a warning.
pub(super) fn finding(judged: &mut Judged, problem: Problem, folder: &Path) {
    let Ok(report) = &mut judged.report else { return };
    let Some(finding) = report.finding.as_ref().filter(|finding| !finding.maps.is_empty()) else {
        return;
    };
    let stem = match &judged.solution {
        Solution::Source(path) => path.file_stem().unwrap_or_default().to_string_lossy(),
        Solution::Command(_) => "command".into(),
    };
    let save = || {
        pair(
            folder,
            &stem,
            &problem.input_bytes(&finding.maps),
            &problem.answer_bytes(&finding.maps, &mut Solver::default()),
        )
    };
    match finding.file.clone().map_or_else(save, Ok) {
        Ok(path) => judged.input = Some(path),
        Err(error) => report.warnings.push(format!(
            "The input could not be saved in {} ({error}). Choose a folder with --out.",
            shown_path(folder)
        )),
    }
}

fn pair(folder: &Path, stem: &str, input: &[u8], answer: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let files = [("in", input), ("ans", answer)]
            .map(|(extension, bytes)| (folder.join(format!("{stem}-{number}.{extension}")), bytes));
        let is_free_or_same = |(path, bytes): &(PathBuf, &[u8])| {
            path.symlink_metadata().is_err() || fs::read(path).is_ok_and(|old| old == *bytes)
        };
        if files.iter().all(is_free_or_same) {
            files.iter().try_for_each(|(path, bytes)| fs::write(path, bytes))?;
            return Ok(files[0].0.clone());
        }
    }
}
