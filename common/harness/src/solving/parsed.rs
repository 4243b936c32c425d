//! A parsed input, on which a day's parts can be run in this process.

use std::io::Write;

use anyhow::{Context, Error, Result, anyhow, ensure};

use super::outcome::Outcome;
use super::problem::PuzzleInput;
use super::problems::{Contender, PartResult, Problems};
use crate::day::{
    Algorithm, BoxedSolver, Entry, FlagValue, NotParsed, Part, Results, Solver, Timed, catch_panic,
    option_name, time_batch,
};
use crate::output::{UsageError, is_closed_pipe, locate, quoted};

/// An input that has been parsed, and is ready to be solved.
pub struct Parsed<'a> {
    entry: &'a Entry,
    input: &'a PuzzleInput,
    solver: BoxedSolver<'a>,
}

impl<'a> Parsed<'a> {
    /// Has the day parse the input's text, and applies the flags.
    pub fn new(entry: &'a Entry, input: &'a PuzzleInput) -> Result<Self> {
        Ok(Self::batch(entry, input, 1)?.value.remove(0))
    }

    /// Does what [`Self::new`] does, `count` times. The time is that of the day's parser alone.
    pub(crate) fn batch(
        entry: &'a Entry,
        input: &'a PuzzleInput,
        count: usize,
    ) -> Result<Timed<Vec<Self>>> {
        ensure!(!input.text.is_empty(), "{} is empty", input.file_name);
        let mut text = input.text.as_str();
        if entry.trims_final_newline {
            text = text.strip_suffix('\n').unwrap_or(text);
        }
        let results =
            time_batch(count, |results| (entry.loops.parse)(entry.parse, text, count, results))?;
        let mut batch = Vec::new();
        for result in results.value {
            let solver = match result {
                Ok(solver) => solver,
                Err(error) => Box::new(NotParsed(prepare_for_report(error, input).downcast()?)),
            };
            batch.push(Self { entry, input, solver }.with_flags()?);
        }
        Ok(Timed { value: batch, time: results.time })
    }

    /// Applies the example's flags, and then the user's.
    fn with_flags(mut self) -> Result<Self> {
        let input = self.input;
        for FlagValue { name, value } in &input.example_flags {
            run_day_code(input, || self.solver.set_flag(name, value))
                .with_context(|| format!("the example sets --{}", option_name(name)))?;
        }
        for FlagValue { name, value } in &input.flags {
            if let Err(error) = run_day_code(input, || self.solver.set_flag(name, value)) {
                let name = option_name(name);
                let message = format!("invalid value {} for --{name}: {error:#}", quoted(value));
                return Err(UsageError(message).into());
            }
        }
        Ok(self)
    }

    /// Solves `part` with `algorithm`.
    pub fn solve(&self, algorithm: Algorithm, part: Part) -> Timed<Outcome> {
        match self.run(algorithm, part) {
            Ok(Timed { value: result, time }) => {
                Timed { value: Outcome::from_result(result), time }
            }
            Err(panic) => Timed::failed(&panic),
        }
    }

    /// Gives the answer or the error just as the day returned it. It fails only if the day panics.
    pub(super) fn run(&self, algorithm: Algorithm, part: Part) -> Result<Timed<Result<String>>> {
        let mut results = Self::run_each(self.entry, &[self], algorithm, part)?;
        let result = results.value.remove(0).map_err(|error| prepare_for_report(error, self.input));
        Ok(Timed { value: result, time: results.time })
    }

    /// Runs `algorithm` on `part` of each of `batch`. It fails only if the day panics.
    pub(crate) fn run_each(
        entry: &Entry,
        batch: &[&Self],
        algorithm: Algorithm,
        part: Part,
    ) -> Result<Timed<Results<String>>> {
        let solvers: Vec<&dyn Solver> = batch.iter().map(|parsed| &*parsed.solver).collect();
        time_batch(batch.len(), |results| (entry.loops.solve)(&solvers, algorithm, part, results))
    }

    /// Has the day write its worked solution to `out`.
    pub(crate) fn explain(&self, out: &mut dyn Write) -> Result<()> {
        run_day_code(self.input, || self.solver.explain(out))
    }
}

/// Runs some of the day's code. A panic becomes an error, and an error about a slice of the input
/// gets its line and column.
fn run_day_code<T>(input: &PuzzleInput, work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_panic(work).map_err(|error| prepare_for_report(error, input))
}

/// Gives an error from the day's code its place in the input, and makes sure that it is reported.
fn prepare_for_report(error: Error, input: &PuzzleInput) -> Error {
    let error = locate(error, &input.file_name, &input.text);
    if is_closed_pipe(&error) {
        // The day's own broken pipe is a failure. Only its message is kept, so that it is not
        // mistaken for the reader of our output going away.
        return anyhow!("{error:#}");
    }
    error
}

/// The problems of a run in this process. Each is parsed once, when it is first needed.
pub(crate) struct ParsedProblems<'a> {
    entry: &'a Entry,
    problems: &'a Problems,
    parsed: Vec<Option<Parsed<'a>>>,
}

impl<'a> ParsedProblems<'a> {
    pub fn new(entry: &'a Entry, problems: &'a Problems) -> Self {
        Self { entry, problems, parsed: problems.list.iter().map(|_| None).collect() }
    }

    /// The problem at `index`, parsed.
    pub fn get(&mut self, index: usize) -> Result<&Parsed<'a>> {
        let parsed = match self.parsed[index].take() {
            Some(parsed) => parsed,
            None => Parsed::new(self.entry, &self.problems.list[index].input)?,
        };
        Ok(self.parsed[index].insert(parsed))
    }

    /// Gives the result of each part, as soon as that has been solved.
    pub fn solve(&mut self) -> impl Iterator<Item = PartResult> {
        self.problems.solve(&Contender::Default, |turn, algorithm| match self.get(turn.text) {
            Ok(parsed) => parsed.solve(algorithm, turn.part),
            Err(error) => Timed::failed(&error),
        })
    }
}
