//! The failures of a request that a caller acts on. Any other is a plain error.

use std::fmt::{self, Display};

use anyhow::Error;

use super::cookie::HOW_TO_GET_ONE;

#[derive(Debug)]
pub enum SiteError {
    /// The request never left this machine, for this reason.
    NotSent(String),
    /// The site turned down the cookie, which came from this variable or file.
    CookieRefused {
        origin: String,
    },
    /// Status 500, which the site gives both for a bad cookie and for a fault of its own.
    CookieRefusedOrSiteFault {
        origin: String,
    },
    NoSuchDay,
    TooManyRequests,
}

impl SiteError {
    /// After `error`, would more requests fail too, or be unwelcome?
    pub fn rules_out_more_requests(error: &Error) -> bool {
        match error.downcast_ref() {
            Some(Self::CookieRefused { .. } | Self::CookieRefusedOrSiteFault { .. }) => true,
            Some(Self::TooManyRequests) => true,
            Some(Self::NotSent(_) | Self::NoSuchDay) | None => false,
        }
    }

    /// If sending a guess has failed with `error`, is it certain that the site has not judged it?
    pub fn leaves_guess_unjudged(error: &Error) -> bool {
        match error.downcast_ref() {
            Some(Self::NotSent(_) | Self::CookieRefused { .. }) => true,
            Some(Self::NoSuchDay | Self::TooManyRequests) => true,
            Some(Self::CookieRefusedOrSiteFault { .. }) | None => false,
        }
    }
}

impl Display for SiteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotSent(reason) => f.write_str(reason),
            Self::CookieRefused { origin } => write!(
                f,
                "the site turned down the cookie in {origin}, which may have expired. {HOW_TO_GET_ONE}"
            ),
            Self::CookieRefusedOrSiteFault { origin } => {
                let refused = Self::CookieRefused { origin: origin.clone() };
                write!(f, "either the site itself has a fault (status 500), or {refused}")
            }
            Self::NoSuchDay => f.write_str("this day is still locked, or does not exist"),
            Self::TooManyRequests => {
                f.write_str("the site asks you to slow down (status 429), so wait a while")
            }
        }
    }
}

impl std::error::Error for SiteError {}

/// Marks any failure to read a puzzle's page. Most commands can do the rest of their work without it.
#[derive(Debug)]
pub struct PageNotRead;

impl Display for PageNotRead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the puzzle's page was not read")
    }
}
