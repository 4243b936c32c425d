//! Other tools may save the site's refusal to give an input as if it were the input.

use std::path::Path;

use anyhow::{Result, bail};

use super::read_text;
use crate::output::display_path;

/// How each of the site's refusals starts.
const REFUSALS: [&str; 2] =
    ["Puzzle inputs differ by user.", "Please don't repeatedly request this endpoint"];

/// Is `text` what the site sends in place of an input, for a bad cookie or a day that is locked?
pub fn is_site_refusal(text: &str) -> bool {
    REFUSALS.iter().any(|start| text.trim_start().starts_with(start))
}

/// Gives `text`, which came from `file_name`, unless it is a refusal and not an input.
pub(crate) fn unless_refusal(text: String, file_name: &str) -> Result<String> {
    if is_site_refusal(&text) {
        bail!(
            "{file_name} is not an input: it holds the site's refusal to send one. Set your session \
             cookie, and `cargo start DAY` will download the input"
        );
    }
    Ok(text)
}

/// Reads an input file as clean text. It is an error if the file holds a refusal.
pub fn read_input(path: &Path) -> Result<String> {
    unless_refusal(read_text(path)?, &display_path(path))
}
