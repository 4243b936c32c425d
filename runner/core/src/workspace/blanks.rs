//! The two blanks that a new day has until its puzzle's page is read: the title and the example.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use harness::input::read_text;

use super::AddedDay;
use super::template::{blank_title, string_literal};
use crate::files::FolderLock;

impl AddedDay {
    pub fn example_file(&self) -> PathBuf {
        self.day_crate.path.join("example.txt")
    }

    pub fn source_file(&self) -> PathBuf {
        self.day_crate.path.join("src/lib.rs")
    }

    /// Is `example.txt` still as the template has it?
    pub fn lacks_example(&self) -> bool {
        let Ok(example) = read_text(&self.example_file()) else { return false };
        ["example.txt.in", "example.txt"].iter().any(|name| {
            read_text(&self.template_folder.join(name)).is_ok_and(|blank| blank == example)
        })
    }

    /// Is the title still one such as `Day 5`?
    pub fn lacks_title(&self) -> bool {
        let source = fs::read_to_string(self.source_file()).unwrap_or_default();
        self.find_blank_title(&source).is_some()
    }

    pub fn set_example(&self, example: &str) -> Result<()> {
        FolderLock::beside(&self.example_file())?.replace(&self.example_file(), example)
    }

    /// Puts `title` in place of the blank one. A title of the user's own is left alone.
    pub fn set_title(&self, title: &str) -> Result<()> {
        let lock = FolderLock::beside(&self.source_file())?;
        let mut source = fs::read_to_string(self.source_file())?;
        let Some(blank) = self.find_blank_title(&source) else { return Ok(()) };
        source.replace_range(blank, &string_literal(title));
        lock.replace(&self.source_file(), source)
    }

    /// The place of the blank title in `source`. The same words anywhere else are the user's.
    fn find_blank_title(&self, source: &str) -> Option<Range<usize>> {
        let blank = string_literal(&blank_title(self.puzzle));
        for (start, _) in source.match_indices(&blank) {
            if ends_where_title_goes(&source[..start]) {
                return Some(start..start + blank.len());
            }
        }
        None
    }
}

/// Does `code` end with the key `title:` of `day!`, or with the `=` of a constant named `TITLE`?
fn ends_where_title_goes(code: &str) -> bool {
    let code = code.trim_end();
    let statement = code.rsplit([';', '{']).next().unwrap_or_default();
    code.ends_with("title:") || (statement.contains("const TITLE") && statement.ends_with('='))
}
