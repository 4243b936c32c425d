//! The loops that time a day's code.
//!
//! This crate is not optimised, so that it builds quickly. But a generic function is compiled in the
//! crate that uses it, so these loops have a type parameter, and a day's [`Entry`](super::Entry) points
//! at them. `#[inline]` would have them optimised too, but over again at each edit of the day.
#![allow(clippy::extra_unused_type_parameters)]

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Algorithm, BoxedSolver, Part, Solver, catch_panic};

/// A value, and the time that it took to compute.
#[derive(Debug)]
pub struct Timed<T> {
    pub value: T,
    pub time: Duration,
}

/// A day's parser, with the type of its result erased.
pub type Parser = for<'a> fn(&'a str) -> Result<BoxedSolver<'a>>;

/// What some calls of a day's code gave. Dropping these is not timed.
pub type Results<T> = Vec<Result<T>>;

/// One day's copies of the loops. Each adds what the day gives to a list.
#[derive(Debug)]
pub struct TimedLoops {
    /// Parses a text this many times.
    pub(crate) parse: for<'a> fn(Parser, &'a str, usize, &mut Results<BoxedSolver<'a>>),
    /// Solves a part on each of these parsed inputs.
    pub(crate) solve: fn(&[&dyn Solver], Algorithm, Part, &mut Results<String>),
}

impl TimedLoops {
    pub const IN_THIS_CRATE: Self = Self { parse: parse_repeatedly::<()>, solve: solve_each::<()> };
}

fn parse_repeatedly<'a, Unused>(
    parse: Parser,
    text: &'a str,
    count: usize,
    results: &mut Results<BoxedSolver<'a>>,
) {
    for _ in 0..count {
        results.push(parse(text));
    }
}

fn solve_each<Unused>(
    solvers: &[&dyn Solver],
    algorithm: Algorithm,
    part: Part,
    results: &mut Results<String>,
) {
    for solver in solvers {
        results.push(solver.solve(algorithm, part));
    }
}

/// Times a loop that gives `count` results. It fails only if the day panics.
pub(crate) fn time_batch<T>(
    count: usize,
    run: impl FnOnce(&mut Results<T>),
) -> Result<Timed<Results<T>>> {
    let mut results = Vec::with_capacity(count);
    let time = catch_panic(|| {
        let started = Instant::now();
        run(&mut results);
        Ok(started.elapsed())
    })?;
    Ok(Timed { value: results, time })
}
