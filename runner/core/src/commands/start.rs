//! `start` and `new`: from nothing to a day that is ready to be solved.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use common::harness::{BadFlag, StatusLine, input_path, note, wait};

use super::fetch;
use crate::calendar::{HOUR, Puzzle, SITE};
use crate::cli::day_name::{DayName, Naming};
use crate::clock::Clock;
use crate::files::{create_folder_for, short};
use crate::site::Cookie;
use crate::terminal::say;
use crate::workspace::{DayCrate, Was, Workspace, ensure_crate};

/// The site's clock may be a little behind ours.
const GRACE_SECONDS: u64 = 2;

pub fn new(puzzle: Puzzle, title: Option<String>) -> Result<()> {
    let (puzzle, workspace) = (puzzle.checked()?, Workspace::find()?);
    let day = ensure_crate(&workspace, puzzle, title.as_deref())?;
    ensure!(day.was != Was::There, "{puzzle} is already there, as {}", day.name);
    let input = short(&introduce(&workspace, puzzle, &day)?);
    let name = day.name;
    say(format!("Your input goes in {input}. To download it: cargo runner fetch {name}"))?;
    say(format!("Next: cargo test -p {name}"))
}

pub fn start(
    name: Option<DayName>,
    naming: Naming,
    title: Option<String>,
    clock: Clock,
) -> Result<()> {
    let workspace = Workspace::find()?;
    let puzzle = match &name {
        Some(name @ DayName::Crate(folder)) => match workspace.puzzle_of(folder) {
            Some(puzzle) => naming.of_the_year(puzzle)?,
            None => naming.puzzle(name)?,
        },
        Some(name) => naming.puzzle(name)?,
        None => Puzzle::of_today(naming.now).ok_or_else(|| {
            BadFlag("no puzzle unlocks today, so name a day, as in `cargo start 2023/5`".into())
        })?,
    };
    let day = ensure_crate(&workspace, puzzle.checked()?, title.as_deref())?;
    let input = introduce(&workspace, puzzle, &day)?;
    let (shown, left) = (short(&input), puzzle.unlock().saturating_sub(naming.now));

    if !fetch::is_missing(&input)? {
        say(format!("Your input is in {shown}."))?;
    } else if left > HOUR {
        say(format!("It unlocks in {}. Run this again then, for your input.", wait(left)))?;
    } else {
        let has_cookie = Cookie::find()?.is_some();
        if !has_cookie {
            let page = puzzle.page(SITE);
            say(format!("Save {page}/input as {shown}."))?;
            say("To have it downloaded, put your session cookie in ~/.adventofcode.session.")?;
        }
        count_down(puzzle, clock);
        if has_cookie {
            fetch::download(puzzle, &input, clock)?;
        }
    }
    say(format!("Next: cargo test -p {}", day.name))
}

/// Says what to open, and gives the place of the input.
fn introduce(workspace: &Workspace, puzzle: Puzzle, day: &DayCrate) -> Result<PathBuf> {
    let input = workspace.path(input_path(puzzle.year, puzzle.day));
    // Only a convenience, so that the input can be saved straight away.
    let _ = create_folder_for(&input);
    let (name, page) = (&day.name, puzzle.page(SITE));
    let file = |file| short(&workspace.path(Path::new(name).join(file)));
    say(match day.was {
        Was::Unlisted => format!("{puzzle} is {name}, which is now back in runner/Cargo.toml."),
        Was::Missing => format!("Created {name} for {puzzle}, and added it to runner/Cargo.toml."),
        Was::There => format!("{puzzle} is {name}."),
    })?;
    say(format!(
        "\n  {page}\n  {}  takes the puzzle's example\n  {}   takes the example's answers, and your solution\n",
        file("example.txt"),
        file("src/lib.rs")
    ))?;
    Ok(input)
}

fn count_down(puzzle: Puzzle, clock: Clock) {
    let left = || (puzzle.unlock() + GRACE_SECONDS).saturating_sub((clock.now)());
    if left() > GRACE_SECONDS {
        note(format_args!("Waiting {} for {puzzle} to unlock.", wait(left() - GRACE_SECONDS)));
    }
    let mut status = StatusLine::default();
    // The clock is read afresh each time, in case the computer has slept.
    while let left @ 1.. = left() {
        status.show(&format!("{} to go", wait(left.saturating_sub(GRACE_SECONDS))));
        (clock.sleep)(Duration::from_millis(250));
    }
}
