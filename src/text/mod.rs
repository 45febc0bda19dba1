//! Every sentence that a person reads, a folder for each language.
//!
//! The rest of the crate hands over values: a fault, a mistake, a phrase. Each language words a value
//! as a whole, by an exhaustive match, so one that is not translated does not compile.

mod display;
mod english;
mod korean;

pub use english::InEnglish;
pub use korean::InKorean;

/// The language of text for people. Answers, JSON, ids and `Display` are the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    pub const ALL: &[Self] = &[Self::English, Self::Korean];

    /// The code that `--lang` takes.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of a tag such as `ko` or `ko-KR`, if it is one of ours.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| tag.split('-').next() == Some(language.code()))
    }

    pub fn say(self, what: &(impl InEnglish + InKorean)) -> String {
        match self {
            Self::English => what.english(),
            Self::Korean => what.korean(),
        }
    }
}
