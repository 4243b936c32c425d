//! One puzzle's pages on the site.

use std::env;
use std::net::Ipv4Addr;

use anyhow::{Context, Result, bail, ensure};
use common::Part;
use common::harness::{note, printable, wait};
use itertools::Itertools;

use super::cookie::{Cookie, HOW_TO_GET_ONE};
use super::curl::{Curl, Response};
use crate::calendar::{Clock, PuzzleId, SITE};
use crate::workspace::Workspace;

/// A content type with one of these words in it is not that of an input.
const NOT_INPUT: [&str; 6] = ["html", "json", "zip", "zstd", "brotli", "compress"];

pub struct Client {
    url: String,
    curl: Curl,
}

impl Client {
    /// Sends nothing. Fails if the puzzle is still locked, or a setting is wrong.
    pub fn new(puzzle: PuzzleId, clock: Clock) -> Result<Self> {
        let PuzzleId { year, day } = puzzle.checked()?;
        let left = puzzle.unlock().saturating_sub((clock.now)());
        let wait = wait(left);
        ensure!(left == 0, "this day unlocks on {year}-12-{day:02} at 05:00 UTC, in {wait}");

        let site = setting("AOC_URL")?.unwrap_or(SITE.to_owned());
        ensure!(
            is_private(&site),
            "AOC_URL must start with https://, or with http:// for loopback"
        );
        let cookie = Cookie::find()?;
        let cookie =
            cookie.with_context(|| format!("there is no session cookie. {HOW_TO_GET_ONE}"))?;
        let curl = Curl { cookie, user_agent: user_agent()?, time_limit: clock.request_limit };
        Ok(Self { url: puzzle.page(site.trim_end_matches('/')), curl })
    }

    pub fn input(&self) -> Result<Vec<u8>> {
        let Response { content_type, body, .. } =
            self.request("input", &[], |text| text.ends_with('\n'))?;
        let is_other = NOT_INPUT.iter().any(|word| content_type.contains(word));
        ensure!(!is_other, "the site sent {}, not an input", printable(&content_type));
        let text =
            str::from_utf8(&body).context("the site sent bytes that are no text, not an input")?;
        ensure!(!text.trim().is_empty(), "the site sent nothing, not an input");
        Ok(body)
    }

    /// The page that the site replies with.
    pub fn answer(&self, part: Part, answer: &str) -> Result<String> {
        let (level, answer) = (format!("level={part}"), format!("answer={answer}"));
        let form = ["--data", &level, "--data-urlencode", &answer];
        let page = self.request("answer", &form, |text| text.contains("</article>"))?;
        Ok(self.curl.cookie.hide_in(&String::from_utf8_lossy(&page.body)))
    }

    /// A reply that has status 200. One that may have been cut off must pass `is_whole`.
    fn request(&self, page: &str, form: &[&str], is_whole: fn(&str) -> bool) -> Result<Response> {
        let response = self.curl.request(&format!("{}/{page}", self.url), form)?;
        let text = String::from_utf8_lossy(&response.body);
        let asks_to_log_in = text.contains("[Log In]") || text.contains("Please log in to get");
        let refusal = "the site turned down the session cookie, which may have expired";
        match &*response.status {
            "200" if !asks_to_log_in => {
                ensure!(
                    !response.is_encoded,
                    "the site sent a compressed reply, which was not asked for"
                );
                ensure!(response.is_surely_whole || is_whole(&text), "the reply was cut off");
                Ok(response)
            }
            "200" | "302" | "400" => bail!("{refusal}. {HOW_TO_GET_ONE}"),
            "500" => {
                bail!("{refusal}, or the site itself has a fault (status 500). {HOW_TO_GET_ONE}")
            }
            "404" => bail!("the site says that this day is still locked, or does not exist"),
            status => bail!("the site replied with status {}", printable(status)),
        }
    }
}

/// The site's author asks that a tool say where it is from, and how to reach its maintainer.
fn user_agent() -> Result<String> {
    let tool = concat!("aoc-workspace-runner/", env!("CARGO_PKG_VERSION"));
    let repository = Workspace::find().ok().and_then(|workspace| workspace.repository());
    let repository = one_line("`repository` in Cargo.toml", &repository.unwrap_or_default())?;
    let origin = repository.into_iter().chain(setting("AOC_CONTACT")?).join("; ");
    if origin.is_empty() {
        note(
            "The site asks for a way to reach you. Set AOC_CONTACT, or `repository` under \
             [workspace.package] in Cargo.toml.",
        );
        return Ok(tool.to_owned());
    }
    Ok(format!("{tool} ({origin})"))
}

fn setting(variable: &str) -> Result<Option<String>> {
    one_line(variable, &env::var_os(variable).unwrap_or_default().to_string_lossy())
}

/// A value that is fit to go in a request, unless it is blank.
fn one_line(name: &str, value: &str) -> Result<Option<String>> {
    let value = value.trim();
    ensure!(!value.contains(char::is_control), "{name} must be one line of plain text");
    Ok((!value.is_empty()).then(|| value.to_owned()))
}

/// Does a request to `site` keep the cookie from others: encrypted, or on this machine?
fn is_private(site: &str) -> bool {
    let Some(address) = site.strip_prefix("http://") else { return site.starts_with("https://") };
    let host = address.split('/').next().unwrap_or_default();
    let host = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(host, _)| host);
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
            assert!(is_private(site), "{site}");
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
            assert!(!is_private(site), "{site}");
        }
    }
}
