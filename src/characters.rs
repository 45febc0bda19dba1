//! Bytes into text, and text that is safe to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Text in whatever encoding it was saved. In doubt it is Korean, as most who use this are.
pub(crate) fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    decoder_for(bytes)(bytes)
}

/// Decodes texts that are in the same encoding as `sample`.
pub(crate) fn decoder_for(sample: &[u8]) -> impl Fn(&[u8]) -> Cow<'_, str> + use<> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    move |bytes| encoding.decode(bytes).0
}

/// Text that can do nothing to a terminal but be shown.
pub(crate) fn escape_controls(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\\' | '\'' | '"' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}

/// A path that is safe to print.
pub(crate) fn shown_path(path: &std::path::Path) -> String {
    escape_controls(&path.to_string_lossy())
}

/// Breaks `text` at spaces into lines of at most `width` columns, where its words allow.
#[cfg(feature = "front-end")]
pub(crate) fn wrap(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    let whole_words = textwrap::WordSplitter::NoHyphenation;
    textwrap::wrap(
        text,
        textwrap::Options::new(width).break_words(false).word_splitter(whole_words),
    )
}
