//! A day's crate on disk, and which puzzle it solves.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use common::harness::read_text;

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
        let files = fs::read_dir(self.path.join("src")).ok()?.flatten();
        files.filter_map(|file| read_text(&file.path()).ok()).find_map(|source| puzzle_in(&source))
    }

    /// Where the source is not plain, only the compiler knows, so the day's own `--help` is asked.
    pub fn puzzle(&self) -> Option<PuzzleId> {
        self.declared_puzzle().or_else(|| {
            let mut cargo = Command::new("cargo");
            cargo.args(["run", "--", "--help"]).current_dir(&self.path);
            let help = String::from_utf8(cargo.output().ok()?.stdout).ok()?;
            PuzzleId::parse(between(&help, "Advent of Code ", ",")?, between(&help, ", day ", ":")?)
        })
    }
}

fn puzzle_in(source: &str) -> Option<PuzzleId> {
    let code = source.lines().filter_map(|line| line.split("//").next());
    let code: String = code.flat_map(str::split_whitespace).collect();
    let code = code.replace('_', "");
    PuzzleId::parse(between(&code, "constYEAR:u16=", ";")?, between(&code, "constDAY:u8=", ";")?)
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}
