//! A day's parsed input with its type erased, so that one list can hold every day.

use std::io::Write;

use anyhow::{Context, Result};

use super::{Day, Part};

pub trait Solver<'a> {
    fn set(&mut self, flag: &str, value: &str) -> Result<()>;
    fn solve(&self, part: Part) -> Result<String>;
    fn alternatives(&self) -> Vec<&'static str>;
    fn solve_with(&self, alternative: &str, part: Part) -> Result<String>;
    fn explain(&self, out: &mut dyn Write) -> Result<()>;
}

impl<'a, D: Day<'a>> Solver<'a> for D {
    fn set(&mut self, flag: &str, value: &str) -> Result<()> {
        let flag = D::flags().into_iter().find(|known| known.info.name == flag);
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
