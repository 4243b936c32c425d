//! `start` and `new`: from nothing to a day that is ready to be solved.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use common::harness::{StatusLine, input_path, note, printable, read_text, wait};

use crate::answers::{Account, Missed, is_missing, lacks_anything};
use crate::calendar::{Clock, HOUR, PuzzleId, SITE};
use crate::files::{create_folder_for, short};
use crate::site::{Client, Cookie, Page};
use crate::store::Record;
use crate::terminal::print_line;
use crate::workspace::{Addition, DayCrate, MANIFEST, Workspace};

/// The site's clock may be a little behind ours.
const GRACE_SECONDS: u64 = 2;
pub const NO_COOKIE: &str =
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
    let lacks_input = is_missing(&day.input)?;
    if !lacks_input {
        print_line(format!("Your input is in {input}."))?;
    } else if left > HOUR {
        print_line(format!("It unlocks in {}. Run this again then, for your input.", wait(left)))?;
    } else if Cookie::find()?.is_none() {
        print_line(format!("Save {}/input as {input}.\n{NO_COOKIE}", puzzle.page(SITE)))?;
    }
    if left == 0 || lacks_input && left <= HOUR {
        count_down(puzzle, clock);
        match day.fill(clock) {
            Err(error) if error.is::<Missed>() => Missed::note(&error),
            filled => filled?,
        }
    }
    print_line(format!("Next: cargo test -p {}", day.files.name))
}

/// A day whose crate is there.
pub struct Started {
    puzzle: PuzzleId,
    workspace: Workspace,
    files: DayCrate,
    addition: Addition,
    has_own_title: bool,
    input: PathBuf,
}

impl Started {
    pub fn add(puzzle: PuzzleId, title: Option<&str>) -> Result<Self> {
        let workspace = Workspace::find()?;
        let (files, addition) = workspace.add_day(puzzle, title)?;
        let input = input_path(puzzle.year, puzzle.day);
        Ok(Self { puzzle, workspace, files, addition, has_own_title: title.is_some(), input })
    }

    pub fn announce(&self) -> Result<&Self> {
        // Only a convenience, so that the input can be saved straight away.
        let _ = create_folder_for(&self.input);
        let Self { puzzle, files: DayCrate { name, .. }, .. } = self;
        print_line(match self.addition {
            Addition::Created => {
                format!("Created {name} for {puzzle}, and added it to {MANIFEST}.")
            }
            Addition::Listed => format!("{puzzle} is {name}, which is now back in {MANIFEST}."),
            Addition::Nothing => format!("{puzzle} is {name}."),
        })?;
        Ok(self)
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

    /// Gets what the site can still give: the input, accepted answers, the example and the title.
    pub fn fill(&self, clock: Clock) -> Result<()> {
        let Self { puzzle, workspace, files, .. } = self;
        let has_cookie = Cookie::find()?.is_some();
        let is_blank = files.lacks_example(workspace) && files.lacks_title(*puzzle);
        let is_new = self.addition == Addition::Created;
        if !(is_new || is_blank || has_cookie && lacks_anything(*puzzle)?) {
            return Ok(());
        }
        let mut account = Account::new(Client::with_or_without_cookie(*puzzle, clock)?);
        if has_cookie {
            account.fetch_input()?;
        }
        let page = account.page()?;
        self.fill_blanks(&page)?;
        if has_cookie {
            account.take_page(&page, &mut Record::lock(&self.input)?)?;
        }
        Ok(())
    }

    fn fill_blanks(&self, page: &Page) -> Result<()> {
        if self.files.lacks_example(&self.workspace) {
            let input = read_text(&self.input).ok().filter(|input| !input.is_empty());
            let file = short(&self.files.path.join("example.txt"));
            if let Some(example) = page.example(input.as_deref()) {
                self.files.set_example(example)?;
                print_line(format!(
                    "{file} has a block from the page. That is a guess, so check it."
                ))?;
            } else {
                print_line(format!(
                    "The page seems to have no example, so {file} is left to you."
                ))?;
            }
        }
        if !self.has_own_title && self.files.set_title(self.puzzle, &page.title)? {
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
