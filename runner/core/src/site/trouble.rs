//! A failed request whose cause is known well enough to act on.

use std::fmt::{self, Display};

use anyhow::Error;

#[derive(Debug)]
pub struct Trouble {
    pub words: String,
    /// Would more requests fail too, or be unwelcome?
    pub is_lasting: bool,
    /// Is it certain that the site has not judged what was sent?
    pub is_unjudged: bool,
}

impl Trouble {
    pub fn unjudged(words: impl Into<String>) -> Self {
        Self { words: words.into(), is_lasting: false, is_unjudged: true }
    }

    pub fn of(error: &Error) -> Option<&Self> {
        error.downcast_ref()
    }
}

impl Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
