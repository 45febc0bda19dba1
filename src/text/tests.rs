use super::*;

/// A table's keys, each with the names that its text has in braces.
fn outline(table: Table) -> Vec<(&'static str, Vec<&'static str>)> {
    let names = |text: &'static str| {
        let mut names: Vec<&str> = text.split(['{', '}']).skip(1).step_by(2).collect();
        names.sort();
        names
    };
    table.iter().map(|&(key, text)| (key, names(text))).collect()
}

#[test]
fn every_table_is_translated_whole() {
    for table in [Language::help, Language::page] {
        assert_eq!(outline(table(Language::Korean)), outline(table(Language::English)));
        for (key, text) in table(Language::Korean) {
            assert!(text.contains(|letter| ('가'..='힣').contains(&letter)), "{key}");
        }
    }
}

#[test]
fn a_method_that_can_be_watched_has_a_korean_name() {
    for &method in crate::Method::CLASSIC {
        assert_eq!(Language::English.method(method), method.name());
        assert!(!Language::Korean.method(method).is_ascii(), "{method}");
    }
}

#[test]
fn a_tag_names_its_language_whatever_the_region() {
    let found = ["ko", "ko-KR", "en-GB", "kok-IN", "C", ""].map(Language::of_tag);
    let [korean, english] = [Language::Korean, Language::English].map(Some);
    assert_eq!(found, [korean, korean, english, None, None, None]);
}
