//! `cargo solve`: checks a day's examples, and then solves its input with the parts that have passed.

use std::process::ExitCode;

use anyhow::Result;
use harness::Description;
use harness::output::note;
use harness::solving::{Request, Source, Verdict};
use itertools::Itertools;

use super::run::{run, run_and_print};
use crate::answers::Clearance;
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
    let mut clearance = Clearance { parts: Some(request.parts), notes: Vec::new() };
    if let Some(check) = Request::to_check_examples(&solution.day, request.parts) {
        let check = Assignment { solution: solution.clone(), request: check };
        let once = Options { measurement: Measurement::Once, ..*options };
        clearance = Clearance::after(&run_and_print(&check, &once, None, finder, &mut printer)?);
    }

    let mut notes = Vec::new();
    if let Some(parts) = clearance.parts {
        for assignment in &mut assignments {
            assignment.request.parts = parts;
            let run = run_and_print(assignment, options, None, finder, &mut printer)?;
            notes.extend(untested_notes(&run, &solution.day));
            printer.add_to_footer(run);
        }
    }
    notes.extend(clearance.notes);
    let exit_code = printer.finish()?;
    for line in notes.iter().unique() {
        note(line);
    }
    Ok(exit_code)
}

/// Points out each part whose answer nothing checks, not even an example.
fn untested_notes(run: &DayRun, day: &Description) -> Vec<String> {
    let mut notes = Vec::new();
    for attempt in &run.parts {
        let part = attempt.task.part;
        if matches!(attempt.judged.verdict, Verdict::Unchecked) && !day.has_example_for(part) {
            notes.push(if day.has_examples() {
                format!("Part {part} is untested. Put an example's answer in `.part{part}(\"\")`.")
            } else {
                format!("Part {part} is untested, as the day has no example.")
            });
        }
    }
    notes
}
