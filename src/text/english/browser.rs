//! What only the web app says.

use super::InEnglish;
use crate::error::{BrowserLimit, UploadError};

impl InEnglish for BrowserLimit {
    fn english(&self) -> String {
        const NO_VERDICT: &str = "This does not mean that the program is wrong.";
        let cause = match self {
            Self::Language(language) => format!("{language} cannot run in a browser."),
            Self::Length => "The source is too long for the web app.".into(),
            Self::Stack => "The program recursed deeper than a browser allows. It may be right, \
                            or its recursion may never end."
                .into(),
            Self::Memory => format!(
                "The browser could not give the program the memory that it asked for. {NO_VERDICT}"
            ),
            Self::Speed => format!(
                "The program ran out of time on a large map, but a browser is much slower than a \
                 real judge. {NO_VERDICT}"
            ),
            Self::Feature(name) => {
                format!("The browser lacks something that the program uses: {name}. {NO_VERDICT}")
            }
            Self::Bits => format!(
                "long and size_t have 32 bits in a browser, but 64 on a real judge. A number in \
                 the program needs 64. {NO_VERDICT}"
            ),
            Self::Failure(cause) => {
                format!("Judging failed in the browser ({cause}). {NO_VERDICT}")
            }
        };
        cause + " You can judge it with the fire-escape command."
    }
}

impl InEnglish for UploadError {
    fn english(&self) -> String {
        match self {
            Self::Empty => "These files include no submission.".into(),
            Self::TooLarge { megabytes } => format!(
                "That is too large. The app takes up to {megabytes} MB of zip files, and up to \
                 {megabytes} MB of source code. If a zip holds other large files, unpack it and \
                 drop its folder."
            ),
            Self::TooMany { submissions } => {
                format!("That is too many files. The app takes up to {submissions} submissions.")
            }
            Self::CannotRead(name, cause) => format!("{name} could not be read ({cause})."),
            Self::HasPassword(name) => {
                format!("{name} has a password. Unpack it, and drop its folder.")
            }
            Self::InnerZip(name) => format!(
                "{name} is inside a folder or another zip, so it was not opened. Unpack it, and \
                 drop the class again."
            ),
        }
    }
}
