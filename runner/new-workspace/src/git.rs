//! What is asked of Git.

use std::path::Path;
use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};

/// The address of the repository that `clone` came from.
pub fn origin(clone: &Path) -> Result<String> {
    // Without `--git-dir`, a copy from a zip file would get the origin of a repository above it.
    let output = git(clone, &["--git-dir=.git", "remote", "get-url", "origin"])?;
    printed(output).context(
        "Git cannot tell where this copy came from, so give that repository with `--from URL`",
    )
}

/// Makes `folder` a repository, unless it is one.
pub fn init(folder: &Path) -> Result<()> {
    if !folder.join(".git").exists() {
        printed(git(folder, &["init", "--quiet"])?).context("`git init` failed")?;
    }
    Ok(())
}

fn git(folder: &Path, arguments: &[&str]) -> Result<Output> {
    let output = Command::new("git").args(arguments).current_dir(folder).output();
    output.context("Git is missing, or cannot be run")
}

/// What Git has printed. If it has failed, the error has its own words.
fn printed(output: Output) -> Result<String> {
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8(output.stdout)?)
}
