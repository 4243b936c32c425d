//! The user's checkout: what its files say, and adding a day to it. This asks the files and not the
//! linked days, as a day may be parked, broken or newer than this executable.

mod add_day;
mod blanks;
mod cargo;
mod current_day;
mod day_crate;
mod manifest;
mod no_part_2;
mod own_code;
mod root;
mod source;
mod template;

pub use add_day::{AddedDay, Addition, NewDay, add_day};
pub use current_day::{current_day, set_current_day};
pub use day_crate::{DayCrate, Listing};
pub use manifest::{RUNNER_MANIFEST, read_setting};
pub use root::Workspace;
