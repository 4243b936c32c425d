//! [`Entry`], the handle through which a day is run.

use super::day_trait::has_part2;
use super::timed::{Parser, TimedLoops};
use super::{Day, Example, FlagInfo};
use crate::input::clean;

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
    // The hidden fields are public only so that `day!` can fill them in.
    #[doc(hidden)]
    pub examples: &'static [Example],
    #[doc(hidden)]
    pub has_part2: fn() -> bool,
    /// Does `--help` list `--explain`?
    #[doc(hidden)]
    pub explains: bool,
    /// Does the day get its text without the newline that the site serves at the end?
    #[doc(hidden)]
    pub trims_final_newline: bool,
    /// Lists the day's own flags.
    #[doc(hidden)]
    pub flags: fn() -> Vec<FlagInfo>,
    /// Lists the names of the day's alternative algorithms.
    #[doc(hidden)]
    pub alternatives: fn() -> Vec<&'static str>,
    #[doc(hidden)]
    pub parse: Parser,
    #[doc(hidden)]
    pub loops: TimedLoops,
}

impl Entry {
    /// Is `input` the text of one of the day's examples, however its lines end? For a constant that
    /// differs in an example, the `flags` of [`day!`](crate::day!) are simpler.
    pub fn is_example(&self, input: &str) -> bool {
        let Ok(input) = clean(input) else { return false };
        self.examples.iter().any(|example| clean(example.text).is_ok_and(|text| text == input))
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
        has_part2: has_part2::<D>,
        explains: D::EXPLAINS,
        trims_final_newline: true,
        flags: || D::flags().into_iter().map(|flag| flag.info).collect(),
        alternatives: || D::alternatives().into_iter().map(|other| other.name).collect(),
        parse,
        loops: TimedLoops::IN_THIS_CRATE,
    }
}
