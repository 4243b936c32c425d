//! Turns any address that Git takes into one that Cargo takes, and that is safe to publish.

use std::fmt::{self, Display};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const STRAY_AT_SIGN: &str = "the address has an `@` that may be the end of a password. Give a URL with no \
    login as `--from`, and write any `@` in its path as %40";

/// A repository's URL, which has no password or token, and nothing that a string in TOML would need to
/// escape. No error quotes the address, which may have a secret.
pub struct GitUrl(String);

impl GitUrl {
    /// `address` is a URL, a form such as `git@host:path`, or a path that starts in `folder`.
    pub fn new(address: &str, folder: &Path) -> Result<Self> {
        let address = address.trim();
        if let Some((scheme, rest)) = address.split_once("://") {
            return Self::without_secrets(scheme, rest);
        }
        // An IPv6 address has colons of its own, between brackets.
        let colon = address.find("]:").map(|bracket| bracket + 1).or(address.find(':'));
        match colon.map(|colon| (&address[..colon], &address[colon + 1..])) {
            // A single letter before the colon is a drive on Windows.
            Some((login, path)) if login.len() > 1 && !login.contains(['/', '\\']) => {
                ensure!(!path.contains('@'), STRAY_AT_SIGN);
                Self::without_secrets(
                    "ssh",
                    &format!("{login}/{}", escape(path.trim_start_matches('/'))),
                )
            }
            _ => Self::of_folder(&folder.join(address))
                .context("the address is neither a URL nor a folder. Give another with `--from`"),
        }
    }

    /// Drops a URL's login and its query. A token may pose as a user's name, so only SSH, which takes no
    /// token, keeps that name.
    fn without_secrets(scheme: &str, rest: &str) -> Result<Self> {
        let is_scheme = scheme.chars().all(|it| it.is_ascii_alphanumeric() || it == '+');
        ensure!(is_scheme, "a URL starts with a word such as https. Give another with `--from`");
        let is_one_word = !rest.contains(|it: char| it.is_whitespace() || it.is_control());
        ensure!(is_one_word, "a URL has no spaces. Give another with `--from`");
        // Cargo takes a backslash for a slash, and a quote for its escape.
        let rest = rest.replace('\\', "/").replace('"', "%22");
        let (authority, path) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        ensure!(scheme == "file" || !path.contains('@'), STRAY_AT_SIGN);
        let path = path.split(['?', '#']).next().unwrap_or_default();
        let (login, host) = authority.rsplit_once('@').unwrap_or(("", authority));
        let user = login.split(':').next().unwrap_or_default();
        if scheme.ends_with("ssh") && !user.is_empty() {
            return Ok(Self(format!("{scheme}://{user}@{host}{path}")));
        }
        Ok(Self(format!("{scheme}://{host}{path}")))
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
        ("git@[::1]:aoc", "ssh://git@[::1]/aoc"),
        ("https://me:secr@et@example.com/aoc", "https://example.com/aoc"),
        ("https://example.com/aoc?token=secret", "https://example.com/aoc"),
        ("file:///home/me@work/aoc", "file:///home/me@work/aoc"),
        (r#"file:///C:\my\"aoc""#, "file:///C:/my/%22aoc%22"),
    ] {
        assert_eq!(GitUrl::new(address, Path::new(".")).unwrap().to_string(), url);
    }
}

#[test]
fn an_address_in_which_a_secret_cannot_be_told_from_the_rest_is_refused() {
    for address in [
        "https://me:secret/x@example.com/aoc",
        "https://example.com/aoc?user=me@work&token=secret",
        "https:/me:secret@example.com/aoc",
        "me:secret@example.com:aoc",
        "secret@example.com/aoc",
        "me:secret@https://example.com/aoc",
    ] {
        let error = GitUrl::new(address, Path::new(".")).err().unwrap();
        assert!(!format!("{error:#}").contains("secret"), "{error:#}");
    }
}
