//! Turns any address that Git takes into one that Cargo takes, and that is safe to publish.

use std::fmt::{self, Display};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use harness::output::printable;

/// A repository's URL, with no password or token in it.
pub struct GitUrl(String);

impl GitUrl {
    /// `address` is a URL, a form such as `git@host:path`, or a path that starts in `folder`.
    pub fn new(address: &str, folder: &Path) -> Result<Self> {
        let address = without_secrets(address.trim());
        if address.contains("://") {
            let is_one_word = !address.contains(|it: char| it.is_whitespace() || it.is_control());
            ensure!(is_one_word, "`{}` is not a URL", printable(&address));
            return Ok(Self(address));
        }
        match address.split_once(':') {
            // A single letter before the colon is a drive on Windows.
            Some((login, path)) if login.len() > 1 && !login.contains(['/', '\\']) => {
                Ok(Self(format!("ssh://{login}/{}", escape(path.trim_start_matches('/')))))
            }
            _ => Self::of_folder(&folder.join(&address)).with_context(|| {
                format!(
                    "`{}` is neither a URL nor a folder. Give one with `--from`",
                    printable(&address)
                )
            }),
        }
    }

    fn of_folder(folder: &Path) -> Option<Self> {
        let folder = folder.canonicalize().ok().filter(|folder| folder.is_dir())?;
        let mut path = folder.to_str()?.to_owned();
        if cfg!(windows) {
            path = format!("/{}", path.trim_start_matches(r"\\?\").replace('\\', "/"));
        }
        Some(Self(format!("file://{}", escape(&path))))
    }
}

impl Display for GitUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// `text` without the login and the query of any URL in it. A token may pose as a user's name, so only
/// SSH, which takes no token, keeps that name.
pub fn without_secrets(text: &str) -> String {
    let Some((scheme, rest)) = text.split_once("://") else { return text.to_owned() };
    if scheme.ends_with("file") {
        return text.to_owned();
    }
    // A password that was pasted with no escapes may hold any character, so the last `@` ends it.
    let (login, place) = rest.rsplit_once('@').unwrap_or(("", rest));
    let place = place.split(['?', '#']).next().unwrap_or_default();
    let user = login.split(':').next().unwrap_or_default();
    if scheme.ends_with("ssh") && !user.is_empty() {
        format!("{scheme}://{user}@{place}")
    } else {
        format!("{scheme}://{place}")
    }
}

/// Escapes the bytes of a path that would mean something else in a URL.
fn escape(path: &str) -> String {
    let mut escaped = String::new();
    for byte in path.bytes() {
        if byte.is_ascii_alphanumeric() || b"/:-._~".contains(&byte) {
            escaped.push(byte.into());
        } else {
            escaped += &format!("%{byte:02X}");
        }
    }
    escaped
}

#[test]
fn an_address_becomes_a_url_with_no_secret() {
    for (address, url) in [
        ("https://example.com/us/aoc.git\n", "https://example.com/us/aoc.git"),
        ("git@example.com:us/aoc.git", "ssh://git@example.com/us/aoc.git"),
        ("server:/srv/my aoc", "ssh://server/srv/my%20aoc"),
        ("ssh://git@example.com:22/aoc", "ssh://git@example.com:22/aoc"),
        ("ssh://git:secret@example.com/aoc", "ssh://git@example.com/aoc"),
        ("https://me:secret@example.com/aoc", "https://example.com/aoc"),
        ("https://secret@example.com:8443/aoc", "https://example.com:8443/aoc"),
        ("https://me:se/c#r@et@example.com/aoc", "https://example.com/aoc"),
        ("https://example.com/aoc?token=secret", "https://example.com/aoc"),
        ("file:///home/me@work/aoc", "file:///home/me@work/aoc"),
    ] {
        assert_eq!(GitUrl::new(address, Path::new(".")).unwrap().to_string(), url);
    }
}
