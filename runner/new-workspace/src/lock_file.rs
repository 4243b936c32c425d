//! Has Cargo fetch our crates, and fit the clone's lock file to the new workspace.

use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::git_url::GitUrl;

/// The text of the new lock file, which keeps the clone's versions. Cargo works on a trial copy of the
/// workspace, with the settings that apply in the folder `beside`.
pub fn resolve(clone: &Path, url: &GitUrl, beside: &Path) -> Result<String> {
    let original =
        fs::read_to_string(clone.join("Cargo.lock")).context("cannot read Cargo.lock")?;
    let trial = env::temp_dir().join(format!("aoc-new-workspace-{}", process::id()));
    fs::create_dir(&trial).with_context(|| format!("cannot create {}", trial.display()))?;
    let resolved = files::write(&trial, url, &original).and_then(|()| update(&trial, url, beside));
    let _ = fs::remove_dir_all(&trial);
    resolved
}

fn update(trial: &Path, url: &GitUrl, beside: &Path) -> Result<String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["update", "--workspace", "--quiet", "--manifest-path"]);
    cargo.arg(trial.join("Cargo.toml")).current_dir(beside);
    ensure!(
        cargo.status().context("cannot run cargo")?.success(),
        "Cargo could not fetch the crates from {url}. If that address is wrong or uses SSH, try `--from` \
         with an https URL. Cargo's own SSH needs an agent, and ignores ~/.ssh/config"
    );
    Ok(fs::read_to_string(trial.join("Cargo.lock"))?)
}
