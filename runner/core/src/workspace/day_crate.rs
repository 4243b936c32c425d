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
    /// The puzzle, if the source or the name gives it in plain numbers. This builds nothing.
    fn declared_puzzle(&self) -> Option<PuzzleId> {
        let of_name = || {
            let (day, year) = self.name.strip_prefix("day")?.split_once('_')?;
            PuzzleId::parse(year, day)?.checked().ok().filter(|_| self.has_main())
        };
        let files = fs::read_dir(self.path.join("src")).into_iter().flatten().flatten();
        let sources = files.filter_map(|file| read_text(&file.path()).ok());
        puzzle_in(&sources.map(|source| code(&source)).join("")).or_else(of_name)
    }

    /// Where that is not plain, only the compiler knows, so the day's own `--help` is asked.
    pub fn puzzle(&self) -> Option<PuzzleId> {
        let declared = self.declared_puzzle();
        if declared.is_some() || !self.has_main() {
            return declared;
        }
        let help = self.cargo().args(["run", "--", "--help"]).output().ok()?.stdout;
        let help = String::from_utf8(help).ok()?;
        PuzzleId::parse(between(&help, "Advent of Code ", ",")?, between(&help, ", day ", ":")?)
    }

    /// The compiler is asked only about a crate that is named for that day.
    pub fn claims(&self, puzzle: PuzzleId) -> bool {
        let is_named_so = self.name == format!("day{:02}", puzzle.day);
        Some(puzzle) == if is_named_so { self.puzzle() } else { self.declared_puzzle() }
    }

    /// Builds what `cargo run -p` would, and no other day.
    pub fn build(&self, PuzzleId { year, day }: PuzzleId) -> Result<DayBinary> {
        let mut cargo = self.cargo();
        cargo.args(["build", "--bin", &self.name, "--message-format=json-render-diagnostics"]);
        let built = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
        let messages = String::from_utf8_lossy(&built.stdout);
        let path = messages.lines().find_map(|line| Object::parse(line).ok()?.text("executable"));
        let path = path.with_context(|| format!("{} does not build", self.name))?;
        Ok(DayBinary { path: path.into(), year, day })
    }

    fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.path);
        cargo
    }

    fn has_main(&self) -> bool {
        read_text(&self.path.join("src/main.rs")).is_ok_and(|main| main.contains("ENTRY.main()"))
    }
}

/// Source without its comments, its strings, its white space and the `_` in numbers. A real lexer
/// would refuse a day that is half written.
fn code(source: &str) -> String {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("r#\"", "\"#"), ("'\"", "'"), ("\"", "\"")];
    let unescaped = source.replace(r"\\", "").replace("\\\"", "");
    let mut rest = unescaped.as_str();
    let mut code = String::new();
    while let Some(next) = rest.chars().next() {
        if let Some((start, end)) = SKIPPED.iter().find(|(start, _)| rest.starts_with(start)) {
            rest = rest[start.len()..].split_once(end).map_or("", |(_, after)| after);
        } else {
            code.extend((!next.is_whitespace() && next != '_').then_some(next));
            rest = &rest[next.len_utf8()..];
        }
    }
    code
}

/// Only the keys of `day!` and the constants of `impl Day` count, and only if they all agree.
fn puzzle_in(code: &str) -> Option<PuzzleId> {
    let of_macro = code
        .split("day!")
        .skip(1)
        .filter_map(|keys| Some((between(keys, "year:", ",")?, between(keys, "day:", ",")?)));
    let of_trait = code.split("Day<'").skip(1).filter_map(|items| {
        Some((between(items, "constYEAR:u16=", ";")?, between(items, "constDAY:u8=", ";")?))
    });
    let (year, day) = of_macro.chain(of_trait).all_equal_value().ok()?;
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
