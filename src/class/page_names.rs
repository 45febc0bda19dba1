//! The file names of a class's pages.

use std::collections::HashSet;

#[derive(Default)]
pub struct PageNames {
    /// In lower case, as Windows and macOS take `Kim.py` and `kim.py` for one name.
    taken: HashSet<String>,
}

impl PageNames {
    /// The stem of the class's page. It is taken first, so that no student's page gets it.
    pub const INDEX: &str = "index";

    /// `STEM.html`, with a number if an earlier page has that name or it is not free.
    pub fn take(&mut self, stem: &str, is_free: impl Fn(&str) -> bool) -> String {
        let mut names = (1..).map(|number| {
            if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") }
        });
        let name = names.find(|name| is_free(name) && self.taken.insert(name.to_lowercase()));
        name.expect("the numbers do not end")
    }
}
