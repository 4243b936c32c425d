//! [`Entry`], the handle through which a day is run.

use anyhow::Result;

use super::{BoxedSolver, Day, Example, FlagInfo};

/// The handle on a day that its `main`, its test and the runner all use. Each day exports one,
/// named `ENTRY`, which [`day!`](crate::day!) or [`entry!`](crate::entry!) makes.
#[derive(Debug)]
pub struct Entry {
    /// The name of the day's crate.
    pub name: &'static str,
    /// The year of the event.
    pub year: u16,
    /// The day of December.
    pub day: u8,
    /// The puzzle's title.
    pub title: &'static str,
    pub(crate) examples: &'static [Example],
    /// Does `--help` list `--explain`?
    pub(crate) explains: bool,
    /// Does the day get its text without the newline that the site serves at the end?
    pub(crate) trims_final_newline: bool,
    /// Lists the day's own flags.
    pub(crate) flags: fn() -> Vec<FlagInfo>,
    /// Lists the names of the day's alternative algorithms.
    pub(crate) alternatives: fn() -> Vec<&'static str>,
    pub(crate) parse: Parser,
}

/// A day's parser, with the type of its result erased.
type Parser = for<'a> fn(&'a str) -> Result<BoxedSolver<'a>>;

impl Entry {
    /// Is `input` one of the day's examples, apart from white space? For a constant that differs in
    /// an example, the `flags` of [`day!`](crate::day!) are simpler.
    pub fn is_example(&self, input: &str) -> bool {
        self.examples.iter().any(|example| example.matches(input))
    }
}

/// Makes the [`Entry`] of a type that implements [`Day`], as in
/// `pub static ENTRY: Entry = common::entry!(Maze);`
// This is a macro because a function could not name that type for every lifetime at once.
#[macro_export]
macro_rules! entry {
    ($day:ty) => {
        $crate::__macro::entry_of_day::<$day>(env!("CARGO_PKG_NAME"), |text| {
            $crate::__macro::parse_day::<$day>(text)
        })
    };
}

/// Makes the entry of the day `D`, whose crate is called `name`.
pub const fn entry_of_day<D: Day<'static>>(name: &'static str, parse: Parser) -> Entry {
    Entry {
        name,
        year: D::YEAR,
        day: D::DAY,
        title: D::TITLE,
        examples: D::EXAMPLES,
        explains: D::EXPLAINS,
        trims_final_newline: true,
        flags: || D::flags().into_iter().map(|flag| flag.info).collect(),
        alternatives: || D::alternatives().into_iter().map(|other| other.name).collect(),
        parse,
    }
}

/// The name of a day's crate and the keys of its [`day!`](crate::day!), with defaults filled in.
pub struct DayKeys {
    pub name: &'static str,
    pub year: u16,
    pub day: u8,
    pub title: &'static str,
    pub examples: &'static [Example],
    pub trim: bool,
    pub flags: fn() -> Vec<FlagInfo>,
    pub alternatives: fn() -> Vec<&'static str>,
    pub parse: Parser,
}

impl DayKeys {
    /// Makes the day's entry. This runs at compile time, so an impossible date fails the build.
    pub const fn into_entry(self) -> Entry {
        assert!(
            self.year >= 2015 && matches!(self.day, 1..=25),
            "expected a year from 2015, and a day up to 25"
        );
        Entry {
            name: self.name,
            year: self.year,
            day: self.day,
            title: self.title,
            examples: self.examples,
            explains: false,
            trims_final_newline: self.trim,
            flags: self.flags,
            alternatives: self.alternatives,
            parse: self.parse,
        }
    }
}
