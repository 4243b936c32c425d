//! The user's settings that go into every request: where it goes, and who it says it is from.

use std::env;
use std::net::Ipv4Addr;
use std::sync::Once;

use anyhow::{Result, ensure};
use harness::input::workspace_root;
use harness::output::note;

use crate::puzzle::SITE;
use crate::workspace::read_setting;

/// The real site, or the one that `AOC_URL` names. It has no final slash.
pub fn site_address() -> Result<String> {
    let site = variable("AOC_URL")?.unwrap_or(SITE.to_owned());
    let is_safe = keeps_cookie_private(&site);
    ensure!(is_safe, "AOC_URL must start with https://, or http:// for loopback");
    Ok(site.trim_end_matches('/').to_owned())
}

/// The site's author asks that a tool say where it is from, and how to reach its maintainer.
pub fn user_agent() -> Result<String> {
    let tool = concat!("aoc-workspace-runner/", env!("CARGO_PKG_VERSION"));
    let repository = workspace_root()
        .and_then(|root| read_setting(&root, &["workspace", "package", "repository"]));
    let repository = one_line("`repository` in Cargo.toml", &repository.unwrap_or_default())?;
    let contacts: Vec<String> = repository.into_iter().chain(variable("AOC_CONTACT")?).collect();
    if contacts.is_empty() {
        static REMINDER: Once = Once::new();
        let how = "Set AOC_CONTACT, or `repository` under [workspace.package] in Cargo.toml";
        REMINDER.call_once(|| note(format_args!("The site asks for a way to reach you. {how}.")));
        return Ok(tool.to_owned());
    }
    Ok(format!("{tool} ({})", contacts.join("; ")))
}

/// The value of an environment variable, checked by [`one_line`].
fn variable(name: &str) -> Result<Option<String>> {
    one_line(name, &env::var_os(name).unwrap_or_default().to_string_lossy())
}

/// Checks that a setting's value is fit to go in a request. A blank one gives `None`.
fn one_line(name: &str, value: &str) -> Result<Option<String>> {
    let value = value.trim();
    ensure!(!value.contains(char::is_control), "{name} must be one line of plain text");
    Ok(if value.is_empty() { None } else { Some(value.to_owned()) })
}

/// Is a request to `site` encrypted, or does it stay on this machine?
fn keeps_cookie_private(site: &str) -> bool {
    let Some(address) = site.strip_prefix("http://") else { return site.starts_with("https://") };
    let host_and_port = address.split('/').next().unwrap_or_default();
    let host = match host_and_port.rsplit_once(':') {
        Some((host, port)) if port.parse::<u16>().is_ok() => host,
        _ => host_and_port,
    };
    matches!(host, "localhost" | "[::1]") || host.parse().is_ok_and(|ip: Ipv4Addr| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_for_loopback_only() {
        for site in
            ["https://example.com", "http://127.0.0.1:80/a", "http://localhost", "http://[::1]:8"]
        {
            assert!(keeps_cookie_private(site), "{site}");
        }
        for site in [
            "http://example.com",
            "http://192.0.2.1",
            "http://127.0.0.1.example.com",
            "http://localhost.example.com",
            "http://localhost1",
            "http://127.0.0.1:80@example.com",
            "http://example.com#@127.0.0.1",
            "ftp://127.0.0.1",
            "127.0.0.1",
        ] {
            assert!(!keeps_cookie_private(site), "{site}");
        }
    }
}
