//! Where an input comes from.

use std::path::PathBuf;

use crate::day::Description;
use crate::input::{check_path, input_path};

/// Where an input comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The examples that are built into the day.
    Examples,
    /// Standard input.
    Stdin,
    /// The file at this path.
    File(PathBuf),
}

impl Source {
    /// Chooses the user's own input file, or the examples if there is no such file. A file that is
    /// unreadable or behind a broken link is still chosen, so that the user hears what is wrong.
    pub fn default_for(day: &Description) -> Self {
        let path = input_path(day.year, day.day);
        let is_absent = matches!(path.try_exists(), Ok(false)) && check_path(&path).is_ok();
        if is_absent { Self::Examples } else { Self::File(path) }
    }

    /// Is this the user's own input file for `day`, however its path is spelled?
    pub fn is_own_input(&self, day: &Description) -> bool {
        let Self::File(path) = self else { return false };
        match (path.canonicalize(), input_path(day.year, day.day).canonicalize()) {
            (Ok(path), Ok(own)) => path == own,
            _ => false,
        }
    }
}
