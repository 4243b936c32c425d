//! `fetch` and `submit`, the only commands that use the network.

mod client;
mod cookie;
mod fetch;
mod guesses;
mod reply;
mod submit;

pub use fetch::fetch;
pub use guesses::Guesses;
pub use submit::submit;
