//! The copy of an earlier runner that `--versus` holds today's against.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use common::harness::{Request, note};

use crate::files::{Draft, create_folder_for, short};
use crate::terminal::say;
use crate::worker::Program;
use crate::workspace::Workspace;

/// `runner baseline`.
pub fn keep() -> Result<()> {
    let (path, runner) = (path()?, Program::current(None).file()?);
    create_folder_for(&path)?;
    Draft::new(&path, |draft| fs::copy(&runner, draft).map(drop))?.publish()?;
    say(format!("Kept this runner as {}. Change a day, and run it with --versus.", short(&path)))
}

/// The baseline, with the same time limit as `today`.
pub fn beside(today: &Program) -> Result<Program> {
    let path = path()?;
    ensure!(path.is_file(), "there is no baseline. Run `cargo runner baseline` before your change");
    Ok(Program { path: Some(path), ..*today })
}

/// Names the days that came after the baseline. If all did, there is nothing to compare.
pub fn lacking(baseline: &Program, requests: &[Request]) -> Result<Vec<&'static str>> {
    let mut names = Vec::new();
    for Request { entry, .. } in requests {
        let has = baseline.has(entry).context("the baseline does not run, so keep a new one")?;
        names.extend((!has).then_some(entry.name));
    }
    let lack = format!(
        "the baseline has no {}. `cargo runner baseline` keeps a new one",
        names.join(", ")
    );
    ensure!(names.len() < requests.len(), lack);
    if !names.is_empty() {
        note(format_args!("Not compared: {lack}."));
    }
    Ok(names)
}

fn path() -> Result<PathBuf> {
    Ok(Workspace::find()?.path(format!("target/baseline/runner{}", env::consts::EXE_SUFFIX)))
}
