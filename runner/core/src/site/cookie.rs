//! The user's session cookie.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use common::harness::read_text;

use crate::files::display_path;

pub const HOW_TO_GET_ONE: &str = "To get a new one, log in to adventofcode.com, copy the value of \
    the `session` cookie from your browser's developer tools, and put it in \
    ~/.adventofcode.session or AOC_SESSION";
pub const VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

/// It has no `Debug` or `Display`, so it cannot be printed by accident.
pub struct Cookie {
    /// Hexadecimal only.
    pub(super) digits: String,
    /// The variable or file that it came from.
    pub origin: String,
}

impl Cookie {
    /// `None` if the user has set none.
    pub fn find() -> Result<Option<Self>> {
        for variable in VARIABLES {
            let text = env::var_os(variable).unwrap_or_default().to_string_lossy().into_owned();
            if !text.trim().is_empty() {
                return Self::parse(&text, variable.to_owned()).map(Some);
            }
        }
        let Some(file) = files().find(|file| file.exists()) else { return Ok(None) };
        // A file that cannot be read counts as malformed, since the error might quote it.
        Self::parse(&read_text(&file).unwrap_or_default(), display_path(&file)).map(Some)
    }

    pub fn require() -> Result<Self> {
        Self::find()?.with_context(|| format!("there is no session cookie. {HOW_TO_GET_ONE}"))
    }

    fn parse(text: &str, origin: String) -> Result<Self> {
        let digits = text.trim().trim_start_matches("session=").trim_start();
        ensure!(
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_hexdigit()),
            "the session cookie in {origin} is malformed: it should be hexadecimal digits. {HOW_TO_GET_ONE}"
        );
        Ok(Self { digits: digits.to_owned(), origin })
    }
}

/// Our own file, and then aoc-cli's, which is in the system's folder for configuration.
fn files() -> impl Iterator<Item = PathBuf> {
    let at_home = |path| env::home_dir().map(|home| home.join(path));
    let named_by = |variable| env::var_os(variable).filter(|it| !it.is_empty()).map(PathBuf::from);
    let configuration = match env::consts::OS {
        "macos" => at_home("Library/Application Support"),
        "windows" => named_by("APPDATA"),
        _ => named_by("XDG_CONFIG_HOME"),
    };
    let folders = [configuration, at_home(".config")].into_iter().flatten();
    let of_aoc_cli = folders.map(|folder| folder.join("adventofcode.session"));
    at_home(".adventofcode.session").into_iter().chain(of_aoc_cli)
}
