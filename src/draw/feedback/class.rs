//! The coach's page. No mistake's section has a name or an answer in sight, so it can go on a screen.

use std::io::Result;

use minijinja::{Value, context};

use super::parts::{Readers, folded, laid_out};
use crate::characters::escape_controls;
use crate::draw::figure::Figure;
use crate::draw::page::filled;
use crate::draw::{Picture, Still, Subject};
use crate::explain::Scene;
use crate::learn::mistakes::MistakePage;
use crate::report::summary::{Group, groups};
use crate::report::{CLASS_HEADINGS, Judged, class_row, class_total};
use crate::text::{Class, Language};

/// `pages` has the file name of each result's own page, unless that could not be written.
pub(crate) fn class_page(
    results: &[Judged],
    pages: &[Option<String>],
    readers: Readers,
) -> Result<String> {
    let language = readers.language;
    let link = |index: usize, text: &str| {
        let filling = context! { page => pages[index].clone(), text => escape_controls(text) };
        filled(LINK, filling).map(Value::from_safe_string)
    };
    let group = |group: &Group| -> Result<Value> {
        let students = group.members.iter().map(|&index| link(index, &results[index].student));
        let page = group.mistake.and_then(|mistake| MistakePage::new(mistake.id(), language));
        Ok(context! {
            title => group.title(language),
            count => language.say(&Class::Students(group.members.len())),
            students => students.collect::<Result<Vec<Value>>>()?,
            lesson => page.map(|page| lesson(&page, language)).transpose()?,
        })
    };
    // The last column names a saved input, which each student's page holds instead.
    let row = |(index, judged)| -> Result<Value> {
        let [solution, cells @ .., _] = class_row(judged, language);
        Ok(context! {
            solution => link(index, &solution)?,
            cells => cells.to_vec(),
            notes => notes(judged, language),
            command_link => readers.command_link(judged)?,
        })
    };
    let [headings @ .., _] = CLASS_HEADINGS.map(|heading| language.say(&heading));
    let title = language.say(&Class::Title);
    let filling = context! {
        title => title.as_str(),
        total => language.say(&class_total(results)),
        about_groups => language.say(&Class::AboutGroups),
        groups => groups(results).iter().map(group).collect::<Result<Vec<Value>>>()?,
        question => language.say(&Class::Question),
        all_solutions => language.say(&Class::AllSolutions),
        headings => headings.to_vec(),
        rows => results.iter().enumerate().map(row).collect::<Result<Vec<_>>>()?,
    };
    laid_out(&title, filled(include_str!("class.html"), filling)?, false, language)
}

/// Why it was not judged, or else its warnings.
fn notes(judged: &Judged, language: Language) -> Vec<String> {
    match &judged.judgement {
        Ok(judgement) => judgement.warnings.iter().map(|warning| language.say(warning)).collect(),
        Err(error) => language.say(error).lines().map(String::from).collect(),
    }
}

const LINK: &str = r#"{% if page %}<a href="{{ page | urlencode }}">{{ text }}</a>{% else %}{{ text }}{% endif %}"#;

/// The maps of a mistake's page, unsolved, and then that page.
fn lesson(page: &MistakePage, language: Language) -> Result<Value> {
    let blank = |(case, map)| {
        let scene = Scene::new(page.problem, case, map);
        Figure::still(&Picture {
            subjects: &[Subject { scene, workings: Vec::new() }],
            methods: &[],
            still: Still::Blank,
            name: page.title,
            title: Some(page.problem.spec().judge),
            has_caption: false,
            language,
        })
        .map(Value::from_safe_string)
    };
    Ok(context! {
        id => page.id,
        title => page.title,
        maps => (1..).zip(page.maps.iter().cloned()).map(blank).collect::<Result<Vec<Value>>>()?,
        page => folded(page, language)?,
    })
}
