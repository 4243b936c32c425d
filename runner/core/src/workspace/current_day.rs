//! The current day, which is the one that `start`, `solve` or `submit` last took in this checkout.

use std::fs;

use super::Workspace;
use crate::files::create_folder_for;

/// The file that has the name of that day's crate. Git ignores its folder.
const CURRENT_DAY: &str = "target/latest-day";

/// The name of the crate, if one has been named since `target` was made.
pub fn current_day(workspace: &Workspace) -> Option<String> {
    let text = fs::read_to_string(workspace.path(CURRENT_DAY)).ok()?;
    text.lines().next().map(String::from)
}

/// Notes that this crate has been named. If that cannot be written, the older name is forgotten, so
/// that no command takes another day than the user expects.
pub fn set_current_day(workspace: &Workspace, name: &str) {
    let file = workspace.path(CURRENT_DAY);
    if create_folder_for(&file).is_err() || fs::write(&file, format!("{name}\n")).is_err() {
        let _ = fs::remove_file(file);
    }
}
