//! One puzzle's pages on the site.

use std::env;
use std::net::Ipv4Addr;
use std::sync::Once;

use anyhow::{Context, Result, bail, ensure};
use common::Part;
use common::harness::{format_seconds, note, printable};
use itertools::Itertools;

use super::cookie::{Cookie, HOW_TO_GET_ONE};
use super::curl::{Curl, Response};
use super::throttle::wait_for_turn;
use super::{Page, Reply, Trouble};
use crate::calendar::{Clock, PuzzleId, SITE};
use crate::workspace::Workspace;

/// A content type with one of these words in it is not that of an input.
const NOT_INPUT: [&str; 6] = ["html", "json", "zip", "zstd", "brotli", "compress"];

pub struct Client {
    pub clock: Clock,
    puzzle: PuzzleId,
    url: String,
    curl: Curl,
}

impl Client {
    /// Sends nothing. Fails if the puzzle is still locked, or a setting is wrong. Only part 1 of the
    /// puzzle's page can be had with no cookie.
    pub fn new(puzzle: PuzzleId, cookie: Option<Cookie>, clock: Clock) -> Result<Self> {
        let PuzzleId { year, day } = puzzle.checked()?;
        let left = puzzle.unlock().saturating_sub(clock.seconds());
        let wait = format_seconds(left);
        ensure!(left == 0, "this day unlocks on {year}-12-{day:02} at 05:00 UTC, in {wait}");

        let site = setting("AOC_URL")?.unwrap_or(SITE.to_owned());
        ensure!(is_private(&site), "AOC_URL must start with https://, or http:// for loopback");
        let curl = Curl { cookie, user_agent: user_agent()?, time_limit: clock.request_limit };
        Ok(Self { puzzle, url: puzzle.page(site.trim_end_matches('/')), curl, clock })
    }

    /// The variable or file that the cookie came from.
    pub fn cookie_origin(&self) -> &str {
        self.curl.cookie.as_ref().map_or("", |cookie| &cookie.origin)
    }

    pub fn input(&self) -> Result<String> {
        wait_for_turn(self.clock);
        let response = self.request("/input", &[])?;
        response.check_whole(response.cut.is_none() && response.body.ends_with(b"\n"))?;
        let Response { content_type, body, .. } = response;
        let is_other = NOT_INPUT.iter().any(|word| content_type.contains(word));
        ensure!(!is_other, "the site sent {}, not an input", printable(&content_type));
        let text = String::from_utf8(body)
            .context("the site sent bytes that are no text, not an input")?;
        ensure!(!text.trim().is_empty(), "the site sent nothing, not an input");
        Ok(text)
    }

    /// This sends at once, so [`wait_for_turn`] first.
    pub fn page(&self) -> Result<Page> {
        let page = self.html("", &[], "</main>").and_then(|it| Page::read(&it, self.puzzle.day));
        page.map_err(|cause| Trouble::miss("the puzzle's page was not read", cause))
    }

    /// This sends at once, so [`wait_for_turn`] first.
    pub fn answer(&self, part: Part, answer: &str) -> Result<Reply> {
        let form =
            ["--data", &format!("level={part}"), "--data-urlencode", &format!("answer={answer}")];
        Ok(Reply::read(&self.html("/answer", &form, "</article>")?))
    }

    /// A page counts if it has come as far as `last_tag`, even if the rest is cut off.
    fn html(&self, path: &str, form: &[&str], last_tag: &str) -> Result<String> {
        let response = self.request(path, form)?;
        let html = self.curl.without_cookie(&response.body);
        response.check_whole(html.contains(last_tag))?;
        Ok(html)
    }

    /// A reply that has status 200.
    fn request(&self, path: &str, form: &[&str]) -> Result<Response> {
        let response = self.curl.request(&format!("{}{path}", self.url), form)?;
        let text = String::from_utf8_lossy(&response.body);
        let asks_to_log_in = text.contains("[Log In]") || text.contains("Please log in to get");
        let has_cookie = self.curl.cookie.is_some();
        let lasting = |words: &str| Trouble { is_lasting: true, ..Trouble::unjudged(words) };
        let refused = format!("the site turned down the cookie in {}", self.cookie_origin());
        let refused = format!("{refused}, which may have expired. {HOW_TO_GET_ONE}");
        match &*response.status {
            "200" if response.is_encoded => bail!("the site sent a compressed reply, unasked"),
            "200" if !(asks_to_log_in && has_cookie) => Ok(response),
            "200" | "302" | "400" if has_cookie => bail!(lasting(&refused)),
            "500" if has_cookie => {
                let words =
                    format!("either the site itself has a fault (status 500), or {refused}");
                bail!(Trouble { is_unjudged: false, ..lasting(&words) })
            }
            "404" => bail!(Trouble::unjudged("this day is still locked, or does not exist")),
            "429" => bail!(lasting("the site asks you to slow down (status 429), so wait a while")),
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
        static REMINDER: Once = Once::new();
        let how = "Set AOC_CONTACT, or `repository` under [workspace.package] in Cargo.toml";
        REMINDER.call_once(|| note(format_args!("The site asks for a way to reach you. {how}.")));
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
    let port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let host = port.map_or(host, |(host, _)| host);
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
