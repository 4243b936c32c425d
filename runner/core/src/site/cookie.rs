//! The user's session cookie.

use std::env;

use anyhow::{Result, ensure};
use common::harness::read_text;

pub const HOW_TO_GET_ONE: &str = "To get a new one, log in to adventofcode.com, copy the value of \
    the `session` cookie from your browser's developer tools, and put it in \
    ~/.adventofcode.session or AOC_SESSION";
pub const VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];
/// Below the home folder. The second is where aoc-cli keeps it.
const FILES: [&str; 2] = [".adventofcode.session", ".config/adventofcode.session"];

/// Hexadecimal digits only. It has no `Debug` or `Display`, so it cannot be printed by accident.
pub struct Cookie(String);

impl Cookie {
    /// `None` if the user has set none.
    pub fn find() -> Result<Option<Self>> {
        for variable in VARIABLES {
            let text = env::var_os(variable).unwrap_or_default().to_string_lossy().into_owned();
            if !text.trim().is_empty() {
                return Self::parse(&text, variable).map(Some);
            }
        }
        for file in FILES {
            if let Some(path) = env::home_dir().map(|home| home.join(file)).filter(|it| it.exists())
            {
                // A file that cannot be read counts as malformed, since the error might quote it.
                let text = read_text(&path).unwrap_or_default();
                return Self::parse(&text, &format!("~/{file}")).map(Some);
            }
        }
        Ok(None)
    }

    fn parse(text: &str, origin: &str) -> Result<Self> {
        let digits = text.trim().trim_start_matches("session=").trim_start();
        ensure!(
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_hexdigit()),
            "the session cookie in {origin} is malformed: it should be hexadecimal digits. {HOW_TO_GET_ONE}"
        );
        Ok(Self(digits.to_owned()))
    }

    /// The line of configuration that makes curl send the cookie.
    pub fn curl_config(&self) -> String {
        format!("header = \"Cookie: session={}\"\n", self.0)
    }

    /// `text` without the cookie, in case a server repeats it.
    pub fn hide_in(&self, text: &str) -> String {
        text.replace(&self.0, "(cookie)")
    }
}
