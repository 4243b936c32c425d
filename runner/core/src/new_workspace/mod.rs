//! What a player's own workspace holds: the clone's thin files, and the address of our crates.

mod git_url;
mod thin_files;

pub use git_url::GitUrl;
pub use thin_files::write_thin_files;
