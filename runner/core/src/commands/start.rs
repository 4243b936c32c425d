//! `start` and `new`: from nothing to a day that is ready to be solved.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use common::harness::{StatusLine, describe, input_path, note, printable, wait};

use super::{fetch, year};
use crate::calendar::{Clock, HOUR, PuzzleId, SITE};
use crate::files::{create_folder_for, short};
use crate::site::{Client, Cookie};
use crate::store::Record;
use crate::terminal::print_line;
use crate::workspace::{Addition, DayCrate, MANIFEST, Workspace};

/// The site's clock may be a little behind ours.
const GRACE_SECONDS: u64 = 2;
const NO_COOKIE: &str =
    "To have inputs downloaded, put your session cookie in ~/.adventofcode.session.";

pub fn new(puzzle: PuzzleId, title: Option<&str>) -> Result<()> {
    let day = Started::add(puzzle, title)?;
    let name = &day.files.name;
    ensure!(day.addition != Addition::Nothing, "{puzzle} is already there, as {name}");
    day.introduce()?;
    let input = short(&day.input);
    print_line(format!("Your input goes in {input}. To download it: cargo runner fetch {name}"))?;
    print_line(format!("Next: cargo test -p {name}"))
}

pub fn start(puzzle: PuzzleId, title: Option<&str>, clock: Clock) -> Result<()> {
    let day = Started::add(puzzle, title)?;
    day.introduce()?;
    let input = short(&day.input);
    let left = puzzle.unlock().saturating_sub(clock.seconds());
    let lacks_input = fetch::is_missing(&day.input)?;
    let will_download = lacks_input && left <= HOUR && Cookie::find()?.is_some();
    if !lacks_input {
        print_line(format!("Your input is in {input}."))?;
    } else if left > HOUR {
        print_line(format!("It unlocks in {}. Run this again then, for your input.", wait(left)))?;
    } else if !will_download {
        print_line(format!("Save {}/input as {input}.\n{NO_COOKIE}", puzzle.page(SITE)))?;
    }
    if left == 0 || lacks_input && left <= HOUR {
        count_down(puzzle, clock);
        if will_download {
            fetch::download(puzzle, &day.input, clock)?;
        }
        let _ = day.fill_from_page(will_download, clock).inspect_err(fetch::note_unread);
    }
    print_line(format!("Next: cargo test -p {}", day.files.name))
}

/// A day that cannot be added is passed over, so that it does not keep the others out.
pub fn start_year(year: u16, clock: Clock) -> Result<()> {
    Workspace::find()?.days()?;
    let has_cookie = Cookie::find()?.is_some();
    let mut left_out = 0;
    year::each_day(year, clock, |puzzle| {
        let Ok(day) = Started::add(puzzle, None).inspect_err(|error| note(describe(error))) else {
            left_out += 1;
            return Ok(());
        };
        if day.addition != Addition::Nothing {
            day.announce()?;
        }
        let will_download = has_cookie && fetch::is_missing(&day.input)?;
        if will_download {
            fetch::download(puzzle, &day.input, clock)?;
        }
        day.fill_from_page(will_download, clock)
    })?;
    if !has_cookie {
        print_line(NO_COOKIE)?;
    }
    ensure!(left_out == 0, "{left_out} of the days could not be added");
    print_line(format!("Next: cargo runner {year}"))
}

/// A day whose crate is there.
struct Started {
    puzzle: PuzzleId,
    workspace: Workspace,
    files: DayCrate,
    addition: Addition,
    has_own_title: bool,
    input: PathBuf,
}

impl Started {
    fn add(puzzle: PuzzleId, title: Option<&str>) -> Result<Self> {
        let workspace = Workspace::find()?;
        let (files, addition) = workspace.add_day(puzzle, title)?;
        let input = input_path(puzzle.year, puzzle.day);
        Ok(Self { puzzle, workspace, files, addition, has_own_title: title.is_some(), input })
    }

    fn announce(&self) -> Result<()> {
        // Only a convenience, so that the input can be saved straight away.
        let _ = create_folder_for(&self.input);
        let Self { puzzle, files: DayCrate { name, .. }, .. } = self;
        print_line(match self.addition {
            Addition::Created => {
                format!("Created {name} for {puzzle}, and added it to {MANIFEST}.")
            }
            Addition::Listed => format!("{puzzle} is {name}, which is now back in {MANIFEST}."),
            Addition::Nothing => format!("{puzzle} is {name}."),
        })
    }

    /// Also says what to open.
    fn introduce(&self) -> Result<()> {
        self.announce()?;
        let [example, code] =
            ["example.txt", "src/lib.rs"].map(|it| short(&self.files.path.join(it)));
        print_line(format!(
            "\n  {}\n  {example}  takes the puzzle's example",
            self.puzzle.page(SITE)
        ))?;
        print_line(format!("  {code}   takes the example's answers, and your solution\n"))
    }

    /// Reads the page for a new day, or for an untouched one that has missed it: one that was added
    /// before it unlocked, or whose `start` was stopped.
    fn fill_from_page(&self, has_new_input: bool, clock: Clock) -> Result<()> {
        let Self { puzzle, workspace, files, .. } = self;
        let has_missed_it =
            files.lacks_example(workspace) && (has_new_input || files.lacks_title(*puzzle));
        if self.addition != Addition::Created && !has_missed_it {
            return Ok(());
        }
        let page = Client::with_or_without_cookie(*puzzle, clock)?.page();
        let Some(page) = fetch::page_or_note(page)? else { return Ok(()) };
        // The title comes last, as it shows that the page has been read.
        if page.shows_an_answer() {
            fetch::keep_accepted(&page, &mut Record::lock(&self.input)?)?;
        }
        if let Some(block) = page.code_block.filter(|_| files.lacks_example(workspace)) {
            files.set_example(&block)?;
            let example = short(&files.path.join("example.txt"));
            print_line(format!(
                "{example} has the page's first code block. That is a guess, so check it."
            ))?;
        }
        if !self.has_own_title && files.set_title(*puzzle, &page.title)? {
            print_line(format!("Its title is {}.", printable(&page.title)))?;
        }
        Ok(())
    }
}

fn count_down(puzzle: PuzzleId, clock: Clock) {
    let left = || (puzzle.unlock() + GRACE_SECONDS).saturating_sub(clock.seconds());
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
