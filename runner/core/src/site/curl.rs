//! One request, made by the system's `curl` so that nobody compiles a TLS stack.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use common::harness::printable;

use super::cookie::{self, Cookie};

const SIZE_LIMIT_MIB: usize = 16;
/// What curl is to say of the reply, a line each, while the body alone goes to standard output.
const FACTS: &str = "%{stderr}%{http_code}\n%{http_version}\n%{content_type}\n\
    %header{content-encoding}\n%header{content-length}%header{transfer-encoding}\n";

pub struct Curl {
    pub cookie: Cookie,
    pub user_agent: String,
    pub time_limit: Duration,
}

pub struct Response {
    pub status: String,
    /// In lower case, and empty if the reply declares none.
    pub content_type: String,
    pub is_encoded: bool,
    /// If only the end of the connection marks the end of the body, curl cannot see a cut.
    pub is_surely_whole: bool,
    pub body: Vec<u8>,
}

impl Curl {
    pub fn request(&self, url: &str, form: &[&str]) -> Result<Response> {
        let seconds = self.time_limit.as_secs();
        let mut command = Command::new("curl");
        // `--disable` ignores .curlrc, and must come first. By default no redirect is followed.
        command
            .args(["--disable", "--config", "-", "--silent", "--show-error", "--globoff"])
            .args(["--write-out", FACTS, "--user-agent", &self.user_agent])
            .args(["--max-time", &seconds.to_string(), "--url", url])
            .args(form);
        if url.starts_with("http:") {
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
        let mut body = Vec::new();
        stdout.take((SIZE_LIMIT_MIB << 20) as u64 + 1).read_to_end(&mut body)?;
        let ending = curl.wait_with_output()?;

        ensure!(
            body.len() <= SIZE_LIMIT_MIB << 20,
            "the reply is over the limit of {SIZE_LIMIT_MIB} MiB"
        );
        let said = self.cookie.hide_in(&String::from_utf8_lossy(&ending.stderr));
        match ending.status.code() {
            Some(0) => Response::new(&said, body).context("curl did not describe the reply"),
            Some(18) => bail!("the reply was cut off"),
            Some(28) => bail!("the request timed out after {seconds} seconds"),
            _ => bail!(
                "the request failed: {}",
                printable(said.lines().next().unwrap_or("no reason"))
            ),
        }
    }
}

impl Response {
    fn new(facts: &str, body: Vec<u8>) -> Option<Self> {
        let facts = facts.to_lowercase();
        // A curl older than 7.84 does not know `%header`, and repeats it.
        let lines: Vec<_> =
            facts.lines().map(|it| if it.starts_with('%') { "" } else { it }).collect();
        let [status, version, content_type, encoding, framing] = *lines.last_chunk()?;
        Some(Self {
            status: status.to_owned(),
            content_type: content_type.to_owned(),
            is_encoded: !matches!(encoding, "" | "identity"),
            is_surely_whole: !version.starts_with('1') || !framing.is_empty(),
            body,
        })
    }
}

#[test]
fn an_old_curl_reports_no_headers() {
    let facts =
        "a warning\n200\n1.1\nText/Plain\n%header{content-encoding}\n%header{content-length}\n";
    let response = Response::new(facts, Vec::new()).unwrap();
    assert_eq!((&*response.status, &*response.content_type), ("200", "text/plain"));
    assert!(!response.is_encoded && !response.is_surely_whole);
}
