//! `cargo solve`: checks a day's examples, and then solves its input with the parts that have passed.

use std::process::ExitCode;

use anyhow::Result;
use harness::output::note;
use harness::solving::{Parts, Request, Source, Verdict};
use harness::{Description, Part};
use itertools::Itertools;

use super::run::{run, run_and_print};
use crate::days::DayFinder;
use crate::report::{Format, Printer};
use crate::run::{Assignment, DayRun, Measurement, Options};

const PART_2_FOLLOWS: &str =
    "Part 2 is not run either, as it may need what part 1 leaves behind. `--part 2` runs it alone.";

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
    let mut cleared = Some(request.parts);
    let mut examples = None;
    if let Some(check) = Request::to_check_examples(&solution.day, request.parts) {
        let check = Assignment { solution: solution.clone(), request: check };
        let once = Options { measurement: Measurement::Once, ..*options };
        let run = run_and_print(&check, &once, None, finder, &mut printer)?;
        cleared = run.cleared(request.parts);
        examples = Some(run);
    }

    let mut notes = Vec::new();
    if let Some(parts) = cleared {
        for assignment in &mut assignments {
            assignment.request.parts = parts;
            let run = run_and_print(assignment, options, None, finder, &mut printer)?;
            notes.extend(untested_notes(&run, &solution.day));
            printer.add_to_footer(run);
        }
    }
    notes.extend(examples.iter().flat_map(|run| withheld_notes(run, cleared)));
    let exit_code = printer.finish()?;
    for line in notes.iter().unique() {
        note(line);
    }
    Ok(exit_code)
}

/// Says of each part that was asked for, and is not `cleared` by the run of the `examples`, why not.
fn withheld_notes(examples: &DayRun, cleared: Option<Parts>) -> Vec<String> {
    let mut notes = Vec::new();
    for part in Part::BOTH.into_iter().filter(|&part| examples.request.day.has_part(part)) {
        if !examples.request.parts.contains(part) || cleared.is_some_and(|it| it.contains(part)) {
            continue;
        }
        if examples.cleared(Parts::Only(part)).is_some() {
            notes.push(PART_2_FOLLOWS.to_owned());
            continue;
        }
        let blamed = examples.attempt_to_blame(part).filter(|it| it.task.part == part);
        let advice = blamed.map(|it| it.judged.how_to_pass_example(part)).unwrap_or_default();
        notes.push(format!("Part {part} is not run on the input, as the example fails.{advice}"));
    }
    notes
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
