//! The user's checkout: what its files say, and adding a day to it. This asks the files and not the
//! linked days, as a day may be parked, broken or newer than this executable.

mod add_day;
mod blanks;
mod cargo;
mod day_crate;
mod last_day;
mod latest_day;
mod manifest;
mod root;
mod source;
mod template;

pub use add_day::{AddedDay, Addition};
pub use blanks::Blanks;
pub use day_crate::{DayCrate, Listing};
pub use manifest::RUNNER_MANIFEST;
pub use root::Workspace;
