//! The [`Day`] trait.

use std::fmt::Display;
use std::io::Write;

use anyhow::Result;

use super::{Alternative, Example, Flag, absent};

/// A puzzle's solution, implemented on its parsed input. Both parts share one parse.
///
/// A day needs this trait only for a flag that is more than a field, or that changes one part alone.
/// Otherwise [`day!`](crate::day!) is shorter. `'a` is the lifetime of the input's text, so that the type can
/// keep slices of it.
///
/// ```
/// use anyhow::Result;
/// use common::{Day, Entry, Example};
///
/// pub static ENTRY: Entry = common::entry!(Words);
///
/// struct Words<'a>(Vec<&'a str>);
///
/// impl<'a> Day<'a> for Words<'a> {
///     const YEAR: u16 = 2016;
///     const DAY: u8 = 2;
///     const TITLE: &'static str = "Words";
///     const EXAMPLES: &'static [Example] = &[Example::new("a b c").part1("3").part2("abc")];
///
///     fn parse(input: &'a str) -> Result<Self> {
///         Ok(Self(input.split_whitespace().collect()))
///     }
///
///     fn part1(&self) -> Result<usize> {
///         Ok(self.0.len())
///     }
///
///     fn part2(&self) -> Result<String> {
///         Ok(self.0.concat())
///     }
/// }
///
/// ENTRY.assert_examples();
/// ```
pub trait Day<'a>: Sized {
    /// The year of the event.
    const YEAR: u16;
    /// The day of December.
    const DAY: u8;
    /// The puzzle's title.
    const TITLE: &'static str;
    /// The examples from the puzzle's text, with their answers.
    const EXAMPLES: &'static [Example];
    /// Whether `--help` lists `--explain`. Set it in a day that writes [`explain`](Self::explain).
    const EXPLAINS: bool = false;

    /// Parses the input. It is never blank, has `\n` between its lines, and has no final newline.
    fn parse(input: &'a str) -> Result<Self>;

    /// Gives the answer to part 1, or [`unsolved`](crate::unsolved) if it is not written yet.
    fn part1(&self) -> Result<impl Display>;

    /// Gives the answer to part 2, or [`unsolved`](crate::unsolved) if it is not written yet.
    /// The last day of a year has no part 2, and leaves this method out.
    fn part2(&self) -> Result<impl Display> {
        absent()
    }

    /// Lists the day's own command-line flags.
    fn flags() -> Vec<Flag<Self>> {
        Vec::new()
    }

    /// Lists other algorithms, whose answers and times `runner --compare` compares with the parts'.
    fn alternatives() -> Vec<Alternative<Self>> {
        Vec::new()
    }

    /// Writes the worked solution that `--explain` shows.
    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        write_no_explanation(out)
    }
}

/// Writes what `--explain` shows for a day that has no explanation.
pub fn write_no_explanation(out: &mut dyn Write) -> Result<()> {
    writeln!(out, "This day has no explanation.")?;
    Ok(())
}
