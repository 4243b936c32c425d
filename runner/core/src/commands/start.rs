//! `start` and `new`: from nothing to a day that is ready to be solved.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use common::harness::{StatusLine, input_path, note, wait};

use super::fetch;
use crate::calendar::{Clock, HOUR, PuzzleId, SITE};
use crate::files::{create_folder_for, short};
use crate::site::Cookie;
use crate::terminal::print_line;
use crate::workspace::{Addition, DayCrate, MANIFEST, Workspace};

/// The site's clock may be a little behind ours.
const GRACE_SECONDS: u64 = 2;

pub fn new(puzzle: PuzzleId, title: Option<&str>) -> Result<()> {
    let (day, addition) = Workspace::find()?.add_day(puzzle, title)?;
    let name = &day.name;
    ensure!(addition != Addition::Nothing, "{puzzle} is already there, as {name}");
    let input = short(&introduce(puzzle, &day, addition)?);
    print_line(format!("Your input goes in {input}. To download it: cargo runner fetch {name}"))?;
    print_line(format!("Next: cargo test -p {name}"))
}

pub fn start(puzzle: PuzzleId, title: Option<&str>, clock: Clock) -> Result<()> {
    let (day, addition) = Workspace::find()?.add_day(puzzle, title)?;
    let input = introduce(puzzle, &day, addition)?;
    let shown = short(&input);
    let left = puzzle.unlock().saturating_sub((clock.now)());
    if !fetch::is_missing(&input)? {
        print_line(format!("Your input is in {shown}."))?;
    } else if left > HOUR {
        print_line(format!("It unlocks in {}. Run this again then, for your input.", wait(left)))?;
    } else {
        let has_cookie = Cookie::find()?.is_some();
        if !has_cookie {
            let page = puzzle.page(SITE);
            print_line(format!("Save {page}/input as {shown}."))?;
            print_line(
                "To have it downloaded, put your session cookie in ~/.adventofcode.session.",
            )?;
        }
        count_down(puzzle, clock);
        if has_cookie {
            fetch::download(puzzle, &input, clock)?;
        }
    }
    print_line(format!("Next: cargo test -p {}", day.name))
}

/// Says what to open, and gives the place of the input.
fn introduce(puzzle: PuzzleId, day: &DayCrate, addition: Addition) -> Result<PathBuf> {
    let input = input_path(puzzle.year, puzzle.day);
    // Only a convenience, so that the input can be saved straight away.
    let _ = create_folder_for(&input);
    let name = &day.name;
    print_line(match addition {
        Addition::Created => format!("Created {name} for {puzzle}, and added it to {MANIFEST}."),
        Addition::Listed => format!("{puzzle} is {name}, which is now back in {MANIFEST}."),
        Addition::Nothing => format!("{puzzle} is {name}."),
    })?;
    let [example, code] = ["example.txt", "src/lib.rs"].map(|file| short(&day.path.join(file)));
    print_line(format!("\n  {}\n  {example}  takes the puzzle's example", puzzle.page(SITE)))?;
    print_line(format!("  {code}   takes the example's answers, and your solution\n"))?;
    Ok(input)
}

fn count_down(puzzle: PuzzleId, clock: Clock) {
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
