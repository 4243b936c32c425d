//! What the manifests of all the crates say. One that cannot be read is passed over, since Cargo
//! reports it later if it matters.

use std::fs;

use anyhow::Result;
use toml_edit::{DocumentMut, Item};

use super::git::Git;
use super::offer::Offer;
use super::snapshot::{Snapshot, file_name};

/// The names of the user's crates, whether or not the runner lists them.
pub fn crate_names(git: &Git, user: &Snapshot) -> Vec<String> {
    let mut names = Vec::new();
    for manifest in manifest_paths(user).filter_map(|path| read_from_disk(git, path)) {
        let name = manifest.get("package").and_then(|package| package.get("name"));
        names.extend(name.and_then(Item::as_str).map(str::to_owned));
    }
    names
}

/// The names that the user's manifests take from the workspace, apart from the manifests that the
/// offer replaces.
pub fn inherited_by_user(git: &Git, user: &Snapshot, offer: &Offer) -> Vec<String> {
    let mut names = Vec::new();
    for path in manifest_paths(user) {
        let is_replaced = offer.changes(path) && user.file(path) == offer.before.file(path);
        if !is_replaced && let Some(manifest) = read_from_disk(git, path) {
            names.extend(inherited_in(manifest.as_item()));
        }
    }
    names
}

/// The names that the offer's new and changed manifests take from the workspace.
pub fn inherited_by_offer(git: &Git, offer: &Offer) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for path in manifest_paths(&offer.after).filter(|path| offer.changes(path)) {
        if let Ok(manifest) = offer.after.text(git, path)?.parse::<DocumentMut>() {
            names.extend(inherited_in(manifest.as_item()));
        }
    }
    Ok(names)
}

/// The keys, at any depth, that have `workspace = true`.
fn inherited_in(item: &Item) -> Vec<String> {
    let Some(table) = item.as_table_like() else { return Vec::new() };
    let mut names = Vec::new();
    for (name, inner) in table.iter() {
        if inner.get("workspace").and_then(Item::as_bool) == Some(true) {
            names.push(name.to_owned());
        }
        names.extend(inherited_in(inner));
    }
    names
}

/// The paths of the manifests, including the one in the template for new days.
fn manifest_paths(snapshot: &Snapshot) -> impl Iterator<Item = &str> {
    snapshot.paths().filter(|path| matches!(file_name(path), "Cargo.toml" | "Cargo.toml.in"))
}

fn read_from_disk(git: &Git, path: &str) -> Option<DocumentMut> {
    fs::read_to_string(git.root().join(path)).ok()?.parse().ok()
}
