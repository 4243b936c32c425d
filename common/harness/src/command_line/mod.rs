//! The command line of a day's own binary. The runner takes the same arguments for a day.

mod arguments;
mod day_main;
mod solved_part;

pub use arguments::{day_arguments, shared_arguments};
