//! Tells a player's own code from what `cargo new` has written, and says how that becomes a day.

use std::path::Path;

use anyhow::{Error, anyhow};
use harness::input::{exists, read_text};

use super::DayCrate;
use crate::puzzle::PuzzleId;

/// What `cargo new` puts in a program and in a library, and an empty file, with no white space.
const PLACEHOLDERS: [&str; 3] = [
    r#"fnmain(){println!("Hello,world!");}"#,
    "pubfnadd(left:u64,right:u64)->u64{left+right}#[cfg(test)]modtests{usesuper::*;\
     #[test]fnit_works(){letresult=add(2,2);assert_eq!(result,4);}}",
    "",
];

/// Would a source file that is written at `path` lose nothing of the player's?
pub fn is_placeholder(path: &Path) -> bool {
    let is_known = |text: String| PLACEHOLDERS.contains(&&*text.replace(char::is_whitespace, ""));
    !exists(path) || read_text(path).is_ok_and(is_known)
}

/// The error for a crate whose code is not a day yet. It has the lines that make it `puzzle`.
pub fn how_to_become(DayCrate { folder, path, .. }: &DayCrate, puzzle: PuzzleId) -> Error {
    let PuzzleId { year, day } = puzzle;
    let mut steps =
        format!("If it is not for {puzzle}, rename its folder, in any `members` too. Otherwise:\n");
    if !is_placeholder(&path.join("src/main.rs")) {
        steps += &format!(
            "Move the code in {folder}/src/main.rs to lib.rs beside it, and delete main.rs.\n"
        );
    }
    steps += &format!(
        r#"See that {folder}/src/lib.rs has these lines, with your functions' names. Each takes the
input as a `&str`, and returns its answer. Leave out `part2: part2` if you have none yet.

common::day! {{
    year: {year}, day: {day}, title: "Day {day}",
    examples: &[common::Example::new(include_str!("../example.txt")).part1("").part2("")],
    part1: part1, part2: part2,
}}

Then run: cargo start {year}/{day}"#
    );
    anyhow!("{folder} has code of your own that is not a day yet, so nothing was changed.\n{steps}")
}
