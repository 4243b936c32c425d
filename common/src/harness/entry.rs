//! A day with its types erased, so that one list can hold them all.

use std::io::Write;

use anyhow::{Context, Result};

use crate::day::Example;
use crate::day::Part;
use crate::day::{Day, Flag};

/// The handle on a [`Day`] that its `main`, its test and the runner all use.
#[derive(Debug)]
pub struct Entry {
    /// The name of the day's crate.
    pub name: &'static str,
    /// [`Day::YEAR`].
    pub year: u16,
    /// [`Day::DAY`].
    pub day: u8,
    /// [`Day::TITLE`].
    pub title: &'static str,
    pub(crate) examples: &'static [Example],
    pub(crate) explains: bool,
    pub(crate) flags: fn() -> Vec<FlagInfo>,
    pub(crate) parse: Parse,
}

/// The [`Entry`] of the type that implements [`Day`] in this crate.
// A macro, because a function could not name that type for every lifetime at once.
#[macro_export]
macro_rules! entry {
    ($day:ty) => {
        $crate::__entry::<$day>(env!("CARGO_PKG_NAME"), |text| $crate::__parse::<$day>(text))
    };
}

type Parse = for<'a> fn(&'a str) -> Result<Box<dyn Puzzle<'a> + 'a>>;

#[doc(hidden)]
pub const fn __entry<D: Day<'static>>(name: &'static str, parse: Parse) -> Entry {
    let flags = || {
        let flags = D::flags().into_iter();
        flags.map(|Flag { name, help, only, .. }| FlagInfo { name, help, only }).collect()
    };
    let (year, day, title, examples) = (D::YEAR, D::DAY, D::TITLE, D::EXAMPLES);
    Entry { name, year, day, title, examples, explains: D::EXPLAINS, flags, parse }
}

#[doc(hidden)]
pub fn __parse<'a, D: Day<'a> + 'a>(text: &'a str) -> Result<Box<dyn Puzzle<'a> + 'a>> {
    Ok(Box::new(D::parse(text)?))
}

/// A [`Flag`] without its typed setter.
pub(crate) struct FlagInfo {
    pub name: &'static str,
    pub help: &'static str,
    pub only: Option<Part>,
}

/// Any day's parsed input.
pub trait Puzzle<'a> {
    fn set(&mut self, flag: &str, value: &str) -> Result<()>;
    fn solve(&self, part: Part) -> Result<String>;
    fn alternatives(&self) -> Vec<&'static str>;
    fn solve_with(&self, alternative: &str, part: Part) -> Result<String>;
    fn explain(&self, out: &mut dyn Write) -> Result<()>;
}

impl<'a, D: Day<'a>> Puzzle<'a> for D {
    fn set(&mut self, flag: &str, value: &str) -> Result<()> {
        let flag = D::flags().into_iter().find(|known| known.name == flag);
        (flag.context("the day has no such flag")?.set)(self, value)
    }

    fn solve(&self, part: Part) -> Result<String> {
        Ok(match part {
            Part::One => self.part1()?.to_string(),
            Part::Two => self.part2()?.to_string(),
        })
    }

    fn alternatives(&self) -> Vec<&'static str> {
        D::alternatives().into_iter().map(|alternative| alternative.name).collect()
    }

    fn solve_with(&self, alternative: &str, part: Part) -> Result<String> {
        let alternative = D::alternatives().into_iter().find(|known| known.name == alternative);
        (alternative.context("the day has no such alternative")?.solve)(self, part)
    }

    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        D::explain(self, out)
    }
}
