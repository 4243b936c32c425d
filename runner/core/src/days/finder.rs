//! Looks a name up in the one list of candidates.

use std::env;
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Error, Result, ensure};
use harness::output::{UsageError, note, printable};
use harness::{Description, Entry, NamedPuzzle};
use itertools::Itertools;

use super::candidate::Candidate;
use super::errors::{
    Found, could_be_any, no_such_day, not_listed, only_in_other_years, only_under_other_names,
    usage_error,
};
use super::name::{DayName, EXPECTED_A_DAY};
use crate::calendar::latest_year;
use crate::clock::Clock;
use crate::puzzle::PuzzleId;
use crate::workspace::{DayCrate, Workspace, current_day, set_current_day};

pub struct DayFinder {
    /// The days that this executable links, and then the other crates in the runner's manifest.
    candidates: Vec<Candidate>,
    workspace: Option<Workspace>,
    /// The value of `--year`.
    pub year: Option<u16>,
    pub clock: Clock,
}

/// What becomes of a number that the default year lacks, if just one other year has that day.
#[derive(Clone, Copy, PartialEq)]
pub enum OtherYear {
    /// It means that day, unless `--year` is given. That does no harm where a day is only run.
    IsTaken,
    /// It is an error, which names that day.
    IsSuggested,
}

impl DayFinder {
    /// Lists the `linked` days, and the crates of the workspace if this is inside one.
    pub fn new(linked: &[&Entry], clock: Clock) -> Result<Self> {
        let workspace = Workspace::find().ok();
        let mut crates = match &workspace {
            Some(workspace) => workspace.days()?,
            None => Vec::new(),
        };
        let mut candidates = Vec::new();
        for entry in linked {
            let index = crates.iter().position(|day_crate| day_crate.name == entry.name);
            let folder = index.map(|index| crates.remove(index).path);
            candidates.push(Candidate::Linked { day: Description::of(entry)?, folder });
        }
        candidates.extend(crates.into_iter().map(Candidate::Crate));
        Ok(Self { candidates, workspace, year: None, clock })
    }

    /// The days that this executable links.
    pub fn linked(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|day| matches!(day, Candidate::Linked { .. }))
    }

    /// The puzzles of the workspace's days, in order, as far as `--year` leaves them. A parked day may not
    /// build, so it counts only if its files tell its puzzle.
    pub fn own_puzzles(&self) -> Result<Vec<PuzzleId>> {
        let mut puzzles = Vec::new();
        for day in &self.candidates {
            match day {
                Candidate::Linked { .. } => puzzles.push(day.puzzle()?),
                Candidate::Crate(day_crate) => puzzles.extend(day_crate.puzzle_in_files()),
            }
        }
        puzzles.retain(|puzzle| self.year.is_none_or(|year| year == puzzle.year));
        Ok(puzzles.into_iter().sorted_by_key(|it| (it.year, it.day)).dedup().collect())
    }

    /// Names each crate that is not listed. A library with a name such as `day_utils` is taken for shared code.
    pub fn note_unlisted(&self) -> Result<()> {
        for day in self.unlisted()? {
            if day.name.contains(char::is_numeric) || day.path.join("src/main.rs").exists() {
                note(not_listed(&day));
            }
        }
        Ok(())
    }

    /// Reads an argument. One that is the path of a day's folder means that day, whatever crate may
    /// have the same name.
    pub fn read_name(&self, argument: &str) -> Result<DayName> {
        let folder = Path::new(argument);
        if let Some(day) = self.workspace.as_ref().and_then(|workspace| workspace.day_in(folder)) {
            return Ok(DayName::of_crate(day));
        }
        let unknown = || usage_error(format!("{EXPECTED_A_DAY}, not `{}`", printable(argument)));
        let name = DayName::from_spelling(argument).ok_or_else(unknown)?;
        if let DayName::Crate(name) = &name
            && self.named(name).is_none()
            && let Some(day) = self.unlisted()?.into_iter().find(|day| day.name == *name)
        {
            return Ok(DayName::Unlisted(day));
        }
        Ok(name)
    }

    /// The day for `solve` or `submit`.
    pub fn named_or_current_day(
        &self,
        name: Option<DayName>,
        other_year: OtherYear,
    ) -> Result<&Candidate> {
        let name = match name {
            Some(name) => name,
            None => self.default_name()?,
        };
        self.day(&name, other_year)
    }

    /// Runs a command for `day`, which is the current day from now on, even if the command is killed. The
    /// earlier one is put back if the command line turns out to be bad.
    pub fn run_as_current<T>(
        &self,
        day: &Candidate,
        command: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let Some(workspace) = &self.workspace else { return command() };
        let earlier = current_day(workspace);
        set_current_day(workspace, day.name());
        let result = command();
        if result.as_ref().is_err_and(Error::is::<UsageError>) {
            set_current_day(workspace, &earlier.unwrap_or_default());
        }
        result
    }

    /// The day that is meant when the user names none. That is the one whose folder this is, or else
    /// the one that was last named, and then the user is told which.
    fn default_name(&self) -> Result<DayName> {
        let workspace = self.workspace.as_ref();
        if let Some(day) = workspace.and_then(Workspace::day_of_this_folder) {
            return Ok(DayName::of_crate(day));
        }
        let current = workspace.and_then(current_day);
        let Some(name) = current.filter(|name| self.named(name).is_some()) else {
            return Err(usage_error("name a DAY, as in 2022/5, or run this in a day's folder"));
        };
        note(format_args!("The day is {}, which you last named.", printable(&name)));
        Ok(DayName::Crate(name))
    }

    /// The puzzle that a name means. It need not have a crate yet.
    pub fn puzzle(&self, name: &DayName) -> Result<PuzzleId> {
        let puzzle = self.puzzle_in_any_year(name)?;
        self.check_year(puzzle.year)?;
        Ok(puzzle)
    }

    /// The day that a name means.
    pub fn day(&self, name: &DayName, other_year: OtherYear) -> Result<&Candidate> {
        let day = self.day_in_any_year(name, other_year)?;
        if self.year.is_some() {
            self.check_year(day.puzzle()?.year)?;
        }
        Ok(day)
    }

    /// The days that a name in `--only` or `--skip` stands for. It is no error there to name a day
    /// that `--year` leaves out.
    pub fn days_in_list(&self, name: &DayName) -> Result<Vec<&Candidate>> {
        match (name, self.year) {
            (&DayName::Year(year), _) => Ok(self
                .linked()
                .filter(|day| day.solution().is_ok_and(|it| it.day.year == year))
                .collect()),
            (&DayName::Number(day), Some(year)) if !self.in_all_years(day)?.is_empty() => {
                Ok(self.claimants(PuzzleId { year, day }))
            }
            _ => Ok(vec![self.day_in_any_year(name, OtherYear::IsTaken)?]),
        }
    }

    /// The day that solves `puzzle`, if there is one. It is an error if several say that they do, as
    /// a copied one may.
    pub fn claimant(&self, puzzle: PuzzleId) -> Result<Option<&Candidate>> {
        let mut claimants = self.claimants(puzzle);
        ensure!(
            claimants.len() <= 1,
            "{} both claim {puzzle}. Correct the year or day of one, or `cargo remove` it",
            claimants.iter().map(|day| day.name()).join(" and ")
        );
        Ok(claimants.pop())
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

    fn puzzle_in_any_year(&self, name: &DayName) -> Result<PuzzleId> {
        match name {
            DayName::Puzzle(puzzle) => Ok(*puzzle),
            DayName::Number(day) => Ok(PuzzleId { year: self.default_year()?, day: *day }),
            DayName::Crate(name) => self.puzzle_of_crate(name),
            DayName::Unlisted(day) => self.puzzle_of_unlisted(day),
            DayName::Year(year) => Err(usage_error(format!("{EXPECTED_A_DAY}, not all of {year}"))),
        }
    }

    fn day_in_any_year(&self, name: &DayName, other_year: OtherYear) -> Result<&Candidate> {
        let puzzle = match name {
            DayName::Unlisted(day) => return Err(not_listed(day)),
            DayName::Crate(name) => return self.day_with_name(name),
            _ => self.puzzle_in_any_year(name)?,
        };
        match self.claimants(puzzle)[..] {
            [] => {}
            [only] => return Ok(only),
            ref several => {
                let found = several.iter().map(|&day| Found { day, puzzle }).collect_vec();
                return Err(could_be_any(&puzzle.to_string(), &found));
            }
        }
        // This is where the user sees the compiler's error, if a mistake has hidden a day's puzzle.
        let others = self.in_all_years(puzzle.day)?;
        if !matches!(name, DayName::Number(_)) || self.year.is_some() {
            return Err(match self.unlisted()?.iter().find(|day| day.is_named_for(puzzle)) {
                Some(day) => not_listed(day),
                None => no_such_day(&puzzle.to_string()),
            });
        }
        let number = format!("day {}", puzzle.day);
        match (&others[..], other_year) {
            ([], OtherYear::IsTaken) => Err(no_such_day(&number)),
            ([only], OtherYear::IsTaken) => Ok(only.day),
            (_, OtherYear::IsTaken) => Err(could_be_any(&number, &others)),
            ([], OtherYear::IsSuggested) => Err(no_such_day(&puzzle.to_string())),
            (_, OtherYear::IsSuggested) => Err(only_in_other_years(puzzle, &others)),
        }
    }

    /// The day whose crate has this name. The error names any day that may have been meant.
    fn day_with_name(&self, name: &str) -> Result<&Candidate> {
        if let Some(day) = self.named(name) {
            return Ok(day);
        }
        let Some(named) = NamedPuzzle::of(name) else { return Err(no_such_day(name)) };
        Err(only_under_other_names(name, &self.in_all_years(named.day)?))
    }

    fn unlisted(&self) -> Result<Vec<DayCrate>> {
        self.workspace.as_ref().map_or(Ok(Vec::new()), Workspace::unlisted_crates)
    }

    fn named(&self, name: &str) -> Option<&Candidate> {
        self.candidates.iter().find(|day| day.name() == name)
    }

    /// The days that say that they solve `puzzle`. A parked one counts only if there is no other.
    fn claimants(&self, puzzle: PuzzleId) -> Vec<&Candidate> {
        let mut claimants = self.candidates.iter().filter(|day| day.claims(puzzle)).collect_vec();
        if claimants.iter().any(|day| !day.is_parked()) {
            claimants.retain(|day| !day.is_parked());
        }
        claimants
    }

    /// The days that solve this day of December in any year, apart from parked ones.
    fn in_all_years(&self, day_number: u8) -> Result<Vec<Found<'_>>> {
        let mut found = Vec::new();
        for day in self.candidates.iter().filter(|day| !day.is_parked()) {
            if let Some(puzzle) = day.puzzle_on(day_number)? {
                found.push(Found { day, puzzle });
            }
        }
        Ok(found)
    }

    /// The puzzle of the crate with that name. If there is none yet, the name itself must tell.
    fn puzzle_of_crate(&self, name: &str) -> Result<PuzzleId> {
        match self.named(name) {
            Some(Candidate::Crate(day_crate)) if day_crate.is_blank() => {}
            Some(day) => return day.puzzle(),
            None => {}
        }
        self.with_year(NamedPuzzle::of(name).ok_or_else(|| usage_error(EXPECTED_A_DAY))?)
    }

    /// The puzzle that the crate declares, or else the one that its folder is named for.
    fn puzzle_of_unlisted(&self, day: &DayCrate) -> Result<PuzzleId> {
        Workspace::find()?.check_name(day)?;
        if let Some(puzzle) = day.puzzle(Stdio::inherit())? {
            return Ok(puzzle);
        }
        self.with_year(day.named_puzzle().with_context(|| {
            let folder = printable(&day.folder);
            format!("{folder} declares no puzzle, and its folder is not named for one, as `day05_2022` is")
        })?)
    }

    fn with_year(&self, named: NamedPuzzle) -> Result<PuzzleId> {
        let year = named.year.map_or_else(|| self.default_year(), Ok)?;
        Ok(PuzzleId { year, day: named.day })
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
