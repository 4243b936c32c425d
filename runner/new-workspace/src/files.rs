//! The player's files, which are built into this program from the folder `files`.
//!
//! A player's copies can never be updated, so every later release must work with them as they are.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::git_url::GitUrl;

struct File {
    /// Its place in the new workspace.
    path: &'static str,
    text: &'static str,
}

/// The file at `$path` in `files`, where its name may have an `$ending` more.
macro_rules! built_in {
    ($path:literal $(, $ending:literal)?) => {
        File { path: $path, text: include_str!(concat!("../files/", $path $(, $ending)?)) }
    };
}

/// No file here is named `Cargo.toml`, since Cargo reads all of those in a Git dependency.
const FILES: [File; 15] = [
    built_in!(".cargo/config.toml"),
    built_in!(".gitattributes"),
    built_in!(".github/workflows/days.yml"),
    built_in!(".gitignore"),
    built_in!("Cargo.toml", ".in"),
    built_in!("README.md", ".in"),
    built_in!("runner/Cargo.toml", ".in"),
    built_in!("runner/build.rs"),
    built_in!("runner/commands/Cargo.toml", ".in"),
    built_in!("runner/commands/src/main.rs"),
    built_in!("runner/src/main.rs"),
    built_in!("runner/template/Cargo.toml.in"),
    built_in!("runner/template/example.txt.in"),
    built_in!("runner/template/lib.rs.in"),
    built_in!("runner/template/main.rs.in"),
];

/// Writes a whole workspace into `folder`, with `url` in place of each `{url}`.
pub fn write(folder: &Path, url: &GitUrl, lock_file: &str) -> Result<()> {
    for File { path, text } in FILES {
        write_file(folder, path, &text.replace("{url}", &url.to_string()))?;
    }
    write_file(folder, "Cargo.lock", lock_file)
}

fn write_file(folder: &Path, name: &str, text: &str) -> Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))
        .and_then(|()| fs::write(&path, text))
        .with_context(|| format!("cannot write {name}"))
}
