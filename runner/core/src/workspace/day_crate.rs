//! A day's crate on disk, and which puzzle it solves.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use common::harness::read_text;
use itertools::Itertools;

use crate::calendar::PuzzleId;

#[derive(Clone)]
pub struct DayCrate {
    pub name: String,
    /// From the top of the workspace, with `/` between its parts.
    pub folder: String,
    pub path: PathBuf,
}

impl DayCrate {
    /// The puzzle, if the source gives it in plain numbers. This is quick, and builds nothing.
    pub fn declared_puzzle(&self) -> Option<PuzzleId> {
        puzzle_in(&self.code())
    }

    /// Where the source is not plain, only the compiler knows, so the day's own `--help` is asked.
    pub fn puzzle(&self) -> Option<PuzzleId> {
        let code = self.code();
        let declared = puzzle_in(&code);
        if declared.is_some() || !code.contains("ENTRY.main()") {
            return declared;
        }
        let mut cargo = Command::new("cargo");
        cargo.args(["run", "--", "--help"]).current_dir(&self.path);
        let help = String::from_utf8(cargo.output().ok()?.stdout).ok()?;
        PuzzleId::parse(between(&help, "Advent of Code ", ",")?, between(&help, ", day ", ":")?)
    }

    /// The files in `src`, without line comments, white space and the `_` in numbers.
    fn code(&self) -> String {
        let files = fs::read_dir(self.path.join("src")).into_iter().flatten().flatten();
        let source = files.filter_map(|file| read_text(&file.path()).ok()).join("\n");
        let code = source.lines().filter_map(|line| line.split("//").next());
        code.flat_map(str::split_whitespace).collect::<String>().replace('_', "")
    }
}

fn puzzle_in(code: &str) -> Option<PuzzleId> {
    let of_macro = code.split("day!").skip(1).find_map(|keys| {
        PuzzleId::parse(between(keys, "year:", ",")?, between(keys, "day:", ",")?)
    });
    let year = between(code, "constYEAR:u16=", ";");
    of_macro.or_else(|| PuzzleId::parse(year?, between(code, "constDAY:u8=", ";")?))
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}
