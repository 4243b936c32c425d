//! The user's checkout: finding it, and adding a day to it.

mod manifest;
mod root;
mod scaffold;

pub use root::Workspace;
pub use scaffold::{DayCrate, Was, ensure_crate};
