//! What there is to say of the text around the maps.

use std::sync::OnceLock;

/// An endless input must not fill the memory with notes.
const MOST_NOTES: usize = 1000;

/// Every `String` here is safe to print.
pub(crate) enum Note {
    PassedOver {
        line: u64,
        text: String,
    },
    /// A pasted answer is not ours.
    Differs {
        line: u64,
        case: u64,
        pasted: String,
        right: String,
    },
    /// A pasted route is not a safe way out, of the length that it says.
    RouteFails {
        line: u64,
        case: u64,
    },
    /// The pasted answers that start on `line` are more or fewer than the cases.
    AnswerCount {
        line: u64,
        answers: usize,
        cases: u64,
    },
    /// The maps were too large to keep for the pasted answers that start on `line`.
    NotCompared {
        line: u64,
    },
    MoreLeftOut,
}

#[derive(Default)]
pub(crate) struct Notes {
    pub all: Vec<Note>,
    /// The same in words, once they are asked for.
    pub worded: OnceLock<Vec<String>>,
}

impl Notes {
    pub(in crate::problem) fn add(&mut self, note: Note) {
        if self.all.len() <= MOST_NOTES {
            self.all.push(if self.all.len() < MOST_NOTES { note } else { Note::MoreLeftOut });
            self.worded.take();
        }
    }

    /// A line that was refused after all has not been passed over.
    #[cold]
    pub(super) fn take_back(&mut self, refused: Option<u64>) {
        self.all.retain(
            |note| !matches!(note, Note::PassedOver { line, .. } if Some(*line) == refused),
        );
        self.worded.take();
    }
}
