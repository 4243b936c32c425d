//! What is still to be fetched for a puzzle.

use std::path::Path;

use anyhow::{Context, Result};
use harness::input::{check_not_in_empty_submodule, check_path, is_site_refusal, read_text};
use harness::output::display_path;
use harness::record::{PartRecord, StoredRecord};

use crate::puzzle::PuzzleId;

/// Would a download lose nothing? That is so if there is no file, if it is blank, or if it holds
/// only a refusal of the site's. It is an error if the input can be neither read nor saved.
pub fn is_input_missing(input: &Path) -> Result<bool> {
    check_path(input)?;
    check_not_in_empty_submodule(input)?;
    let exists =
        input.try_exists().with_context(|| format!("cannot look for {}", display_path(input)))?;
    if !exists {
        return Ok(true);
    }
    let text = read_text(input)?;
    Ok(text.is_empty() || is_site_refusal(&text))
}

/// Is the puzzle's input missing, or the accepted answer to one of its parts, in either file?
pub fn lacks_input_or_answers(puzzle: PuzzleId) -> Result<bool> {
    let input = puzzle.input_path();
    if is_input_missing(&input)? {
        return Ok(true);
    }
    let record = StoredRecord::read_leniently(&input)?.record;
    let lacks_answer = |it: &PartRecord| it.accepted.is_none() || it.standing().is_none();
    Ok(puzzle.parts_with_answers().iter().any(|&part| lacks_answer(&record.parts[part])))
}
