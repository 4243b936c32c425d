//! `cargo new-workspace DIR`: writes a player's own workspace, as a Git repository.

mod arguments;
mod destination;
mod files;
mod git;
mod git_url;
mod lock_file;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use arguments::{Arguments, HELP, Request};
use destination::Destination;
use git_url::GitUrl;

/// The exit code for a bad command line, as in the runner.
const USAGE_EXIT_CODE: u8 = 2;

fn main() -> ExitCode {
    // The parser's error would quote a word, which may be a URL with a token in it.
    let Ok(request) = arguments::parse() else {
        eprintln!("error: missing or unexpected argument\n\n{HELP}");
        return USAGE_EXIT_CODE.into();
    };
    let report = match request {
        Request::Help => Ok(HELP.to_owned()),
        Request::Create(arguments) => new_workspace(&arguments),
    };
    match report {
        Ok(report) => {
            // The work is done, so a closed pipe is no failure.
            let _ = writeln!(io::stdout(), "{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Creates the workspace, and gives what to tell the user. If that fails, nothing is left behind.
fn new_workspace(Arguments { folder, from }: &Arguments) -> Result<String> {
    let shown = folder.to_string_lossy();
    ensure!(!shown.contains("://"), "DIR is a folder, and a URL goes after `--from`");
    let clone = top_of_clone().context("run this as `cargo new-workspace`")?;
    let url = match from {
        Some(address) => GitUrl::new(address, Path::new("."))?,
        None => GitUrl::new(&git::origin(&clone)?, &clone)?,
    };
    create(folder, &clone, &url).with_context(|| format!("cannot create {shown}"))?;
    Ok(format!(
        "Created {shown}, which takes its crates from {url}.\n\
         Go there, and add your first day, as in: cargo start 2022/1"
    ))
}

fn create(folder: &Path, clone: &Path, url: &GitUrl) -> Result<()> {
    let destination = Destination::check(folder, clone)?;
    // This is the slow step, so it comes before anything is written where Ctrl-C would leave it.
    let lock_file = lock_file::resolve(clone, url, &destination.nearest)?;
    destination.fill(|folder| {
        files::write(folder, url, &lock_file)?;
        git::init(folder)
    })
}

/// The clone in which `cargo run` has started this program.
fn top_of_clone() -> Option<PathBuf> {
    let this_crate = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
    Some(this_crate.parent()?.parent()?.to_owned())
}
