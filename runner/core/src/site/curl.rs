//! One request, made by the system's `curl` so that nobody compiles a TLS stack.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use common::harness::printable;
use itertools::Itertools;

use super::Trouble;
use super::cookie::{self, Cookie};

const SIZE_LIMIT_MIB: usize = 16;
/// What curl is to say of the reply, a line each. That follows the body on standard output, since
/// a curl older than 7.63 cannot write it anywhere else.
const FACTS: &str = "\n%{size_upload}\n%{http_code}\n%{http_version}\n%{content_type}\n\
    %header{content-encoding}\n%header{content-length}%header{transfer-encoding}";

pub struct Curl {
    pub cookie: Option<Cookie>,
    pub user_agent: String,
    pub time_limit: Duration,
}

pub struct Response {
    has_uploaded: bool,
    pub status: String,
    /// In lower case, and empty if the reply declares none.
    pub content_type: String,
    pub is_encoded: bool,
    /// If only the end of the connection marks the end of the body, curl cannot see a cut.
    pub is_surely_whole: bool,
    /// Why the body broke off, if curl saw that it did.
    pub cut: Option<String>,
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
        let no_curl = Trouble::unjudged("cannot run curl: install it, and put it on your PATH");
        let mut curl = command.spawn().context(no_curl)?;

        let mut stdin = curl.stdin.take().context("no pipe to curl")?;
        if let Some(Cookie { digits, .. }) = &self.cookie {
            // If curl has already given up, its exit status says why.
            let _ = writeln!(stdin, "header = \"Cookie: session={digits}\"");
        }
        drop(stdin);
        let mut output = Vec::new();
        let stdout = curl.stdout.take().context("no pipe from curl")?;
        stdout.take((SIZE_LIMIT_MIB << 20) as u64 + 1).read_to_end(&mut output)?;
        let ending = curl.wait_with_output()?;
        let is_in_limit = output.len() <= SIZE_LIMIT_MIB << 20;
        ensure!(is_in_limit, "the reply is over the limit of {SIZE_LIMIT_MIB} MiB");

        let said = self.without_cookie(&ending.stderr);
        // Advice may follow the line that has the cause.
        let cause = said.lines().find(|line| line.starts_with("curl: (")).or(said.lines().next());
        let failure = format!("the request failed: {}", printable(cause.unwrap_or("no reason")));
        let cut = match ending.status.code() {
            Some(0) => None,
            Some(18) => Some("the reply was cut off".to_owned()),
            Some(28) => Some(format!("the request timed out after {seconds} seconds")),
            _ => Some(failure),
        };
        let words = cut.clone().unwrap_or("curl did not describe the reply".to_owned());
        match Response::new(&output, cut) {
            Some(response) if response.status != "000" => Ok(response),
            // No reply has come, and curl says that no byte of the form has left.
            Some(Response { has_uploaded: false, .. }) => bail!(Trouble::unjudged(words)),
            _ => bail!(words),
        }
    }

    /// As text, and in case a server repeats it.
    pub fn without_cookie(&self, bytes: &[u8]) -> String {
        let text = String::from_utf8_lossy(bytes);
        self.cookie.as_ref().map_or(text.to_string(), |it| text.replace(&it.digits, "(cookie)"))
    }
}

impl Response {
    /// Fails if the body may have been cut off, unless it `has_enough` to go on.
    pub fn check_whole(&self, has_enough: bool) -> Result<()> {
        let cut = self.cut.as_deref().unwrap_or("the reply was cut off");
        ensure!(self.is_surely_whole || has_enough, "{cut}");
        Ok(())
    }

    /// `None` if curl has not got as far as its facts.
    fn new(output: &[u8], cut: Option<String>) -> Option<Self> {
        let pieces = output.rsplitn(7, |&byte| byte == b'\n').collect_array()?;
        let [framing, encoding, content_type, version, status, uploaded, body] = pieces;
        // A curl older than 7.84 does not know `%header`, and repeats it.
        let fact = |line: &[u8]| {
            let known = if line.starts_with(b"%") { b"" } else { line };
            String::from_utf8_lossy(known).trim().to_lowercase()
        };
        let is_framed = fact(version).starts_with(['2', '3']) || !fact(framing).is_empty();
        Some(Self {
            has_uploaded: fact(uploaded) != "0",
            status: fact(status),
            content_type: fact(content_type),
            is_encoded: !matches!(&*fact(encoding), "" | "identity"),
            is_surely_whole: is_framed && cut.is_none(),
            cut,
            body: body.to_vec(),
        })
    }
}

#[test]
fn an_old_curl_reports_no_headers_and_no_version() {
    let output =
        b"1\n2\n\n0\n200\n\nText/Plain\n%header{content-encoding}\n%header{content-length}";
    let response = Response::new(output, None).unwrap();
    assert_eq!((&*response.status, &*response.content_type), ("200", "text/plain"));
    assert!(response.body == b"1\n2\n" && !response.is_encoded && !response.is_surely_whole);
}
