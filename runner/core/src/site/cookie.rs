//! The user's session cookie. No other file can see its digits.

use std::env;
use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use harness::input::read_text;
use harness::output::display_path;
use toml_edit::DocumentMut;

use crate::environment::COOKIE_VARIABLES;
use crate::workspace::Workspace;

const CARGO_CONFIG: &str = ".cargo/config.toml";

pub const HOW_TO_GET_ONE: &str = "To get a new one, log in to adventofcode.com, copy the value of \
    the `session` cookie from your browser's developer tools, and put it in \
    ~/.adventofcode.session or AOC_SESSION";

/// It has no `Debug` or `Display`, so it cannot be printed by accident.
pub struct Cookie {
    /// These are all hexadecimal, so they need no escaping anywhere.
    digits: String,
    /// The variable or file that it came from.
    pub origin: String,
}

impl Cookie {
    /// Looks in the variables, and then in the files. `None` if the user has set no cookie.
    pub fn find() -> Result<Option<Self>> {
        check_none_is_in_cargo_config()?;
        for variable in COOKIE_VARIABLES {
            let text = env::var_os(variable).unwrap_or_default().to_string_lossy().into_owned();
            if !text.trim().is_empty() {
                return Ok(Some(Self::parse(&text, variable.to_owned())?));
            }
        }
        for file in cookie_files() {
            if file.exists() {
                // A file that cannot be read counts as malformed, since the error might quote it.
                let text = read_text(&file).unwrap_or_default();
                return Ok(Some(Self::parse(&text, display_path(&file))?));
            }
        }
        Ok(None)
    }

    /// The user's cookie, or an error that says how to set one.
    pub fn require() -> Result<Self> {
        Self::find()?.with_context(|| format!("there is no session cookie. {HOW_TO_GET_ONE}"))
    }

    /// Writes the line of configuration that makes curl send the cookie.
    pub(super) fn write_curl_config(&self, config: &mut impl Write) -> io::Result<()> {
        writeln!(config, "header = \"Cookie: session={}\"", self.digits)
    }

    /// `text` with a placeholder wherever it had the cookie.
    pub(super) fn redact(&self, text: &str) -> String {
        text.replace(&self.digits, "(cookie)")
    }

    fn parse(text: &str, origin: String) -> Result<Self> {
        let digits = text.trim().trim_start_matches("session=").trim_start();
        ensure!(
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_hexdigit()),
            "the session cookie in {origin} is malformed: it should be hexadecimal digits. \
             {HOW_TO_GET_ONE}"
        );
        Ok(Self { digits: digits.to_owned(), origin })
    }
}

/// Only the digits count, so a cookie is the same wherever it is kept.
impl Hash for Cookie {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.digits.hash(hasher);
    }
}

/// Fails if the workspace's settings for Cargo set a cookie's variable, even one that the shell
/// overrides.
fn check_none_is_in_cargo_config() -> Result<()> {
    let Some(config) = read_cargo_config() else { return Ok(()) };
    let Some(variables) = config.get("env") else { return Ok(()) };
    for variable in COOKIE_VARIABLES {
        ensure!(
            variables.get(variable).is_none(),
            "{variable} is set in the workspace's {CARGO_CONFIG}, which Git tracks, so a push would \
             publish your cookie. Remove it from there, and from any commit that has it. Put the \
             cookie in ~/.adventofcode.session, or set {variable} in your shell"
        );
    }
    Ok(())
}

/// A fault in this file is left for Cargo to report, since our error might quote the cookie.
fn read_cargo_config() -> Option<DocumentMut> {
    let path = Workspace::find().ok()?.path(CARGO_CONFIG);
    read_text(&path).ok()?.parse().ok()
}

/// The files that may hold the cookie: our own, and then those of aoc-cli.
fn cookie_files() -> Vec<PathBuf> {
    let mut files = Vec::from_iter(below_home(".adventofcode.session"));
    for folder in [configuration_folder(), below_home(".config")].into_iter().flatten() {
        files.push(folder.join("adventofcode.session"));
    }
    files
}

/// The folder in which this system keeps a user's configuration.
fn configuration_folder() -> Option<PathBuf> {
    if cfg!(target_os = "macos") {
        return below_home("Library/Application Support");
    }
    let folder = env::var_os(if cfg!(windows) { "APPDATA" } else { "XDG_CONFIG_HOME" })?;
    if folder.is_empty() { None } else { Some(folder.into()) }
}

fn below_home(path: &str) -> Option<PathBuf> {
    Some(env::home_dir()?.join(path))
}
