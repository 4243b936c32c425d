//! The baseline, which is the copy of an earlier runner that `--versus` compares this one with.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use common::harness::Request;
use itertools::Itertools;

use crate::files::{FolderLock, create_folder_for, display_path};
use crate::terminal::print_line;
use crate::worker::{Program, has_day};
use crate::workspace::Workspace;

/// `runner baseline`: copies this runner's executable into `target`, over any earlier baseline.
pub fn keep() -> Result<()> {
    let path = baseline_path()?;
    let runner = Program::current(None).path()?;
    create_folder_for(&path)?;
    let lock = FolderLock::beside(&path)?;
    lock.replace(&path, fs::read(&runner)?)?;
    fs::set_permissions(&path, runner.metadata()?.permissions())?;
    let path = display_path(&path);
    print_line(format!("Kept this runner as {path}. Change a day, and run it with --versus."))
}

/// Finds the baseline. It is an error if there is none, or if it has none of the requested days.
pub fn open(requests: &[Request], timeout: Option<Duration>) -> Result<Program> {
    let path = baseline_path()?;
    ensure!(path.is_file(), "there is no baseline. Run `cargo runner baseline` before your change");
    let baseline = Program::baseline(path, timeout);
    for request in requests {
        let is_in_baseline = has_day(&baseline, request.entry)
            .context("the baseline does not run, so keep a new one")?;
        if is_in_baseline {
            return Ok(baseline);
        }
    }
    let names = requests.iter().map(|request| request.entry.name).join(", ");
    bail!("the baseline has no {names}. `cargo runner baseline` keeps a new one")
}

fn baseline_path() -> Result<PathBuf> {
    Ok(Workspace::find()?.path(format!("target/baseline/runner{}", env::consts::EXE_SUFFIX)))
}
