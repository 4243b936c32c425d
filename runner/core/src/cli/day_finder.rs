//! Finds the puzzle or the day that a name stands for.

use std::env;

use anyhow::{Error, Result};
use common::Entry;
use common::harness::{UsageError, printable};
use itertools::Itertools;

use super::day_name::{DayName, EXPECTED_A_DAY};
use crate::answers::Solution;
use crate::calendar::latest_year;
use crate::clock::Clock;
use crate::files::exists;
use crate::puzzle::PuzzleId;
use crate::workspace::{DayCrate, Listing, RUNNER_MANIFEST, Workspace};

#[derive(Clone, Copy)]
pub struct DayFinder<'a> {
    /// The days that this executable links. `cargo start` and `cargo submit` link none.
    pub days: &'a [&'static Entry],
    /// The value of `--year`.
    pub year: Option<u16>,
    pub clock: Clock,
}

/// A day that a name may stand for, whether it is linked or only a crate on disk.
struct Candidate {
    name: String,
    puzzle: PuzzleId,
}

impl DayFinder<'_> {
    /// The puzzle that a name means. It need not have a crate yet.
    pub fn puzzle(&self, name: &DayName) -> Result<PuzzleId> {
        let puzzle = match name {
            DayName::Puzzle(puzzle) => *puzzle,
            DayName::Number(day) => PuzzleId { year: self.default_year()?, day: *day },
            DayName::Crate(name) => self.puzzle_of_crate(name)?,
            DayName::Unlisted(day) => {
                let puzzle = day.require_puzzle()?;
                // Anywhere else, `start` would overlook the crate and add a second one.
                if !day.is_in_usual_place(puzzle) {
                    return Err(not_listed(day));
                }
                puzzle
            }
            DayName::Year(year) => {
                return Err(usage_error(format!("{EXPECTED_A_DAY}, not all of {year}")));
            }
        };
        self.check_year(puzzle.year)?;
        Ok(puzzle)
    }

    /// Fails if `--year` names another year.
    pub fn check_year(&self, year: u16) -> Result<()> {
        match self.year {
            Some(option) if option != year => {
                Err(usage_error(format!("that is in {year}, but --year says {option}")))
            }
            _ => Ok(()),
        }
    }

    pub fn todays_puzzle(&self) -> Result<PuzzleId> {
        let no_puzzle = "no puzzle unlocks today, so name a day, as in `cargo start 2023/5`";
        PuzzleId::of_today(self.clock.seconds()).ok_or_else(|| usage_error(no_puzzle))
    }

    /// The linked day that a name means, with no guessing.
    pub fn linked_day(&self, name: &DayName) -> Result<&'static Entry> {
        let index = self.choose(name, &self.linked_candidates())?;
        Ok(self.days[index])
    }

    /// The linked day to run. Unless `--year` is given, a number that the default year lacks means
    /// the one crate that has that day.
    pub fn day_to_run(&self, name: &DayName) -> Result<&'static Entry> {
        if let DayName::Number(day) = *name
            && self.year.is_none()
        {
            let puzzle = self.puzzle(name)?;
            let candidates = self.linked_candidates();
            if candidates.iter().all(|candidate| candidate.puzzle != puzzle) {
                let index = only_match(&candidates, |candidate| candidate.puzzle.day == day)
                    .map_err(|matches| no_single_day(&format!("day {day}"), &matches))?;
                return Ok(self.days[index]);
            }
        }
        self.linked_day(name)
    }

    /// The linked days that a name in `--only` or `--skip` stands for. A day that `--year` leaves
    /// out gives an empty list, and no error.
    pub fn days_in_list(&self, name: &DayName) -> Result<Vec<&'static Entry>> {
        if let DayName::Year(year) = *name {
            return Ok(self.days.iter().copied().filter(|entry| entry.year == year).collect());
        }
        let is_in_year = |year| Self { year: Some(year), ..*self }.linked_day(name).is_ok();
        match self.day_to_run(name) {
            Ok(entry) => Ok(vec![entry]),
            Err(_) if self.year.is_some() && self.days.iter().any(|it| is_in_year(it.year)) => {
                Ok(Vec::new())
            }
            Err(error) => Err(error),
        }
    }

    /// The day whose answer `submit` is to send, with no guessing. If this executable links no day,
    /// it is looked for among the workspace's crates.
    pub fn solution(&self, name: &DayName) -> Result<Solution<'static>> {
        if !self.days.is_empty() {
            return Ok(Solution::linked(self.linked_day(name)?, self.days));
        }
        let puzzle = self.puzzle(name)?;
        let workspace = Workspace::find()?;
        let mut crates = workspace.days()?;
        crates.retain(|day| day.listing == Listing::Linked);
        let claimants = crates.iter().filter(|day| day.claims(puzzle)).collect_vec();
        let candidates = if claimants.is_empty() {
            crates_solving_day(&crates, puzzle.day)?
        } else {
            claimants.iter().map(|day| Candidate { name: day.name.clone(), puzzle }).collect()
        };
        let chosen = &candidates[self.choose(name, &candidates)?];
        let day = workspace.day_named(&chosen.name)?;
        let claimant_names = claimants.iter().map(|day| day.name.clone()).collect();
        Ok(Solution::in_crate(day, puzzle, claimant_names))
    }

    /// The index of the one candidate that a name means.
    fn choose(&self, name: &DayName, candidates: &[Candidate]) -> Result<usize> {
        if let DayName::Unlisted(day) = name {
            return Err(not_listed(day));
        }
        if let DayName::Crate(wanted) = name {
            let index = only_match(candidates, |candidate| candidate.name == *wanted)
                .map_err(|matches| no_single_day(&printable(wanted), &matches))?;
            self.check_year(candidates[index].puzzle.year)?;
            return Ok(index);
        }
        let puzzle = self.puzzle(name)?;
        let matches = match only_match(candidates, |candidate| candidate.puzzle == puzzle) {
            Ok(index) => return Ok(index),
            Err(matches) => matches,
        };
        let has_default_year = matches!(name, DayName::Number(_)) && self.year.is_none();
        if matches.is_empty() && has_default_year && !is_parked(puzzle) {
            let same_day = candidates.iter().filter(|it| it.puzzle.day == puzzle.day);
            match same_day.collect_vec()[..] {
                [] => {}
                [other] => return Err(only_in_another_year(puzzle, other)),
                ref others => return Err(only_in_other_years(puzzle, others)),
            }
        }
        Err(no_single_day(&puzzle.to_string(), &matches))
    }

    fn linked_candidates(&self) -> Vec<Candidate> {
        let candidate =
            |entry: &&Entry| Candidate { name: entry.name.to_owned(), puzzle: PuzzleId::of(entry) };
        self.days.iter().map(candidate).collect()
    }

    /// The puzzle of the crate with that name. If there is none yet, the name itself must tell.
    fn puzzle_of_crate(&self, name: &str) -> Result<PuzzleId> {
        if let Some(entry) = self.days.iter().find(|entry| entry.name == name) {
            return Ok(PuzzleId::of(entry));
        }
        if let Ok(day) = Workspace::find().and_then(|workspace| workspace.day_named(name))
            && exists(&day.path.join("src"))
        {
            return day.require_puzzle();
        }
        match DayName::implied_by_crate_name(name) {
            Some(implied) => self.puzzle(&implied),
            None => Err(usage_error(EXPECTED_A_DAY)),
        }
    }

    /// The year of a day that is only a number: `--year`, else `AOC_YEAR`, else the latest event's.
    fn default_year(&self) -> Result<u16> {
        if let Some(year) = self.year {
            return Ok(year);
        }
        let variable = env::var_os("AOC_YEAR").unwrap_or_default();
        let variable = printable(variable.to_string_lossy().trim());
        if variable.is_empty() {
            return Ok(latest_year(self.clock.seconds()));
        }
        variable.parse().map_err(|_| {
            usage_error(format!("AOC_YEAR should be a year, such as 2023, not `{variable}`"))
        })
    }
}

/// The crates that solve that day of December, in any year. If a crate such as `day05` must be
/// built to learn its year, and does not build, the user gets the compiler's error.
fn crates_solving_day(crates: &[DayCrate], day: u8) -> Result<Vec<Candidate>> {
    let mut candidates = Vec::new();
    for day_crate in crates {
        let puzzle = if day_crate.is_named_for(day) {
            Some(day_crate.require_puzzle()?)
        } else {
            day_crate.puzzle_in_files()
        };
        if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.day == day) {
            candidates.push(Candidate { name: day_crate.name.clone(), puzzle });
        }
    }
    Ok(candidates)
}

/// The index of the only candidate that fits. If there is none, or several, the error lists those.
fn only_match(
    candidates: &[Candidate],
    fits: impl Fn(&Candidate) -> bool,
) -> Result<usize, Vec<&Candidate>> {
    let indexes = candidates.iter().positions(fits).collect_vec();
    match indexes[..] {
        [only] => Ok(only),
        _ => Err(indexes.into_iter().map(|index| &candidates[index]).collect()),
    }
}

/// The error for a name that matches no day, or several. `wanted` is that name in words.
fn no_single_day(wanted: &str, matches: &[&Candidate]) -> Error {
    if matches.is_empty() {
        return usage_error(format!(
            "this runner has no {wanted}. If it is parked, take `optional` off its line in \
             {RUNNER_MANIFEST}. If it is missing, `cargo start DAY` adds it"
        ));
    }
    usage_error(format!("{wanted} could be any of these: {}", list_of(matches)))
}

/// The error for a number that the default year lacks, while `other` has it in another year.
fn only_in_another_year(wanted: PuzzleId, other: &Candidate) -> Error {
    let Candidate { name, puzzle } = other;
    // From the current folder, the crate's name may be the path of another day.
    let argument = match DayName::from_argument(name) {
        Ok(DayName::Crate(meant)) if meant == *name => meant,
        _ => puzzle.as_argument(),
    };
    usage_error(format!(
        "this runner has no {wanted}, but {name} is {puzzle}. If you mean that day, write \
         {argument}, or set AOC_YEAR to {} in .cargo/config.toml",
        puzzle.year
    ))
}

/// The error for a number that the default year lacks, while several other years have it.
fn only_in_other_years(wanted: PuzzleId, others: &[&Candidate]) -> Error {
    usage_error(format!(
        "this runner has no {wanted}, but it has these: {}. Name the one that you mean, or set \
         AOC_YEAR to its year in .cargo/config.toml",
        list_of(others)
    ))
}

/// Lists days for a message, as in `day02 (2023/2), day02_2022 (2022/2)`.
fn list_of(days: &[&Candidate]) -> String {
    days.iter().map(|day| format!("{} ({})", day.name, day.puzzle.as_argument())).join(", ")
}

/// The error for a crate that the runner's manifest lacks.
fn not_listed(day: &DayCrate) -> Error {
    let name = printable(&day.name);
    let folder = printable(&day.folder);
    usage_error(format!(
        "{folder} is not in {RUNNER_MANIFEST}. To add it, put this line among the dependencies \
         there: {name} = {{ path = \"../{folder}\" }}"
    ))
}

/// Does a parked crate solve the puzzle?
fn is_parked(puzzle: PuzzleId) -> bool {
    let days = Workspace::find().and_then(|workspace| workspace.days()).unwrap_or_default();
    days.iter().any(|day| day.listing == Listing::Parked && day.puzzle_in_files() == Some(puzzle))
}

/// An error that makes the command line a bad one, with exit code 2.
pub fn usage_error(message: impl Into<String>) -> Error {
    UsageError(message.into()).into()
}
