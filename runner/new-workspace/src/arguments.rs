//! The command line.

use std::path::PathBuf;

use lexopt::prelude::{Long, Short, Value, ValueExt};

pub const HELP: &str = "\
Write a workspace with no days, which takes this one's crates from Git

Usage: cargo new-workspace <DIR> [--from <URL>]

  <DIR>         A new folder, or one that holds nothing but .git
  --from <URL>  The repository to take the crates from [default: this clone's origin]";

pub enum Request {
    Help,
    Create(Arguments),
}

pub struct Arguments {
    pub folder: PathBuf,
    pub from: Option<String>,
}

pub fn parse() -> Result<Request, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let mut folder = None;
    let mut from = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Request::Help),
            Long("from") if from.is_none() => from = Some(parser.value()?.string()?),
            Value(word) if folder.is_none() => folder = Some(word.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(Request::Create(Arguments { folder: folder.ok_or("no folder")?, from }))
}
