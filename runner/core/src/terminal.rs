//! What a command tells the user of its work.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;

/// Writes a line to standard output. Unlike `println!`, it cannot panic.
pub fn say(line: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
