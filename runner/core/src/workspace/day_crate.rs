//! A day's crate on disk, and what its files tell about it.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result};
use harness::NamedPuzzle;
use harness::input::{exists, read_text};

use super::cargo;
use super::own_code::is_placeholder;
use super::source::declared_puzzle;
use crate::puzzle::PuzzleId;
use crate::worker::Solution;

#[derive(Clone, Debug)]
pub struct DayCrate {
    pub name: String,
    /// Its folder from the top of the workspace, with `/` between the parts.
    pub folder: String,
    /// The whole path of that folder.
    pub path: PathBuf,
    pub listing: Listing,
}

/// What the runner's manifest says of a crate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    Linked,
    /// It is an optional dependency, so the runner leaves it out.
    Parked,
    Unlisted,
}

impl DayCrate {
    /// The puzzle that the source declares in plain numbers, or else the one in a name such as
    /// `day05_2022`. This builds nothing.
    pub fn puzzle_in_files(&self) -> Option<PuzzleId> {
        if let Some(puzzle) = declared_puzzle(&self.sources()) {
            return Some(puzzle);
        }
        if !self.has_usual_main() {
            return None;
        }
        let NamedPuzzle { day, year } = NamedPuzzle::of(&self.name)?;
        let puzzle = PuzzleId { year: year?, day };
        puzzle.check_exists().ok()?;
        Some(puzzle)
    }

    /// The crate's puzzle, or `None` if it is not a day yet. If the files of a day do not tell, as when the
    /// year is computed, it is built and asked. What the compiler has to say goes to `messages`.
    pub fn puzzle(&self, messages: Stdio) -> Result<Option<PuzzleId>> {
        match self.puzzle_in_files() {
            None if self.has_usual_main() => Ok(Some(PuzzleId::of(&self.build(messages)?.day))),
            known => Ok(known),
        }
    }

    /// The puzzle that the crate's folder is named for. Only a blank crate may go by its own name instead,
    /// since a copy has the original's.
    pub fn named_puzzle(&self) -> Option<NamedPuzzle> {
        let own_name = || self.is_blank().then(|| self.name.clone());
        NamedPuzzle::of(&name_for_folder(&self.folder).or_else(own_name)?)
    }

    /// Could its folder or its name be that of `puzzle`?
    pub fn is_named_for(&self, puzzle: PuzzleId) -> bool {
        self.named_puzzle().is_some_and(|named| named.fits(puzzle.year, puzzle.day))
    }

    /// Builds what `cargo run -p` would, and asks that binary about its day.
    pub fn build(&self, messages: Stdio) -> Result<Solution> {
        let name = &self.name;
        let program = cargo::build(name, &self.path, messages)?;
        let day = program.describe().ok().and_then(|mut days| days.pop());
        let day = day.with_context(|| {
            format!(
                "the `main` of {name} should call `{name}::ENTRY.main()`, and read no input itself"
            )
        })?;
        Ok(Solution { day, program, folder: Some(self.path.clone()), timeout: None })
    }

    /// Does the crate say that it solves `puzzle`? Only one that is named for that day is ever built
    /// to find out.
    pub fn claims(&self, puzzle: PuzzleId) -> bool {
        if NamedPuzzle::of(&self.name) == Some(NamedPuzzle { day: puzzle.day, year: None }) {
            return self.puzzle(Stdio::null()).is_ok_and(|found| found == Some(puzzle));
        }
        // Most crates never mention the year, which is quicker to see than what they declare.
        let year = puzzle.year.to_string();
        let has_year = |text: &String| text.replace('_', "").contains(&year);
        let mentions_year = has_year(&self.name) || self.sources().iter().any(has_year);
        mentions_year && self.puzzle_in_files() == Some(puzzle)
    }

    /// Does `main` hand over to the day in the library? If not, running it could do anything.
    pub fn has_usual_main(&self) -> bool {
        let main = read_text(&self.path.join("src/main.rs")).unwrap_or_default();
        main.contains("ENTRY.main()") && declared_puzzle(&[main]).is_none()
    }

    /// Has the player written nothing in `src/main.rs` or `src/lib.rs`?
    pub fn is_blank(&self) -> bool {
        ["src/main.rs", "src/lib.rs"].iter().all(|file| is_placeholder(&self.path.join(file)))
    }

    /// Is its folder missing or empty?
    pub(super) fn is_vacant(&self) -> bool {
        !exists(&self.path) || fs::read_dir(&self.path).is_ok_and(|mut it| it.next().is_none())
    }

    /// Is there a crate in its folder, or the start of one?
    pub(super) fn is_crate(&self) -> bool {
        ["Cargo.toml", "src"].iter().any(|name| self.path.join(name).exists())
    }

    /// The text of each file that lies directly in the crate's `src`, but for `main.rs`, which the
    /// runner cannot link.
    pub(super) fn sources(&self) -> Vec<String> {
        let Ok(files) = fs::read_dir(self.path.join("src")) else { return Vec::new() };
        let files = files.flatten().filter(|file| file.file_name() != "main.rs");
        files.filter_map(|file| read_text(&file.path()).ok()).collect()
    }
}

/// The name for a crate in `folder`, if that is named for a puzzle. `2022/day05` gives `day05_2022`.
pub fn name_for_folder(folder: &str) -> Option<String> {
    let mut parts = folder.rsplit('/');
    let last = parts.next()?;
    let dated = format!("{last}_{}", parts.next().unwrap_or_default());
    [dated, last.to_owned()].into_iter().find(|name| NamedPuzzle::of(name).is_some())
}
