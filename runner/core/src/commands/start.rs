//! `start DAY` and `new`: from nothing to a day that is ready to be solved.

use std::time::Duration;

use anyhow::{Result, ensure};
use common::harness::{StatusLine, format_seconds, note, printable, read_text};

use crate::answers::{Account, is_missing, lacks_anything};
use crate::calendar::{Clock, HOUR, PuzzleId, SITE};
use crate::files::{create_folder_for, display_path};
use crate::site::{Client, Cookie, Page, Trouble, wait_for_turn};
use crate::terminal::{print_line, warn};
use crate::workspace::{Addition, MANIFEST, Started, Workspace};

/// The site's clock may be a little behind ours.
const GRACE_SECONDS: u64 = 2;
pub const NO_COOKIE: &str =
    "To have inputs downloaded, put your session cookie in ~/.adventofcode.session.";

pub fn new(puzzle: PuzzleId, title: Option<&str>) -> Result<()> {
    let day = Workspace::find()?.add_day(puzzle, title)?;
    let name = &day.files.name;
    ensure!(day.addition != Addition::Nothing, "{puzzle} is already there, as {name}");
    introduce(&day)?;
    let input = display_path(&puzzle.input());
    print_line(format!("Your input goes in {input}. To download it: cargo start {name}"))?;
    print_line(format!("Next: cargo test -p {name}"))
}

pub fn start(puzzle: PuzzleId, title: Option<&str>, clock: Clock) -> Result<()> {
    let day = Workspace::find()?.add_day(puzzle, title)?;
    introduce(&day)?;
    let input = display_path(&puzzle.input());
    let left = puzzle.unlock().saturating_sub(clock.seconds());
    let lacks_input = is_missing(&puzzle.input())?;
    if !lacks_input {
        print_line(format!("Your input is in {input}."))?;
    } else if left > HOUR {
        print_line(format!(
            "It unlocks in {}. Run this again then, for your input.",
            format_seconds(left)
        ))?;
    } else if Cookie::find()?.is_none() {
        print_line(format!("Save {}/input as {input}.\n{NO_COOKIE}", puzzle.page(SITE)))?;
    }
    if left == 0 || lacks_input && left <= HOUR {
        count_down(puzzle, clock);
        match fill(&day, clock) {
            Err(error) if Trouble::of(&error).is_some_and(|it| it.is_a_miss) => warn(&error),
            filled => filled?,
        }
    }
    print_line(format!("Next: cargo test -p {}", day.files.name))
}

pub fn announce(Started { puzzle, files, addition, .. }: &Started) -> Result<()> {
    // Only a convenience, so that the input can be saved straight away.
    let _ = create_folder_for(&puzzle.input());
    let name = &files.name;
    print_line(match addition {
        Addition::Created => format!("Created {name} for {puzzle}, and added it to {MANIFEST}."),
        Addition::Listed => format!("{puzzle} is {name}, which is now back in {MANIFEST}."),
        Addition::Nothing => format!("{puzzle} is {name}."),
    })
}

/// Also says what to open.
fn introduce(day: &Started) -> Result<()> {
    announce(day)?;
    let [example, code] =
        ["example.txt", "src/lib.rs"].map(|it| display_path(&day.files.path.join(it)));
    print_line(format!("\n  {}\n  {example}  takes the puzzle's example", day.puzzle.page(SITE)))?;
    print_line(format!("  {code}   takes the example's answers, and your solution\n"))
}

/// Gets what the site can still give: the input, accepted answers, the example and the title.
pub fn fill(day: &Started, clock: Clock) -> Result<()> {
    let is_blank = day.addition == Addition::Created || day.lacks_example() && day.lacks_title();
    match Cookie::find()? {
        Some(cookie) if is_blank || lacks_anything(day.puzzle)? => {
            let mut account = Account::new(day.puzzle, cookie, clock)?;
            account.fetch_input()?;
            fill_blanks(day, &account.fetch_answers()?)
        }
        None if is_blank => {
            wait_for_turn(clock);
            fill_blanks(day, &Client::new(day.puzzle, None, clock)?.page()?)
        }
        _ => Ok(()),
    }
}

fn fill_blanks(day: &Started, page: &Page) -> Result<()> {
    let input = read_text(&day.puzzle.input()).ok().filter(|input| !input.is_empty());
    let file = display_path(&day.files.path.join("example.txt"));
    match page.example(input.as_deref()) {
        _ if !day.lacks_example() => {}
        Some(example) => {
            day.write("example.txt", example)?;
            print_line(format!("{file} has a block of the page. That is a guess, so check it."))?;
        }
        None => print_line(format!("The page seems to have no example to put in {file}."))?,
    }
    if day.set_title(&page.title)? {
        print_line(format!("Its title is {}.", printable(&page.title)))?;
    }
    Ok(())
}

fn count_down(puzzle: PuzzleId, clock: Clock) {
    let left = || (puzzle.unlock() + GRACE_SECONDS).saturating_sub(clock.seconds());
    if left() > GRACE_SECONDS {
        note(format_args!(
            "Waiting {} for {puzzle} to unlock.",
            format_seconds(left() - GRACE_SECONDS)
        ));
    }
    let mut status = StatusLine::default();
    // The clock is read afresh each time, in case the computer has slept.
    while let left @ 1.. = left() {
        status.show(&format!("{} to go", format_seconds(left.saturating_sub(GRACE_SECONDS))));
        (clock.sleep)(Duration::from_millis(250));
    }
}
