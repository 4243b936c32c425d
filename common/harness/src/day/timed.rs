//! The loops that time a day's code.
//!
//! This crate is not optimised, so that it builds quickly. These loops are `#[inline]`, and a day's
//! [`Entry`](super::Entry) points at them, so they are compiled and optimised in the day's crate.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Algorithm, BoxedSolver, Part, Solver};

/// A value, and the time that it took to compute.
#[derive(Debug)]
pub struct Timed<T> {
    pub value: T,
    pub time: Duration,
}

/// A day's parser, with the type of its result erased.
pub type Parser = for<'a> fn(&'a str) -> Result<BoxedSolver<'a>>;

/// What some calls of a day's code gave, and their time in all. Dropping the results is not timed.
pub type Batch<T> = Timed<Vec<Result<T>>>;

/// One day's copies of the loops.
#[derive(Debug)]
pub struct TimedLoops {
    /// Parses a text this many times.
    pub(crate) parse: for<'a> fn(Parser, &'a str, usize) -> Batch<BoxedSolver<'a>>,
    /// Solves a part on each of these parsed inputs.
    pub(crate) solve: fn(&[&dyn Solver], Algorithm, Part) -> Batch<String>,
}

impl TimedLoops {
    pub const IN_THIS_CRATE: Self = Self { parse: time_parses, solve: time_solves };
}

#[inline]
fn time_parses(parse: Parser, text: &str, count: usize) -> Batch<BoxedSolver<'_>> {
    let mut results = Vec::with_capacity(count);
    let started = Instant::now();
    for _ in 0..count {
        results.push(parse(text));
    }
    Timed { time: started.elapsed(), value: results }
}

#[inline]
fn time_solves(solvers: &[&dyn Solver], algorithm: Algorithm, part: Part) -> Batch<String> {
    let mut results = Vec::with_capacity(solvers.len());
    let started = Instant::now();
    for solver in solvers {
        results.push(solver.solve(algorithm, part));
    }
    Timed { time: started.elapsed(), value: results }
}
