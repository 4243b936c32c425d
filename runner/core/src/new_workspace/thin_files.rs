//! Copies the clone's thin files, without what only the clone's own crates need.
//!
//! A player's copies can never be updated, so every later release must work with them as they are.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use harness::input::read_text;
use toml_edit::{Array, DocumentMut, InlineTable, Item, value};

use super::GitUrl;
use crate::environment::COOKIE_VARIABLES;
use crate::files::{create_folder_for, files_at};

/// The files and folders that both kinds of workspace have.
const THIN_FILES: [&str; 12] = [
    ".cargo/config.toml",
    ".gitattributes",
    ".github/workflows/days.yml",
    ".gitignore",
    "Cargo.lock",
    "Cargo.toml",
    "runner/Cargo.toml",
    "runner/build.rs",
    "runner/commands/Cargo.toml",
    "runner/commands/src/main.rs",
    "runner/src",
    "runner/template",
];

/// The crates that a player takes from Git.
const OUR_CRATES: [&str; 2] = ["common", "runner-core"];

pub fn write_thin_files(clone: &Path, workspace: &Path, url: &GitUrl) -> Result<()> {
    for name in THIN_FILES {
        copy(name, clone, workspace).with_context(|| format!("cannot copy {name}"))?;
    }
    let readme = include_str!("README.md.in").replace("{url}", &url.to_string());
    fs::write(workspace.join("README.md"), readme)?;

    let edit = |name: &str, change: &dyn Fn(&str) -> Result<String>| -> Result<()> {
        let path = workspace.join(name);
        let text = change(&read_text(&path)?).with_context(|| format!("cannot edit {name}"))?;
        Ok(fs::write(path, text)?)
    };
    edit(".cargo/config.toml", &cargo_config)?;
    edit("Cargo.toml", &|text| top_manifest(text, url))?;
    let top: DocumentMut = read_text(&workspace.join("Cargo.toml"))?.parse()?;
    for name in ["runner/Cargo.toml", "runner/template/Cargo.toml.in"] {
        edit(name, &|text| without_local_dependencies(text, &top))?;
    }
    edit(".github/workflows/days.yml", &|text| {
        Ok(text.replace(" --exclude common --exclude harness --exclude runner-core", ""))
    })?;
    // The clone may be a private fork that commits its inputs, and the new repository may be public.
    edit(".gitignore", &|text| Ok(text.replace("\n!/inputs", "\n# !/inputs")))
}

/// Copies the file or folder that has this name in `clone` to the same place in `workspace`.
fn copy(name: &str, clone: &Path, workspace: &Path) -> Result<()> {
    for original in files_at(&clone.join(name))? {
        let destination = workspace.join(original.strip_prefix(clone)?);
        create_folder_for(&destination)?;
        fs::copy(original, destination)?;
    }
    Ok(())
}

/// Cargo's settings, without the alias of this command, the settings of our tests, and any cookie.
fn cargo_config(text: &str) -> Result<String> {
    // The seed is removed as text, since removing its key would also remove the comments on `AOC_YEAR`.
    let is_for_proptest =
        |line: &str| line.starts_with("# Property") || line.starts_with("PROPTEST");
    let text: String = text.split_inclusive('\n').filter(|line| !is_for_proptest(line)).collect();
    // The parser's error would quote a line, which might hold the cookie.
    let mut config: DocumentMut = text.parse().ok().context("it is not valid TOML")?;
    retain(&mut config["alias"], |name, _| name != "new-workspace");
    retain(&mut config["env"], |name, _| !COOKIE_VARIABLES.contains(&name));
    retain(&mut config["profile"]["test"]["package"], |name, _| name == "*");
    Ok(config.to_string())
}

/// The workspace's manifest, which takes our crates from `url`, and names no other folder of the clone.
fn top_manifest(text: &str, url: &GitUrl) -> Result<String> {
    let mut manifest: DocumentMut = text.parse()?;
    retain(&mut manifest["profile"]["dev"], |name, _| name != "package");
    let workspace = &mut manifest["workspace"];
    retain(workspace, |name, _| !["default-members", "exclude"].contains(&name));
    workspace["members"] = value(Array::from_iter(["runner"]));
    let dependencies = &mut workspace["dependencies"];
    for name in OUR_CRATES {
        dependencies[name] = value(InlineTable::from_iter([("git", url.to_string())]));
    }
    retain(dependencies, |_, line| line.get("path").is_none());
    Ok(manifest.to_string())
}

/// A crate's manifest, without the days and the shared crates that stay behind in the clone.
fn without_local_dependencies(text: &str, top: &DocumentMut) -> Result<String> {
    let mut manifest: DocumentMut = text.parse()?;
    let shared = &top["workspace"]["dependencies"];
    retain(&mut manifest["dependencies"], |name, line| match line.get("workspace") {
        Some(_) => shared.get(name).is_some(),
        None => line.get("path").is_none(),
    });
    Ok(manifest.to_string())
}

/// Keeps only those keys of a table that `is_kept` accepts, with the comments above them.
fn retain(table: &mut Item, is_kept: impl Fn(&str, &Item) -> bool) {
    if let Some(table) = table.as_table_mut() {
        table.retain(|name, item| is_kept(name, item));
    }
}
