//! Solves, times and judges one day.

use anyhow::{Context, Result};
use common::harness::{BadFlag, Outcome, Parsed, Request, Source, describe, printable};
use common::{Entry, Part};

use crate::answers::Answers;
use crate::save::save;
use crate::timing::Timing;

#[derive(Clone, Copy)]
pub struct Options {
    pub bench: bool,
    pub compare: bool,
    pub save: bool,
}

pub struct DayRun<'a> {
    pub entry: &'a Entry,
    pub source: &'a Source,
    /// An error if the input could not be read or parsed, or its answers read.
    pub result: Result<Solved, String>,
}

pub struct Solved {
    pub parse: Timing,
    pub parts: Vec<PartRun>,
    pub save_error: Option<String>,
}

pub struct PartRun {
    pub part: Part,
    pub default: Attempt,
    /// Each is judged against the known answer, or else against the default's.
    pub alternatives: Vec<(&'static str, Attempt)>,
}

/// One algorithm's go at one part.
pub struct Attempt {
    /// Empty if there is none.
    pub answer: String,
    pub verdict: Verdict,
    /// Only an answer that may be right has a time.
    pub timing: Option<Timing>,
}

pub enum Verdict {
    Correct,
    Wrong { expected: String },
    Unchecked,
    Unsolved { reason: String },
    Failed { error: String },
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong { .. } => "wrong",
            Self::Unchecked => "unchecked",
            Self::Unsolved { .. } => "unsolved",
            Self::Failed { .. } => "failed",
        }
    }
}

impl Attempt {
    /// `None` if the day has no such part.
    fn new(solve: impl Fn() -> Outcome, expected: Option<&str>, bench: bool) -> Option<Self> {
        let (outcome, once) = Timing::once(&solve);
        let (answer, verdict) = match (outcome, expected) {
            (Outcome::Absent, _) => return None,
            (Outcome::Unsolved(reason), _) => (String::new(), Verdict::Unsolved { reason }),
            (Outcome::Failed(error), _) => {
                (String::new(), Verdict::Failed { error: describe(&error) })
            }
            (Outcome::Answer(answer), None) => (answer, Verdict::Unchecked),
            (Outcome::Answer(answer), Some(known)) if answer == known => (answer, Verdict::Correct),
            (Outcome::Answer(answer), Some(known)) => {
                (answer, Verdict::Wrong { expected: known.to_owned() })
            }
        };
        let may_be_right = matches!(verdict, Verdict::Correct | Verdict::Unchecked);
        let timing = may_be_right.then(|| if bench { Timing::bench(solve) } else { once });
        Some(Self { answer, verdict, timing })
    }

    fn fault(&self) -> Option<String> {
        match &self.verdict {
            Verdict::Failed { error } => Some(error.clone()),
            Verdict::Wrong { expected } => {
                Some(format!("expected {}, found {}", printable(expected), printable(&self.answer)))
            }
            _ => None,
        }
    }
}

impl PartRun {
    fn new(parsed: &Parsed, part: Part, expected: Option<&str>, options: Options) -> Option<Self> {
        let default = Attempt::new(|| parsed.solve(part), expected, options.bench)?;
        // If the default is wrong, it is the known answer that tells which alternative is right.
        let expected = expected.or(default.timing.and(Some(&default.answer)));
        let names = if options.compare { parsed.alternatives() } else { Vec::new() };
        let attempt = |name| {
            Some((name, Attempt::new(|| parsed.solve_with(name, part), expected, options.bench)?))
        };
        let alternatives = names.into_iter().filter_map(attempt).collect();
        Some(Self { part, default, alternatives })
    }

    pub fn faults(&self) -> impl Iterator<Item = String> {
        let own = self.default.fault().map(|fault| format!("part {}: {fault}", self.part));
        own.into_iter().chain(self.alternatives.iter().filter_map(|(name, attempt)| {
            Some(format!("part {} by {name}: {}", self.part, attempt.fault()?))
        }))
    }
}

impl DayRun<'_> {
    /// Everything that makes this run a failure.
    pub fn faults(&self) -> Vec<String> {
        match &self.result {
            Ok(solved) => solved
                .parts
                .iter()
                .flat_map(PartRun::faults)
                .chain(solved.save_error.clone())
                .collect(),
            Err(error) => vec![error.clone()],
        }
    }
}

/// Only a bad command line is an error. Whatever else goes wrong is part of the result.
pub fn day<'a>(request: &'a Request, options: Options) -> Result<DayRun<'a>> {
    let result = match solve(request, options) {
        Err(error) if error.is::<BadFlag>() => return Err(error),
        result => result.map_err(|error| describe(&error)),
    };
    Ok(DayRun { entry: request.entry, source: &request.source, result })
}

fn solve(request: &Request, options: Options) -> Result<Solved> {
    let problems = request.problems()?;
    let recorded = match &request.source {
        Source::File(input) => Some(Answers::beside(input)?),
        _ => None,
    };
    let (mut parses, mut parts) = (Vec::new(), Vec::new());
    for problem in &problems {
        let (parsed, once) = Timing::once(|| problem.parse());
        let parsed = parsed?;
        parses.push(if options.bench { Timing::bench(|| problem.parse()) } else { once });
        for &part in &problem.parts {
            let known = problem.declared(part).or_else(|| recorded.as_ref()?.get(part));
            let expected = known.filter(|_| !request.changes(part));
            parts.extend(PartRun::new(&parsed, part, expected, options));
        }
    }
    let saved = if options.save { save(request, &parts) } else { Ok(()) };
    let parse = parses.into_iter().reduce(Timing::then).context("no part to solve")?;
    Ok(Solved { parse, parts, save_error: saved.err().as_ref().map(describe) })
}
