//! Requests to the site, made by the system's `curl` so that nobody compiles a TLS stack.

use std::env;
use std::io::{Read, Write};
use std::net::Ipv4Addr;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use common::Part;
use common::harness::{printable, wait};

use super::cookie::{self, Cookie, HOW_TO_GET_ONE};
use crate::calendar::{Puzzle, SITE};
use crate::clock::Clock;

const SIZE_LIMIT_MIB: usize = 16;

/// One puzzle's pages.
pub struct Client {
    url: String,
    cookie: Cookie,
    user_agent: String,
    limit_seconds: f64,
}

impl Client {
    /// Sends nothing. Fails if the puzzle is still locked, or a setting is wrong.
    pub fn new(puzzle: Puzzle, clock: Clock) -> Result<Self> {
        let Puzzle { year, day } = puzzle.checked()?;
        let left = puzzle.unlock().saturating_sub((clock.now)());
        let wait = wait(left);
        ensure!(left == 0, "this day unlocks on {year}-12-{day:02} at 05:00 UTC, in {wait}");

        let site = setting("AOC_URL")?.unwrap_or(SITE.to_owned());
        ensure!(
            is_private(&site),
            "AOC_URL must start with https://, or with http:// for loopback"
        );
        let contact = setting("AOC_CONTACT")?.map(|contact| format!(" ({contact})"));
        let tool = concat!("aoc-workspace-runner/", env!("CARGO_PKG_VERSION"));
        Ok(Self {
            url: puzzle.page(site.trim_end_matches('/')),
            cookie: Cookie::find()?
                .with_context(|| format!("there is no session cookie. {HOW_TO_GET_ONE}"))?,
            limit_seconds: clock.request_limit.as_secs_f64(),
            user_agent: tool.to_owned() + &contact.unwrap_or_default(),
        })
    }

    pub fn input(&self) -> Result<Vec<u8>> {
        let body = self.request("input", &[], |text| text.ends_with('\n'))?;
        let text = String::from_utf8_lossy(&body).trim().to_lowercase();
        let is_page = ["<!doctype", "<html", "<head", "<body"].iter().any(|tag| text.contains(tag));
        ensure!(!is_page && !text.is_empty(), "the site sent a web page or nothing, not an input");
        Ok(body)
    }

    /// The page that the site replies with.
    pub fn answer(&self, part: Part, answer: &str) -> Result<String> {
        let (level, answer) = (format!("level={part}"), format!("answer={answer}"));
        let form = ["--data", &level, "--data-urlencode", &answer];
        let page = self.request("answer", &form, |text| text.contains("</article>"))?;
        Ok(self.cookie.hide_in(&String::from_utf8_lossy(&page)))
    }

    /// The body of a reply that has status 200. Where only the end of the connection marks the end
    /// of the body, curl cannot tell if it was cut off, so it must pass `is_whole`.
    fn request(&self, page: &str, form: &[&str], is_whole: fn(&str) -> bool) -> Result<Vec<u8>> {
        let (head, body) = split_head(&self.curl(page, form)?).context("the reply was cut off")?;
        let text = String::from_utf8_lossy(&body);
        let asks_to_log_in = text.contains("[Log In]") || text.contains("Please log in to get");
        let is_framed = !head.starts_with("http/1")
            || head.contains("\ncontent-length:")
            || head.contains("\ntransfer-encoding:");
        let refusal = "the site turned down the session cookie, which may have expired";
        match head.split_whitespace().nth(1).unwrap_or_default() {
            "200" if !asks_to_log_in => {
                ensure!(is_framed || is_whole(&text), "the reply was cut off");
                Ok(body)
            }
            "200" | "302" | "400" => bail!("{refusal}. {HOW_TO_GET_ONE}"),
            "500" => {
                bail!("{refusal}, or the site itself has a fault (status 500). {HOW_TO_GET_ONE}")
            }
            "404" => bail!("the site says that this day is still locked, or does not exist"),
            status => bail!("the site replied with status {}", printable(status)),
        }
    }

    fn curl(&self, page: &str, form: &[&str]) -> Result<Vec<u8>> {
        let mut command = Command::new("curl");
        // `--disable` ignores .curlrc, and must come first. By default no redirect is followed.
        command
            .args(["--disable", "--config", "-", "--silent", "--show-error", "--globoff"])
            .args(["--include", "--suppress-connect-headers", "--user-agent", &self.user_agent])
            .args(["--max-time", &self.limit_seconds.to_string()])
            .args(["--url", &format!("{}/{page}", self.url)])
            .args(form);
        if self.url.starts_with("http:") {
            // A proxy would see the cookie in the clear.
            command.args(["--noproxy", "*"]);
        }
        for variable in cookie::VARIABLES {
            command.env_remove(variable);
        }
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut curl =
            command.spawn().context("cannot run curl: install it, and put it on your PATH")?;

        let (mut stdin, stdout) =
            curl.stdin.take().zip(curl.stdout.take()).context("no pipe to curl")?;
        // If curl has already given up, its exit status says why.
        let _ = stdin.write_all(self.cookie.curl_config().as_bytes());
        drop(stdin);
        let mut reply = Vec::new();
        stdout.take((SIZE_LIMIT_MIB << 20) as u64 + 1).read_to_end(&mut reply)?;
        let ending = curl.wait_with_output()?;

        ensure!(
            reply.len() <= SIZE_LIMIT_MIB << 20,
            "the reply is over the limit of {SIZE_LIMIT_MIB} MiB"
        );
        match ending.status.code() {
            Some(0) => Ok(reply),
            Some(18) => bail!("the reply was cut off"),
            Some(28) => bail!("the request timed out after {} seconds", self.limit_seconds),
            _ => {
                let complaint = self.cookie.hide_in(&String::from_utf8_lossy(&ending.stderr));
                bail!(
                    "the request failed: {}",
                    printable(complaint.lines().next().unwrap_or("no reason"))
                )
            }
        }
    }
}

/// An environment variable that is fit to go in a request.
fn setting(name: &str) -> Result<Option<String>> {
    let value = env::var_os(name).unwrap_or_default().to_string_lossy().trim().to_owned();
    ensure!(!value.contains(char::is_control), "{name} must be one line of plain text");
    Ok(Some(value).filter(|value| !value.is_empty()))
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

/// Parts the final head of a reply from its body, past any interim `1xx` heads.
fn split_head(reply: &[u8]) -> Option<(String, Vec<u8>)> {
    let end = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n")?;
    let (head, body) = (String::from_utf8_lossy(&reply[..end]).to_lowercase(), &reply[end + 4..]);
    let is_interim = head.split_whitespace().nth(1)?.starts_with('1');
    if is_interim { split_head(body) } else { Some((head, body.to_vec())) }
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

    #[test]
    fn an_interim_head_is_not_the_reply() {
        let (head, body) = split_head(b"HTTP/2 103\r\n\r\nHTTP/2 200\r\n\r\na\r\n\r\nb").unwrap();
        assert_eq!((&*head, &*body), ("http/2 200", &b"a\r\n\r\nb"[..]));
    }
}
