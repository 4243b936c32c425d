//! Where answers come from and where they go: a day gives them, and `--save` or the site takes them.
//! This folder does the work, and [`rules`](crate::record::rules) makes every decision.

mod account;
mod input;
mod ownership;
mod save;
mod trust;

pub use account::{Account, Heard};
pub use input::{is_input_missing, lacks_input_or_answers};
pub use save::save;
pub use trust::{Clearance, DoubtAboutPart1, ExampleCheck};
