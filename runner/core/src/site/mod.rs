//! Talks to the site, and decides nothing.

mod client;
mod cookie;
mod curl;
mod html;
mod page;
mod reply;
mod throttle;

use std::fmt::{self, Display};

use anyhow::Error;

pub use client::Client;
pub use cookie::Cookie;
pub use page::Page;
pub use reply::{Reply, Ruling};
pub use throttle::wait_for_turn;

/// A failure whose cause is known well enough to act on.
#[derive(Debug, Default)]
pub struct Trouble {
    pub words: String,
    /// Would more requests fail too, or be unwelcome?
    pub is_lasting: bool,
    /// Is it certain that the site has not judged what was sent?
    pub is_unjudged: bool,
    /// Does it only leave something out, so that other work can go on?
    pub is_a_miss: bool,
}

impl Trouble {
    pub fn unjudged(words: impl Into<String>) -> Self {
        Self { words: words.into(), is_unjudged: true, ..Self::default() }
    }

    pub fn of(error: &Error) -> Option<&Self> {
        error.downcast_ref()
    }

    pub fn miss(what: &str, cause: Error) -> Error {
        let is_lasting = Self::of(&cause).is_some_and(|cause| cause.is_lasting);
        cause.context(Self { words: what.into(), is_lasting, is_unjudged: false, is_a_miss: true })
    }
}

impl Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}
