//! The copy of an earlier runner that `--versus` holds today's against.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use common::harness::Request;
use itertools::Itertools;

use crate::files::{create_folder_for, display_path, lock_beside, replace};
use crate::terminal::print_line;
use crate::worker::Program;
use crate::workspace::Workspace;

/// `runner baseline`.
pub fn keep() -> Result<()> {
    let path = path()?;
    let runner = Program::current(None).file()?;
    create_folder_for(&path)?;
    let _lock = lock_beside(&path)?;
    replace(&path, fs::read(&runner)?)?;
    fs::set_permissions(&path, runner.metadata()?.permissions())?;
    let path = display_path(&path);
    print_line(format!("Kept this runner as {path}. Change a day, and run it with --versus."))
}

/// The baseline, which must have one of the requested days.
pub fn open(requests: &[Request], timeout: Option<Duration>) -> Result<Program> {
    let path = path()?;
    ensure!(path.is_file(), "there is no baseline. Run `cargo runner baseline` before your change");
    let baseline = Program { path: Some(path), timeout };
    for request in requests {
        if baseline.has(request.entry).context("the baseline does not run, so keep a new one")? {
            return Ok(baseline);
        }
    }
    let names = requests.iter().map(|request| request.entry.name).join(", ");
    bail!("the baseline has no {names}. `cargo runner baseline` keeps a new one")
}

fn path() -> Result<PathBuf> {
    Ok(Workspace::find()?.path(format!("target/baseline/runner{}", env::consts::EXE_SUFFIX)))
}
