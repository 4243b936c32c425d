//! Where the workspace and its inputs are.

use std::path::{Path, PathBuf};
use std::{env, io};

use anyhow::{Result, bail};

use super::submodule::check_not_in_empty_submodule;
use crate::output::display_path;

/// Gives the path where the user's input for a puzzle belongs, such as `inputs/2023/05.txt`.
pub fn input_path(year: u16, day: u8) -> PathBuf {
    inputs_folder().join(year.to_string()).join(format!("{day:02}.txt"))
}

/// A sentence that tells a user who has no input for a puzzle what to do.
pub(crate) fn where_input_goes(year: u16, day: u8) -> String {
    let path = input_path(year, day);
    match check_not_in_empty_submodule(&path) {
        Ok(()) => format!("Your input goes in {}", display_path(&path)),
        Err(cause) => cause.to_string(),
    }
}

/// Gives the folder that `AOC_INPUTS` names, or else the workspace's `inputs`. Outside a workspace,
/// it gives the `inputs` of the current folder.
fn inputs_folder() -> PathBuf {
    if let Some(folder) = env::var_os("AOC_INPUTS")
        && !folder.is_empty()
    {
        return folder.into();
    }
    if let Some(root) = workspace_root()
        && env::current_dir().is_ok_and(|here| here != root)
    {
        return root.join("inputs");
    }
    // At the top of the workspace too, a relative path keeps messages short.
    PathBuf::from("inputs")
}

/// Finds the top folder of the workspace that the current folder is in.
pub fn workspace_root() -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    let root = here.ancestors().find(|folder| is_workspace_root(folder))?;
    Some(root.to_owned())
}

/// Does `folder` have the manifests that the top of a workspace has?
fn is_workspace_root(folder: &Path) -> bool {
    let manifests = ["Cargo.toml", "runner/Cargo.toml"];
    manifests.iter().all(|manifest| folder.join(manifest).is_file())
}

/// Is there anything at `path`? A link that leads nowhere counts too.
pub fn exists(path: &Path) -> bool {
    match path.symlink_metadata() {
        Ok(_) => true,
        Err(error) => error.kind() != io::ErrorKind::NotFound,
    }
}

/// Fails if a link on the way to `path` leads nowhere, or if a file stands in place of a folder.
pub fn check_path(path: &Path) -> Result<()> {
    for step in path.ancestors() {
        if let Ok(target) = step.read_link()
            && matches!(step.try_exists(), Ok(false))
        {
            let target = display_path(&target);
            bail!("{} is a link to {target}, which is not there", display_path(step));
        }
        if step != path && step.is_file() {
            bail!(
                "{} is a file, and not a folder. Git writes a link as such a file where links are \
                 turned off. Make it a link again, or name the folder in AOC_INPUTS",
                display_path(step)
            );
        }
    }
    Ok(())
}
