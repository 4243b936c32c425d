//! The [`Day`] trait.

use std::any::type_name;
use std::fmt::{self, Display};
use std::io::Write;

use anyhow::Result;

use super::{Alternative, Example, Flag, absent};

/// A puzzle's solution, implemented on its parsed input. Both parts share one parse.
///
/// A day needs this trait only for a flag that is more than a field, or that changes one part alone.
/// Otherwise [`day!`](crate::day!) is shorter. `'a` is the lifetime of the input's text, so that the
/// type can keep slices of it.
///
/// ```
/// use anyhow::Result;
/// use common::{Alternative, Day, Entry, Example, Flag, Part, parse};
///
/// pub static ENTRY: Entry = common::entry!(Words);
///
/// struct Words<'a> {
///     words: Vec<&'a str>,
///     repeats: usize,
/// }
///
/// impl<'a> Day<'a> for Words<'a> {
///     const YEAR: u16 = 2016;
///     const DAY: u8 = 2;
///     const TITLE: &'static str = "Words";
///     const EXAMPLES: &'static [Example] =
///         &[Example::new("a b c").flags(&[("repeats", "2")]).part1("6").part2("abc")];
///     const EXPLAINS: bool = true;
///
///     fn parse(input: &'a str) -> Result<Self> {
///         Ok(Self { words: input.split_whitespace().collect(), repeats: 1000 })
///     }
///
///     fn part1(&self) -> Result<usize> {
///         Ok((0..self.repeats).map(|_| self.words.len()).sum())
///     }
///
///     fn part2(&self) -> Result<String> {
///         Ok(self.words.concat())
///     }
///
///     // `--repeats 50` is applied after `parse`. `Flag::new` makes a flag that changes both parts.
///     fn flags() -> Vec<Flag<Self>> {
///         vec![Flag::for_part(Part::One, "repeats", "How often to say them", |day, value| {
///             day.repeats = parse::number(value)?;
///             Ok(())
///         })]
///     }
///
///     fn alternatives() -> Vec<Alternative<Self>> {
///         vec![Alternative::new("product", |day, part| match part {
///             Part::One => Ok((day.words.len() * day.repeats).to_string()),
///             Part::Two => common::skip("only part 1"),
///         })]
///     }
///
///     fn explain(&self, out: &mut dyn std::io::Write) -> Result<()> {
///         Ok(writeln!(out, "{} words, {} times", self.words.len(), self.repeats)?)
///     }
/// }
///
/// ENTRY.assert_examples();
/// assert_eq!(ENTRY.solve("a b", Part::One).unwrap(), "2000");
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
        absent::<NoPart2>()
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

/// The type of the answer to part 2, in a day that leaves that method out.
enum NoPart2 {}

impl Display for NoPart2 {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

/// Has the day written its own `part2`? The type of the answer tells that, with no need to call it.
pub(super) fn has_part2<'a, D: Day<'a>>() -> bool {
    fn answer_type<Input, Answer>(_: impl Fn(Input) -> Result<Answer>) -> &'static str {
        type_name::<Answer>()
    }
    answer_type(D::part2) != type_name::<NoPart2>()
}

/// Writes what `--explain` shows for a day that has no explanation.
pub fn write_no_explanation(out: &mut dyn Write) -> Result<()> {
    writeln!(out, "This day has no explanation.")?;
    Ok(())
}

#[test]
fn a_day_has_a_part_2_only_if_it_has_written_that_method() {
    macro_rules! day {
        ($name:ident, $($part2:item)?) => {
            struct $name<'a>(&'a str);

            impl<'a> Day<'a> for $name<'a> {
                const YEAR: u16 = 2016;
                const DAY: u8 = 1;
                const TITLE: &'static str = "";
                const EXAMPLES: &'static [Example] = &[];

                fn parse(input: &'a str) -> Result<Self> {
                    Ok(Self(input))
                }

                fn part1(&self) -> Result<impl Display> {
                    Ok(self.0)
                }

                $($part2)?
            }
        };
    }
    day!(OnePart,);
    day!(
        TwoParts,
        fn part2(&self) -> Result<impl Display> {
            Ok(self.0)
        }
    );
    assert_eq!([has_part2::<OnePart>(), has_part2::<TwoParts>()], [false, true]);
}
