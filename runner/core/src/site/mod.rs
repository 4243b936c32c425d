//! `fetch` and `submit`, the only commands that use the network.

mod client;
mod cookie;
mod fetch;
mod reply;
mod submit;

pub use cookie::{Cookie, HOW_TO_GET_ONE};
pub use fetch::{download, fetch, is_missing};
pub use submit::submit;
