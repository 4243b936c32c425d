//! Holds a day to the answers of its examples.

use anyhow::{Context, Result, bail, ensure};

use super::entry::Entry;
use super::problem::{Outcome, Problem};
use crate::day::{Example, Part, trim_answer};

/// Has `solve` answer `part` of each example that has an answer for it, and counts those examples.
pub fn check_examples(
    entry: &Entry,
    part: Part,
    solve: impl Fn(&Problem) -> Outcome,
) -> Result<usize> {
    let mut checked = 0;
    for (index, example) in entry.examples.iter().enumerate() {
        let Some(expected) = example.answer(part) else { continue };
        let number = index + 1;
        let should = format!("example {number} should give {} for part {part}", set_off(expected));
        match solve(&example_problem(entry, index, part)?) {
            Outcome::Answer(answer) => {
                ensure!(
                    trim_answer(&answer) == trim_answer(expected),
                    "{should}, not {}",
                    set_off(&answer)
                )
            }
            Outcome::Failed(error) => bail!("{should}, but failed:\n{error:#}"),
            _ => bail!("{should}, but `part{part}` is not written yet"),
        }
        checked += 1;
    }
    Ok(checked)
}

/// Its `parts` end with `part`. Part 1 comes before part 2, as in a run, unless the example is only
/// for part 2.
pub(crate) fn example_problem(entry: &Entry, index: usize, part: Part) -> Result<Problem<'_>> {
    let example = entry.examples.get(index).context("there is no such example")?;
    let has_part_1 = example.answer(Part::One).is_some() || entry.example_for(Part::One) == index;
    let mut problem = Problem::example(entry, example)?;
    problem.parts = if part == Part::Two && has_part_1 { Part::BOTH.into() } else { vec![part] };
    Ok(problem)
}

/// Is `text` an example that has an answer? One without may be only a guess at the example.
pub fn is_answered_example(entry: &Entry, text: &str) -> bool {
    let has_answer =
        |example: &Example| Part::BOTH.iter().any(|&part| example.answer(part).is_some());
    entry.examples.iter().any(|example| has_answer(example) && example.is(text))
}

/// Gives an answer of several lines those lines to itself.
pub(crate) fn set_off(answer: &str) -> String {
    if answer.contains('\n') { format!("\n{answer}\n") } else { answer.to_owned() }
}
