//! The three requests about a puzzle: for its input, for its page, and with an answer.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result, bail, ensure};
use harness::input::is_site_refusal;
use harness::output::{format_seconds, printable};

use super::curl::Curl;
use super::reply::read_reply;
use super::response::Response;
use super::settings::{site_address, user_agent};
use super::{Cookie, Page, PageNotRead, Permit, SiteError};
use crate::clock::Clock;
use crate::puzzle::PuzzleId;
use crate::record::{Guess, Reply};

/// A content type with one of these words in it is not that of an input.
const NOT_INPUT: [&str; 6] = ["html", "json", "zip", "zstd", "brotli", "compress"];

pub struct Client {
    puzzle: PuzzleId,
    page_url: String,
    curl: Curl,
}

impl Client {
    /// Fails if the puzzle is still locked, or a setting is wrong. It sends nothing. With no cookie,
    /// only part 1 of the puzzle's page can be had.
    pub fn new(puzzle: PuzzleId, cookie: Option<Cookie>, clock: Clock) -> Result<Self> {
        puzzle.check_exists()?;
        let seconds_left = puzzle.unlock_time().saturating_sub(clock.seconds());
        if seconds_left > 0 {
            let PuzzleId { year, day } = puzzle;
            let time_left = format_seconds(seconds_left);
            bail!("this day unlocks on {year}-12-{day:02} at 05:00 UTC, in {time_left}");
        }
        let page_url = puzzle.url(&site_address()?);
        let curl = Curl { cookie, user_agent: user_agent()?, time_limit: clock.request_limit };
        Ok(Self { puzzle, page_url, curl })
    }

    /// A number that stands for this site, puzzle and cookie, together with `input`. It is a 64-bit
    /// hash, so the cookie's hundreds of bits cannot be had from it.
    pub fn fingerprint(&self, input: &str) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.page_url.hash(&mut hasher);
        self.curl.cookie.hash(&mut hasher);
        input.hash(&mut hasher);
        hasher.finish()
    }

    /// Downloads the account's input. A reply that is cut off, or is not an input, is an error.
    pub fn input(&self, permit: Permit) -> Result<String> {
        let response = self.request(permit, "/input", None)?;
        let ends_as_inputs_do = response.cut.is_none() && response.body.ends_with(b"\n");
        if !response.is_surely_whole && !ends_as_inputs_do {
            return Err(response.cut_off_error());
        }
        let Response { content_type, body, .. } = response;
        if NOT_INPUT.iter().any(|word| content_type.contains(word)) {
            bail!("the site sent {}, not an input", printable(&content_type));
        }
        let text = String::from_utf8(body)
            .context("the site sent bytes that are no text, not an input")?;
        ensure!(!text.trim().is_empty(), "the site sent nothing, not an input");
        ensure!(!is_site_refusal(&text), "the site sent a refusal, not an input");
        Ok(text)
    }

    /// Reads the puzzle's page. Every error is marked as [`PageNotRead`].
    pub fn page(&self, permit: Permit) -> Result<Page> {
        let html = self.request_html(permit, "", None, "</main>").context(PageNotRead)?;
        Page::read(&html, self.puzzle.day).context(PageNotRead)
    }

    pub fn send_guess(&self, permit: Permit, guess: &Guess) -> Result<Reply> {
        Ok(read_reply(&self.request_html(permit, "/answer", Some(guess), "</article>")?))
    }

    /// Gives a reply's HTML. It counts if it has come as far as `last_tag`, even if the rest is cut
    /// off.
    fn request_html(
        &self,
        permit: Permit,
        path: &str,
        guess: Option<&Guess>,
        last_tag: &str,
    ) -> Result<String> {
        let response = self.request(permit, path, guess)?;
        let html = self.curl.text_without_cookie(&response.body);
        if !response.is_surely_whole && !html.contains(last_tag) {
            return Err(response.cut_off_error());
        }
        Ok(html)
    }

    /// Requests `path` below the puzzle's page. Any status but 200 is an error, and so is a page
    /// that asks a user who has a cookie to log in.
    fn request(&self, _permit: Permit, path: &str, guess: Option<&Guess>) -> Result<Response> {
        let response = self.curl.request(&format!("{}{path}", self.page_url), guess)?;
        let text = String::from_utf8_lossy(&response.body);
        let asks_to_log_in = text.contains("[Log In]") || text.contains("Please log in to get");
        let cookie_origin = self.curl.cookie.as_ref().map(|cookie| cookie.origin.clone());
        match (response.status, cookie_origin) {
            (200, _) if response.is_encoded => bail!("the site sent a compressed reply, unasked"),
            (200, Some(origin)) if asks_to_log_in => bail!(SiteError::CookieRefused { origin }),
            (200, _) => Ok(response),
            (302 | 400, Some(origin)) => bail!(SiteError::CookieRefused { origin }),
            (500, Some(origin)) => bail!(SiteError::CookieRefusedOrSiteFault { origin }),
            (404, _) => bail!(SiteError::NoSuchDay),
            (429, _) => bail!(SiteError::TooManyRequests),
            (status, _) => bail!("the site replied with status {status}"),
        }
    }
}
