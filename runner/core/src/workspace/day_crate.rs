//! A day's crate on disk, and which puzzle it solves.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};
use common::harness::{DayBinary, read_text};
use itertools::Itertools;

use crate::calendar::PuzzleId;
use crate::json::Object;

#[derive(Clone)]
pub struct DayCrate {
    pub name: String,
    /// From the top of the workspace, with `/` between its parts.
    pub folder: String,
    pub path: PathBuf,
    /// Does the runner leave it out?
    pub is_parked: bool,
}

impl DayCrate {
    /// Where neither the source nor the name gives it in plain numbers, only the compiler knows. If
    /// it `may_build`, this then asks the day's own `--help`.
    pub fn puzzle(&self, may_build: bool) -> Option<PuzzleId> {
        let declared = puzzle_in(&self.sources().map(|source| code(&source)).join(""));
        if declared.is_some() || !self.read("src/main.rs").contains("ENTRY.main()") {
            return declared;
        }
        let dated = self.name.trim_start_matches("day").split_once('_');
        let named = dated.and_then(|(day, year)| PuzzleId::parse(year, day)?.checked().ok());
        if named.is_some() || !may_build {
            return named;
        }
        let help = self.cargo("run").args(["--", "--help"]).output().ok()?.stdout;
        let help = String::from_utf8(help).ok()?;
        PuzzleId::parse(between(&help, "Advent of Code ", ",")?, between(&help, ", day ", ":")?)
    }

    /// Only a crate named for the day may be built. Most lack the year, which is quick to see.
    pub fn claims(&self, puzzle: PuzzleId) -> bool {
        let may_build = self.name.trim_start_matches("day").parse() == Ok(puzzle.day);
        let has_year = |text: String| text.replace('_', "").contains(&puzzle.year.to_string());
        let may_be = may_build || has_year(self.name.clone()) || self.sources().any(has_year);
        may_be && self.puzzle(may_build) == Some(puzzle)
    }

    /// Builds what `cargo run -p` would, and no other day.
    pub fn build(&self, PuzzleId { year, day }: PuzzleId) -> Result<DayBinary> {
        let mut cargo = self.cargo("build");
        cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
        let built = cargo.output().context("cannot run cargo")?;
        let messages = String::from_utf8_lossy(&built.stdout);
        let path = messages.lines().find_map(|line| Object::parse(line).ok()?.text("executable"));
        let path = path.with_context(|| format!("{} does not build", self.name))?;
        Ok(DayBinary { path: path.into(), year, day })
    }

    /// Is `text` what `example.txt` has, with an answer filled in? This builds nothing.
    pub fn has_answered_example(&self, text: &str) -> bool {
        let source = self.read("src/lib.rs").replace(".part2(", ".part1(");
        let has_answer = source.split(".part1(\"").skip(1).any(|answer| !answer.starts_with('"'));
        has_answer && self.read("example.txt").split_whitespace().eq(text.split_whitespace())
    }

    fn cargo(&self, command: &str) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args([command, "--bin", &self.name, "--manifest-path"]);
        cargo.arg(self.path.join("Cargo.toml"));
        cargo
    }

    fn sources(&self) -> impl Iterator<Item = String> {
        let files = fs::read_dir(self.path.join("src")).into_iter().flatten().flatten();
        files.filter_map(|file| read_text(&file.path()).ok())
    }

    fn read(&self, file: &str) -> String {
        read_text(&self.path.join(file)).unwrap_or_default()
    }
}

/// Source without its comments, its strings, its white space and the `_` in numbers. A real lexer
/// would refuse a day that is half written.
fn code(source: &str) -> String {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("#\"", "\"#"), ("'\"", "'"), ("\"", "\"")];
    let unescaped = source.replace(r"\\", "").replace("\\\"", "");
    let mut rest = unescaped.as_str();
    let mut code = String::new();
    while let Some(at) = rest.find(['/', '#', '\'', '"']) {
        code += &rest[..at];
        // A mark that starts none of those is dropped alone.
        let skipped = SKIPPED.into_iter().find(|(start, _)| rest[at..].starts_with(start));
        let (start, end) = skipped.unwrap_or((&rest[at..=at], ""));
        rest = rest[at + start.len()..].split_once(end).map_or("", |(_, after)| after);
    }
    (code + rest).split_whitespace().collect::<String>().replace('_', "")
}

/// Only the keys of `day!` and the constants of `impl Day` count, and only if they all agree.
fn puzzle_in(code: &str) -> Option<PuzzleId> {
    let numbers = |start, year, day, end| {
        let declarations = code.split(start).skip(1);
        declarations.filter_map(move |it| between(it, year, end).zip(between(it, day, end)))
    };
    let of_trait = numbers("Day<", "constYEAR:u16=", "constDAY:u8=", ";");
    let (year, day) =
        numbers("day!", "year:", "day:", ",").chain(of_trait).all_equal_value().ok()?;
    PuzzleId::parse(year, day)
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}

#[test]
fn nothing_but_the_days_own_numbers_is_taken_for_its_puzzle() {
    let own = "impl<'a> Day<'a> for It<'a> { const YEAR: u16 = 2_019; const DAY: u8 = 5;";
    for other in [
        "const YEAR: u16 = 365; const DAY: u8 = 24;",
        r#"const TITLE: &str = "\" day! { year: 2015, day: 1, } \\";"#,
        r##"const A: &str = r#"" day!(year: 2015, day: 1, "#;"##,
        r#"const A: [char; 2] = ['"', '\"']; const B: &str = "https://";"#,
        "/* day!(year: 2015, day: 1, */ // it's a \"\n",
    ] {
        for source in [format!("{other} {own}"), format!("{own} {other}")] {
            assert_eq!(
                puzzle_in(&code(&source)),
                Some(PuzzleId { year: 2019, day: 5 }),
                "{source}"
            );
        }
    }
    assert_eq!(puzzle_in(&code(&format!("{own} day!(year: 2015, day: 1, both: f)"))), None);
    assert_eq!(
        puzzle_in(&code(&format!("const YEAR: u16 = 2015; {}", own.replace("2_019", "Y")))),
        None
    );
}
