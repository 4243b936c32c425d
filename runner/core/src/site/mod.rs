//! Talks to the site, and decides nothing.

mod client;
mod cookie;
mod curl;
mod html;
mod page;
mod reply;
mod throttle;
mod trouble;

pub use client::Client;
pub use cookie::Cookie;
pub use page::Page;
pub use reply::{Reply, Ruling};
pub use throttle::wait_for_turn;
pub use trouble::Trouble;
