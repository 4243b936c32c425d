//! Talks to the site, and decides nothing.

mod client;
mod cookie;
mod curl;
mod error;
mod example;
mod html;
mod page;
mod reply;
mod response;
mod settings;
mod throttle;

pub use client::Client;
pub use cookie::Cookie;
pub use error::{PageNotRead, SiteError};
pub use example::guess_example;
pub use page::Page;
pub use throttle::{Permit, wait_for_permit};
