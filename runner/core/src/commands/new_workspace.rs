//! `cargo new-workspace DIR`: writes a player's own workspace, as a new Git repository.

use std::path::{self, Path, PathBuf};
use std::{fs, process};

use anyhow::{Context, Result, ensure};
use harness::output::printable;

use crate::environment::cargo_command;
use crate::files::{create_folder_for, rename};
use crate::new_workspace::{GitUrl, write_thin_files};
use crate::terminal::{print_line, warn};
use crate::workspace::Workspace;

const NO_URL: &str = "this copy has no Git remote named origin. Give the address of the repository \
    that it came from with `--from URL`";

pub fn new_workspace(folder: &Path, from: Option<String>) -> Result<()> {
    ensure!(
        !folder.to_string_lossy().contains("://"),
        "DIR is a folder, and a URL goes after `--from`"
    );
    let clone = Workspace::find()?.path("").canonicalize()?;
    let url = match from {
        Some(address) => GitUrl::new(&address, Path::new("."))?,
        None => {
            // Without `--git-dir`, a copy from a zip file would get the origin of a repository above it.
            let origin = git(&clone, &["--git-dir=.git", "remote", "get-url", "origin"]);
            GitUrl::new(&origin.ok().context(NO_URL)?, &clone)?
        }
    };
    let shown = printable(&folder.to_string_lossy());
    create(folder, &clone, &url).with_context(|| format!("cannot create {shown}"))?;
    if let Err(error) = complete_lock_file(folder) {
        warn(&error);
    }
    print_line(format!("Created {shown}, which takes its crates from {url}."))?;
    print_line("Go there, and add your first day, as in: cargo start 2022/1")
}

/// Writes the workspace in a draft, which is moved into place only when it is whole.
fn create(folder: &Path, clone: &Path, url: &GitUrl) -> Result<()> {
    let Destination { folder, nearest } = Destination::find(folder)?;
    let is_there = folder == nearest;
    ensure!(!is_there || fs::read_dir(&folder)?.next().is_none(), "that folder is not empty");
    ensure!(
        !folder.starts_with(clone),
        "it would be inside this clone, and be deleted with it. Name a folder outside {}",
        clone.display()
    );
    let draft = nearest.join(format!(".new-workspace-{}.tmp", process::id()));
    let created = write_thin_files(clone, &draft, url).and_then(|()| {
        git(&draft, &["init", "--quiet"])?;
        if !is_there {
            create_folder_for(&folder)?;
            return Ok(rename(&draft, &folder)?);
        }
        // A folder that is there stays, since a shell or an editor may have it open.
        for item in fs::read_dir(&draft)?.collect::<Result<Vec<_>, _>>()? {
            rename(&item.path(), &folder.join(item.file_name()))?;
        }
        Ok(())
    });
    let _ = fs::remove_dir_all(&draft);
    created
}

/// Has Cargo fit the clone's lock file to the new workspace, which keeps the versions in it. That needs
/// the network, so it may fail, and the first build then does it.
fn complete_lock_file(workspace: &Path) -> Result<()> {
    let mut cargo = cargo_command();
    cargo.args(["update", "--workspace", "--quiet"]).current_dir(workspace);
    ensure!(
        cargo.status().is_ok_and(|status| status.success()),
        "Cargo could not fetch the crates. If their URL is wrong, mend it in Cargo.toml."
    );
    Ok(())
}

/// Where a workspace is to be, with every link on the way resolved.
struct Destination {
    folder: PathBuf,
    /// The folder itself if that exists, and otherwise the nearest one above it that does.
    nearest: PathBuf,
}

impl Destination {
    fn find(folder: &Path) -> Result<Self> {
        let folder = path::absolute(folder)?;
        let existing = folder.ancestors().find(|it| it.exists()).context("no such drive")?;
        let nearest = existing.canonicalize()?;
        let missing = folder.strip_prefix(existing)?;
        ensure!(missing.iter().all(|name| name != ".."), "`..` follows a folder that is not there");
        Ok(Self { folder: nearest.join(missing), nearest })
    }
}

/// Runs Git in `folder`, and gives what it prints.
fn git(folder: &Path, arguments: &[&str]) -> Result<String> {
    let output = process::Command::new("git").args(arguments).current_dir(folder).output();
    let output = output.context("cannot run git, which must be installed")?;
    let reason = printable(String::from_utf8_lossy(&output.stderr).trim());
    ensure!(output.status.success(), "git failed: {reason}");
    Ok(String::from_utf8(output.stdout)?)
}
