//! A class's results in the web app: each submission's, the class's page, and the zip of all files.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::judging::JudgeRequest;
use super::runner::Host;
use super::stored::{Stored, StoredValue};
use crate::archive::{File, zipped};
use crate::characters::shown_path;
use crate::class::{PageNames, ShortName, sheet};
use crate::draw::feedback::{self, Readers};
use crate::error::{BrowserLimit, CommandError};
use crate::judge::{Judgement, languages};
use crate::report::{Judged, Saved};
use crate::text::Language;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SubmissionRequest {
    path: PathBuf,
    work: SubmissionWork,
    command_page: String,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum SubmissionWork {
    Judge(JudgeRequest),
    /// It was met before the judging could start.
    Limit(BrowserLimit),
    /// It was clear from the files alone.
    Error(StoredValue),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SubmissionResult {
    judgement: StoredValue,
    /// The student's page, by language. A replay is not stored, so this cannot be made later.
    #[tsify(type = "Record<string, string>")]
    pages: HashMap<&'static str, String>,
    /// Whether the browser met a trouble that may have passed by the next try.
    is_worth_retrying: bool,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ClassRequest {
    rows: Vec<ClassRow>,
    command_page: String,
}

#[derive(Deserialize, Tsify)]
struct ClassRow {
    path: PathBuf,
    judgement: StoredValue,
    /// The student's page. Only the zip needs it.
    #[serde(default)]
    page: String,
}

#[derive(Serialize, Tsify)]
struct ClassPage {
    html: String,
    /// The name by which it links to each row's page.
    links: Vec<String>,
}

/// Gives the [`SubmissionResult`] of a [`SubmissionRequest`], and tells `host` of each step.
pub async fn judge_submission(
    language: &str,
    request: &str,
    host: &dyn Host,
) -> io::Result<String> {
    let language = Language::of_tag(language).unwrap_or_default();
    let SubmissionRequest { path, work, command_page } = serde_json::from_str(request)?;
    let judgement = match work {
        SubmissionWork::Judge(request) => request.whole_judgement(language, host).await,
        SubmissionWork::Limit(limit) => Err(CommandError::NotInBrowser(limit)),
        SubmissionWork::Error(error) => Err(CommandError::load(&error.0).unwrap_or_else(damaged)),
    };
    let is_worth_retrying = matches!(
        judgement,
        Err(CommandError::NotInBrowser(BrowserLimit::Memory | BrowserLimit::Failure(_)))
    );
    let (judged, title) = (judged(&path, judgement), shown_path(&path));
    let page = |&language: &Language| {
        let readers = Readers { language, command_page: Some(&command_page) };
        feedback::student_page(&title, &judged, readers).map(|page| (language.code(), page))
    };
    let pages = Language::ALL.iter().map(page).collect::<io::Result<_>>()?;
    let judgement = StoredValue(judged.judgement.store());
    Ok(serde_json::to_string(&SubmissionResult { judgement, pages, is_worth_retrying })?)
}

/// Gives the [`ClassPage`] of a [`ClassRequest`].
pub fn class_page(language: &str, request: &str) -> io::Result<String> {
    let request: ClassRequest = serde_json::from_str(request)?;
    Ok(serde_json::to_string(&request.page(&request.results(), language)?)?)
}

/// What the command writes with `--csv grades.csv --feedback pages --out inputs`, but for the twins' files.
pub fn class_zip(language: &str, request: &str) -> io::Result<Vec<u8>> {
    let request: ClassRequest = serde_json::from_str(request)?;
    let mut results = request.results();
    let ClassPage { html, links } = request.page(&results, language)?;
    let inputs = failing_inputs(&mut results);
    let index = (format!("{}.html", PageNames::INDEX), html);
    let pages = links.into_iter().zip(request.rows.into_iter().map(|row| row.page));
    let pages =
        [index].into_iter().chain(pages).map(|(name, page)| (format!("pages/{name}"), page.into()));
    zipped(
        [("grades.csv".into(), sheet::as_file(&results)?)].into_iter().chain(pages).chain(inputs),
    )
}

impl ClassRequest {
    fn results(&self) -> Vec<Judged> {
        let result = |row: &ClassRow| {
            judged(&row.path, Stored::load(&row.judgement.0).unwrap_or_else(|| Err(damaged())))
        };
        self.rows.iter().map(result).collect()
    }

    fn page(&self, results: &[Judged], language: &str) -> io::Result<ClassPage> {
        let mut names = PageNames::default();
        names.take(PageNames::INDEX, |_| true);
        let link = |row: &ClassRow| names.take(&ShortName(row.path.clone()).page_stem(), |_| true);
        let links = Vec::from_iter(self.rows.iter().map(link));
        let language = Language::of_tag(language).unwrap_or_default();
        let readers = Readers { language, command_page: Some(&self.command_page) };
        let pages = Vec::from_iter(links.iter().cloned().map(Some));
        Ok(ClassPage { html: feedback::class_page(results, &pages, readers)?, links })
    }
}

fn judged(path: &Path, judgement: Result<Judgement, CommandError>) -> Judged {
    Judged {
        solution: path.display().to_string(),
        student: ShortName(path.to_owned()).student(),
        problem: judgement.as_ref().map(|judgement| judgement.problem).unwrap_or_default(),
        language: languages::of(path).next(),
        judgement,
        saved: Vec::new(),
    }
}

fn damaged() -> CommandError {
    CommandError::NotInBrowser(BrowserLimit::Failure("the saved result cannot be read".into()))
}

/// The input and the answer of each finding. It notes their names in the results.
fn failing_inputs(results: &mut [Judged]) -> Vec<File> {
    let (mut files, mut counts) = (Vec::new(), HashMap::new());
    for Judged { solution, judgement, saved, .. } in results {
        let stem = ShortName(solution.as_str().into()).stem();
        for finding in judgement.iter().flat_map(|judgement| &judgement.findings) {
            let input = (!finding.maps.is_empty()).then(|| {
                let number = counts.entry(stem.to_lowercase()).and_modify(|n| *n += 1).or_insert(1);
                let [input, answer] =
                    ["in", "ans"].map(|end| format!("inputs/{stem}-{number}.{end}"));
                files.push((input.clone(), finding.problem.input_bytes(&finding.maps)));
                files.push((answer, finding.problem.answer_bytes(&finding.maps)));
                input
            });
            saved.push(Saved { input, twin: None });
        }
    }
    files
}
