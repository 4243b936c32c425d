//! One request, made by the system's `curl` so that nobody compiles a TLS stack.

use std::io::{ErrorKind, Read};
use std::process::{Child, Output, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use harness::output::printable;

use super::SiteError;
use super::cookie::Cookie;
use super::response::{CUT_OFF, NO_STATUS, Response, WRITE_OUT};
use crate::environment::command_without_cookie;
use crate::record::Guess;

const SIZE_LIMIT_MIB: usize = 16;
const SIZE_LIMIT: usize = SIZE_LIMIT_MIB << 20;
/// curl's exit code for a body that is shorter than its headers said.
const PARTIAL_FILE: i32 = 18;
/// curl's exit code for a request that has met its time limit.
const TIMED_OUT: i32 = 28;

pub struct Curl {
    pub cookie: Option<Cookie>,
    pub user_agent: String,
    pub time_limit: Duration,
}

impl Curl {
    /// Posts `guess` to `url`, or with no guess gets it. A reply is no error, whatever its status.
    pub fn request(&self, url: &str, guess: Option<&Guess>) -> Result<Response> {
        let mut curl = self.spawn(url, guess)?;
        let mut config = curl.stdin.take().context("no pipe to curl")?;
        if let Some(cookie) = &self.cookie {
            // If curl has already given up, its exit status says why.
            let _ = cookie.write_curl_config(&mut config);
        }
        drop(config);

        let mut printed = Vec::new();
        let stdout = curl.stdout.take().context("no pipe from curl")?;
        stdout.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut printed)?;
        let ending = curl.wait_with_output()?;
        ensure!(printed.len() <= SIZE_LIMIT, "the reply is over the limit of {SIZE_LIMIT_MIB} MiB");

        let failure = self.failure_of(&ending);
        let reason = failure.clone().unwrap_or("curl did not describe the reply".to_owned());
        match Response::parse(&printed, failure) {
            Some(response) if response.status != NO_STATUS => Ok(response),
            Some(response) if !response.has_uploaded => bail!(SiteError::NotSent(reason)),
            _ => bail!(reason),
        }
    }

    /// `bytes` as text that is safe to show, even if a server has repeated the cookie in it.
    pub fn text_without_cookie(&self, bytes: &[u8]) -> String {
        let text = String::from_utf8_lossy(bytes);
        match &self.cookie {
            Some(cookie) => cookie.redact(&text),
            None => text.into_owned(),
        }
    }

    /// Starts curl, which then waits for its configuration on standard input. That is how it gets the
    /// cookie, since other users can see a process's arguments.
    fn spawn(&self, url: &str, guess: Option<&Guess>) -> Result<Child, SiteError> {
        let mut command = command_without_cookie("curl");
        // `--disable` ignores .curlrc, and must come first. By default no redirect is followed.
        command
            .args(["--disable", "--config", "-", "--silent", "--show-error", "--globoff"])
            .args(["--write-out", WRITE_OUT, "--user-agent", &self.user_agent])
            .args(["--max-time", &self.time_limit.as_secs().to_string(), "--url", url]);
        if let Some(Guess { part, answer }) = guess {
            command.args(["--data-urlencode", &format!("level={part}")]);
            command.args(["--data-urlencode", &format!("answer={answer}")]);
        }
        if url.starts_with("http:") {
            // A proxy would see the cookie in the clear.
            command.args(["--noproxy", "*"]);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().map_err(|error| {
            SiteError::NotSent(match error.kind() {
                ErrorKind::NotFound => {
                    "cannot run curl: install it, and put it on your PATH".into()
                }
                _ => format!("cannot run curl: {error}"),
            })
        })
    }

    /// Why curl failed, if it did.
    fn failure_of(&self, ending: &Output) -> Option<String> {
        match ending.status.code() {
            Some(0) => None,
            Some(PARTIAL_FILE) => Some(CUT_OFF.to_owned()),
            Some(TIMED_OUT) => {
                Some(format!("the request timed out after {} seconds", self.time_limit.as_secs()))
            }
            _ => {
                let message = self.text_without_cookie(&ending.stderr);
                // Advice may follow the line that has the cause.
                let numbered = message.lines().find(|line| line.starts_with("curl: ("));
                let cause = numbered.or(message.lines().next()).unwrap_or("no reason");
                Some(format!("the request failed: {}", printable(cause)))
            }
        }
    }
}
