//! Every sentence of the command and the web app, a folder for each language.
//!
//! The rest of the crate hands over values: a fault, a mistake, a phrase. Each language words a value
//! as a whole, by an exhaustive match, so one that is not translated does not compile.

mod english;
mod korean;
mod misuse;
mod phrases;
#[cfg(test)]
mod tests;

pub use english::InEnglish;
pub use korean::InKorean;
pub use misuse::{BadValue, Misuse};
pub use phrases::{
    Advice, Class, Judging, Label, Learning, Legend, Mark, Narration, Notice, Play, PlayState,
    Race, Tip, Traced,
};

/// Texts by key, for what Rust does not put together itself. All languages have the same keys.
pub type Table = &'static [(&'static str, &'static str)];

/// What `learn` and the web app teach, in Markdown. `learn/` says how each text is laid out.
pub struct Teaching {
    pub statement: &'static str,
    pub lesson: &'static str,
    pub mistakes: &'static str,
}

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

    /// `--help`. A key is `COMMAND`, `COMMAND.ARGUMENT`, `.ARGUMENT` for any command,
    /// `ARGUMENT=VALUE`, `COMMAND:examples`, or the `:NAME` of a heading.
    pub fn help(self) -> Table {
        match self {
            Self::English => english::HELP,
            Self::Korean => korean::HELP,
        }
    }

    /// The interactive page. Its script fills in each `{name}`.
    pub fn page(self) -> Table {
        match self {
            Self::English => english::PAGE,
            Self::Korean => korean::PAGE,
        }
    }

    pub fn teaching(self) -> Teaching {
        match self {
            Self::English => english::TEACHING,
            Self::Korean => korean::TEACHING,
        }
    }

    /// A method's name in a title, which is the one that the page gives it.
    pub fn method(self, method: crate::Method) -> &'static str {
        let id = method.name();
        self.page().iter().find(|&&(key, _)| key == id).map_or(id, |&(_, name)| name)
    }
}

/// Another program's words, each on a line of its own below a message.
fn indented(lines: &[String]) -> String {
    lines.iter().flat_map(|line| ["\n  ", line]).collect()
}

/// What a test read, in brackets after its outcome. `is` stands between a spelling and its value.
fn values_read(reads: &[&crate::trace::Action], is: &str) -> String {
    let read = reads.iter().filter_map(|read| Some((&read.spelling, read.value.as_ref()?)));
    let mut read = Vec::from_iter(read.map(|(spelling, value)| format!("{spelling} {is} {value}")));
    read.dedup();
    if read.is_empty() { String::new() } else { format!(" ({})", read.join(", ")) }
}

/// Each problem, as its solvers know it.
fn judges() -> String {
    Vec::from_iter(crate::Problem::ALL.iter().map(|problem| problem.spec().judge)).join(", ")
}
