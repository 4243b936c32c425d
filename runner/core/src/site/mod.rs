//! `fetch` and `submit`: all that uses the network.

mod client;
mod cookie;
mod curl;
mod fetch;
mod reply;
mod submit;

pub use cookie::Cookie;
pub use fetch::{download, fetch, is_missing};
pub use submit::submit;
