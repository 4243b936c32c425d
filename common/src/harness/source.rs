//! Where an input comes from.

use std::path::PathBuf;

use super::entry::Entry;
use super::paths::input_path;
use super::read::{STDIN_NAME, check_links};
use crate::printable::printable_path;

/// Where an input comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The examples that are built into the day.
    Example,
    /// Standard input.
    Stdin,
    /// The file at this path.
    File(PathBuf),
}

impl Source {
    /// Chooses the user's own input file, or the example if there is no such file. A file that is
    /// unreadable or behind a broken link is still chosen, so that the user hears what is wrong.
    pub fn personal(entry: &Entry) -> Self {
        let path = input_path(entry.year, entry.day);
        let is_absent = matches!(path.try_exists(), Ok(false)) && check_links(&path).is_ok();
        if is_absent { Self::Example } else { Self::File(path) }
    }

    /// Gives the name that error messages use for this input.
    pub(crate) fn file_name(&self) -> String {
        match self {
            Self::Example => "example".to_owned(),
            Self::Stdin => STDIN_NAME.to_owned(),
            Self::File(path) => printable_path(path),
        }
    }
}
