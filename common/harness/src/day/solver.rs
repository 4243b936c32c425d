//! A day's parsed input with its type erased, so that one list can hold every day.

use std::io::Write;

use anyhow::{Context, Result, bail};

use super::day_trait::write_no_explanation;
use super::{Day, NoAnswer, Part};

/// Which of a day's algorithms to run.
#[derive(Clone, Copy)]
pub enum Algorithm<'a> {
    /// The day's `part1` or `part2`.
    Default,
    /// The alternative that has this name.
    Alternative(&'a str),
}

/// What the harness can do with any day's parsed input. `'a` is the lifetime of the input's text.
pub trait Solver<'a> {
    /// Runs `algorithm` on `part`, and gives the answer as text.
    fn solve(&self, algorithm: Algorithm, part: Part) -> Result<String>;

    /// Gives one of the day's own flags a value.
    fn set_flag(&mut self, name: &str, value: &str) -> Result<()>;

    /// Writes the worked solution that `--explain` shows.
    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        write_no_explanation(out)
    }
}

/// Fails for a flag that an example sets, but that the day does not have.
pub fn no_such_flag() -> Result<()> {
    bail!("the day does not list that among its `flags`")
}

/// Any day's parsed input, which may borrow from a text that lives for `'a`.
pub type BoxedSolver<'a> = Box<dyn Solver<'a> + 'a>;

/// Parses `text` as the day `D`, and erases its type.
pub fn parse_day<'a, D: Day<'a> + 'a>(text: &'a str) -> Result<BoxedSolver<'a>> {
    Ok(Box::new(D::parse(text)?))
}

/// Stands in for the parsed input of a day whose parser is not written yet, or has declined.
pub(crate) struct NotParsed(pub NoAnswer);

impl Solver<'_> for NotParsed {
    fn solve(&self, _algorithm: Algorithm, _part: Part) -> Result<String> {
        Err(self.0.clone().into())
    }

    fn set_flag(&mut self, _name: &str, _value: &str) -> Result<()> {
        Ok(())
    }
}

impl<'a, D: Day<'a>> Solver<'a> for D {
    fn solve(&self, algorithm: Algorithm, part: Part) -> Result<String> {
        match (algorithm, part) {
            (Algorithm::Default, Part::One) => Ok(self.part1()?.to_string()),
            (Algorithm::Default, Part::Two) => Ok(self.part2()?.to_string()),
            (Algorithm::Alternative(name), _) => {
                let alternative = D::alternatives().into_iter().find(|known| known.name == name);
                let alternative = alternative.context("the day has no such alternative")?;
                (alternative.solve)(self, part)
            }
        }
    }

    fn set_flag(&mut self, name: &str, value: &str) -> Result<()> {
        let flag = D::flags().into_iter().find(|known| known.info.name == name);
        let Some(flag) = flag else { return no_such_flag() };
        (flag.set)(self, value)
    }

    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        D::explain(self, out)
    }
}
