//! Checks a day's answers against those of its examples.

use anyhow::{Result, bail};

use super::entry::Entry;
use super::outcome::Outcome;
use super::problem::Problem;
use crate::answer::is_same_answer;
use crate::day::Part;

/// Calls `solve` on each example that has an answer to `part`, and fails unless it gives that
/// answer. Returns the number of examples that were checked.
pub fn check_examples(
    entry: &Entry,
    part: Part,
    solve: impl Fn(&Problem) -> Outcome,
) -> Result<usize> {
    let mut checked = 0;
    for (index, example) in entry.examples.iter().enumerate() {
        let Some(expected) = example.answer(part) else { continue };
        let expectation = format!(
            "example {} should give {} for part {part}",
            index + 1,
            answer_in_sentence(expected)
        );
        match solve(&example_problem(entry, index, part)?) {
            Outcome::Answer(answer) if is_same_answer(&answer, expected) => checked += 1,
            Outcome::Answer(answer) => bail!("{expectation}, not {}", answer_in_sentence(&answer)),
            Outcome::Failed(error) => bail!("{expectation}, but failed:\n{error:#}"),
            Outcome::Unsolved(_) | Outcome::Absent => {
                bail!("{expectation}, but `part{part}` is not written yet")
            }
        }
    }
    Ok(checked)
}

/// Makes the problem that checks `part` on the example at `index`. For part 2, its list of parts
/// starts with part 1, as in a run, unless the example is meant only for part 2.
pub(crate) fn example_problem(entry: &Entry, index: usize, part: Part) -> Result<Problem<'_>> {
    let mut problem = Problem::from_example(entry, index)?;
    let is_for_part_1 =
        problem.declared(Part::One).is_some() || entry.example_index_for(Part::One) == index;
    if part == Part::Two && is_for_part_1 {
        problem.parts.push(Part::One);
    }
    problem.parts.push(part);
    Ok(problem)
}

/// Is `text` one of the day's examples, and one that has an answer? An example with no answer does
/// not count, because it may be only `cargo start`'s guess at the example.
pub fn is_answered_example(entry: &Entry, text: &str) -> bool {
    entry.examples.iter().any(|example| example.has_an_answer() && example.matches(text))
}

/// Formats an answer for the middle of a sentence. An answer of several lines gets lines of its
/// own.
pub(super) fn answer_in_sentence(answer: &str) -> String {
    if answer.contains('\n') { format!("\n{answer}\n") } else { answer.to_owned() }
}
