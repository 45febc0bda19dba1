//! Which language to speak.

use std::ffi::OsString;

use crate::text::Language;

pub(super) fn system_language() -> Language {
    sys_locale::get_locale().and_then(|tag| Language::of_tag(&tag)).unwrap_or_default()
}

/// Takes `--lang` out before parsing, since help and the parser's own errors depend on it.
pub(super) fn take_language(arguments: &mut Vec<OsString>) -> Option<Language> {
    let (mut index, mut chosen) = (1, None);
    while let Some(word) = arguments.get(index).filter(|&word| word != "--") {
        let (code, words) = match word.to_str().and_then(|word| word.strip_prefix("--lang")) {
            Some("") => (arguments.get(index + 1).and_then(|code| code.to_str()), 2),
            rest => (rest.and_then(|rest| rest.strip_prefix('=')), 1),
        };
        match code.and_then(Language::of_tag) {
            Some(language) => {
                arguments.drain(index..index + words);
                chosen = Some(language);
            }
            None => index += 1,
        }
    }
    chosen
}
