//! A report for people, as paragraphs, grids and tables.

use crate::problem::Danger;
use crate::text::{InEnglish, InKorean, Language, Tip};

/// What a piece of text means. A colour for it only repeats what the words say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    Warning,
    Fire,
    Water,
    Person,
    Reach,
    Front,
}

/// Text that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    pub fn of(danger: Danger) -> Self {
        if danger == Danger::Water { Self::Water } else { Self::Fire }
    }

    pub fn on(self, text: impl Into<String>) -> Span {
        Span { tone: self, text: text.into() }
    }
}

#[derive(Debug)]
pub enum Block {
    /// Prose, to be broken into lines wherever it is shown.
    Paragraph(Span),
    /// It stays one line, so that it can be copied.
    Line(Vec<Span>),
    /// A line of a list, or of quoted text.
    Item(Vec<Span>),
    /// The start of a section.
    Heading(Vec<Span>),
    /// The start of a section that has no heading.
    Break,
    /// Cells of a map, each of at most `cell_width` characters. Its rows count from `first_row`.
    Grid {
        first_row: usize,
        cell_width: usize,
        rows: Vec<Vec<Span>>,
    },
    Table {
        columns: &'static [Column],
        rows: Vec<Vec<Span>>,
    },
}

/// The side that a column's text keeps to, and its least width.
#[derive(Clone, Copy, Debug)]
pub enum Column {
    Left(usize),
    Right(usize),
}

pub struct Report {
    pub language: Language,
    /// The characters that a line has room for. A wider map is shown in part.
    pub width: usize,
    /// Whether its reader ran the command, and so can give it other options. A page's reader did not.
    pub is_for_the_caller: bool,
    pub blocks: Vec<Block>,
}

impl Report {
    pub fn new(language: Language, width: usize) -> Self {
        Self { language, width, is_for_the_caller: false, blocks: Vec::new() }
    }

    /// The blocks, each alone but for items that follow each other.
    pub fn runs(&self) -> impl Iterator<Item = &[Block]> {
        self.blocks.chunk_by(|one, next| matches!((one, next), (Block::Item(_), Block::Item(_))))
    }

    pub fn span(&self, tone: Tone, what: &(impl InEnglish + InKorean)) -> Span {
        tone.on(self.language.say(what))
    }

    /// Its words, and then the `tip` if the reader can follow that.
    pub fn with_tip(&self, what: &(impl InEnglish + InKorean), tip: Option<Tip>) -> String {
        let words = self.language.say(what);
        match tip.filter(|_| self.is_for_the_caller) {
            Some(tip) => format!("{words} {}", self.language.say(&tip)),
            None => words,
        }
    }

    pub fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn paragraph(&mut self, tone: Tone, what: &(impl InEnglish + InKorean)) {
        self.add(Block::Paragraph(self.span(tone, what)));
    }

    pub fn paragraph_with_tip(&mut self, what: &(impl InEnglish + InKorean), tip: Option<Tip>) {
        self.add(Block::Paragraph(Tone::Plain.on(self.with_tip(what, tip))));
    }

    pub fn line(&mut self, tone: Tone, what: &(impl InEnglish + InKorean)) {
        self.add(Block::Line(vec![self.span(tone, what)]));
    }

    pub fn item(&mut self, what: &(impl InEnglish + InKorean)) {
        self.add(Block::Item(vec![self.span(Tone::Plain, what)]));
    }

    pub fn heading(&mut self, what: &(impl InEnglish + InKorean)) {
        self.add(Block::Heading(vec![self.span(Tone::Strong, what)]));
    }
}
