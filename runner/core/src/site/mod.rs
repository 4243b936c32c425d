//! Talks to the site, and decides nothing.

mod client;
mod cookie;
mod curl;
mod reply;

pub use client::Client;
pub use cookie::Cookie;
pub use reply::{Reply, Ruling};
