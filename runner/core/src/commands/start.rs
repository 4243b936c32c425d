//! `start DAY` and `new`: from nothing to a day that is ready to be solved.

use anyhow::{Result, bail, ensure};
use harness::input::{check_not_in_empty_submodule, read_input};
use harness::output::{display_path, format_seconds, printable};

use super::countdown::count_down;
use crate::answers::{Account, Heard, is_input_missing, lacks_input_or_answers};
use crate::calendar::HOUR;
use crate::clock::Clock;
use crate::days::DayFinder;
use crate::files::create_folder_for;
use crate::puzzle::{PuzzleId, SITE};
use crate::site::{Client, Cookie, Page, PageNotRead, guess_example, wait_for_permit};
use crate::terminal::{print_line, warn};
use crate::workspace::{
    AddedDay, Addition, NewDay, RUNNER_MANIFEST, Workspace, add_day, set_current_day,
};

pub const HOW_TO_SET_COOKIE: &str =
    "To have inputs downloaded, put your session cookie in ~/.adventofcode.session.";

/// Does whatever is still missing for a day, and waits for one that unlocks within the hour.
pub fn start(asked: NewDay, clock: Clock) -> Result<()> {
    let puzzle = asked.puzzle;
    let workspace = Workspace::find()?;
    let has_input = !is_input_missing(&puzzle.input_path())?;
    let day = find_or_add_day(asked, clock)?;
    set_current_day(&workspace, &day.day_crate.name);
    create_input_folder(puzzle);
    announce(&day)?;
    list_what_to_open(&day)?;

    let input = display_path(&puzzle.input_path());
    let seconds_left = puzzle.unlock_time().saturating_sub(clock.seconds());
    let is_worth_waiting = !has_input && seconds_left <= HOUR;
    if has_input {
        print_line(format!("Your input is in {input}."))?;
    } else if !is_worth_waiting {
        let time_left = format_seconds(seconds_left);
        print_line(format!("It unlocks in {time_left}. Run this again then, for your input."))?;
    } else if Cookie::find()?.is_none() {
        print_line(format!("Save {}/input as {input}.\n{HOW_TO_SET_COOKIE}", puzzle.url(SITE)))?;
    }

    if seconds_left == 0 || is_worth_waiting {
        count_down(puzzle.unlock_time(), &format!("{puzzle} to unlock"), clock);
        match fetch_what_is_missing(&day, clock) {
            Ok(()) => {}
            Err(error) if error.is::<PageNotRead>() => warn(&error),
            Err(error) => return Err(error),
        }
    }
    print_line("Write your solution, and run it with: cargo solve")
}

/// Adds a day's crate, and asks the site nothing. It is an error if the day is there.
pub fn new(asked: NewDay, clock: Clock) -> Result<()> {
    let puzzle = asked.puzzle;
    let day = find_or_add_day(asked, clock)?;
    let name = &day.day_crate.name;
    ensure!(day.addition != Addition::Nothing, "{puzzle} is already there, as {name}");
    create_input_folder(puzzle);
    announce(&day)?;
    list_what_to_open(&day)?;
    let input = display_path(&puzzle.input_path());
    let argument = puzzle.as_argument();
    print_line(format!("Your input goes in {input}. To download it: cargo start {argument}"))?;
    print_line(format!("Write your solution, and run it with: cargo solve {argument}"))
}

/// Finds the puzzle's crate as `cargo solve` would, and adds whatever it lacks.
pub fn find_or_add_day(mut asked: NewDay, clock: Clock) -> Result<AddedDay> {
    let workspace = Workspace::find()?;
    let puzzle = asked.puzzle;
    if let Some(claimant) = DayFinder::new(&[], clock)?.claimant(puzzle)? {
        let name = claimant.name();
        if let Some(other) = &asked.day_crate {
            bail!(
                "{puzzle} is taken by {name}. To take {} in, give it another puzzle, in its `day!` or as \
                 in `cargo start YEAR/{}`",
                printable(&other.folder),
                puzzle.day
            );
        }
        asked.day_crate = workspace.day_named(name)?;
    }
    add_day(&workspace, asked)
}

/// Makes the folder for the puzzle's input, so that the user can save one there straight away. That
/// is only a convenience, so a failure is ignored.
pub fn create_input_folder(puzzle: PuzzleId) {
    let input = puzzle.input_path();
    let _ = check_not_in_empty_submodule(&input).and_then(|()| create_folder_for(&input));
}

/// Says which crate has the puzzle, and how much of it was added.
pub fn announce(day: &AddedDay) -> Result<()> {
    let puzzle = day.puzzle;
    let name = &day.day_crate.name;
    print_line(match day.addition {
        Addition::WholeCrate => {
            format!("Created {name} for {puzzle}, and added it to {RUNNER_MANIFEST}.")
        }
        Addition::Outline => {
            format!(
                "{puzzle} is {name}, which now has a day's outline, and is in {RUNNER_MANIFEST}."
            )
        }
        Addition::ManifestLine => {
            format!("{puzzle} is {name}, which is now in {RUNNER_MANIFEST}.")
        }
        Addition::Nothing => format!("{puzzle} is {name}."),
    })?;
    if day.addition == Addition::ManifestLine && !day.day_crate.has_usual_main() {
        let call = format!("{}::ENTRY.main()", name.replace('-', "_"));
        print_line(format!(
            "For `cargo solve`, make its `main`: fn main() -> std::process::ExitCode {{ {call} }}"
        ))?;
    }
    Ok(())
}

fn list_what_to_open(day: &AddedDay) -> Result<()> {
    let example = display_path(&day.example_file());
    let source = display_path(&day.source_file());
    print_line(format!("\n  {}", day.puzzle.url(SITE)))?;
    if day.example_file().exists() {
        print_line(format!("  {example}  is for the puzzle's example"))?;
    }
    print_line(format!("  {source}   is for the example's answers, and your solution\n"))
}

/// Gets the input, accepted answers, the example and the title from the site. It asks only if the
/// input or an answer is missing, or if the day has neither its example nor its title.
pub fn fetch_what_is_missing(day: &AddedDay, clock: Clock) -> Result<()> {
    let is_new = matches!(day.addition, Addition::WholeCrate | Addition::Outline);
    let is_untouched = is_new || (day.lacks_example() && day.lacks_title());
    if let Some(cookie) = Cookie::find()? {
        if is_untouched || lacks_input_or_answers(day.puzzle)? {
            let account = Account::new(day.puzzle, cookie, clock)?;
            account.fetch_input()?;
            let Heard { said: page, stored } = account.fetch_answers()?;
            fill_blanks(day, &page)?;
            stored?;
        }
    } else if is_untouched {
        let client = Client::new(day.puzzle, None, clock)?;
        fill_blanks(day, &client.page(wait_for_permit(clock))?)?;
    }
    Ok(())
}

/// Gives the day the page's example and title, where it has none of its own.
fn fill_blanks(day: &AddedDay, page: &Page) -> Result<()> {
    if day.lacks_example() {
        let input = read_input(&day.puzzle.input_path()).ok().filter(|input| !input.is_empty());
        let file = display_path(&day.example_file());
        if let Some(example) = guess_example(&page.code_blocks, input.as_deref()) {
            day.set_example(&example)?;
            print_line(format!(
                "Copied an example from the page to {file}. That is a guess, so check it."
            ))?;
        } else {
            print_line(format!("The page seems to have no example to put in {file}."))?;
        }
    }
    if day.lacks_title() {
        day.set_title(&page.title)?;
        print_line(format!("Its title is {}.", printable(&page.title)))?;
    }
    Ok(())
}
