//! A day's parsed input with its type erased, so that one list can hold every day.

use std::io::Write;

use anyhow::{Context, Result, bail};

use super::{Day, NO_EXPLANATION, Part};

pub trait Solver<'a> {
    fn solve(&self, alternative: Option<&str>, part: Part) -> Result<String>;
    fn alternatives(&self) -> Vec<&'static str>;

    fn set(&mut self, _flag: &str, _value: &str) -> Result<()> {
        bail!("the day has no such flag")
    }

    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        Ok(writeln!(out, "{NO_EXPLANATION}")?)
    }
}

impl<'a, D: Day<'a>> Solver<'a> for D {
    fn set(&mut self, flag: &str, value: &str) -> Result<()> {
        let flag = D::flags().into_iter().find(|known| known.info.name == flag);
        (flag.context("the day has no such flag")?.set)(self, value)
    }

    fn solve(&self, alternative: Option<&str>, part: Part) -> Result<String> {
        match (alternative, part) {
            (None, Part::One) => Ok(self.part1()?.to_string()),
            (None, Part::Two) => Ok(self.part2()?.to_string()),
            (Some(name), _) => {
                let alternative = D::alternatives().into_iter().find(|known| known.name == name);
                (alternative.context("the day has no such alternative")?.solve)(self, part)
            }
        }
    }

    fn alternatives(&self) -> Vec<&'static str> {
        D::alternatives().into_iter().map(|alternative| alternative.name).collect()
    }

    fn explain(&self, out: &mut dyn Write) -> Result<()> {
        D::explain(self, out)
    }
}
