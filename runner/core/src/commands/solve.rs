//! `cargo solve`: checks a day's examples, and then solves its input with the parts that have passed.

use std::process::ExitCode;

use anyhow::Result;
use harness::output::note;
use harness::solving::{Request, Source, Verdict};
use harness::{Description, Part};

use super::run::{run, run_and_print};
use crate::days::DayFinder;
use crate::report::{Format, Printer};
use crate::run::{Assignment, DayRun, Measurement, Options};

/// Runs `assignments`, which are all of one day and differ only in their inputs.
pub fn solve(
    mut assignments: Vec<Assignment>,
    format: Format,
    options: &Options,
    finder: &DayFinder,
) -> Result<ExitCode> {
    let Assignment { solution, request } = assignments[0].clone();
    if request.source == Source::Examples {
        return run(&assignments, format, options, finder);
    }
    let mut printer = Printer::new(format, options.measurement, &assignments);
    let mut failed_parts = Vec::new();
    if let Some(examples) = Request::to_check_examples(&solution.day, &request.parts) {
        let check = Assignment { solution: solution.clone(), request: examples };
        let once = Options { measurement: Measurement::Once, ..*options };
        failed_parts = parts_at_fault(&run_and_print(&check, &once, None, finder, &mut printer)?);
    }

    let mut untested_parts = Vec::new();
    for assignment in &mut assignments {
        assignment.request.parts.retain(|part| !failed_parts.contains(part));
        if assignment.request.parts.is_empty() {
            break;
        }
        let run = run_and_print(assignment, options, None, finder, &mut printer)?;
        untested_parts = answered_without_example(&run, &solution.day);
        printer.add_to_footer(run);
    }
    let exit_code = printer.finish()?;
    for part in request.parts {
        if failed_parts.contains(&part) {
            note(format!("Part {part} is not run on the input, as the example fails."));
        } else if untested_parts.contains(&part) {
            note(format!(
                "Part {part} is untested. Put an example's answer in `.part{part}(\"\")`."
            ));
        }
    }
    Ok(exit_code)
}

/// The parts that have failed on an example. If the examples do not even parse, both have.
fn parts_at_fault(examples: &DayRun) -> Vec<Part> {
    if examples.error.is_some() {
        return Part::BOTH.to_vec();
    }
    let at_fault = examples.parts.iter().filter(|attempt| attempt.judged.fault().is_some());
    at_fault.map(|attempt| attempt.task.part).collect()
}

/// The parts that have given an answer which nothing checks, not even an example.
fn answered_without_example(run: &DayRun, day: &Description) -> Vec<Part> {
    let mut parts = Vec::new();
    for attempt in &run.parts {
        let part = attempt.task.part;
        if matches!(attempt.judged.verdict, Verdict::Unchecked) && !day.has_example_for(part) {
            parts.push(part);
        }
    }
    parts
}
